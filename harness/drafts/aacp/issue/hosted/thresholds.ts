// Computes the numbers of runs and successes that pass or fail a criterion. The adapter protocol accepts two lower
// confidence bounds, Clopper-Pearson and Wilson, so both are computed. A rate is between 0 and 1.
import { createRequire } from "node:module";
import type { Profile } from "../../../../protocol/adapter.ts";
import type { Criterion, Tally } from "../scenario.ts";

/** `z` is the quantile of the standard normal distribution at the confidence. */
export interface Level {
  confidence: number;
  z: number;
}

export function levelOf(confidence: number): Level {
  // jstat has no type declarations, and only a hosted issuer's profiles need it.
  const { normal } = createRequire(import.meta.url)("jstat");
  return { confidence, z: normal.inv(confidence, 0, 1) };
}

/** For each method, the fewest successes whose lower bound reaches the rate. This may be more than `runs`. */
export function fewestSuccesses(runs: number, rate: number, { confidence, z }: Level): number[] {
  // The Clopper-Pearson bound reaches the rate if, at that rate, P(at least this many successes) <= 1 - confidence.
  let [successes, logChance, tail] = [runs, runs * Math.log(rate), rate ** runs];
  for (; successes > 0 && tail <= 1 - confidence; tail += Math.exp(logChance)) {
    logChance += Math.log((successes * (1 - rate)) / ((runs - successes + 1) * rate));
    successes -= 1;
  }
  return [successes + 1, Math.ceil(runs * rate + z * Math.sqrt(runs * rate * (1 - rate)))];
}

/** For each method, the fewest runs whose lower bound reaches the rate if all succeed. */
export function fewestRuns(rate: number, { confidence, z }: Level): number[] {
  return [Math.log(1 - confidence) / Math.log(rate), (z * z * rate) / (1 - rate)].map(Math.ceil);
}

// The rest of this file finds tallies that are certain to pass, or to fail, criteria that the suite did not choose.

/** No criterion may need more runs, because computing a bound takes one iteration for each failed run. */
export const MAX_RUNS = 10_000_000;

/** If a high-risk capability has no stated confidence, an issuer may apply its own, up to this level. */
const STRICTEST_OWN_CONFIDENCE = 0.999;

/** A tally this close to a rate counts as equal to it, because the answer would depend on rounding. */
const ROUNDING = 1e-6;

/** The numbers of runs and successes that a profile requires of one capability. */
export interface Thresholds {
  id: string;
  /** Its position among the profile's capabilities. */
  index: number;
  highRisk: boolean;
  /** The criteria with a rate above 0. Failed runs cannot make any other criterion fail. */
  rateCriteria: Criterion[];
  evalSets: number;
  minRuns: number;
  /** The fewest runs that reach `minRuns` and give each eval set one. */
  fewestAllowedRuns: number;
  /** The fewest runs that are certain to pass if all succeed. */
  fewestRuns: number;
  /** The most runs that are certain to fail a stated bound even if all succeed, or 0. */
  tooFewForBound: number;
  /** A tally that passes by a wide margin. */
  passingTally: Tally;
  /** The fewest successes that are certain to pass. `runs` must be at least `fewestRuns`. */
  successesToPass(runs: number): number;
  /** The most successes that are certain to fail, or -1. */
  successesToFail(runs: number): number;
}

/** The counts at which a lower bound reaches a rate, with a margin that is larger than any rounding error. */
export function boundOf(rate: number, level: Level) {
  const margin = Math.min(0.0005, rate / 100, (1 - rate) / 100);
  return {
    successesToPass: (runs: number) => Math.max(...fewestSuccesses(runs, rate + margin, level)),
    successesToFail: (runs: number) => Math.min(...fewestSuccesses(runs, rate - margin, level)) - 1,
    enoughRuns: rate < 1 ? Math.max(...fewestRuns(rate + margin, level)) : Number.POSITIVE_INFINITY,
    tooFewRuns: Math.min(...fewestRuns(rate - margin, level)) - 1,
  };
}

export const justAbove = (rate: number, runs: number) => Math.min(runs, Math.floor(rate * runs + ROUNDING) + 1);
const justBelow = (rate: number, runs: number) => Math.max(0, Math.ceil(rate * runs - ROUNDING) - 1);

function capabilityThresholds(
  profile: Profile,
  { id, highRisk = false }: Profile["capabilities"][number],
  index: number,
): Thresholds {
  const criteria = profile.criteria.filter(({ capability }) => capability === id);
  const rateCriteria = criteria.filter(({ minSuccessRate }) => minSuccessRate > 0);
  const observed = rateCriteria.flatMap(({ minSuccessRate, confidence }) =>
    confidence === undefined ? minSuccessRate : [],
  );
  const stated = rateCriteria.flatMap(({ minSuccessRate, confidence }) =>
    confidence === undefined ? [] : boundOf(minSuccessRate, levelOf(confidence)),
  );
  const unstated = (highRisk ? observed : [])
    .map((rate) => boundOf(rate, levelOf(STRICTEST_OWN_CONFIDENCE)))
    .filter(({ enoughRuns }) => enoughRuns <= MAX_RUNS);
  const bounds = [...stated, ...unstated];
  const evalSets = profile.evalSets.length;
  const minRuns = Math.max(0, ...criteria.map((criterion) => criterion.minRuns ?? 0));
  const fewestAllowedRuns = Math.max(evalSets, minRuns);
  const fewest = Math.max(fewestAllowedRuns, ...bounds.map(({ enoughRuns }) => enoughRuns));
  const successesToPass = (runs: number) =>
    Math.min(
      runs,
      Math.max(
        0,
        ...rateCriteria.map(({ minSuccessRate }) => justAbove(minSuccessRate, runs)),
        ...bounds.map((bound) => bound.successesToPass(runs)),
      ),
    );
  return {
    ...{ id, index, highRisk, rateCriteria, evalSets, minRuns, fewestAllowedRuns, fewestRuns: fewest, successesToPass },
    tooFewForBound: Math.max(0, ...stated.map(({ tooFewRuns }) => tooFewRuns)),
    successesToFail: (runs) =>
      Math.max(
        -1,
        ...observed.map((rate) => justBelow(rate, runs)),
        ...stated.map((bound) => bound.successesToFail(runs)),
      ),
    // The tally still passes without one eval set, so that a missing set is the only defect of its case.
    get passingTally(): Tally {
      const runs = Math.max(2000, 4 * fewest);
      return [runs - Math.floor((runs - successesToPass(runs)) / 8), runs];
    },
  };
}

/** One for each capability, in the profile's order. */
export function thresholdsOf(profile: Profile): Thresholds[] {
  return profile.capabilities.map((capability, index) => capabilityThresholds(profile, capability, index));
}

/** One of several nearly equal parts that add up to the tally. */
export function shareOf([successes, runs]: Tally, at: number, parts: number) {
  const share = (count: number) => Math.floor((count + at) / parts);
  return { runs: share(runs), successes: share(runs) - share(runs - successes) };
}
