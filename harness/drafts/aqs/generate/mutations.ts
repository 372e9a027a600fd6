// Helpers for the generated cases of AQS.

import fc, { type Arbitrary } from "fast-check";
import { anyOf, magnitude, unicodeText } from "../../../engine/arbitraries.ts";
import type { DependentMutation, Mutation } from "../../../engine/change.ts";
import { equivalent, type Misspelling, misspelling } from "../../../engine/near-misses.ts";
import type { Fact } from "../bindings/facts.ts";
import { type AqsContext, type AqsStages, type Aspect, mutation } from "../encoder.ts";
import { HOUR } from "../scenario.ts";

export type AqsMutation = Mutation<AqsStages>;
export type AqsDependentMutation = DependentMutation<AqsStages>;

/** The items, if the binding has these facts. */
export function given<Item>({ binding }: AqsContext, facts: Fact | Fact[], ...items: Item[]): Item[] {
  return [facts].flat().every((fact) => binding.facts.includes(fact)) ? items : [];
}

/** The items, unless the generator sets that aspect itself. */
export type Unless = <Item>(aspect: Aspect, ...items: Item[]) => Item[];

/** Usually one of the two smallest sizes, because each additional artifact adds a signature to every call. */
export function few(min: number, max: number): Arbitrary<number> {
  const upTo = (top: number, weight: number) => ({ arbitrary: fc.integer({ min, max: Math.min(top, max) }), weight });
  return fc.oneof({ withCrossShrink: true }, upTo(min + 1, 9), upTo(max, 1));
}

/** For a variation that makes every call slow. Two times out of three, it is left out. */
export function rarely(drawn: Arbitrary<AqsMutation>): Arbitrary<AqsMutation> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(mutation("")), weight: 2 },
    { arbitrary: drawn, weight: 1 },
  );
}

/** A number of seconds from a time limit. With a real clock, it is at least an hour. */
export function distance(context: AqsContext, min: number, max: number): Arbitrary<number> {
  return magnitude(context.now === undefined ? min : HOUR, max);
}

/** It ends in ASCII, so that no misspelling cuts a surrogate pair in two. */
export const suffix = unicodeText.map((text) => `-${text}-x`);

/** An empty name is a different defect, and would make the context invalid. */
const neverEmpty = (misspell: Misspelling) => (name: string) => misspell(name) || "?";

export const lookAlike = equivalent.map(neverEmpty);
export const otherName = anyOf(misspelling, equivalent).map(neverEmpty);

export function rotated<T>(list: readonly T[], by: number): T[] {
  return [...list.slice(by % list.length), ...list.slice(0, by % list.length)];
}

export function inserted<T>(list: readonly T[], at: number, ...items: T[]): T[] {
  return list.toSpliced(at % (list.length + 1), 0, ...items);
}

/** Describes a drawn position, as in "result 2 of 4". */
export function nth(noun: string, list: readonly unknown[], at: number): string {
  return list.length === 1 ? `the ${noun}` : `${noun} ${(at % list.length) + 1} of ${list.length}`;
}
