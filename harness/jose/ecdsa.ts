// ECDSA with a nonce derived from the key and the message, since `node:crypto` draws a random one.
import { createECDH, createHash, hash as digestOf } from "node:crypto";
import { fromBigEndian, inverse, modulo, toBigEndian } from "./integers.ts";
import type { SigningKey } from "./keys.ts";

type Pair = [bigint, bigint];

// SEC 2, sections 2.4 to 2.6. ECDH multiplies the base point natively, many times faster than JavaScript can.
const CURVES = {
  "P-256": {
    multiplier: createECDH("prime256v1"),
    width: 32,
    prime: 2n ** 256n - 2n ** 224n + 2n ** 192n + 2n ** 96n - 1n,
    order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
  },
  "P-384": {
    multiplier: createECDH("secp384r1"),
    width: 48,
    prime: 2n ** 384n - 2n ** 128n - 2n ** 96n + 2n ** 32n - 1n,
    order: 2n ** 384n - 2n ** 192n + 0xc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
  },
  "P-521": {
    multiplier: createECDH("secp521r1"),
    width: 66,
    prime: 2n ** 521n - 1n,
    order: 2n ** 521n - 2n ** 264n + 0xfa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409n,
  },
};

type Curve = (typeof CURVES)[keyof typeof CURVES];

/** R and S, or the coordinates of a point. */
function halves(bytes: Buffer): Pair {
  const width = bytes.length / 2;
  return [fromBigEndian(bytes.subarray(0, width)), fromBigEndian(bytes.subarray(width))];
}

/** Replaces R and S. The signature's length tells its curve. */
export function withPair(signature: Buffer, edit: (r: bigint, s: bigint, order: bigint) => Pair): Buffer {
  const curve = Object.values(CURVES).find(({ width }) => 2 * width === signature.length) as Curve;
  return joined(curve, edit(...halves(signature), curve.order));
}

function joined({ width }: Curve, pair: Pair): Buffer {
  return Buffer.concat(pair.map((half) => toBigEndian(half, width)));
}

function timesBase({ multiplier, width }: Curve, scalar: bigint): Pair {
  multiplier.setPrivateKey(toBigEndian(scalar, width));
  return halves(multiplier.getPublicKey().subarray(1));
}

/** The sum of two points that differ in `x`. */
function sum({ prime }: Curve, [x1, y1]: Pair, [x2, y2]: Pair): Pair {
  const slope = ((y2 - y1) * inverse(x2 - x1, prime)) % prime;
  const x = modulo(slope * slope - x1 - x2, prime);
  return [x, modulo(slope * (x1 - x) - y1, prime)];
}

/** The first nonce from here on whose point's `x` begins with a zero byte, and that `x`. */
function nextShort(curve: Curve, from: bigint): Pair {
  const base = timesBase(curve, 1n);
  let [nonce, point] = [from, timesBase(curve, from)];
  for (; point[0] >> BigInt(8 * (curve.width - 1)) !== 0n; nonce++) point = sum(curve, point, base);
  return [nonce, point[0]];
}

/** With `shortR`, R begins with a zero byte, as it does in one signature of 256. */
export function signEcdsa(key: SigningKey, hash: string, input: Buffer, { shortR = false } = {}): Buffer {
  const curve = CURVES[key.privateJwk.crv as keyof typeof CURVES];
  const { width, order } = curve;
  const secret = Buffer.from(key.privateJwk.d ?? "", "base64url");
  const digest = digestOf(hash, input, "buffer").subarray(0, width);
  // Twice the width of the order, so that reducing it leaves no bias.
  const wide = createHash("shake256", { outputLength: 2 * width })
    .update(Buffer.concat([secret, Buffer.of(Number(shortR)), digest]))
    .digest();
  const derived = fromBigEndian(wide) % order;
  const [nonce, x] = shortR ? nextShort(curve, derived) : [derived, timesBase(curve, derived)[0]];
  const r = x % order;
  return joined(curve, [r, (inverse(nonce, order) * (fromBigEndian(digest) + r * fromBigEndian(secret))) % order]);
}
