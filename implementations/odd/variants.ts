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
