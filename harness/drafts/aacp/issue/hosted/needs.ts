// The kinds of registered profile that cases need.
import type { NotApplicable } from "../../../../engine/case.ts";
import type { Profile } from "../../../../protocol/adapter.ts";
import type { ProfileNeed } from "../scenario.ts";
import { type Thresholds, thresholdsOf } from "./thresholds.ts";

export interface CapabilityNeed extends ProfileNeed {
  /** The capabilities that meet it. */
  thresholdsIn(profile: Profile): Thresholds[];
}

export const missingFromRegistry = ({ description }: ProfileNeed): NotApplicable => ({
  notApplicable: `needs ${description}, and the issuer's registry has none`,
});

export const profileWith = (what: string, isMetBy: ProfileNeed["isMetBy"]): ProfileNeed => ({
  description: `a profile with ${what}`,
  isMetBy,
});

export function capabilityWith(what: string, isMetBy: (thresholds: Thresholds) => boolean): CapabilityNeed {
  const thresholdsIn = (profile: Profile) => thresholdsOf(profile).filter(isMetBy);
  return { ...profileWith(what, (profile) => thresholdsIn(profile).length > 0), thresholdsIn };
}

export const ANY = capabilityWith("a capability", () => true);

export const INVARIANT = profileWith("an invariant", ({ invariants }) => invariants.length > 0);

export const OBSERVED = capabilityWith(
  "a rate above 0 and no confidence",
  ({ rateCriteria }) => rateCriteria.length > 0 && rateCriteria.every(({ confidence }) => confidence === undefined),
);

export const BOUNDED = capabilityWith("a rate above 0 at a confidence", ({ rateCriteria }) =>
  rateCriteria.some(({ confidence }) => confidence !== undefined),
);

export const BOUNDED_BEYOND_MIN_RUNS = capabilityWith(
  "a confidence that needs more runs than `minRuns`",
  ({ tooFewForBound, fewestAllowedRuns }) => tooFewForBound >= fewestAllowedRuns,
);

export const MIN_RUNS = capabilityWith(
  "a `minRuns` above its number of eval sets",
  ({ minRuns, evalSets }) => minRuns > evalSets,
);

export const binds = (name: string) =>
  profileWith(`the bound element \`${name}\``, ({ boundElements }) => boundElements.includes(name));

export const UNREGISTERED = "is written for a profile outside the issuer's registry";

/** Chooses the profile for a twin and its cases. `turn` rotates through the profiles that suit the most cases. */
export function profileFor(
  registry: readonly Profile[],
  twin: ProfileNeed,
  needs: readonly ProfileNeed[],
  turn: number,
): Profile | undefined {
  const suitable = registry.filter((profile) => twin.isMetBy(profile, registry));
  const counts = suitable.map((profile) => needs.filter((need) => need.isMetBy(profile, registry)).length);
  const most = Math.max(...counts);
  const best = suitable.filter((_, at) => counts[at] === most);
  return best[turn % best.length];
}
