import fc from "fast-check";
import { anyIndex, magnitude, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { anyCapability, issueProperty, MAX_EVAL_SETS, registeredScores } from "./generate.ts";
import { ANY, INVARIANT, MIN_RUNS, OBSERVED } from "./hosted/needs.ts";
import { defect, editResults, INVARIANT_SCOPE, itemAt, mutation, UNMET, UNMET_AS_SCORED } from "./steps.ts";

/** Neither tally is exactly equal to the rate, because the answer would then depend on rounding. */
const belowRate = fc
  .tuple(anyCapability, fc.integer({ min: 500, max: 999 }), magnitude(100, 1_000_000), magnitude(0, 40))
  .map(([chosen, thousandths, runs, by]) => {
    const onRate = (thousandths * runs) / 1000;
    const failed = Math.ceil(onRate) - 1 - by;
    return {
      setup: mutation(
        `the required rate is ${thousandths / 1000}`,
        chosen.requires({ minSuccessRate: thousandths / 1000 }),
        chosen.scores(Math.floor(onRate) + 1, runs),
      ),
      change: mutation(
        (scenario) => `${chosen.describe(scenario)} succeeds in ${failed} of ${runs} runs`,
        chosen.scores(failed, runs),
        chosen.fails,
      ),
    };
  });

const tooFewRuns = fc
  .tuple(anyCapability, magnitude(MAX_EVAL_SETS, 100_000), magnitude(1, 1000))
  .map(([chosen, runs, by]) => ({
    setup: mutation(
      `${runs + by} runs are required`,
      chosen.requires({ minRuns: runs + by }),
      chosen.scores(runs + by, runs + by),
    ),
    change: mutation(
      (scenario) => `${chosen.describe(scenario)} has ${runs} runs, which all succeed`,
      chosen.scores(runs, runs),
      chosen.fails,
    ),
  }));

const missingResult = fc.tuple(anyCapability, anyIndex).map(([chosen, at]) =>
  mutation(
    (scenario) => `${chosen.describe(scenario)} has no result for eval set ${at % scenario.profile.evalSets.length}`,
    editResults((all, scenario) => {
      const { id } = pick(scenario.profile.evalSets, at);
      return all.filter(({ capability, evalSet }) => capability !== chosen.idIn(scenario) || evalSet.id !== id);
    }),
    chosen.fails,
  ),
);

const violation = fc.tuple(anyIndex, anyIndex).map(([at, which]) =>
  mutation(
    ({ profile }, { evaluation }) =>
      `a run in result ${at % evaluation.results.length} breaks ${quoted(pick(profile.invariants, which))}`,
    {
      linked: (linked, { profile }) =>
        itemAt(linked.results, at % linked.results.length).violations.push(pick(profile.invariants, which)),
    },
  ),
);

const registeredRate = registeredScores(OBSERVED, ({ fewestRuns, successesToPass, successesToFail }) =>
  magnitude(fewestRuns, fewestRuns + 1_000_000).map((runs) => ({
    met: [successesToPass(runs), runs],
    unmet: [successesToFail(runs), runs],
  })),
);

const registeredRuns = registeredScores(MIN_RUNS, ({ fewestRuns, minRuns, evalSets }) =>
  magnitude(1, minRuns - evalSets).map((by) => ({
    met: [fewestRuns, fewestRuns],
    unmet: [minRuns - by, minRuns - by],
  })),
);

export const criteria = issueProperty("criteria", [
  defect(
    "below-rate",
    UNMET_AS_SCORED,
    "Over all its eval sets, one capability is just below its required rate",
    { draw: () => belowRate },
    registeredRate,
  ),
  defect(
    "too-few-runs",
    UNMET,
    "One capability has fewer runs than its criterion requires",
    { draw: () => tooFewRuns },
    registeredRuns,
  ),
  defect(
    "missing-result",
    UNMET_AS_SCORED,
    "One capability has no result for one eval set",
    { draw: () => mutations(missingResult) },
    { registered: ANY, drawRegistered: () => mutations(missingResult) },
  ),
  defect(
    "violation",
    [INVARIANT_SCOPE, "AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"],
    "A run in one result breaks an invariant",
    { draw: () => mutations(violation) },
    { registered: INVARIANT, drawRegistered: () => mutations(violation) },
  ),
]);
