// Repeatable ECDSA signatures, and altered forms of elliptic-curve signatures for credentials and bundles.
// `node:crypto` picks a random nonce, so one seed would not give the same bytes twice.
import { hash } from "node:crypto";
import type { ECDSA } from "@noble/curves/abstract/weierstrass.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { p256, p384, p521 } from "@noble/curves/nist.js";
import { bytesToNumberLE, numberToBytesBE, numberToBytesLE } from "@noble/curves/utils.js";
import { cachedSignature, type SigningKey } from "./keys.ts";

const CURVES = { "P-256": p256, "P-384": p384, "P-521": p521 };

type Pair = [r: bigint, s: bigint];

const uses = new Map<ECDSA, number>();

/** A larger table of multiples saves a sixth of each signature, but takes as long to make as a hundred of them. */
function countUse(curve: ECDSA): void {
  uses.set(curve, (uses.get(curve) ?? 0) + 1);
  if (uses.get(curve) === 300) curve.Point.BASE.precompute(8);
}

/**
 * Follows RFC 6979 when the hash is the curve's usual one. With `shortR`, it signs again until R begins with a zero
 * byte, which happens in one P-256 or P-384 signature in 256.
 */
export function signEcdsa(key: SigningKey, hashName: string, input: Buffer, { shortR = false } = {}): Buffer {
  const curve = CURVES[key.privateJwk.crv as keyof typeof CURVES];
  const secret = Buffer.from(key.privateJwk.d ?? "", "base64url");
  const digest = hash(hashName, input, "buffer");
  const sign = (extraEntropy?: Uint8Array) => curve.sign(digest, secret, { prehash: false, lowS: false, extraEntropy });
  return cachedSignature(`${key.privateJwk.d} ${shortR}`, digest, () => {
    countUse(curve);
    let signature = sign();
    while (shortR && signature[0] !== 0) signature = sign(signature);
    return signature;
  });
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
