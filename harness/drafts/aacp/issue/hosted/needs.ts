// The kinds of registered profile that cases need.
import type { NotApplicable } from "../../../../engine/case.ts";
import type { Profile } from "../../../../protocol/adapter.ts";
import type { ProfileNeed } from "../scenario.ts";
import { type Demand, demandsOf } from "./demand.ts";

export interface CapabilityNeed extends ProfileNeed {
  /** The capabilities that meet it. */
  demandsIn(profile: Profile): Demand[];
}

export const lacking = ({ description }: ProfileNeed): NotApplicable => ({
  notApplicable: `needs ${description}, and the issuer's registry has none`,
});

export const profileWith = (what: string, holds: ProfileNeed["holds"]): ProfileNeed => ({
  description: `a profile with ${what}`,
  holds,
});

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

export const binds = (name: string) =>
  profileWith(`the bound element \`${name}\``, ({ boundElements }) => boundElements.includes(name));

export const UNREGISTERED = "is written for a profile outside the issuer's registry";

/** A twin and its cases share a profile: in turn, one of those that can express the most of them. */
export function profileFor(
  registry: readonly Profile[],
  twin: ProfileNeed,
  needs: readonly ProfileNeed[],
  turn: number,
): Profile | undefined {
  const fitting = registry.filter((profile) => twin.holds(profile, registry));
  const counts = fitting.map((profile) => needs.filter((need) => need.holds(profile, registry)).length);
  const most = Math.max(...counts);
  const best = fitting.filter((_, at) => counts[at] === most);
  return best[turn % best.length];
}
