// Cases about the rates, numbers of runs and confidence bounds of a registered profile.

import type { Tally } from "../scenario.ts";
import {
  defect,
  editEvaluation,
  type IssueStep,
  itemAt,
  passing,
  UNMET,
  UNMET_AS_SCORED,
  unlistedEvalSet,
} from "../steps.ts";
import {
  ANY,
  BOUNDED,
  BOUNDED_BEYOND_MIN_RUNS,
  type CapabilityNeed,
  capabilityWith,
  MIN_RUNS,
  OBSERVED,
} from "./needs.ts";
import { type CapabilitySelector, fails, type HostedGroup, lastWith, resultsOf, scoring } from "./steps.ts";
import { boundOf, justAbove, levelOf, type Thresholds } from "./thresholds.ts";

type Score = (thresholds: Thresholds) => Tally;

const perfect = (runs: number): Tally => [runs, runs];
const usualRuns = ({ fewestRuns }: Thresholds) => Math.max(1000, 2 * fewestRuns);
const hugeRuns = ({ fewestRuns, evalSets }: Thresholds) => Math.max(1_000_000, 20_000 * evalSets, fewestRuns);
const justMet =
  (runsOf: typeof usualRuns): Score =>
  (thresholds) => [thresholds.successesToPass(runsOf(thresholds)), runsOf(thresholds)];
const justFailed =
  (runsOf: typeof usualRuns): Score =>
  (thresholds) => [thresholds.successesToFail(runsOf(thresholds)), runsOf(thresholds)];
const fewest: Score = ({ fewestRuns }) => perfect(fewestRuns);
const oneTooFew: Score = ({ minRuns }) => perfect(minRuns - 1);

/** The constructors of changes to the tally of one capability of this kind. */
function scoresOf(need: CapabilityNeed) {
  // The draft forbids certifying below a plain rate or `minRuns`. Sums and bounds are the protocol's.
  const cited = [OBSERVED, MIN_RUNS, MIN_RUNS_ALONE].includes(need) ? UNMET : UNMET_AS_SCORED;
  const chosen = lastWith(need);
  return {
    chosen,
    met: (name: string, description: string, score: Score) => passing(name, description, scoring(chosen, score)),
    unmet: (name: string, description: string, score: Score, ...steps: IssueStep[]) =>
      defect(name, cited, description, scoring(chosen, score), ...steps, fails(chosen)),
  };
}

const group = (need: CapabilityNeed, make: (scores: ReturnType<typeof scoresOf>) => Omit<HostedGroup, "need">) => ({
  need,
  ...make(scoresOf(need)),
});

const withUnlistedRuns = (chosen: CapabilitySelector) =>
  resultsOf(chosen, (own, { passingTally: [, runs] }, scenario) => [
    ...own,
    { ...itemAt(own, 0), evalSet: unlistedEvalSet(scenario), runs, successes: runs, violations: [] },
  ]);

/** Moves all failures into one result, that of the eval set at this index. The other results keep one run each. */
const failuresIn = (chosen: CapabilitySelector, index: number) =>
  resultsOf(chosen, (own) => {
    const rest = (count: "runs" | "successes") => own.reduce((sum, one) => sum + one[count], 1 - own.length);
    const worst = { runs: rest("runs"), successes: Math.max(0, rest("successes")) };
    return own.map((one) => ({ ...one, ...(one === own.at(index) ? worst : { runs: 1, successes: 1 }) }));
  });

const OVER_SEVERAL_SETS = capabilityWith(
  "a rate above 0 over several eval sets",
  (thresholds) => thresholds.evalSets > 1 && thresholds.successesToFail(usualRuns(thresholds)) >= thresholds.evalSets,
);

/** In any other profile, the same runs would also fail a bound, which would hide an issuer that ignores `minRuns`. */
const MIN_RUNS_ALONE = capabilityWith(
  "a `minRuns` that needs more runs than its eval sets and any bound",
  ({ minRuns, evalSets, fewestRuns }) => minRuns > evalSets && minRuns === fewestRuns,
);

const SMALL_SAMPLE = 20;
const smallSample: Score = ({ rateCriteria, fewestAllowedRuns }) => {
  const runs = Math.max(SMALL_SAMPLE, fewestAllowedRuns);
  return [Math.max(...rateCriteria.map(({ minSuccessRate }) => justAbove(minSuccessRate, runs))), runs];
};

const RISKY_ON_SMALL_SAMPLE = capabilityWith(
  `a high-risk capability that ${SMALL_SAMPLE} runs can pass, without a stated confidence`,
  (thresholds) => {
    const { highRisk, rateCriteria, fewestAllowedRuns } = thresholds;
    if (
      !highRisk ||
      fewestAllowedRuns > SMALL_SAMPLE ||
      rateCriteria.some(({ confidence }) => confidence !== undefined)
    )
      return false;
    const [successes, runs] = smallSample(thresholds);
    return rateCriteria.some(
      ({ minSuccessRate: rate }) => rate < 1 && successes <= boundOf(rate, levelOf(0.95)).successesToFail(runs),
    );
  },
);

