import fc from "fast-check";
import { vi } from "vitest";

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

vi.setConfig({ testTimeout: 120_000 * SCALE });

/** Runs `check` on `runs` values, multiplied by FUZZ_SCALE. */
export function fuzz<Value>(
  runs: number,
  values: fc.Arbitrary<Value>,
  check: (value: Value) => unknown,
): Promise<void> {
  const property = fc.asyncProperty(values, async (value) => void (await check(value)));
  return fc.assert(property, { seed: SEED, numRuns: Math.ceil(runs * SCALE) });
}

const nested = (open: string, close: string, depth: number) =>
  JSON.parse(`${open.repeat(depth)}0${close.repeat(depth)}`);
const LONG = 200_000;

/**
 * Extreme values are referred to by name, so that a counterexample stays short. All of them can come out of
 * `JSON.parse`.
 */
const EXTREMES: Record<string, unknown> = {
  deepArray: nested("[", "]", 20_000),
  deepObject: nested('{"a":', "}", 20_000),
  justDeep: nested("[", "]", 500),
  wideArray: Array(20_000).fill(0),
  longText: "a".repeat(LONG),
  longSpace: `a${" ".repeat(LONG)}b`,
  longPadding: `${"=".repeat(LONG)}a`,
  longVersion: `${"0.".repeat(LONG / 2)}1`,
  longNumber: "9".repeat(LONG),
  longUri: `https://${"a/".repeat(LONG / 2)}%`,
  longDigest: `ni:///sha-256;${"A".repeat(LONG)}!`,
  prototype: JSON.parse('{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}'),
  unprintable: { toString: 1, valueOf: 1, toJSON: 1 },
  unprintables: [{ toString: 1, valueOf: 1 }],
  arrayLike: { length: 2 ** 32 },
  prototypeName: "__proto__",
  inheritedName: "constructor",
  loneSurrogate: "\ud800",
  overflow: Number.POSITIVE_INFINITY,
  unsafeInteger: 2 ** 53,
  hugeNumber: 1e308,
  nothing: null,
  nulls: [null],
  emptyObject: {},
  emptyArray: [],
};

/** A value, or the name of an extreme one. */
export type Given = { extreme: string } | { value: unknown };

export const valueIn = (given: Given) => ("extreme" in given ? EXTREMES[given.extreme] : given.value);

const givenFrom = (values: fc.Arbitrary<unknown>): fc.Arbitrary<Given> =>
  fc.oneof(fc.record({ extreme: fc.constantFrom(...Object.keys(EXTREMES)) }), fc.record({ value: values }));

export const anyJson = givenFrom(fc.jsonValue({ maxDepth: 2, stringUnit: "binary" }));
export const anything = givenFrom(
  fc.anything({
    ...{ maxDepth: 2, withBigInt: true, withDate: true, withMap: true, withBoxedValues: true },
    ...{ withNullPrototype: true, withSparseArray: true, withTypedArray: true },
  }),
);

const position = fc.noBias(fc.nat());

export interface Splice {
  at: number;
  drop: number;
  insert: string;
}

const MARKS = [
  "",
  ".",
  "=",
  " ",
  "\n",
  "\0",
  "A",
  "0",
  "-",
  '"',
  "\\",
  ",",
  ":",
  "[",
  "]",
  "{",
  "}",
  "/*",
  "&a ",
  "*a",
];

export const splices: fc.Arbitrary<Splice> = fc.record({
  at: position,
  drop: fc.constantFrom(0, 1, 2, 40, 1e9),
  insert: fc.oneof(fc.constantFrom(...MARKS), fc.string({ unit: "binary", maxLength: 3 })),
});

export function spliced(text: string, { at, drop, insert }: Splice): string {
  const start = at % (text.length + 1);
  return text.slice(0, start) + insert + text.slice(start + drop);
}

export interface Mutation {
  at: number;
  how: "replace" | "remove" | "add" | "borrow" | "nudge";
  name: string;
  given: Given;
  splice: Splice;
}

export const mutations = (values = anyJson): fc.Arbitrary<Mutation> =>
  fc.record({
    at: position,
    how: fc.noBias(fc.constantFrom("replace", "replace", "replace", "remove", "add", "borrow", "nudge")),
    name: fc.constantFrom("__proto__", "constructor", "toString", "toJSON", "crit", "critical", "extra"),
    given: values,
    splice: splices,
  });

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

function nodesOf(value: unknown, path: string[] = []): { path: string[]; value: unknown }[] {
  const members = isPlain(value) ? Object.entries(value) : [];
  return [{ path, value }, ...members.flatMap(([name, member]) => nodesOf(member, [...path, name]))];
}

/** `undefined` from `change` removes the member. */
function changedAt(value: unknown, [step, ...rest]: string[], change: (old: unknown) => unknown): unknown {
  if (step === undefined) return change(value);
  const members = Object.entries(value as object).flatMap(([name, old]) => {
    const member = name === step ? changedAt(old, rest, change) : old;
    return name === step && member === undefined ? [] : [[name, member] as const];
  });
  return Array.isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

/** A copy with one change somewhere in it. It keeps its declared type, as unvalidated input does. */
export function mutated<Value>(root: Value, { at, how, name, given, splice }: Mutation): Value {
  const nodes = nodesOf(root);
  const change = (old: unknown) => {
    if (how === "remove") return undefined;
    if (how === "borrow") return nodes[splice.at % nodes.length]?.value;
    if (how === "add" && Array.isArray(old)) return [...old, splice.drop > 1 ? old[0] : valueIn(given)];
    if (how === "add" && isPlain(old)) return { ...old, [name]: valueIn(given) };
    if (how === "nudge" && typeof old === "string") return spliced(old, splice);
    if (how === "nudge" && typeof old === "number") return [old + 1, old - 1, -old, old + 0.5][splice.at % 4];
    return valueIn(given);
  };
  return changedAt(root, nodes[at % nodes.length]?.path ?? [], change) as Value;
}

/** Like `JSON.stringify`, but it can also write the deeply nested extremes and a number that overflows. */
export function jsonText(value: unknown): string {
  if (value === EXTREMES.deepArray) return `${"[".repeat(20_000)}${"]".repeat(20_000)}`;
  if (value === EXTREMES.deepObject) return `${'{"a":'.repeat(20_000)}0${"}".repeat(20_000)}`;
  if (value === EXTREMES.overflow) return "1e400";
  if (Array.isArray(value)) return `[${value.map(jsonText)}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  return `{${Object.entries(value).map(([name, member]) => `${JSON.stringify(name)}:${jsonText(member)}`)}}`;
}

export const REFUSED = Symbol("refused");

/**
 * Returns the call's result, or REFUSED if it throws an error that `isTyped` accepts. Any other error fails the test.
 */
export async function attempt<Value>(call: () => Value, isTyped: (error: unknown) => boolean) {
  try {
    return await call();
  } catch (error) {
    if (!isTyped(error)) throw error;
    return REFUSED;
  } finally {
    // biome-ignore lint/correctness/noUnsafeFinally: this failure takes priority over any other outcome
    if ("polluted" in {}) throw new Error("Object.prototype was changed");
  }
}
