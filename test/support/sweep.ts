/** `npm test -- --mode sweep` runs every seed, round and configuration. Other runs, and CI, take a fixed sample. */
export const IS_SWEEP = process.env.TEST_MODE === "sweep";

/** All the items in a sweep, and otherwise the first and each `nth` after it. */
export const sampleOf = <T>(items: readonly T[], nth: number) =>
  items.filter((_, index) => IS_SWEEP || index % nth === 0);
