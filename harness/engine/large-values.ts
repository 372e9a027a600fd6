// The values that the large inputs of every draft are made from.

const arrays = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const objects = (depth: number) => `${'{"a":'.repeat(depth)}0${"}".repeat(depth)}`;

const nesting = (kind: string, depth: number, write: (depth: number) => string) => ({
  name: `${kind}-${depth}`,
  description: `${kind} nested ${depth.toLocaleString("en-US")} deep`,
  json: write(depth),
});

/**
 * Canonical JSON. The first is beyond Python's recursion limit, and fits into an HTTP header. The others overflow the
 * stack of a recursive parser in Java, and in C or Go.
 */
export const DEEP_JSON = [
  nesting("arrays", 1500, arrays),
  nesting("objects", 6000, objects),
  nesting("arrays", 100_000, arrays),
];

export const MAY_LIMIT_DEPTH = "A parser may limit the depth of nesting (RFC 8259, section 9).";

/** Nearly a URL. A pattern with nested repetition tries every way to divide its runs before it fails at the end. */
export const BACKTRACKING_URL = `https://${"a".repeat(63)}.example.org/${"a".repeat(2000)}${"/".repeat(2000)}a ^\\`;

/** Brings a name to 2,000 characters, which URLs and SPIFFE IDs can reach. */
export const lengthened = (name: string) => `${`${name}/`.padEnd(1999, "segment/")}a`;

export const withOtherEnd = (name: string) => `${name.slice(0, -1)}b`;

export const numbered = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index));
