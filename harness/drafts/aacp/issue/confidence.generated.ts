// Every tally gets one answer from the Clopper-Pearson and the Wilson bound, with a margin that no rounding crosses.

import fc from "fast-check";
import { magnitude } from "../../../engine/arbitraries.ts";
import { issueProperty, MOST_EVAL_SETS, registeredScores, targets } from "./generate.ts";
import { fewestRuns, fewestSuccesses, type Level } from "./hosted/demand.ts";
import { BOUNDED, BOUNDED_BEYOND_MIN_RUNS } from "./hosted/needs.ts";
import { defect, highRisk, mutation, UNMET } from "./steps.ts";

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

/** The twin passes by a little, and the case falls short by a little. */
function nearBound(leastPercent: number, shortfall: Shortfall) {
  const percent = fc.integer({ min: leastPercent, max: 99 });
  return fc
    .tuple(fc.boolean(), targets, fc.constantFrom(...LEVELS), percent, magnitude(1, 5000), fc.nat(20), magnitude(0, 30))
    .map(([risky, target, level, hundredths, moreRuns, spare, by]) => {
      const rate = hundredths / 100;
      const runs = Math.max(MOST_EVAL_SETS, ...fewestRuns(rate + MARGIN, level)) + moreRuns;
      const enough = Math.min(runs, Math.max(...fewestSuccesses(runs, rate + MARGIN, level)) + spare);
      const short = shortfall(rate - MARGIN, level, runs, by);
      const { confidence } = level;
      return {
        setup: mutation(
          `${rate} is required at a confidence of ${confidence}${risky ? ", at high risk" : ""}`,
          ...(risky ? [highRisk] : []),
          target.requires({ minSuccessRate: rate, confidence, minRuns: MOST_EVAL_SETS }),
          target.scores(enough, runs),
        ),
        change: mutation(
          (scenario) => `${target.inWords(scenario)} succeeds in ${short[0]} of ${short[1]} runs`,
          target.scores(...short),
          target.fails,
        ),
      };
    });
}

const fewerSuccesses: Shortfall = (rate, level, runs, by) => {
  const most = Math.min(...fewestSuccesses(runs, rate, level)) - 1;
  // Where it can, the observed rate stays high enough, so that only the bound refuses.
  return [most - (by % Math.max(1, most - Math.ceil(runs * (rate + MARGIN)))), runs];
};

const fewerRuns: Shortfall = (rate, level, _, by) => {
  const runs = Math.max(MOST_EVAL_SETS, Math.min(...fewestRuns(rate, level)) - 1 - by);
  return [runs, runs];
};

const registeredShort = registeredScores(BOUNDED, ({ fewestRuns, enough, short }) =>
  magnitude(fewestRuns, fewestRuns + 5000).map((runs) => ({ met: [enough(runs), runs], unmet: [short(runs), runs] })),
);

const registeredSmall = registeredScores(BOUNDED_BEYOND_MIN_RUNS, ({ fewestRuns, leastAllowed, tooFewForBound }) =>
  magnitude(0, tooFewForBound - leastAllowed).map((by) => ({
    met: [fewestRuns, fewestRuns],
    unmet: [tooFewForBound - by, tooFewForBound - by],
  })),
);

export const confidenceBounds = issueProperty("confidence-bounds", [
  defect(
    "just-short",
    UNMET,
    "The lower confidence bound just misses the rate",
    { draw: () => nearBound(50, fewerSuccesses) },
    registeredShort,
  ),
  // Below 90%, even the fewest runs can meet a bound.
  defect(
    "small-sample",
    UNMET,
    "Every run succeeds, but too few for the bound",
    { draw: () => nearBound(90, fewerRuns) },
    registeredSmall,
  ),
]);