export const hostedScores: HostedGroup[] = [
  group(ANY, ({ met, unmet, chosen }) => ({
    twin: met("fewest-runs", "A capability has just enough runs, and all succeed", fewest),
    changes: [
      met("huge-sample", "A capability just passes, in a million runs or more", justMet(hugeRuns)),
      unmet("no-run", "A capability has results, but no runs", () => perfect(0)),
      defect(
        "more-successes-than-runs",
        "INFER-POSSIBLE-COUNTS",
        "Each result of a capability has more successes than runs",
        resultsOf(chosen, (own) => own.map((one) => ({ ...one, successes: one.runs + 1 }))),
        fails(chosen),
      ),
    ],
  })),
  group(OBSERVED, ({ met, unmet, chosen }) => ({
    twin: met("rate-just-met", "A capability just meets its rate", justMet(usualRuns)),
    changes: [
      unmet("rate-just-short", "A capability is just below its required rate", justFailed(usualRuns)),
      unmet(
        "rate-short-before-rounding",
        "A capability is just below its required rate, in a million runs or more",
        justFailed(hugeRuns),
      ),
      unmet("rate-no-success", "No run of a capability succeeds", (thresholds) => [0, usualRuns(thresholds)]),
      unmet(
        "rate-said-to-pass",
        "A capability is below its required rate, and unknown members of the evaluation say that it passed",
        justFailed(usualRuns),
        editEvaluation((evaluation) => ({ ...evaluation, passed: true, score: 1 })),
      ),
      unmet(
        "rate-lifted-by-unlisted",
        "A capability is below its required rate, and passes every run of an eval set that the profile does not list",
        justFailed(usualRuns),
        withUnlistedRuns(chosen),
      ),
    ],
  })),
  group(OVER_SEVERAL_SETS, ({ met, unmet, chosen }) => ({
    twin: met("sum-just-met", "The sum over several eval sets just passes", justMet(usualRuns)),
    changes: [
      unmet(
        "sum-pulled-down-by-first",
        "The first eval set makes the sum fail; the others are perfect",
        justFailed(usualRuns),
        failuresIn(chosen, 0),
      ),
      unmet(
        "sum-pulled-down-by-last",
        "The last eval set makes the sum fail; the others are perfect",
        justFailed(usualRuns),
        failuresIn(chosen, -1),
      ),
    ],
  })),
  group(MIN_RUNS, ({ met, unmet, chosen }) => ({
    twin: met("runs-enough", "A capability with a `minRuns` has enough runs, and all succeed", fewest),
    changes: [
      unmet("runs-one-each", "A capability has one run of each eval set, which is below `minRuns`", ({ evalSets }) =>
        perfect(evalSets),
      ),
      unmet(
        "runs-added-by-unlisted",
        "`minRuns` is met only with the runs of an eval set that the profile does not list",
        oneTooFew,
        withUnlistedRuns(chosen),
      ),
    ],
  })),
  group(MIN_RUNS_ALONE, ({ met, unmet }) => ({
    twin: met("runs-exactly-enough", "A capability has exactly `minRuns` runs, and all succeed", fewest),
    changes: [unmet("runs-one-too-few", "A capability has one run fewer than `minRuns`, and all succeed", oneTooFew)],
  })),
  group(BOUNDED, ({ met, unmet }) => ({
    twin: met("bound-just-met", "The lower confidence bound of a capability just meets its rate", justMet(usualRuns)),
    changes: [
      unmet("bound-just-short", "The lower confidence bound is just below the required rate", justFailed(usualRuns)),
      unmet(
        "bound-short-in-huge-sample",
        "The bound is just below the required rate, in a million runs or more",
        justFailed(hugeRuns),
      ),
      unmet(
        "bound-no-success",
        "A capability is judged by a confidence bound, and none of its runs succeeds",
        (thresholds) => [0, usualRuns(thresholds)],
      ),
    ],
  })),
  group(BOUNDED_BEYOND_MIN_RUNS, ({ met, unmet }) => ({
    twin: met("bound-perfect-sample", "Every run succeeds, and there are just enough runs for the bound", fewest),
    changes: [
      unmet(
        "bound-small-perfect-sample",
        "Every run succeeds, but there are too few runs for the bound",
        ({ tooFewForBound }) => perfect(tooFewForBound),
      ),
    ],
  })),
  group(RISKY_ON_SMALL_SAMPLE, ({ chosen }) => ({
    twin: passing(
      "high-risk-large-sample",
      "A high-risk capability passes a large sample, without a stated confidence",
    ),
    changes: [
      defect(
        "high-risk-small-sample",
        "AACP-CONFIDENCE-BOUND",
        `A high-risk capability meets its rate only as a point estimate, in ${SMALL_SAMPLE} runs`,
        scoring(chosen, smallSample),
        fails(chosen),
      ),
    ],
  })),
];
