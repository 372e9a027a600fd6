// From what was drawn to requests.

import fc, { type Arbitrary } from "fast-check";
import { type BuiltCase, Seeded } from "../../../engine/case.ts";
import type { Draw, Strand } from "../../../engine/generate.ts";
import { UsageError } from "../../../usage-error.ts";
import type { Binding, Encoded } from "../bindings/binding.ts";
import { TOOLS } from "../bindings/tools.ts";
import { type AqsStep, noted, unfitFor, worldOf } from "../encoder.ts";
import { validScenario } from "../scenario.ts";
import { verifyExpectation } from "../verify/encoder.ts";
import { requesting } from "../verify/steps.ts";
import type { World } from "../world.ts";
import { worlds } from "./background.ts";
import type { Aspect, Plot, Stage, Theme, Twist } from "./mutations.ts";

/** How one operation turns a world into a case. */
export interface Casting {
  /** What its requests do not hold. */
  lacks: readonly Aspect[];
  unfit?(binding: Binding): string | undefined;
  /** Puts a text into the request that sets it apart from those of other draws. */
  mark(unique: string): AqsStep;
  encode(binding: Binding, world: World): Encoded;
  expect(kind: Theme["kind"], notes: readonly AqsStep[], world?: World): BuiltCase["expect"];
}

export const VERIFYING: Casting = {
  lacks: [],
  mark: (unique) => requesting({ id: `request-${unique}` }),
  encode: (binding, world) => binding.encode(world, TOOLS),
  expect: verifyExpectation,
};

export interface Drawn extends Plot {
  world: Twist[];
}

export function drawsOf(casting: Casting, stage: Stage, { plots, sets = [] }: Theme): Arbitrary<Drawn> {
  return fc
    .tuple(worlds(stage, [...casting.lacks, ...sets]), plots(stage))
    .map(([world, plot]) => ({ world, ...plot }));
}

function sentence(twists: readonly Twist[]): string {
  const clauses = twists.flatMap(({ words }) => words || []).join("; ");
  return clauses.charAt(0).toUpperCase() + clauses.slice(1) || "The plain world";
}

/** Makes the request of any twists, under one serial. */
export function maker(casting: Casting, { binding, bounds }: Stage, serial: string) {
  const mark = casting.mark(new Seeded(bounds.context.seed).hex(serial, 16));
  return (twists: readonly Twist[]) => {
    const steps = twists.flatMap((twist) => twist.steps);
    const world = worldOf(validScenario(bounds.context), [mark, ...steps], binding);
    let encoded: Encoded;
    try {
      encoded = casting.encode(binding, world);
    } catch (cause) {
      const drawn = sentence(twists);
      throw new UsageError(`The binding ${binding.name} could not write ${serial} (${drawn}): ${cause}`, { cause });
    }
    for (const { written } of twists) written?.(encoded.bundle);
    const request = { binding: binding.name, bundle: encoded.bundle, context: encoded.context };
    return { twists, world, request, edge: noted(steps, "edge"), inWords: () => sentence(twists) };
  };
}

export type Make = ReturnType<typeof maker>;

/** The twin, and the twists of the case that is tried. */
export function unfold(make: Make, { world, setup, change }: Drawn) {
  const twin = make(setup ? [...world, setup] : world);
  return { twin, twists: [...twin.twists, change(twin.world, twin.request)] };
}

export function writtenAlike({ name }: Binding, one: object, other: object): string | undefined {
  return JSON.stringify(one) === JSON.stringify(other) ? `${name} writes it just as it writes its twin` : undefined;
}

export function unfitTheme(binding: Binding, { notes = [], unfit }: Theme): string | undefined {
  return unfitFor(binding, notes) ?? unfit?.(binding);
}

export function strandOf(casting: Casting, binding: Binding, theme: Theme): Strand {
  const { kind, name, description, notes = [] } = theme;
  const label = casting.expect(kind, notes).label;
  const drawOf =
    (stage: Stage, drawn: Drawn): Draw =>
    (serial) => {
      const make = maker(casting, stage, serial);
      const { twin, twists } = unfold(make, drawn);
      const { request, world, edge, inWords } = make(twists);
      return {
        twin: { request: twin.request, expect: casting.expect("variation", [], twin.world) },
        tried: {
          request,
          expect: { ...casting.expect(kind, notes, world), edge },
          unfit: writtenAlike(binding, request, twin.request),
        },
        inWords: (part) => (part === "twin" ? twin.inWords() : inWords()),
      };
    };
  return {
    ...{ name, description },
    requirements: [...theme.requirements, ...(label ? [label.requirement] : [])],
    unfit: casting.unfit?.(binding) ?? unfitTheme(binding, theme),
    draws: (bounds) => drawsOf(casting, { binding, bounds }, theme).map((drawn) => drawOf({ binding, bounds }, drawn)),
  };
}
