import { rsaTestKey } from "../../../jose/keys.ts";
import { hashOf, signerFor, signPss } from "../../../jose/sign.ts";
import { compact, segmentsOf } from "../../../jose/token.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { VerifyFamily } from "./encoder.ts";
import { largeKeyIn, type Scenario } from "./scenario.ts";
import { pem, publicKeyAsSecret, SIGNATURE, sibling, signedUnder, withKeyMaterial } from "./signature.ts";
import {
  credential,
  defect,
  header,
  needingKey,
  onScenario,
  permit,
  validCredential,
  variation,
  withIssuerKey,
} from "./steps.ts";
import oneBitShort from "./test-key-2047.json" with { type: "json" };

const { signer } = credential;
const ONE_ALGORITHM = "BCP-KEY-ONE-ALGORITHM";
const SCHEME = ["JWA-RSA-SIGNATURE", SIGNATURE];

const otherPadding = ({ credential: { key } }: Scenario) =>
  `${key.alg.startsWith("RS") ? "PS" : "RS"}${key.alg.slice(2)}` as Algorithm;
const sized = (bits: 1024 | 2040 | 4096) => withIssuerKey(({ credential: { key } }) => rsaTestKey(key.alg, bits));
const large = needingKey(
  "spare",
  onScenario(({ world, credential, issuer }) => {
    credential.key = largeKeyIn(world, credential.key.alg);
    if (!issuer.keys.some(({ kid }) => kid === credential.key.kid)) issuer.keys.push(credential.key);
  }),
);
const salted = (length: number) =>
  signer(
    ({ credential: { key } }) =>
      (input) =>
        signPss(key, hashOf(key.alg), input, length),
  );

/** Varies the `jti` until the signature begins with a zero byte, as about one in 200 does, and drops that byte. */
const withoutLeadingZero = credential.edit((token) => {
  const { jti } = token.claims;
  const signature = () => Buffer.from(segmentsOf(compact(token)).signature, "base64url");
  for (let attempt = 0; signature()[0] !== 0; attempt++) token.claims.jti = `${jti}-${attempt}`;
  const sign = token.sign;
  token.sign = (input) => sign(input).subarray(1);
});

export const rsa: VerifyFamily = {
  name: "rsa",
  algorithms: ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"],
  groups: [
    {
      twin: validCredential,
      changes: [
        variation("4096-bits", "JWA-RSA-SIZE", "The issuer's key has 4096 bits", large),
        defect("2040-bits", "JWA-RSA-SIZE", "The issuer's key has 2040 bits, one byte too few", sized(2040)),
        defect(
          "other-hash",
          ONE_ALGORITHM,
          "The key signs with another hash, under an algorithm that the policy permits too",
          ...signedUnder(sibling),
        ),
        defect(
          "other-padding",
          ONE_ALGORITHM,
          "The key signs with the other padding, under an algorithm that the policy permits too",
          ...signedUnder(otherPadding),
        ),
        defect(
          "mislabelled",
          ["JWS-ALG", ONE_ALGORITHM],
          "The key signs under its own algorithm, but the header names another permitted one",
          permit(sibling),
          header("alg", sibling),
        ),
        defect(
          "wrong-padding",
          SCHEME,
          "The header names the key's algorithm, but the signature has the other padding",
          signer((scenario) => signerFor(scenario.credential.key, otherPadding(scenario))),
        ),
        defect(
          "other-exponent",
          SIGNATURE,
          "After a valid credential, the same one is sent when its key has the same modulus and another exponent",
          withKeyMaterial(() => ({ e: "AQAD" })),
        ),
        publicKeyAsSecret("pkcs1", "in PKCS #1 PEM", pem("pkcs1")),
      ],
    },
  ],
};

export const weakRsa: VerifyFamily = {
  name: "weak-rsa",
  // The padding of PS512 does not fit in 1024 bits.
  algorithms: ["RS256", "RS384", "RS512", "PS256", "PS384"],
  groups: [
    {
      twin: validCredential,
      changes: [defect("1024-bits", "JWA-RSA-SIZE", "The issuer's key has 1024 bits", sized(1024))],
    },
  ],
};

export const unevenRsa: VerifyFamily = {
  name: "uneven-rsa",
  // The suite's PSS signer needs a modulus of whole bytes.
  algorithms: ["RS256", "RS384", "RS512"],
  groups: [
    {
      twin: validCredential,
      changes: [
        defect(
          "2047-bits",
          "JWA-RSA-SIZE",
          "The issuer's key has 2047 bits, which take as many bytes as 2048 bits",
          withIssuerKey(
            ({
              credential: {
                key: { alg },
              },
            }) => ({ kid: `test-${alg}-2047`, alg, privateJwk: oneBitShort.key }),
          ),
        ),
      ],
    },
  ],
};

export const pss: VerifyFamily = {
  name: "pss",
  algorithms: ["PS256", "PS384", "PS512"],
  groups: [
    {
      twin: validCredential,
      changes: [
        defect("no-salt", SCHEME, "The signature has no salt", salted(0)),
        defect("long-salt", SCHEME, "The signature's salt is longer than the hash", salted(128)),
        defect(
          "leading-zero-dropped",
          "INFER-RSA-SIGNATURE-LENGTH",
          "The signature's leading zero byte is dropped",
          withoutLeadingZero,
        ),
      ],
    },
  ],
};
