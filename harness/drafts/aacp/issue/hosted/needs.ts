// The kinds of registered profile that cases need.

import { isDeepStrictEqual } from "node:util";
import type { BuiltCase, CaseDefinition } from "../../../../engine/case.ts";
import type { Profile } from "../../messages.ts";
import type { IssueStep } from "../steps.ts";
import { type Demand, demandsOf } from "./demand.ts";

export interface Need {
  /** Completes "It needs …". */
  inWords: string;
  holds(profile: Profile, registry: readonly Profile[]): boolean;
}

export interface CapabilityNeed extends Need {
  /** The capabilities that meet it. */
  demandsIn(profile: Profile): Demand[];
}

export const lacking = ({ inWords }: Need) => `needs ${inWords}, and the issuer's registry has none`;

export const profileWith = (what: string, holds: Need["holds"]): Need => ({ inWords: `a profile with ${what}`, holds });

export function capabilityWith(what: string, holds: (demand: Demand) => boolean): CapabilityNeed {
  const demandsIn = (profile: Profile) => demandsOf(profile).filter(holds);
  return { ...profileWith(what, (profile) => demandsIn(profile).length > 0), demandsIn };
}

export const ANY = capabilityWith("a capability", () => true);

export const INVARIANT = profileWith("an invariant", ({ invariants }) => invariants.length > 0);

export const OBSERVED = capabilityWith(
  "a rate above 0 and no confidence",
  ({ rated }) => rated.length > 0 && rated.every(({ confidence }) => confidence === undefined),
);

export const BOUNDED = capabilityWith("a rate above 0 at a confidence", ({ rated }) =>
  rated.some(({ confidence }) => confidence !== undefined),
);

export const BOUNDED_BEYOND_MIN_RUNS = capabilityWith(
  "a confidence that takes more runs than `minRuns`",
  ({ tooFewForBound, leastAllowed }) => tooFewForBound >= leastAllowed,
);

export const MIN_RUNS = capabilityWith(
  "a `minRuns` above its number of eval sets",
  ({ minRuns, evalSets }) => minRuns > evalSets,
);

// Which registered profile a case is built on, if any.

/** How a case goes onto a registered profile. */
export interface Fit {
  need: Need;
  /** Run after the case's own. */
  steps?: readonly IssueStep[];
}

export const UNREGISTERED = "is written for a profile outside the issuer's registry";

export const unfit = (why: string): BuiltCase => ({ request: {}, expect: { answers: [] }, unfit: why });

/** A twin and its cases share a profile: in turn, one of those that can express the most of them. */
export function profileFor(
  registry: readonly Profile[],
  twin: Fit,
  cases: readonly (Fit | undefined)[],
  turn: number,
): Profile | undefined {
  const fitting = registry.filter((profile) => twin.need.holds(profile, registry));
  const needs = cases.flatMap((fit) => (fit && fit.need !== twin.need ? fit.need : []));
  const counts = fitting.map((profile) => needs.filter((need) => need.holds(profile, registry)).length);
  const most = Math.max(...counts);
  const best = fitting.filter((_, at) => counts[at] === most);
  return best[turn % best.length];
}

/** A case from a vector file brings its own profile, which a hosted issuer is right to refuse. */
export function keptToRegistry(definition: CaseDefinition): CaseDefinition {
  if (definition.operation !== "aacp.issue") return definition;
  return {
    ...definition,
    build(context) {
      const built = definition.build(context);
      const isForeign = context.profiles?.every((profile) => !isDeepStrictEqual(profile, built.request.profile));
      return isForeign && !built.unfit ? unfit(UNREGISTERED) : built;
    },
  };
}
