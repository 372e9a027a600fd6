import * as v from "valibot";

const COMPONENT = /^(?:0|[1-9][0-9]*)$/;

export function isVersion(value: unknown): value is string {
  return typeof value === "string" && value.split(".").every((component) => COMPONENT.test(component));
}

export const VERSION = v.custom(
  isVersion,
  'must be a string of dot-separated integers without leading zeros, such as "2.0"',
);

/** Negative, zero or positive as `left` is below, equal to or above `right`. */
export function compareVersions(left: string, right: string): number {
  const lefts = left.split(".");
  const rights = right.split(".");
  for (let index = 0; index < Math.max(lefts.length, rights.length); index++) {
    // Components have no size limit, and doubles would merge large neighbours.
    const difference = BigInt(lefts[index] ?? 0) - BigInt(rights[index] ?? 0);
    if (difference !== 0n) return difference < 0n ? -1 : 1;
  }
  return 0;
}
