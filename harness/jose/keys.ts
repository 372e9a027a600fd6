import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  hash,
  type JsonWebKey,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { LRUCache } from "lru-cache";
import { memoizeByObject } from "../collections.ts";
import type { Algorithm } from "../protocol/names.ts";
import testKeys from "./test-keys.json" with { type: "json" };

export interface SigningKey {
  kid: string;
  alg: Algorithm;
  privateJwk: JsonWebKey;
}

/**
 * `signing` and `spare` belong to the main issuer, `partner` to another trusted issuer, and `stranger` to an untrusted
 * one.
 */
export type KeyRole = "signing" | "spare" | "partner" | "stranger";

export function testKey(alg: Algorithm, role: KeyRole): SigningKey {
  return { kid: `test-${alg}-${role}`, alg, privateJwk: testKeys.keys[alg][role] };
}

export function rsaTestKey(alg: Algorithm, bits: 1024 | 2040 | 4096): SigningKey {
  return { kid: `test-${alg}-${bits}`, alg, privateJwk: testKeys.rsaSizes[bits] };
}

/** Returns a self-signed certificate for the `stranger` key, in base64. */
export function strangerCertificate(alg: Algorithm): string {
  return testKeys.strangerCertificates[alg];
}

export function publicJwk({ kid, alg, privateJwk: { kty = "", crv, x, y, n, e } }: SigningKey) {
  const material = kty === "RSA" ? { n, e } : { crv, x, ...(y && { y }) };
  return { kty, ...material, kid, alg };
}

const importPrivateKey = memoizeByObject((key: JsonWebKey) => createPrivateKey({ key, format: "jwk" }));

export function privateKeyObject({ privateJwk }: SigningKey): KeyObject {
  return importPrivateKey(privateJwk);
}

export function publicKeyObject(key: SigningKey): KeyObject {
  return createPublicKey(privateKeyObject(key));
}

/** Node imports a JWK whose private part is damaged, and then makes signatures that nobody can verify. */
export function importPrivateJwk(jwk: JsonWebKey): KeyObject {
  const key = createPrivateKey({ key: jwk, format: "jwk" });
  const hashName = key.asymmetricKeyType?.startsWith("ed") ? null : "sha256";
  const probe = Buffer.of(0);
  if (verify(hashName, probe, createPublicKey({ key: jwk, format: "jwk" }), sign(hashName, probe, key))) return key;
  throw new Error("its private part does not belong to its public part");
}

// Signing is the slowest part of making a case. Cases share artifacts with their twins, and the participants of an event
// all get the same cases.
const signatures = new LRUCache<string, Uint8Array, () => Uint8Array>({
  max: 50_000,
  memoMethod: (_name, _stale, { context: makeSignature }) => makeSignature(),
});

/** `signer` names the key, and everything else that the signature depends on. The caller may change the result. */
export function cachedSignature(signer: string, message: Uint8Array, makeSignature: () => Uint8Array): Buffer {
  const name = hash("sha256", `${signer} ${hash("sha256", message)}`, "base64");
  return Buffer.from(signatures.memo(name, { context: makeSignature }));
}

/**
 * The pair is encoded and imported again. Node 20 can deadlock when it exports a key that `generateKeyPairSync` returned,
 * if the garbage collector frees the generating job at that moment.
 */
export function newKeyPair(type: "rsa" | "ec" | "ed25519" | "ed448", options: object = {}) {
  const { privateKey: pem } = generateKeyPairSync(type as "ed25519", {
    ...options,
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
    publicKeyEncoding: { type: "spki", format: "pem" },
  });
  return { privateKey: createPrivateKey(pem), publicKey: createPublicKey(pem) };
}
