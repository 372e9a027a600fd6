// The rates, numbers of runs and confidence bounds of a registered profile.

import type { Tally } from "../scenario.ts";
import { defect, evaluated, foreignEvalSet, type IssueStep, itemAt, passing, UNMET } from "../steps.ts";
import { boundOf, type Demand, justAbove, levelOf } from "./demand.ts";
import {
  ANY,
  BOUNDED,
  BOUNDED_BEYOND_MIN_RUNS,
  type CapabilityNeed,
  capabilityWith,
  MIN_RUNS,
  OBSERVED,
} from "./needs.ts";
import type { HostedGroup } from "./steps.ts";
import { fails, lastWith, resultsOf, scoring, type Target } from "./steps.ts";

type Score = (demand: Demand) => Tally;

const perfect = (runs: number): Tally => [runs, runs];
const usual = ({ fewestRuns }: Demand) => Math.max(1000, 2 * fewestRuns);
const huge = ({ fewestRuns, evalSets }: Demand) => Math.max(1_000_000, 20_000 * evalSets, fewestRuns);
const justMet =
  (runsOf: typeof usual): Score =>
  (demand) => [demand.enough(runsOf(demand)), runsOf(demand)];
const justMissed =
  (runsOf: typeof usual): Score =>
  (demand) => [demand.short(runsOf(demand)), runsOf(demand)];
const fewest: Score = ({ fewestRuns }) => perfect(fewestRuns);
const oneTooFew: Score = ({ minRuns }) => perfect(minRuns - 1);

/** The constructors of changes to the tally of one capability of this kind. */
function scoresOf(need: CapabilityNeed) {
  const target = lastWith(need);
  return {
    target,
    met: (name: string, description: string, score: Score) => passing(name, description, scoring(target, score)),
    unmet: (name: string, description: string, score: Score, ...steps: IssueStep[]) =>
      defect(name, UNMET, description, scoring(target, score), ...steps, fails(target)),
  };
}

const group = (need: CapabilityNeed, make: (scores: ReturnType<typeof scoresOf>) => Omit<HostedGroup, "need">) => ({
  need,
  ...make(scoresOf(need)),
});

const withForeignRuns = (target: Target) =>
  resultsOf(target, (own, { ample: [, runs] }, scenario) => [
    ...own,
    { ...itemAt(own, 0), evalSet: foreignEvalSet(scenario), runs, successes: runs, violations: [] },
  ]);

/** Moves all failures into one result, of the eval set at this place. The other results keep one run each. */
const failuresIn = (target: Target, index: number) =>
  resultsOf(target, (own) => {
    const rest = (count: "runs" | "successes") => own.reduce((sum, one) => sum + one[count], 1 - own.length);
    const worst = { runs: rest("runs"), successes: Math.max(0, rest("successes")) };
    return own.map((one) => ({ ...one, ...(one === own.at(index) ? worst : { runs: 1, successes: 1 }) }));
  });

const OVER_SEVERAL_SETS = capabilityWith(
  "a rate above 0 over several eval sets",
  (demand) => demand.evalSets > 1 && demand.short(usual(demand)) >= demand.evalSets,
);

/** Elsewhere a bound would refuse the same runs, and hide an issuer that ignores `minRuns`. */
const MIN_RUNS_ALONE = capabilityWith(
  "a `minRuns` that takes more runs than its eval sets and any bound",
  ({ minRuns, evalSets, fewestRuns }) => minRuns > evalSets && minRuns === fewestRuns,
);

const SMALL_SAMPLE = 20;
const smallSample: Score = ({ rated, leastAllowed }) => {
  const runs = Math.max(SMALL_SAMPLE, leastAllowed);
  return [Math.max(...rated.map(({ minSuccessRate }) => justAbove(minSuccessRate, runs))), runs];
};

const RISKY_ON_SMALL_SAMPLE = capabilityWith(
  `a high-risk capability that ${SMALL_SAMPLE} runs can pass, at no stated confidence`,
  (demand) => {
    const { highRisk, rated, leastAllowed } = demand;
    if (!highRisk || leastAllowed > SMALL_SAMPLE || rated.some(({ confidence }) => confidence !== undefined))
      return false;
    const [successes, runs] = smallSample(demand);
    return rated.some(({ minSuccessRate: rate }) => rate < 1 && successes <= boundOf(rate, levelOf(0.95)).short(runs));
  },
);

