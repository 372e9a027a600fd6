import { constants, createHmac, privateEncrypt, sign } from "node:crypto";
import { createRequire } from "node:module";
import type { Algorithm } from "../protocol/names.ts";
import { signEcdsa } from "./ecdsa.ts";
import { cachedSignature, privateKeyObject, type SigningKey } from "./keys.ts";

export type Signer = (input: Buffer) => Buffer;

export function hashOf(alg: Algorithm): string {
  return `sha${alg.slice(2)}`;
}

/** The signer returns the same bytes on every run and Node version. `alg` may be any algorithm for the key's type. */
export function signerFor(key: SigningKey, alg: Algorithm = key.alg): Signer {
  if (alg.startsWith("ES")) return (input) => signEcdsa(key, hashOf(alg), input);
  const signOnce: Signer = (input) =>
    alg.startsWith("PS")
      ? signPss(key, hashOf(alg), input)
      : sign(alg.startsWith("RS") ? hashOf(alg) : null, input, privateKeyObject(key));
  return (input) => cachedSignature(`${alg} ${key.privateJwk.d}`, input, () => signOnce(input));
}

export function hs256(secret: string | Buffer): Signer {
  return (input) => createHmac("sha256", secret).update(input).digest();
}

/** Loaded on first use, because many runs need no PSS signature. */
const loadForge = (): typeof import("node-forge") => createRequire(import.meta.url)("node-forge");

/**
 * Signs with RSASSA-PSS. `node:crypto` picks a random salt, so node-forge pads the message with a salt that is derived
 * from the input, and `node:crypto` does only the RSA operation.
 */
export function signPss(key: SigningKey, hash: string, input: Buffer, saltLength?: number): Buffer {
  const forge = loadForge();
  const newHash = () => forge.md[hash as "sha256" | "sha384" | "sha512"].create();
  const message = newHash().update(input.toString("binary"));
  const mgf = forge.mgf.mgf1.create(newHash());
  const salt = forge.util.createBuffer(mgf.generate(message.digest().getBytes(), saltLength ?? message.digestLength));
  const privateKey = privateKeyObject(key);
  const bits = privateKey.asymmetricKeyDetails?.modulusLength;
  const padded = Buffer.from(forge.pss.create({ md: newHash(), mgf, salt }).encode(message, bits), "binary");
  return privateEncrypt({ key: privateKey, padding: constants.RSA_NO_PADDING }, padded);
}
