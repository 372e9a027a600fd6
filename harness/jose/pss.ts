import { constants, createHash, privateEncrypt } from "node:crypto";
import { privateKeyObject, type SigningKey } from "./keys.ts";

function mgf1(hash: string, seed: Buffer, length: number): Buffer {
  let mask = Buffer.alloc(0);
  for (let counter = 0; mask.length < length; counter++) {
    const block = createHash(hash)
      .update(seed)
      .update(Buffer.of(0, 0, 0, counter));
    mask = Buffer.concat([mask, block.digest()]);
  }
  return mask.subarray(0, length);
}

/**
 * RSASSA-PSS (RFC 8017, section 9.1.1) with a salt derived from the input, since `node:crypto` draws a random one.
 * The modulus must be a whole number of bytes.
 */
export function signPss(key: SigningKey, hash: string, input: Buffer, saltLength?: number): Buffer {
  const digest = createHash(hash).update(input).digest();
  const salt = mgf1(hash, digest, saltLength ?? digest.length);
  const saltedDigest = createHash(hash).update(Buffer.alloc(8)).update(digest).update(salt).digest();
  const blockLength = Buffer.byteLength(key.privateJwk.n ?? "", "base64url") - digest.length - 1;
  const block = Buffer.concat([Buffer.alloc(blockLength - salt.length - 1), Buffer.of(1), salt]);
  const mask = mgf1(hash, saltedDigest, blockLength);
  const masked = block.map((byte, at) => (byte ^ mask.readUInt8(at)) & (at === 0 ? 0x7f : 0xff));
  const encoded = Buffer.concat([masked, saltedDigest, Buffer.of(0xbc)]);
  return privateEncrypt({ key: privateKeyObject(key), padding: constants.RSA_NO_PADDING }, encoded);
}
