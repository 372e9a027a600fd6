import fc, { type Arbitrary } from "fast-check";
import { anyOf, magnitude, unicodeText } from "../../../engine/arbitraries.ts";
import type { DependentMutation, Mutation } from "../../../engine/change.ts";
import { equivalent, type Misspelling, misspelling } from "../../../engine/near-misses.ts";
import type { Fact } from "../bindings/facts.ts";
import type { AqsContext, AqsStages, Aspect } from "../encoder.ts";
import { mutation } from "../encoder.ts";
import { HOUR } from "../scenario.ts";

export type AqsMutation = Mutation<AqsStages>;
export type AqsDependent = DependentMutation<AqsStages>;

/** The items, if the binding has these facts. */
export function given<Item>({ binding }: AqsContext, facts: Fact | Fact[], ...items: Item[]): Item[] {
  return [facts].flat().every((fact) => binding.facts.includes(fact)) ? items : [];
}

/** The items, unless the generator sets that aspect itself. */
export type Unless = <Item>(aspect: Aspect, ...items: Item[]) => Item[];

/** Mostly the two smallest sizes, since each further artifact costs every call a signature. */
export function few(min: number, max: number): Arbitrary<number> {
  const upTo = (top: number, weight: number) => ({ arbitrary: fc.integer({ min, max: Math.min(top, max) }), weight });
  return fc.oneof({ withCrossShrink: true }, upTo(min + 1, 9), upTo(max, 1));
}

/** For a variation that makes every call dear: two times in three, it is left out after all. */
export function seldom(drawn: Arbitrary<AqsMutation>): Arbitrary<AqsMutation> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(mutation("")), weight: 2 },
    { arbitrary: drawn, weight: 1 },
  );
}

/** Seconds from a time limit, which a real clock needs to be at least an hour. */
export function distance(context: AqsContext, min: number, max: number): Arbitrary<number> {
  return magnitude(context.now === undefined ? min : HOUR, max);
}

/** It ends in ASCII, so that no misspelling cuts a surrogate pair in two. */
export const suffix = unicodeText.map((text) => `-${text}-x`);

/** An empty text is a flaw of its own, and would make a context invalid. */
const neverEmpty = (misspell: Misspelling) => (name: string) => misspell(name) || "?";

export const lookAlike = equivalent.map(neverEmpty);
export const otherName = anyOf(misspelling, equivalent).map(neverEmpty);

export function rotated<T>(list: readonly T[], by: number): T[] {
  return [...list.slice(by % list.length), ...list.slice(0, by % list.length)];
}

export function inserted<T>(list: readonly T[], at: number, ...items: T[]): T[] {
  return list.toSpliced(at % (list.length + 1), 0, ...items);
}

/** As in "result 2 of 4", for a drawn place. */
export function nth(noun: string, list: readonly unknown[], at: number): string {
  return list.length === 1 ? `the ${noun}` : `${noun} ${(at % list.length) + 1} of ${list.length}`;
}
