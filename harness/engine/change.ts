// How cases are written: a case is a valid scenario plus one change, and a change is a list of steps.
import type { Arbitrary } from "fast-check";
import type { Algorithm } from "../protocol/names.ts";
import type { Needs } from "../protocol/vector.ts";
import type { BuildContext } from "./case.ts";

/**
 * The types that an operation's cases are made from. A request is made in three stages, and an edit at one stage flows
 * into the later ones. That is why a case about time does not fail on its signature.
 */
export interface Stages {
  /** The facts of the case, as plain data. */
  scenario: unknown;
  /** The artifacts, which refer to each other but are not yet signed. */
  linked: unknown;
  /** The request, as it is sent. */
  sealed: unknown;
  /** Further members of a step, which only this operation reads. */
  notes: object;
  /** What its generated cases may depend on. */
  context: BuildContext;
}

interface CommonStep<T extends Stages> {
  scenario?(scenario: T["scenario"]): void;
  linked?(linked: T["linked"], scenario: T["scenario"]): void;
  sealed?(sealed: T["sealed"], scenario: T["scenario"]): void;
  /** What the target must offer. The planner skips the case if anything is missing. */
  needs?: Needs & {
    /** For a need that depends on the target's own names or keys. Returns why it is not met, if it is not. */
    check?(scenario: T["scenario"]): string | undefined;
  };
  /** Seconds between `now` and the time limit that the step moves. */
  edge?: number;
  /** Makes the input a large one. No standard sets a limit, so failing to cope only warns, under this requirement. */
  large?: string;
  /** Leaves the case out of the exported vectors, to keep them small. */
  unexported?: true;
  /** Builds the case with the default seed, for which a slow search has a known result, unless there is a world. */
  defaultSeed?: true;
  /** Whether the case can be made depends on the keys themselves. */
  dependsOnKeys?: true;
  /** Sends another request just before the case's own: the twin's, under the case's identifiers, with these steps. */
  before?: readonly Step<T>[];
  /** Makes the case a generated one, whose edits are drawn at random. */
  draw?(context: T["context"]): Arbitrary<Mutations<T>>;
}

/** An edit, which is made in place on objects that belong to this case alone, or a note about the case. */
export type Step<T extends Stages> = CommonStep<T> & T["notes"];

export interface Change<T extends Stages> {
  /** A defect must be refused and a variation must be accepted. For `either`, both answers conform. */
  kind: "defect" | "variation" | "either";
  /** The last part of the case's id, so it never changes. */
  name: string;
  requirements: readonly string[];
  description: string;
  /** For `either`: why both answers conform. */
  acceptable?: string;
  steps: readonly Step<T>[];
}

/** A valid case, called the twin, and the changes that are each applied to it. */
export interface Group<T extends Stages> {
  twin: Change<T>;
  changes: readonly Change<T>[];
}

export interface Family<T extends Stages> {
  /** The middle part of each case's id, so it never changes. */
  name: string;
  /** The family runs once for each of these. */
  algorithms?: readonly Algorithm[];
  groups: readonly Group<T>[];
}

/** Steps that were drawn at random. */
export interface Mutation<T extends Stages> {
  /** A clause that says what they do. A function gets the scenario and the request as all the steps left them. */
  description: string | Describe<T>["from"];
  steps: readonly Step<T>[];
}

interface Describe<T extends Stages> {
  from(scenario: T["scenario"], sent: T["sealed"]): string;
  basedOn(linked: T["linked"], sent: T["sealed"]): Mutation<T>;
}

/** A mutation that looks at the twin first, for example to pick one of its artifacts. */
export type DependentMutation<T extends Stages> = Describe<T>["basedOn"];

/** One draw of a generated case. The twin has everything but the `change`. */
export interface Mutations<T extends Stages> {
  /** Legal variations that have nothing to do with the change. */
  background?: readonly Mutation<T>[];
  setup?: Mutation<T>;
  change: Mutation<T> | DependentMutation<T>;
}

type Requirements = string | readonly string[];

/** The constructors of changes and mutations, typed for one operation's steps. */
export function changesOf<T extends Stages>() {
  const of =
    (kind: Change<T>["kind"]) =>
    (name: string, requirements: Requirements, description: string, ...steps: Step<T>[]): Change<T> => ({
      kind,
      name,
      requirements: [requirements].flat(),
      description,
      steps,
    });
  return {
    defect: of("defect"),
    variation: of("variation"),
    either: (name: string, requirements: Requirements, description: string, why: string, ...steps: Step<T>[]) => ({
      ...of("either")(name, requirements, description, ...steps),
      acceptable: why,
    }),
    mutation: (description: Mutation<T>["description"], ...steps: Step<T>[]): Mutation<T> => ({ description, steps }),
  };
}

/** Marks each change of a group as large. Its twin is marked only if it has the step itself. */
export function withLargeChanges<T extends Stages>(large: Step<T>, { twin, changes }: Group<T>): Group<T> {
  return { twin, changes: changes.map((change) => ({ ...change, steps: [large, ...change.steps] })) };
}

/**
 * For an operation that may decline unusual input. Each valid case of the family gets two right answers, and `valid`
 * becomes the twin of all.
 */
export function refusable<T extends Stages>(family: Family<T>, valid: Change<T>, why: string): Family<T> {
  const optional = (change: Change<T>): Change<T> =>
    change.kind === "variation" ? { ...change, kind: "either", acceptable: why } : change;
  const changes = family.groups.flatMap(({ twin, changes }) => [
    ...(twin.name === valid.name ? [] : [twin]),
    ...changes.map((change) => ({ ...change, steps: [...twin.steps, ...change.steps] })),
  ]);
  return { ...family, groups: [{ twin: valid, changes: changes.map(optional) }] };
}

/** A note's value. If several steps have it, the last one decides. */
export function noted<S extends object, Note extends keyof S>(steps: readonly S[], note: Note): S[Note] | undefined {
  return steps.findLast((step) => step[note] !== undefined)?.[note];
}
