import { constants, verify } from "node:crypto";
import { expect, test } from "vitest";
import { inDer, signEcdsa, withNegatedS, withPair, withS, withUnreducedS } from "../../harness/jose/ecdsa.ts";
import { publicKeyObject, type SigningKey, testKey } from "../../harness/jose/keys.ts";
import { hashOf, signerFor, signPss } from "../../harness/jose/sign.ts";

const ECDSA = [
  ["ES256", "sha256"],
  ["ES384", "sha384"],
  ["ES512", "sha512"],
] as const;

test("ES256 matches the example in RFC 6979, appendix A.2.5, which has a high S", () => {
  const d = Buffer.from("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721", "hex");
  const key: SigningKey = { kid: "", alg: "ES256", privateJwk: { crv: "P-256", d: d.toString("base64url") } };
  const r = "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716";
  const s = "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8";
  expect(signerFor(key)(Buffer.from("sample")).toString("hex")).toBe(r + s);
});

test.each(ECDSA)("OpenSSL accepts each form of an %s signature", (algorithm, hash) => {
  const signer = testKey(algorithm, "signing");
  const key = publicKeyObject(signer);
  for (let index = 0; index < 20; index++) {
    const [input, shortR] = [Buffer.of(index), index === 0];
    const signature = signEcdsa(signer, hash, input, { shortR });
    if (shortR) expect(signature[0]).toBe(0);
    for (const form of [signature, withNegatedS(signature)]) {
      expect(verify(hash, input, { key, dsaEncoding: "ieee-p1363" }, form)).toBe(true);
      expect(verify(hash, input, key, inDer(form))).toBe(true);
    }
  }
});

test.each(ECDSA)("an %s key signs with any hash, and always produces the same bytes", (algorithm) => {
  const [signer, input] = [testKey(algorithm, "signing"), Buffer.from("input")];
  const key = { key: publicKeyObject(signer), dsaEncoding: "ieee-p1363" } as const;
  for (const [, hash] of ECDSA) expect(verify(hash, input, key, signEcdsa(signer, hash, input))).toBe(true);
  for (const shortR of [false, true]) {
    expect(signEcdsa(signer, "sha256", input, { shortR })).toEqual(signEcdsa(signer, "sha256", input, { shortR }));
  }
});

test.each(ECDSA)("the S of an %s signature can be made high, low or zero", (algorithm) => {
  const signature = signerFor(testKey(algorithm, "signing"))(Buffer.from("input"));
  const [high, low] = [withS("high")(signature), withS("low")(signature)];
  expect(high.compare(low)).toBe(1);
  expect(withNegatedS(high)).toEqual(low);
  const half = signature.length / 2;
  expect(withPair(signature, (r) => [r, 0n])).toEqual(Buffer.from(signature).fill(0, half));
});

test("an unreduced Ed25519 signature has the group order of RFC 8032 added to its S", () => {
  const unreduced = withUnreducedS(Buffer.alloc(64));
  expect(BigInt(`0x${unreduced.reverse().toString("hex")}`) >> 256n).toBe(
    2n ** 252n + 27742317777372353535851937790883648493n,
  );
});

test.each(["PS256", "PS384", "PS512"] as const)("OpenSSL accepts a repeatable %s signature with any salt", (alg) => {
  const [signer, hash, input] = [testKey(alg, "signing"), hashOf(alg), Buffer.from("café")];
  for (const length of [undefined, 0, 128]) {
    const signature = signPss(signer, hash, input, length);
    const saltLength = length ?? constants.RSA_PSS_SALTLEN_DIGEST;
    const key = { key: publicKeyObject(signer), padding: constants.RSA_PKCS1_PSS_PADDING, saltLength };
    expect(verify(hash, input, key, signature)).toBe(true);
    expect(signPss(signer, hash, input, length)).toEqual(signature);
  }
});
