// Repeatable ECDSA signatures, and altered forms of elliptic-curve signatures for credentials and bundles.
// `node:crypto` picks a random nonce, so one seed would not give the same bytes twice.
import { createHash, hash } from "node:crypto";
import { mapHashToField } from "@noble/curves/abstract/modular.js";
import type { ECDSA } from "@noble/curves/abstract/weierstrass.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { p256, p384, p521 } from "@noble/curves/nist.js";
import { bytesToNumberBE, bytesToNumberLE, numberToBytesBE, numberToBytesLE } from "@noble/curves/utils.js";
import type { SigningKey } from "./keys.ts";

const CURVES = { "P-256": p256, "P-384": p384, "P-521": p521 };

// A run makes thousands of P-256 signatures, which repays a larger table. Each curve builds its table on first use.
p256.Point.BASE.precompute(8);

type Pair = [r: bigint, s: bigint];

/**
 * Follows RFC 6979 when the hash is the curve's usual one. With `shortR`, R begins with a zero byte, which otherwise
 * happens in only one P-256 or P-384 signature in 256.
 */
export function signEcdsa(key: SigningKey, hashName: string, input: Buffer, { shortR = false } = {}): Buffer {
  const curve = CURVES[key.privateJwk.crv as keyof typeof CURVES];
  const secret = Buffer.from(key.privateJwk.d ?? "", "base64url");
  const digest = hash(hashName, input, "buffer");
  if (shortR) return signWithShortR(curve, secret, digest);
  return Buffer.from(curve.sign(digest, secret, { prehash: false, lowS: false }));
}

/** noble's `sign` does not accept a nonce, and signing again until R is short would add seconds to a run. */
function signWithShortR(curve: ECDSA, secret: Buffer, digest: Buffer): Buffer {
  const { BASE, Fn } = curve.Point;
  const seed = createHash("shake256", { outputLength: 2 * Fn.BYTES }).update(Buffer.concat([secret, digest]));
  let nonce = Fn.fromBytes(mapHashToField(seed.digest(), Fn.ORDER));
  let point = BASE.multiply(nonce);
  for (; Fn.toBytes(Fn.create(point.x))[0] !== 0; nonce++) point = point.add(BASE);
  const r = Fn.create(point.x);
  const s = Fn.div(Fn.add(bytesToNumberBE(digest.subarray(0, Fn.BYTES)), Fn.mul(r, Fn.fromBytes(secret))), nonce);
  return Buffer.from(new curve.Signature(r, s).toBytes());
}

function curveOf(signature: Buffer): ECDSA {
  return Object.values(CURVES).find(({ lengths }) => lengths.signature === signature.length) as ECDSA;
}

/** Replaces R and S. The new values may be out of range. */
export function withPair(signature: Buffer, edit: (r: bigint, s: bigint, order: bigint) => Pair): Buffer {
  const { Point, Signature } = curveOf(signature);
  const { r, s } = Signature.fromBytes(signature);
  return Buffer.concat(edit(r, s, Point.Fn.ORDER).map((value) => numberToBytesBE(value, Point.Fn.BYTES)));
}

/** Returns the other valid ECDSA signature that has the same R. */
export const withNegatedS = (signature: Buffer) => withPair(signature, (r, s, order) => [r, order - s]);

export const withS = (half: "high" | "low") => (signature: Buffer) =>
  withPair(signature, (r, s, order) => [r, s > order / 2n === (half === "high") ? s : order - s]);

/** Encodes an ECDSA signature in DER, as X.509 does. */
export function inDer(signature: Buffer): Buffer {
  return Buffer.from(curveOf(signature).Signature.fromBytes(signature).toBytes("der"));
}

/** Adds the group order to the S of an Ed25519 signature. */
export function withUnreducedS(signature: Buffer): Buffer {
  const { BYTES, ORDER } = ed25519.Point.Fn;
  const s = bytesToNumberLE(signature.subarray(BYTES)) + ORDER;
  return Buffer.concat([signature.subarray(0, BYTES), numberToBytesLE(s, BYTES)]);
}
