import { createPrivateKey, createPublicKey, type JsonWebKey, type KeyObject } from "node:crypto";
import { onceEach } from "../collections.ts";
import type { Algorithm } from "../protocol/names.ts";
import testKeys from "./test-keys.json" with { type: "json" };

export interface SigningKey {
  kid: string;
  alg: Algorithm;
  privateJwk: JsonWebKey;
}

/** `signing` and `spare` are one issuer's, `partner` is another trusted issuer's, and nobody trusts `stranger`. */
export type KeyRole = "signing" | "spare" | "partner" | "stranger";

export function testKey(alg: Algorithm, role: KeyRole): SigningKey {
  return { kid: `test-${alg}-${role}`, alg, privateJwk: testKeys.keys[alg][role] };
}

export function rsaTestKey(alg: Algorithm, bits: 1024 | 2040 | 4096): SigningKey {
  return { kid: `test-${alg}-${bits}`, alg, privateJwk: testKeys.rsaSizes[bits] };
}

/** A self-signed certificate of the stranger's key, in base64. */
export function strangerCertificate(alg: Algorithm): string {
  return testKeys.strangerCertificates[alg];
}

export function publicJwk({ kid, alg, privateJwk: { kty = "", crv, x, y, n, e } }: SigningKey) {
  const material = kty === "RSA" ? { n, e } : { crv, x, ...(y && { y }) };
  return { kty, ...material, kid, alg };
}

const imported = onceEach((key: JsonWebKey) => createPrivateKey({ key, format: "jwk" }));

export function privateKeyObject({ privateJwk }: SigningKey): KeyObject {
  return imported(privateJwk);
}

export function publicKeyObject(key: SigningKey): KeyObject {
  return createPublicKey(privateKeyObject(key));
}
