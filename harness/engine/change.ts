import type { Needs } from "../protocol/vector.ts";

/** What a case is made from, in the order of making. A change at one stage flows into all later ones. */
export interface Stages {
  scenario: unknown;
  linked: unknown;
  sealed: unknown;
}

/** One edit, made in place on artifacts that belong to this case alone. */
export interface Step<T extends Stages> {
  scenario?(scenario: T["scenario"]): void;
  linked?(linked: T["linked"], scenario: T["scenario"]): void;
  sealed?(sealed: T["sealed"], scenario: T["scenario"]): void;
  /** Seconds between `now` and the time limit that the step moves. */
  edge?: number;
  needs?: Needs;
  /** Sends a request just before the case's own: the twin's, under the case's identifiers, with these steps. */
  before?: readonly Step<T>[];
}

export interface Change<T extends Stages, S = Step<T>> {
  /** A defect must be refused and a variation accepted; with latitude, either answer conforms. */
  kind: "defect" | "variation" | "latitude";
  /** Permanent: the end of the case's id. */
  name: string;
  requirements: readonly string[];
  description: string;
  latitude?: string;
  steps: readonly S[];
}

/** A valid scenario, and the changes that are each tried on it. */
export interface Group<T extends Stages, S = Step<T>> {
  twin: Change<T, S>;
  changes: readonly Change<T, S>[];
}

type Requirements = string | readonly string[];

/** The constructors of changes, for one kind of scenario. */
export function changesOf<T extends Stages, S = Step<T>>() {
  const of =
    (kind: Change<T>["kind"]) =>
    (name: string, requirements: Requirements, description: string, ...steps: S[]): Change<T, S> => ({
      kind,
      name,
      requirements: [requirements].flat(),
      description,
      steps,
    });
  return {
    defect: of("defect"),
    variation: of("variation"),
    either: (name: string, requirements: Requirements, description: string, why: string, ...steps: S[]) => ({
      ...of("latitude")(name, requirements, description, ...steps),
      latitude: why,
    }),
  };
}

/** Runs the steps through the stages, and gives the sealed result. */
export function runSteps<T extends Stages>(
  scenario: T["scenario"],
  steps: readonly Step<T>[],
  link: (scenario: T["scenario"]) => T["linked"],
  seal: (linked: T["linked"], scenario: T["scenario"]) => T["sealed"],
): T["sealed"] {
  for (const step of steps) step.scenario?.(scenario);
  const linked = link(scenario);
  for (const step of steps) step.linked?.(linked, scenario);
  const sealed = seal(linked, scenario);
  for (const step of steps) step.sealed?.(sealed, scenario);
  return sealed;
}
