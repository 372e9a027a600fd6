import { constants, type KeyPairKeyObjectResult, sign } from "node:crypto";
import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { ALGORITHMS, importKey } from "../../implementations/reference/aacp/algorithms.ts";
import type { PublicJwk, VerifyOptions } from "../../implementations/reference/aacp/index.ts";
import {
  CLAIMS,
  credentialWith,
  HEADER,
  ISSUER,
  issuerKeys,
  jwkOf,
  newEcKeys,
  newKeys,
  outcomeOf,
} from "./fixtures.ts";

const rsaKeys = await newKeys("rsa", { modulusLength: 2048 });
const otherKeys = await newEcKeys();
const curveKeys: Record<string, KeyPairKeyObjectResult> = {
  ES256: issuerKeys,
  ES384: await newEcKeys("P-384"),
  ES512: await newEcKeys("P-521"),
  EdDSA: await newKeys("ed25519"),
  Ed25519: await newKeys("ed25519"),
};

function trusting(...keys: PublicJwk[]): Partial<VerifyOptions> {
  return { issuers: [{ iss: ISSUER, keys }], algorithms: ALGORITHMS };
}

function signingInputOf(token: string): Buffer {
  return Buffer.from(token.slice(0, token.lastIndexOf(".")));
}

function withSignature(token: string, signature: Buffer): string {
  return `${signingInputOf(token)}.${signature.toString("base64url")}`;
}

test.each(ALGORITHMS)("%s accepts what jose signs, and refuses zeros of any length", async (alg) => {
  const keys = curveKeys[alg] ?? rsaKeys;
  const options = trusting(jwkOf(keys, alg));
  const token = await new SignJWT(CLAIMS).setProtectedHeader({ ...HEADER, alg }).sign(keys.privateKey);
  expect(await outcomeOf(token, options)).toBe("accepted");
  for (const length of [0, 1, 64, 96, 132, 256, 257]) {
    expect(await outcomeOf(withSignature(token, Buffer.alloc(length)), options)).toBe("signature_invalid");
  }
});

test.each([
  ["EdDSA", "accepted"],
  ["Ed25519", "key_unusable"],
])("an Ed448 key under %s: %s", async (alg, outcome) => {
  const keys = await newKeys("ed448");
  const draft = credentialWith({}, { alg });
  const token = withSignature(draft, sign(null, signingInputOf(draft), keys.privateKey));
  expect(await outcomeOf(token, trusting(jwkOf(keys, alg)))).toBe(outcome);
});

test("a PSS signature needs a salt as long as its hash, and its leading zeros", async () => {
  const draft = credentialWith({}, { alg: "PS256" });
  const key = { key: rsaKeys.privateKey, padding: constants.RSA_PKCS1_PSS_PADDING };
  const signPss = (saltLength: number) => sign("sha256", signingInputOf(draft), { ...key, saltLength });
  const outcomeWith = (bytes: Buffer) => outcomeOf(withSignature(draft, bytes), trusting(jwkOf(rsaKeys, "PS256")));
  let signature = signPss(32);
  while (signature[0] !== 0) signature = signPss(32);

  expect(await outcomeWith(signature)).toBe("accepted");
  expect(await outcomeWith(signature.subarray(1))).toBe("signature_invalid");
  expect(await outcomeWith(signPss(20))).toBe("signature_invalid");
});

test("a key is used only for its issuer", async () => {
  const issuers = [
    { iss: "https://other.example.org", keys: [jwkOf(otherKeys)] },
    { iss: ISSUER, keys: [jwkOf(issuerKeys)] },
  ];
  expect(await outcomeOf(credentialWith(), { issuers })).toBe("accepted");
  expect(await outcomeOf(credentialWith({}, {}, otherKeys), { issuers })).toBe("signature_invalid");
});

test("a key is used only with its own algorithm, and only for signatures", async () => {
  const token = credentialWith({}, { alg: "RS256" }, rsaKeys);
  const jwk = jwkOf(rsaKeys, "RS256");
  expect(await outcomeOf(token, trusting({ ...jwk, use: "sig", key_ops: ["verify"] }))).toBe("accepted");
  for (const restriction of [{ alg: "PS256" }, { use: "enc" }, { key_ops: ["encrypt"] }]) {
    expect(await outcomeOf(token, trusting({ ...jwk, ...restriction }))).toBe("key_not_found");
  }
});

test("a key in the header is ignored", async () => {
  expect(await outcomeOf(credentialWith({}, { jwk: jwkOf(otherKeys) }, otherKeys))).toBe("signature_invalid");
});

test.each([
  ["RSA of 1024 bits", "RS256", await newKeys("rsa", { modulusLength: 1024 })],
  ["another curve", "ES256", await newEcKeys("secp256k1")],
  ["another kind", "RS256", issuerKeys],
])("a trusted key of %s is unusable", async (_, alg, keys) => {
  expect(await outcomeOf(credentialWith({}, { alg }, keys), trusting(jwkOf(keys, alg)))).toBe("key_unusable");
});

test("without a kid every key is tried, even after a broken one; an unknown kid selects none", async () => {
  const options = trusting({ alg: "ES256", kid: "broken" }, jwkOf(otherKeys, "ES256", "a0"), jwkOf(issuerKeys));
  expect(await outcomeOf(credentialWith({}, { kid: undefined }), options)).toBe("accepted");
  expect(await outcomeOf(credentialWith({}, { kid: "broken" }), options)).toBe("key_unusable");
  expect(await outcomeOf(credentialWith({}, { kid: "a2" }), options)).toBe("key_not_found");
});

test("a key replaced in place, under the same kid, is no longer accepted", async () => {
  const jwk = jwkOf(issuerKeys);
  const options = trusting(jwk);
  expect(await outcomeOf(credentialWith(), options)).toBe("accepted");
  Object.assign(jwk, { y: jwkOf(otherKeys).y });
  expect(await outcomeOf(credentialWith(), options)).toBe("key_unusable");
  Object.assign(jwk, jwkOf(otherKeys));
  expect(await outcomeOf(credentialWith(), options)).toBe("signature_invalid");
});

test("imported keys are cached, and a full cache drops only the one that was used longest ago", () => {
  const first = importKey(jwkOf(issuerKeys));
  expect(importKey(jwkOf(issuerKeys, "ES256", "renamed"))).toBe(first);
  const busy = { ...jwkOf(issuerKeys), kty: "OKP", crv: "Ed25519", x: Buffer.alloc(32, 1).toString("base64url") };
  const busyKey = importKey(busy);
  for (let count = 0; count < 1000; count++) {
    expect(importKey(busy)).toBe(busyKey);
    importKey({
      alg: "EdDSA",
      kty: "OKP",
      crv: "Ed25519",
      x: Buffer.from(`${count}`.padEnd(32)).toString("base64url"),
    });
  }
  expect(importKey(jwkOf(issuerKeys))).not.toBe(first);
});
