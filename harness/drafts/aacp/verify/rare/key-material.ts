// Valid keys whose numbers are unusual: coordinates with a zero byte at one end, and other RSA sizes and exponents.
import { ALGORITHMS, type Algorithm } from "../../../../protocol/names.ts";
import type { VerifyFamily } from "../encoder.ts";
import { either, type VerifyChange, validCredential, variation, withIssuerKey } from "../steps.ts";
import stored from "./test-keys.json" with { type: "json" };

const VALID = "SUITE-ACCEPT-VALID";
const UNUSUAL = "INFER-UNUSUAL-KEYS";
const CURVES: Partial<Record<Algorithm, string>> = {
  ...{ ES256: "P-256", ES384: "P-384", ES512: "P-521" },
  ...{ EdDSA: "Ed25519", Ed25519: "Ed25519" },
};

function changesFor(alg: Algorithm): VerifyChange[] {
  const type = CURVES[alg] ?? "RSA";
  const signedWith = (name: string) => {
    const privateJwk = stored.keys[`${type} ${name}` as keyof typeof stored.keys];
    return withIssuerKey(() => ({ kid: `test-${alg}-${name}`, alg, privateJwk }));
  };
  const valid = (name: string, requirement: string, description: string) =>
    variation(name, requirement, `The issuer's key has ${description}`, signedWith(name));
  const sized = (bits: number, requirement: string) => valid(`${bits}-bits`, requirement, `${bits} bits`);

  if (type !== "RSA") {
    return [
      valid("x-first-zero", VALID, "an `x` that begins with a zero byte"),
      type === "Ed25519"
        ? valid("x-last-zero", VALID, "an `x` that ends in a zero byte")
        : valid("y-first-zero", VALID, "a `y` that begins with a zero byte"),
    ];
  }
  const common = [sized(3072, VALID), sized(2056, UNUSUAL)];
  // A key is loaded in the same way for every hash, and the suite's PSS signer needs a modulus of whole bytes.
  if (alg !== "RS256") return common;
  return [
    ...[...common, sized(2050, UNUSUAL), sized(3070, UNUSUAL)],
    valid("exponent-65539", VALID, "the exponent 65539"),
    valid("exponent-16777259", VALID, "an exponent of four bytes"),
    either(
      "exponent-3",
      UNUSUAL,
      "The issuer's key has the exponent 3",
      "RFC 8017 allows this exponent, but many cryptographic modules require at least 65537.",
      signedWith("exponent-3"),
    ),
  ];
}

export const rareKeys: readonly VerifyFamily[] = ALGORITHMS.map((algorithm) => ({
  name: "key-material",
  algorithms: [algorithm],
  groups: [{ twin: validCredential, changes: changesFor(algorithm) }],
}));
