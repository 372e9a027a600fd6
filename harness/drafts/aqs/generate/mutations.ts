import fc, { type Arbitrary } from "fast-check";
import { anyOf, magnitude, unicodeText } from "../../../engine/arbitraries.ts";
import type { Bounds } from "../../../engine/generate.ts";
import { equivalent, type Misspelling, misspelling } from "../../../engine/near-misses.ts";
import type { Binding, Encoded } from "../bindings/binding.ts";
import type { Fact } from "../bindings/facts.ts";
import type { AqsStep } from "../encoder.ts";
import { HOUR } from "../scenario.ts";
import type { World } from "../world.ts";

/** One drawn departure from the plain world. */
export interface Twist {
  /** A clause that says what it does. */
  words: string;
  steps: readonly AqsStep[];
  /** Changes the bundle once it is written. */
  written?(bundle: unknown): void;
}

export const twist = (words: string, ...steps: AqsStep[]): Twist => ({ words, steps });

/** It is given the twin, so that it can turn a drawn place into an artifact, and name that. */
export type Change = (twin: World, sent: Encoded) => Twist;

/** What a strand draws: the twin has the `setup` alone, and the case that is tried has the `change` as well. */
export interface Plot {
  setup?: Twist;
  change: Change;
}

export function plots(change: Arbitrary<Change>, setup: Arbitrary<Twist | undefined> = fc.constant(undefined)) {
  return fc.tuple(setup, change).map(([setup, change]): Plot => ({ setup, change }));
}

/** What may be drawn for one adapter, in one binding. */
export interface Stage {
  binding: Binding;
  bounds: Bounds;
}

/** The items, if the binding has these facts. */
export function given<Item>({ binding }: Stage, facts: Fact | Fact[], ...items: Item[]): Item[] {
  return [facts].flat().every((fact) => binding.facts.includes(fact)) ? items : [];
}

/** The parts of a world that a strand may set for itself. */
export type Aspect = "results" | "campaigns" | "status" | "runtime" | "keys" | "suites" | "spare-signatures";

/** A strand, before it is cast for an operation. */
export interface Theme {
  kind: "defect" | "variation";
  name: string;
  requirements: readonly string[];
  description: string;
  plots(stage: Stage): Arbitrary<Plot>;
  /** What holds for every draw: the facts that it needs, its label and the claims that it rules out. */
  notes?: readonly AqsStep[];
  /** The world that is drawn leaves these plain. */
  sets?: readonly Aspect[];
  /** Why a binding cannot express it, where no fact says so. */
  unfit?(binding: Binding): string | undefined;
}

export type Recipe = Pick<Theme, "plots" | "notes" | "sets" | "unfit">;

export function defect(name: string, requirements: string | string[], description: string, recipe: Recipe): Theme {
  return { kind: "defect", name, requirements: [requirements].flat(), description, ...recipe };
}

export function variation(name: string, description: string, recipe: Recipe): Theme {
  return { kind: "variation", name, requirements: ["SUITE-QUALIFY-VALID"], description, ...recipe };
}

/** Mostly the two smallest sizes, since each further artifact costs every call a signature. */
export function few(min: number, max: number): Arbitrary<number> {
  const upTo = (top: number, weight: number) => ({ arbitrary: fc.integer({ min, max: Math.min(top, max) }), weight });
  return fc.oneof({ withCrossShrink: true }, upTo(min + 1, 9), upTo(max, 1));
}

/** For a variation that makes every call dear: two times in three, it is left out after all. */
export function seldom(twists: Arbitrary<Twist>): Arbitrary<Twist> {
  return fc.oneof(
    { withCrossShrink: true },
    { arbitrary: fc.constant(twist("")), weight: 2 },
    { arbitrary: twists, weight: 1 },
  );
}

/** Seconds from a time limit, which a real clock needs to be at least an hour. */
export function distance({ bounds }: Stage, min: number, max: number): Arbitrary<number> {
  return magnitude(bounds.context.now === undefined ? min : HOUR, max);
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
