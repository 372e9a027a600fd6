// Small domains that the cases cover exhaustively.

export interface Order {
  /** The items' positions, as in `2-0-1`. It is part of a case's id. */
  name: string;
  of<Item>(items: readonly Item[]): Item[];
}

function permutations(positions: number[]): number[][] {
  if (positions.length === 0) return [[]];
  return positions.flatMap((first, at) => permutations(positions.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

/** Every order of a list of this length. */
export const ordersOf = (length: number): Order[] =>
  permutations([...Array(length).keys()]).map((positions) => ({
    name: positions.join("-"),
    of: (items) => positions.flatMap((position) => items.slice(position, position + 1)),
  }));

/** Every version of up to three components that are 0 or 1, and some that differ only after a longer run of zeros. */
const SHORT_VERSIONS = [1, 2, 3].flatMap((length) =>
  Array.from({ length: 2 ** length }, (_, bits) => [...bits.toString(2).padStart(length, "0")].join(".")),
);
const LONG_VERSIONS = ["1", "1.0.0.0", "1.0.0.1", "1.0.0.0.0.0.0.0.1"];

/** With components of one digit, versions of the same length sort as text. */
const padded = (version: string) => version.replaceAll(".", "").padEnd(9, "0");

const pairsOf = (versions: string[]) => versions.flatMap((one) => versions.map((other) => ({ one, other })));

export const VERSION_PAIRS = [
  ...pairsOf(SHORT_VERSIONS),
  ...pairsOf(LONG_VERSIONS).filter(({ one, other }) => one !== other),
].map(({ one, other }) => ({
  ...{ one, other, name: `${one}-for-${other}`.replaceAll(".", "-") },
  isLower: padded(one) < padded(other),
  isEqual: padded(one) === padded(other),
}));
