import { verify } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { signEcdsa } from "../../harness/jose/ecdsa.ts";
import { inverse } from "../../harness/jose/integers.ts";
import { publicKeyObject, testKey } from "../../harness/jose/keys.ts";
import { inDer, mirrored } from "../../harness/jose/signature-forms.ts";

test.each([7n, 2n ** 61n - 1n, 2n ** 255n - 19n, 2n ** 521n - 1n])("an inverse modulo %s is one", (prime) => {
  const values = fc.bigInt({ min: 1n, max: prime - 1n });
  const isInverted = (value: bigint) => (inverse(value, prime) * value) % prime === 1n;
  fc.assert(fc.property(values, isInverted), { seed: 1, numRuns: 2000 });
});

test.each([
  ["ES256", "sha256"],
  ["ES384", "sha384"],
  ["ES512", "sha512"],
] as const)("OpenSSL accepts each form of an %s signature", (algorithm, hash) => {
  const signer = testKey(algorithm, "signing");
  const key = publicKeyObject(signer);
  for (let index = 0; index < 20; index++) {
    const [input, shortR] = [Buffer.of(index), index % 2 === 0];
    const signature = signEcdsa(signer, hash, input, { shortR });
    if (shortR) expect(signature[0]).toBe(0);
    for (const form of [signature, mirrored(signature)]) {
      expect(verify(hash, input, { key, dsaEncoding: "ieee-p1363" }, form)).toBe(true);
      expect(verify(hash, input, key, inDer(form))).toBe(true);
    }
  }
});
