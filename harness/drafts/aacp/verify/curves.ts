import { inDer, signEcdsa, withPair, withS, withUnreducedS } from "../../../jose/ecdsa.ts";
import { hashOf, signerFor } from "../../../jose/sign.ts";
import type { VerifyFamily } from "./encoder.ts";
import { mismatchedKey, SIGNATURE, sibling, signedUnder, withKeyMaterial } from "./signature.ts";
import { credential, defect, flipBit, header, permit, validCredential, variation } from "./steps.ts";

const { signature, signer } = credential;
const FORM = ["JWA-ECDSA-FORM", SIGNATURE];

const pair = (edit: Parameters<typeof withPair>[1]) => signature((bytes) => withPair(bytes, edit));

function widened(bytes: Buffer): Buffer {
  const half = bytes.length / 2;
  return Buffer.concat([Buffer.of(0), bytes.subarray(0, half), Buffer.of(0), bytes.subarray(half)]);
}

export const ecdsa: VerifyFamily = {
  name: "ecdsa",
  algorithms: ["ES256", "ES384", "ES512"],
  groups: [
    {
      twin: validCredential,
      changes: [
        variation("high-s", "JWA-ECDSA-FORM", "S is in the upper half of its range", signature(withS("high"))),
        variation("low-s", "JWA-ECDSA-FORM", "S is in the lower half of its range", signature(withS("low"))),
        defect("der", FORM, "A valid signature is encoded in DER", signature(inDer)),
        defect(
          "der-zero",
          FORM.toReversed(),
          "R and S are zero, encoded in DER",
          signature(() => Buffer.from("3006020100020100", "hex")),
        ),
        defect("widened", FORM, "R and S each have an extra leading zero byte", signature(widened)),
        defect(
          "zero-r",
          SIGNATURE,
          "R is zero",
          pair((_, s) => [0n, s]),
        ),
        defect(
          "zero-s",
          SIGNATURE,
          "S is zero",
          pair((r) => [r, 0n]),
        ),
        defect(
          "group-order",
          SIGNATURE,
          "R and S equal the group order, which reduces to zero",
          pair((_r, _s, order) => [order, order]),
        ),
        defect(
          "swapped",
          FORM,
          "S comes before R",
          pair((r, s) => [s, r]),
        ),
        defect(
          "other-hash",
          ["BCP-KEY-ONE-ALGORITHM"],
          "The key signs under the ECDSA algorithm of another curve, which the policy permits too",
          ...signedUnder(sibling),
        ),
        defect(
          "other-curve",
          FORM,
          "The issuer's key is listed under this algorithm, but is on another curve",
          mismatchedKey(sibling),
        ),
        defect(
          "key-off-curve",
          SIGNATURE,
          "After a valid credential, the same one is sent when a changed bit in `y` puts its key off the curve",
          withKeyMaterial(({ privateJwk: { y = "" } }) => ({
            y: flipBit(Buffer.from(y, "base64url"), -1).toString("base64url"),
          })),
        ),
        defect(
          "mislabelled",
          ["JWS-ALG", "BCP-KEY-ONE-ALGORITHM"],
          "The key signs under its own algorithm, but the header names another permitted one",
          permit(sibling),
          header("alg", sibling),
        ),
      ],
    },
    {
      twin: variation(
        "short-r",
        "JWA-ECDSA-FORM",
        "R begins with a zero byte",
        signer(
          ({ credential: { key } }) =>
            (input) =>
              signEcdsa(key, hashOf(key.alg), input, { shortR: true }),
        ),
      ),
      changes: [
        defect(
          "short-r-stripped",
          FORM,
          "The leading zero byte of R is dropped",
          signature((bytes) => bytes.subarray(1)),
        ),
      ],
    },
  ],
};

export const eddsa: VerifyFamily = {
  name: "eddsa",
  algorithms: ["EdDSA", "Ed25519"],
  groups: [
    {
      twin: validCredential,
      changes: [
        defect(
          "unreduced-s",
          ["JWA-EDDSA", SIGNATURE],
          "The group order is added to S",
          credential.signature(withUnreducedS),
        ),
        defect(
          "other-name",
          "SUITE-KEY-LABEL",
          "The key signs under the algorithm's other name, which the policy permits too",
          ...signedUnder(sibling),
        ),
        defect(
          "rsa-key",
          ["BCP-KEY-ONE-ALGORITHM", SIGNATURE],
          "The issuer's key is listed under this algorithm, but is an RSA key and signs as one",
          mismatchedKey(() => "RS256"),
          credential.signer((scenario) => signerFor(scenario.credential.key, "RS256")),
        ),
      ],
    },
  ],
};
