import fc from "fast-check";
import { anyIndex, magnitude, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { issueProperty, MOST_EVAL_SETS, registeredScores, targets } from "./generate.ts";
import { ANY, INVARIANT, MIN_RUNS, OBSERVED } from "./hosted/needs.ts";
import { defect, itemAt, mutation, results, UNMET } from "./steps.ts";

/** Neither tally is exactly on the rate, where the answer would depend on the arithmetic. */
const belowRate = fc
  .tuple(targets, fc.integer({ min: 500, max: 999 }), magnitude(100, 1_000_000), magnitude(0, 40))
  .map(([target, thousandths, runs, by]) => {
    const onRate = (thousandths * runs) / 1000;
    const short = Math.ceil(onRate) - 1 - by;
    return {
      setup: mutation(
        `the required rate is ${thousandths / 1000}`,
        target.requires({ minSuccessRate: thousandths / 1000 }),
        target.scores(Math.floor(onRate) + 1, runs),
      ),
      change: mutation(
        (scenario) => `${target.inWords(scenario)} succeeds in ${short} of ${runs} runs`,
        target.scores(short, runs),
        target.fails,
      ),
    };
  });

const tooFewRuns = fc
  .tuple(targets, magnitude(MOST_EVAL_SETS, 100_000), magnitude(1, 1000))
  .map(([target, runs, by]) => ({
    setup: mutation(
      `${runs + by} runs are required`,
      target.requires({ minRuns: runs + by }),
      target.scores(runs + by, runs + by),
    ),
    change: mutation(
      (scenario) => `${target.inWords(scenario)} has ${runs} runs, which all succeed`,
      target.scores(runs, runs),
      target.fails,
    ),
  }));

const missingResult = fc.tuple(targets, anyIndex).map(([target, at]) =>
  mutation(
    (scenario) => `${target.inWords(scenario)} has no result for eval set ${at % scenario.profile.evalSets.length}`,
    results((all, scenario) => {
      const { id } = pick(scenario.profile.evalSets, at);
      return all.filter(({ capability, evalSet }) => capability !== target.idIn(scenario) || evalSet.id !== id);
    }),
    target.fails,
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

const registeredRate = registeredScores(OBSERVED, ({ fewestRuns, enough, short }) =>
  magnitude(fewestRuns, fewestRuns + 1_000_000).map((runs) => ({
    met: [enough(runs), runs],
    unmet: [short(runs), runs],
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
    UNMET,
    "One capability's summed runs just miss its rate",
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
    UNMET,
    "One capability has no result for one eval set",
    { draw: () => mutations(missingResult) },
    { registered: ANY, drawRegistered: () => mutations(missingResult) },
  ),
  defect(
    "violation",
    ["AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"],
    "A run in one result breaks an invariant",
    { draw: () => mutations(violation) },
    { registered: INVARIANT, drawRegistered: () => mutations(violation) },
  ),
]);
