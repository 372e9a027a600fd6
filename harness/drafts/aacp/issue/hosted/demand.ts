// The two lower confidence bounds that the protocol accepts: Clopper-Pearson and Wilson. A rate lies between 0 and 1.
import { createRequire } from "node:module";
import type { Profile } from "../../../../protocol/adapter.ts";
import type { Criterion, Tally } from "../scenario.ts";

/** `z` is the quantile of the standard normal distribution at the confidence. */
export interface Level {
  confidence: number;
  z: number;
}

export function levelOf(confidence: number): Level {
  // It has no types, and only a hosted issuer's profiles need it.
  const { normal } = createRequire(import.meta.url)("jstat");
  return { confidence, z: normal.inv(confidence, 0, 1) };
}

/** By each method, the fewest successes whose lower bound reaches the rate. It may exceed the runs. */
export function fewestSuccesses(runs: number, rate: number, { confidence, z }: Level): number[] {
  // The Clopper-Pearson bound reaches the rate while so many successes or more are that unlikely at the rate.
  let [successes, logChance, tail] = [runs, runs * Math.log(rate), rate ** runs];
  for (; successes > 0 && tail <= 1 - confidence; tail += Math.exp(logChance)) {
    logChance += Math.log((successes * (1 - rate)) / ((runs - successes + 1) * rate));
    successes -= 1;
  }
  return [successes + 1, Math.ceil(runs * rate + z * Math.sqrt(runs * rate * (1 - rate)))];
}

/** By each method, the fewest runs whose lower bound reaches the rate if all succeed. */
export function fewestRuns(rate: number, { confidence, z }: Level): number[] {
  return [Math.log(1 - confidence) / Math.log(rate), (z * z * rate) / (1 - rate)].map(Math.ceil);
}

// Tallies that surely meet, or surely miss, criteria that the suite did not choose.

/** No criterion may need more. Working out a bound takes a step for each failed run. */
export const MOST_RUNS = 10_000_000;

/** Where a high-risk capability has no confidence, an issuer may apply one of its own, up to this. */
const STRICTEST_OWN_CONFIDENCE = 0.999;

/** A tally this close to a rate counts as on it, where the answer would depend on the arithmetic. */
const ROUNDING = 1e-6;

/** What a profile asks of one capability. */
export interface Demand {
  id: string;
  /** Its place among the profile's capabilities. */
  index: number;
  highRisk: boolean;
  /** Those with a rate above 0, which alone can be missed by failed runs. */
  rated: Criterion[];
  evalSets: number;
  minRuns: number;
  /** The fewest runs that reach `minRuns` and give each eval set one. */
  leastAllowed: number;
  /** The fewest runs that surely pass if all succeed. */
  fewestRuns: number;
  /** The most runs that surely miss a stated bound though all succeed, or 0. */
  tooFewForBound: number;
  /** A tally that passes with room to spare. */
  ample: Tally;
  /** The fewest successes that surely pass, in `fewestRuns` or more. */
  enough(runs: number): number;
  /** The most successes that surely fail, or -1. */
  short(runs: number): number;
}

/** A rate to be reached by a lower bound, widened by a margin that no rounding crosses. */
export function boundOf(rate: number, level: Level) {
  const margin = Math.min(0.0005, rate / 100, (1 - rate) / 100);
  return {
    enough: (runs: number) => Math.max(...fewestSuccesses(runs, rate + margin, level)),
    short: (runs: number) => Math.min(...fewestSuccesses(runs, rate - margin, level)) - 1,
    enoughRuns: rate < 1 ? Math.max(...fewestRuns(rate + margin, level)) : Number.POSITIVE_INFINITY,
    tooFewRuns: Math.min(...fewestRuns(rate - margin, level)) - 1,
  };
}

export const justAbove = (rate: number, runs: number) => Math.min(runs, Math.floor(rate * runs + ROUNDING) + 1);
const justBelow = (rate: number, runs: number) => Math.max(0, Math.ceil(rate * runs - ROUNDING) - 1);

function demandOf(profile: Profile, { id, highRisk = false }: Profile["capabilities"][number], index: number): Demand {
  const criteria = profile.criteria.filter(({ capability }) => capability === id);
  const rated = criteria.filter(({ minSuccessRate }) => minSuccessRate > 0);
  const observed = rated.flatMap(({ minSuccessRate, confidence }) => (confidence === undefined ? minSuccessRate : []));
  const stated = rated.flatMap(({ minSuccessRate, confidence }) =>
    confidence === undefined ? [] : boundOf(minSuccessRate, levelOf(confidence)),
  );
  const unstated = (highRisk ? observed : [])
    .map((rate) => boundOf(rate, levelOf(STRICTEST_OWN_CONFIDENCE)))
    .filter(({ enoughRuns }) => enoughRuns <= MOST_RUNS);
  const bounds = [...stated, ...unstated];
  const evalSets = profile.evalSets.length;
  const minRuns = Math.max(0, ...criteria.map((criterion) => criterion.minRuns ?? 0));
  const leastAllowed = Math.max(evalSets, minRuns);
  const fewest = Math.max(leastAllowed, ...bounds.map(({ enoughRuns }) => enoughRuns));
  const enough = (runs: number) =>
    Math.min(
      runs,
      Math.max(
        0,
        ...rated.map(({ minSuccessRate }) => justAbove(minSuccessRate, runs)),
        ...bounds.map((bound) => bound.enough(runs)),
      ),
    );
  return {
    ...{ id, index, highRisk, rated, evalSets, minRuns, leastAllowed, fewestRuns: fewest, enough },
    tooFewForBound: Math.max(0, ...stated.map(({ tooFewRuns }) => tooFewRuns)),
    short: (runs) =>
      Math.max(-1, ...observed.map((rate) => justBelow(rate, runs)), ...stated.map((bound) => bound.short(runs))),
    // What is left without one eval set still passes, so that a missing set is the only fault of its case.
    get ample(): Tally {
      const runs = Math.max(2000, 4 * fewest);
      return [runs - Math.floor((runs - enough(runs)) / 8), runs];
    },
  };
}

/** One for each capability, in the profile's order. */
export function demandsOf(profile: Profile): Demand[] {
  return profile.capabilities.map((capability, index) => demandOf(profile, capability, index));
}

/** One of several nearly equal parts that add up to the tally. */
export function shareOf([successes, runs]: Tally, at: number, parts: number) {
  const share = (count: number) => Math.floor((count + at) / parts);
  return { runs: share(runs), successes: share(runs) - share(runs - successes) };
}
