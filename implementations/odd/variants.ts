import type { Variant } from "../faulty/variant.ts";

/** `how` ends with what allows it: a row of latitude (L, N or A and a number), or a page of `spec/`. */
type Oddity = Omit<Variant, "operation">;

/** Each declares ES256 alone unless it says otherwise, since every further algorithm lengthens its run. */
export function oddVariants(operation: string, oddities: readonly Oddity[]): Variant[] {
  return oddities.map(({ name, declares, ...rest }) => ({
    ...rest,
    name: `odd-${name}`,
    operation,
    declares: { algorithms: ["ES256"], ...declares },
  }));
}

const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

/** Of the two ES256 signatures that share this one's r, the one with the greater s. */
export function withHighS(signature: Buffer): Buffer {
  const s = BigInt(`0x${signature.toString("hex", 32)}`);
  const high = s > P256_ORDER / 2n ? s : P256_ORDER - s;
  return Buffer.concat([signature.subarray(0, 32), Buffer.from(high.toString(16), "hex")]);
}
