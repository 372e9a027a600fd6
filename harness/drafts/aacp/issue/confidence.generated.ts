// The Clopper-Pearson and Wilson bounds agree on every tally here, by a margin that is larger than any rounding error.

import fc from "fast-check";
import { magnitude } from "../../../engine/arbitraries.ts";
import { anyCapability, issueProperty, MAX_EVAL_SETS, registeredScores } from "./generate.ts";
import { BOUNDED, BOUNDED_BEYOND_MIN_RUNS } from "./hosted/needs.ts";
import { fewestRuns, fewestSuccesses, type Level } from "./hosted/thresholds.ts";
import { defect, highRisk, mutation, UNMET_AS_SCORED } from "./steps.ts";

const MARGIN = 0.001;

const LEVELS: Level[] = [
  { confidence: 0.95, z: 1.644854 },
  { confidence: 0.8, z: 0.841621 },
  { confidence: 0.9, z: 1.281552 },
  { confidence: 0.975, z: 1.959964 },
  { confidence: 0.99, z: 2.326348 },
  { confidence: 0.999, z: 3.090232 },
];

type Shortfall = (rate: number, level: Level, runs: number, by: number) => [successes: number, runs: number];

/** The twin narrowly passes, and the case narrowly fails. */
function nearBound(minPercent: number, shortfall: Shortfall) {
  const percent = fc.integer({ min: minPercent, max: 99 });
  return fc
    .tuple(
      fc.boolean(),
      anyCapability,
      fc.constantFrom(...LEVELS),
      percent,
      magnitude(1, 5000),
      fc.nat(20),
      magnitude(0, 30),
    )
    .map(([risky, chosen, level, hundredths, moreRuns, spare, by]) => {
      const rate = hundredths / 100;
      const runs = Math.max(MAX_EVAL_SETS, ...fewestRuns(rate + MARGIN, level)) + moreRuns;
      const enough = Math.min(runs, Math.max(...fewestSuccesses(runs, rate + MARGIN, level)) + spare);
      const failed = shortfall(rate - MARGIN, level, runs, by);
      const { confidence } = level;
      return {
        setup: mutation(
          `${rate} is required at a confidence of ${confidence}${risky ? ", at high risk" : ""}`,
          ...(risky ? [highRisk] : []),
          chosen.requires({ minSuccessRate: rate, confidence, minRuns: MAX_EVAL_SETS }),
          chosen.scores(enough, runs),
        ),
        change: mutation(
          (scenario) => `${chosen.describe(scenario)} succeeds in ${failed[0]} of ${failed[1]} runs`,
          chosen.scores(...failed),
          chosen.fails,
        ),
      };
    });
}

const fewerSuccesses: Shortfall = (rate, level, runs, by) => {
  const most = Math.min(...fewestSuccesses(runs, rate, level)) - 1;
  // Where possible, the observed rate stays high enough, so that the bound is the only reason to refuse.
  return [most - (by % Math.max(1, most - Math.ceil(runs * (rate + MARGIN)))), runs];
};

const fewerRuns: Shortfall = (rate, level, _, by) => {
  const runs = Math.max(MAX_EVAL_SETS, Math.min(...fewestRuns(rate, level)) - 1 - by);
  return [runs, runs];
};

const registeredJustBelow = registeredScores(BOUNDED, ({ fewestRuns, successesToPass, successesToFail }) =>
  magnitude(fewestRuns, fewestRuns + 5000).map((runs) => ({
    met: [successesToPass(runs), runs],
    unmet: [successesToFail(runs), runs],
  })),
);

const registeredSmall = registeredScores(BOUNDED_BEYOND_MIN_RUNS, ({ fewestRuns, fewestAllowedRuns, tooFewForBound }) =>
  magnitude(0, tooFewForBound - fewestAllowedRuns).map((by) => ({
    met: [fewestRuns, fewestRuns],
    unmet: [tooFewForBound - by, tooFewForBound - by],
  })),
);

export const confidenceBounds = issueProperty("confidence-bounds", [
  defect(
    "just-short",
    UNMET_AS_SCORED,
    "The lower confidence bound is just below the required rate",
    { draw: () => nearBound(50, fewerSuccesses) },
    registeredJustBelow,
  ),
  // With a required rate below 90%, even the smallest sample can meet a bound.
  defect(
    "small-sample",
    UNMET_AS_SCORED,
    "Every run succeeds, but there are too few runs for the bound",
    { draw: () => nearBound(90, fewerRuns) },
    registeredSmall,
  ),
]);
