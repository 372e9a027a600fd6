import type { Variant } from "../faulty/variant.ts";

/** `how` may end with the source that allows the behaviour, such as a page of `spec/`. */
type OddDefinition = Omit<Variant, "operation">;

/** Each declares ES256 alone unless it says otherwise, because each extra algorithm makes its run longer. */
export function oddVariants(operation: string, variants: readonly OddDefinition[]): Variant[] {
  return variants.map(({ name, declares, ...rest }) => ({
    ...rest,
    name: `odd-${name}`,
    operation,
    declares: { algorithms: ["ES256"], ...declares },
  }));
}

const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

/** Returns the equivalent ES256 signature that has the higher of the two possible values of s. */
export function withHighS(signature: Buffer): Buffer {
  const s = BigInt(`0x${signature.toString("hex", 32)}`);
  const high = s > P256_ORDER / 2n ? s : P256_ORDER - s;
  return Buffer.concat([signature.subarray(0, 32), Buffer.from(high.toString(16), "hex")]);
}
