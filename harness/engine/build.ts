// Turns changes into cases. An operation supplies an encoder, and everything else is the same for all operations.
import { memoizeByObject } from "../collections.ts";
import type { Algorithm } from "../protocol/names.ts";
import type { Needs } from "../protocol/vector.ts";
import {
  type BuildContext,
  type BuiltCase,
  type CaseDefinition,
  DEFAULT_SEED,
  isNotApplicable,
  type NotApplicable,
} from "./case.ts";
import { type Change, type Family, type Group, noted, type Stages, type Step } from "./change.ts";

/** What one request is made from. */
export interface Recipe<T extends Stages> {
  /** Differs between any two cases, for identifiers that no two requests may share. */
  id: string;
  /** Decides what is expected. */
  change: Change<T>;
  /** All the edits, those of the twin first. */
  steps: readonly Step<T>[];
  algorithm?: Algorithm;
  /** For a fixed case: its group, and the number of groups before that one. */
  fixed?: { group: Group<T>; index: number };
  /** For a generated case: the text that it shares with its twin, and with no other draw. */
  serial?: string;
}

/** The three stages of one request, as the steps left them. */
export type Encoded<T extends Stages> = Pick<T, "scenario" | "linked" | "sealed">;

export type Made<T extends Stages> = Encoded<T> & { recipe: Recipe<T>; context: BuildContext };

/** How one operation turns a scenario into a request. */
export interface Encoder<T extends Stages> {
  operation: string;
  binding?: string;
  /** Returns a new valid scenario. */
  scenario(context: BuildContext, recipe: Recipe<T>): T["scenario"] | NotApplicable;
  /** What every case needs of its finished scenario. Returns why that is not met, if it is not. */
  check?(scenario: T["scenario"], steps: readonly Step<T>[]): string | undefined;
  link(scenario: T["scenario"]): T["linked"];
  seal(linked: T["linked"], scenario: T["scenario"], steps: readonly Step<T>[]): T["sealed"];
  expect(made: Made<T>): Pick<BuiltCase, "expect" | "algorithms">;
  /** A change that has no effect on this target must not be held against it. Returns why it has none, if so. */
  noEffect?(made: Made<T>, twin: () => Made<T>): string | undefined;
  /** What a change cites, if that is more than its own requirements. */
  cites?(change: Change<T>): readonly string[];
  /** What follows from the steps without building anything. The requirements are cited after the case's own. */
  info?(steps: readonly Step<T>[], algorithm?: Algorithm): Partial<CaseDefinition>;
}

export function applySteps<T extends Stages>(
  encoder: Pick<Encoder<T>, "check" | "link" | "seal">,
  scenario: T["scenario"],
  steps: readonly Step<T>[],
): Encoded<T> | NotApplicable {
  for (const step of steps) {
    const notApplicable = step.needs?.check?.(scenario);
    if (notApplicable) return { notApplicable };
    step.scenario?.(scenario);
  }
  const notApplicable = encoder.check?.(scenario, steps);
  if (notApplicable) return { notApplicable };
  const linked = encoder.link(scenario);
  for (const step of steps) step.linked?.(linked, scenario);
  const sealed = encoder.seal(linked, scenario, steps);
  for (const step of steps) step.sealed?.(sealed, scenario);
  return { scenario, linked, sealed };
}

export function make<T extends Stages>(
  encoder: Encoder<T>,
  context: BuildContext,
  recipe: Recipe<T>,
): Made<T> | NotApplicable {
  const seed = noted(recipe.steps, "defaultSeed") && !context.world ? DEFAULT_SEED : context.seed;
  const scenario = encoder.scenario({ ...context, seed }, recipe);
  if (isNotApplicable(scenario)) return scenario;
  const encoded = applySteps(encoder, scenario, recipe.steps);
  return isNotApplicable(encoded) ? encoded : { ...encoded, recipe, context };
}

/** For something that is known to apply, such as the twin of a case that does. */
export function applicable<Value>(value: Value | NotApplicable): Value {
  if (isNotApplicable(value)) throw new Error(`A case that should apply ${value.notApplicable}.`);
  return value;
}

