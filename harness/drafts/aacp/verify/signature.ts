import { publicJwk, publicKeyObject, type SigningKey, testKey } from "../../../jose/keys.ts";
import { hs256, signerFor } from "../../../jose/sign.ts";
import { ALGORITHMS, type Algorithm } from "../../../protocol/names.ts";
import { PERMITTED } from "./alg.ts";
import type { VerifyFamily } from "./encoder.ts";
import { DAY, type Scenario } from "./scenario.ts";
import {
  credential,
  defect,
  flipBit,
  header,
  issuedWithKey,
  keyOf,
  needingKey,
  onScenario,
  permit,
  request,
  trusted,
  type VerifyStep,
  validCredential,
  variation,
  withIssuerKey,
} from "./steps.ts";

const { signature, signedBy, signer, tampered, unsigned } = credential;
export const SIGNATURE = "AACP-VERIFY-SIGNATURE";

/** The algorithm most easily confused with each algorithm. */
const SIBLING: Record<Algorithm, Algorithm> = {
  ...{ ES256: "ES384", ES384: "ES512", ES512: "ES256", EdDSA: "Ed25519", Ed25519: "EdDSA" },
  ...{ RS256: "RS384", RS384: "RS512", RS512: "RS256", PS256: "PS384", PS384: "PS512", PS512: "PS256" },
};
export const sibling = ({ credential: { key } }: Scenario) => SIBLING[key.alg];

/** The header names the algorithm, the policy permits it, and the key that signs under it is listed for another. */
export const signedUnder = (alg: (scenario: Scenario) => Algorithm) => [
  permit(alg),
  header("alg", alg),
  signer((scenario) => signerFor(scenario.credential.key, alg(scenario))),
];

/** Changes the key material that is listed for the signing key, just after a request with the correct material. */
export const withKeyMaterial = (material: (key: SigningKey) => object): VerifyStep => ({
  before: [],
  ...request(({ trust }, { credential: { key } }) => {
    const jwks = trust.issuers.flatMap(({ keys }) => keys).filter(({ kid }) => kid === key.kid);
    for (const jwk of jwks) Object.assign(jwk, material(key));
  }),
});

/** The issuer has a key of another algorithm, listed under the case's own, and signs with it. */
export const mismatchedKey = (alg: (scenario: Scenario) => Algorithm) =>
  withIssuerKey((scenario) => ({
    ...testKey(alg(scenario), "spare"),
    kid: "misfit",
    alg: scenario.credential.key.alg,
  }));

/** The signing key is listed with too few bytes, under a unique `kid`, so that no cache has a valid copy. */
const unloadableKey = [
  needingKey(
    "spare",
    withIssuerKey((scenario) => ({ ...keyOf(scenario, "spare"), kid: "unloadable" })),
  ),
  request(({ trust }) => {
    const jwks = trust.issuers.flatMap(({ keys }) => keys).filter(({ kid }) => kid === "unloadable");
    for (const jwk of jwks) Object.assign(jwk, jwk.kty === "RSA" ? { n: "AQ" } : { x: "AQ" });
  }),
];

export const pem = (type: "spki" | "pkcs1") => (key: SigningKey) =>
  publicKeyObject(key).export({ type, format: "pem" });

export function publicKeyAsSecret(name: string, form: string, secret: (key: SigningKey) => string | Buffer) {
  return defect(
    `hmac-${name}`,
    [...PERMITTED, "BCP-KEY-ONE-ALGORITHM"],
    `HS256, with the issuer's public key ${form} as the secret`,
    header("alg", "HS256"),
    signer(({ credential: { key } }) => hs256(secret(key))),
  );
}

function rawPublicKey({ privateJwk: { n, x, y } }: SigningKey): Buffer {
  const parts = (n ? [n] : [x, y]).map((part) => Buffer.from(part ?? "", "base64url"));
  return Buffer.concat(y ? [Buffer.of(4), ...parts] : parts);
}

/** Lists a key for the adapter's first algorithm before the keys for the case's algorithm. */
export const amongOtherAlgorithms = onScenario((scenario) => {
  const first = scenario.firstAlgorithm;
  if (scenario.trust.algorithms.includes(first)) return;
  scenario.trust.algorithms.unshift(first);
  scenario.issuer.keys.unshift(keyOf(scenario, "signing", first));
});

export const signatures: VerifyFamily = {
  name: "signature",
  algorithms: ALGORITHMS,
  groups: [
    {
      twin: validCredential,
      changes: [
        variation(
          "second-key",
          "SUITE-ACCEPT-VALID",
          "The issuer's second key signs, in a policy that lists the adapter's first algorithm too",
          amongOtherAlgorithms,
          issuedWithKey("spare"),
        ),
        defect(
          "first-bit",
          SIGNATURE,
          "One bit of the signature's first byte is changed",
          signature((bytes) => flipBit(bytes, 0)),
        ),
        defect(
          "last-bit",
          SIGNATURE,
          "One bit of the signature's last byte is changed",
          signature((bytes) => flipBit(bytes, -1)),
        ),
        defect("empty", [SIGNATURE, "AACP-SIGNED-JWT"], "The signature is empty", unsigned),
        defect(
          "zero",
          SIGNATURE,
          "The signature is all zero bytes",
          signature((bytes) => Buffer.alloc(bytes.length)),
        ),
        defect(
          "cut-short",
          SIGNATURE,
          "The signature lacks its last byte",
          signature((bytes) => bytes.subarray(0, -1)),
        ),
        defect(
          "extra-byte",
          SIGNATURE,
          "A zero byte follows the signature",
          signature((bytes) => Buffer.concat([bytes, Buffer.of(0)])),
        ),
        defect(
          "altered-claims",
          SIGNATURE,
          "`exp` was extended after signing",
          tampered("claims", (scenario) => ({ exp: scenario.credential.exp + DAY })),
        ),
        defect(
          "altered-header",
          SIGNATURE,
          "A header parameter was added after signing",
          tampered("header", () => ({ remark: "added" })),
        ),
        defect("stranger", SIGNATURE, "An untrusted key signs under the issuer's `kid`", signedBy("stranger")),
        defect(
          "unloadable-key",
          ["BCP-EVERY-LAYER", SIGNATURE],
          "An untrusted key signs, under the `kid` of a listed key that cannot be loaded",
          ...unloadableKey,
          signedBy("stranger"),
        ),
        defect(
          "off-list",
          PERMITTED,
          "The policy permits only a related algorithm",
          trusted((scenario) => ({ algorithms: [sibling(scenario)] })),
        ),
        publicKeyAsSecret("pem", "in PEM", pem("spki")),
        publicKeyAsSecret("der", "in DER", (key) => publicKeyObject(key).export({ type: "spki", format: "der" })),
        publicKeyAsSecret("jwk", "as JWK text", (key) => JSON.stringify(publicJwk(key))),
        publicKeyAsSecret("raw", "as raw bytes", rawPublicKey),
        defect(
          "hmac-permitted",
          "BCP-KEY-ONE-ALGORITHM",
          "HS256, which the policy permits, with the issuer's public key in PEM as the secret",
          permit(() => "HS256"),
          ...publicKeyAsSecret("pem", "in PEM", pem("spki")).steps,
        ),
      ],
    },
  ],
};
