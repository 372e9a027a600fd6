import * as v from "valibot";

export const ALGORITHMS = [
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
] as const;

/** A JWS algorithm that this library can sign with and verify. */
export type Algorithm = (typeof ALGORITHMS)[number];

export const ALGORITHM = v.picklist(ALGORITHMS, `must be one of ${ALGORITHMS.join(", ")}`);

export function isAlgorithm(value: unknown): value is Algorithm {
  return ALGORITHMS.includes(value as Algorithm);
}