export function builtCase<T extends Stages>(encoder: Encoder<T>, made: Made<T>): BuiltCase {
  const { expect, algorithms } = encoder.expect(made);
  const { steps, change } = made.recipe;
  const request = made.sealed as BuiltCase["request"];
  const notes = { edge: noted(steps, "edge"), large: noted(steps, "large"), latitude: change.acceptable };
  return { algorithms, request, expect: { ...expect, ...notes } };
}

/** Everything about a change that does not depend on the target, other than its id. */
export function changeInfo<T extends Stages>(
  encoder: Encoder<T>,
  change: Change<T>,
  steps: readonly Step<T>[],
  algorithm?: Algorithm,
) {
  const { description, requirements, acceptable } = change;
  const info = encoder.info?.(steps, algorithm) ?? {};
  const { check: _, ...needs } = Object.assign({ ...info.needs }, ...steps.map((step) => step.needs));
  const cited = [...(encoder.cites?.(change) ?? requirements), ...(info.requirements ?? [])];
  const large = noted(steps, "large");
  if (large) needs.heavy = true;
  if (large && !cited.includes(large)) cited.push(large);
  const marks = { unexported: noted(steps, "unexported"), dependsOnKeys: noted(steps, "dependsOnKeys") };
  return { ...info, description, acceptable, ...marks, requirements: cited, needs: needs as Needs };
}

function casesOfGroup<T extends Stages>(
  encoder: Encoder<T>,
  family: string,
  fixed: NonNullable<Recipe<T>["fixed"]>,
  algorithm?: Algorithm,
): CaseDefinition[] {
  const { operation, binding } = encoder;
  const { twin, changes } = fixed.group;
  const suffix = [algorithm, binding].map((name) => (name ? `@${name}` : "")).join("");
  const recipeOf = (change: Change<T>): Recipe<T> => ({
    id: `${operation}/${family}/${change.name}${suffix}`,
    steps: change === twin ? twin.steps : [...twin.steps, ...change.steps],
    ...{ change, algorithm, fixed },
  });
  const twinRecipe = recipeOf(twin);
  const madeTwin = memoizeByObject((context: BuildContext) => applicable(make(encoder, context, twinRecipe)));

  const definitionOf = (recipe: Recipe<T>): CaseDefinition => ({
    ...{ id: recipe.id, operation, binding, twin: recipe.change === twin ? undefined : twinRecipe.id },
    ...changeInfo(encoder, recipe.change, recipe.steps, algorithm),
    build(context) {
      const made = make(encoder, context, recipe);
      if (isNotApplicable(made)) return made;
      const notApplicable = recipe.change !== twin && encoder.noEffect?.(made, () => madeTwin(context));
      if (notApplicable) return { notApplicable };
      const earlier = noted(recipe.steps, "before");
      const before = earlier && make(encoder, context, { ...recipe, steps: [...twin.steps, ...earlier] });
      if (isNotApplicable(before)) return before;
      return { ...builtCase(encoder, made), before: before && [before.sealed as BuiltCase["request"]] };
    },
  });
  const twinDefinition = definitionOf(twinRecipe);
  const ownTwin = (id: string): CaseDefinition => ({
    ...twinDefinition,
    build: (context) => definitionOf({ ...twinRecipe, id }).build(context),
  });
  // A case that keeps the default seed cannot be given names of its own.
  const ownTwinOf = ({ id, steps }: Recipe<T>) => (noted(steps, "defaultSeed") ? undefined : ownTwin(id));
  return [
    twinDefinition,
    ...changes.map(recipeOf).map((recipe) => ({ ...definitionOf(recipe), ownTwin: ownTwinOf(recipe) })),
  ];
}

/** The fixed cases of some families. Each twin comes before the cases that differ from it. */
export function fixedCases<T extends Stages>(encoder: Encoder<T>, families: readonly Family<T>[]): CaseDefinition[] {
  return families
    .flatMap(({ name, algorithms = [undefined], groups }) =>
      algorithms.flatMap((algorithm) => groups.map((group) => ({ name, group, algorithm }))),
    )
    .flatMap(({ name, group, algorithm }, index) => casesOfGroup(encoder, name, { group, index }, algorithm));
}
