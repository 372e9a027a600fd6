import { createHmac, sign } from "node:crypto";
import type { Algorithm } from "../protocol/names.ts";
import { signEcdsa } from "./ecdsa.ts";
import { privateKeyObject, type SigningKey } from "./keys.ts";
import { signPss } from "./pss.ts";

export type Signer = (input: Buffer) => Buffer;

export function hashOf(alg: Algorithm): string {
  return `sha${alg.slice(2)}`;
}

/** The signer returns the same bytes on every run and Node version. `alg` may be any algorithm for the key's type. */
export function signerFor(key: SigningKey, alg: Algorithm = key.alg): Signer {
  if (alg.startsWith("ES")) return (input) => signEcdsa(key, hashOf(alg), input);
  if (alg.startsWith("PS")) return (input) => signPss(key, hashOf(alg), input);
  return (input) => sign(alg.startsWith("RS") ? hashOf(alg) : null, input, privateKeyObject(key));
}

export function hs256(secret: string | Buffer): Signer {
  return (input) => createHmac("sha256", secret).update(input).digest();
}