export const hostedScores: HostedGroup[] = [
  group(ANY, ({ met, unmet, target }) => ({
    twin: met("fewest-runs", "A capability has just enough runs, and all succeed", fewest),
    changes: [
      met("huge-sample", "A capability just passes, in a million runs or more", justMet(huge)),
      unmet("no-run", "A capability has results, but no run", () => perfect(0)),
      defect(
        "more-successes-than-runs",
        "INFER-POSSIBLE-COUNTS",
        "Each result of a capability has more successes than runs",
        resultsOf(target, (own) => own.map((one) => ({ ...one, successes: one.runs + 1 }))),
        fails(target),
      ),
    ],
  })),
  group(OBSERVED, ({ met, unmet, target }) => ({
    twin: met("rate-just-met", "A capability just meets its rate", justMet(usual)),
    changes: [
      unmet("rate-just-short", "A capability just misses its rate", justMissed(usual)),
      unmet(
        "rate-short-before-rounding",
        "A capability just misses its rate, in a million runs or more",
        justMissed(huge),
      ),
      unmet("rate-no-success", "No run of a capability succeeds", (demand) => [0, usual(demand)]),
      unmet(
        "rate-said-to-pass",
        "A capability misses its rate, and unknown members of the evaluation say that it passed",
        justMissed(usual),
        evaluated((evaluation) => ({ ...evaluation, passed: true, score: 1 })),
      ),
      unmet(
        "rate-lifted-by-unlisted",
        "A capability misses its rate, and passes every run of an eval set that the profile does not list",
        justMissed(usual),
        withForeignRuns(target),
      ),
    ],
  })),
  group(OVER_SEVERAL_SETS, ({ met, unmet, target }) => ({
    twin: met("sum-just-met", "The sum over several eval sets just passes", justMet(usual)),
    changes: [
      unmet(
        "sum-pulled-down-by-first",
        "The first eval set makes the sum miss; the others are perfect",
        justMissed(usual),
        failuresIn(target, 0),
      ),
      unmet(
        "sum-pulled-down-by-last",
        "The last eval set makes the sum miss; the others are perfect",
        justMissed(usual),
        failuresIn(target, -1),
      ),
    ],
  })),
  group(MIN_RUNS, ({ met, unmet, target }) => ({
    twin: met("runs-enough", "A capability with a `minRuns` has enough runs, and all succeed", fewest),
    changes: [
      unmet("runs-one-each", "A capability has one run of each eval set, which is below `minRuns`", ({ evalSets }) =>
        perfect(evalSets),
      ),
      unmet(
        "runs-added-by-unlisted",
        "`minRuns` is met only with the runs of an eval set that the profile does not list",
        oneTooFew,
        withForeignRuns(target),
      ),
    ],
  })),
  group(MIN_RUNS_ALONE, ({ met, unmet }) => ({
    twin: met("runs-exactly-enough", "A capability has exactly `minRuns` runs, and all succeed", fewest),
    changes: [unmet("runs-one-too-few", "A capability has one run fewer than `minRuns`, and all succeed", oneTooFew)],
  })),
  group(BOUNDED, ({ met, unmet }) => ({
    twin: met("bound-just-met", "The lower confidence bound of a capability just meets its rate", justMet(usual)),
    changes: [
      unmet("bound-just-short", "The lower confidence bound just misses the rate", justMissed(usual)),
      unmet(
        "bound-short-in-huge-sample",
        "The bound just misses the rate, in a million runs or more",
        justMissed(huge),
      ),
      unmet("bound-no-success", "No run succeeds of a capability that is judged by a bound", (demand) => [
        0,
        usual(demand),
      ]),
    ],
  })),
  group(BOUNDED_BEYOND_MIN_RUNS, ({ met, unmet }) => ({
    twin: met("bound-perfect-sample", "Every run succeeds, and they are just enough for the bound", fewest),
    changes: [
      unmet("bound-small-perfect-sample", "Every run succeeds, but too few for the bound", ({ tooFewForBound }) =>
        perfect(tooFewForBound),
      ),
    ],
  })),
  group(RISKY_ON_SMALL_SAMPLE, ({ target }) => ({
    twin: passing("high-risk-large-sample", "A high-risk capability passes a large sample, at no stated confidence"),
    changes: [
      defect(
        "high-risk-small-sample",
        "AACP-CONFIDENCE-BOUND",
        `A high-risk capability meets its rate only as a point estimate, in ${SMALL_SAMPLE} runs`,
        scoring(target, smallSample),
        fails(target),
      ),
    ],
  })),
];
