// Other spellings of a good signature, for credentials and bundles alike.

import { withPair } from "./ecdsa.ts";
import { fromBigEndian, toBigEndian } from "./integers.ts";

// RFC 8032, section 5.1.
const ED25519_ORDER = 2n ** 252n + 27742317777372353535851937790883648493n;

/** An Ed25519 signature with the group's order added to S, which is little-endian. */
export function withUnreducedS(signature: Buffer): Buffer {
  const s = fromBigEndian(Buffer.from(signature.subarray(32)).reverse()) + ED25519_ORDER;
  return Buffer.concat([signature.subarray(0, 32), toBigEndian(s, 32).reverse()]);
}

/** The other ECDSA signature that the same key could have made with the same R. */
export const mirrored = (signature: Buffer) => withPair(signature, (r, s, order) => [r, order - s]);

export const withS = (half: "high" | "low") => (signature: Buffer) =>
  withPair(signature, (r, s, order) => [r, s > order / 2n === (half === "high") ? s : order - s]);

const [INTEGER, SEQUENCE] = [0x02, 0x30];

function tagged(tag: number, content: Buffer): Buffer {
  const length = content.length < 0x80 ? [content.length] : [0x81, content.length];
  return Buffer.concat([Buffer.of(tag, ...length), content]);
}

function derInteger(bytes: Buffer): Buffer {
  const digits = bytes.subarray(bytes.findIndex((byte) => byte !== 0));
  // A leading one bit would make it negative.
  return tagged(INTEGER, digits.readUInt8() < 0x80 ? digits : Buffer.concat([Buffer.of(0), digits]));
}

/** An ECDSA signature as X.509 writes it. */
export function inDer(signature: Buffer): Buffer {
  const width = signature.length / 2;
  return tagged(SEQUENCE, Buffer.concat([signature.subarray(0, width), signature.subarray(width)].map(derInteger)));
}
