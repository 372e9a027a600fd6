// Generated cases about policy replay. In each defect, every party has signed and the statement says QUALIFIED.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, pick, quoted } from "../../../engine/arbitraries.ts";
import type { Mutations } from "../../../engine/change.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, type AqsStages, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { type AqsDependentMutation, few, inserted, nth, otherName, rotated } from "../generate/mutations.ts";
import type { LinkedRequest } from "../linked-request.ts";
import { policyFailure } from "./replay.ts";
import { resultAt } from "./selectors.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const REPLAY = "AQS-VERIFY-REPLAY";
const NEEDS_REPLAY = steps.needs("policy-replay");
const POLICY_FAILURE: AqsStep = Object.assign({}, ...policyFailure);

interface Score {
  passed: number;
  all: number;
}

const sizes = fc.oneof(
  { withCrossShrink: true },
  { arbitrary: fc.integer({ min: 2, max: 7 }), weight: 9 },
  { arbitrary: fc.integer({ min: 2, max: 100 }), weight: 1 },
);

/** At least one result passed, and at least one failed. */
const scoresOf = (totals: Arbitrary<number>) =>
  fc.tuple(totals, anyIndex).map(([all, index]): Score => ({ all, passed: 1 + (index % (all - 1)) }));

/** Each of these pass rates is a whole percentage, although not always in floating-point arithmetic. */
const exactScores = scoresOf(anyOf(fc.constantFrom(2, 4, 5), fc.constantFrom(4, 5, 10), fc.constantFrom(20, 25, 50)));

const highestMet = ({ passed, all }: Score) => Math.floor((100 * passed) / all);

/** Splits the results among up to three campaigns. The policy requires only a pass rate. */
function atRate(
  scores: Arbitrary<Score>,
  limit: (score: Score) => number,
  change: (score: Score, index: number) => AqsDependentMutation,
): AqsStep {
  const drawn = fc.tuple(scores, few(1, 3), anyIndex, anyIndex);
  const mutationsOf = (score: Score, count: number, by: number, index: number): Mutations<AqsStages> => {
    const { passed, all } = score;
    const made = Array.from({ length: all }, (_, nth) => (nth < passed ? steps.passing : steps.failing)(`t${nth}`));
    const share = (campaign: number) => Math.floor((all * campaign) / count);
    return {
      setup: mutation(
        `${passed} of ${all} passed${count > 1 ? ` in ${count} campaigns` : ""}, and ${limit(score)}% is required`,
        steps.policy({ minPassPercent: limit(score), requiredTests: [], mustPass: [] }),
        steps.campaigns(count),
        ...Array.from({ length: count }, (_, campaign) =>
          steps.withResults(() => rotated(made, by).slice(share(campaign), share(campaign + 1)), campaign),
        ),
      ),
      change: change(score, index),
    };
  };
  return {
    ...NEEDS_REPLAY,
    sets: ["results", "campaigns"],
    draw: () => drawn.map(([score, count, by, index]) => mutationsOf(score, Math.min(count, score.all), by, index)),
  };
}

const halfMet = (score: Score) => Math.floor(highestMet(score) / 2);

const raisedBy = (points: number) => (score: Score) => () =>
  mutation(
    `the required pass rate is raised to ${highestMet(score) + points}%`,
    steps.policy({ minPassPercent: highestMet(score) + points }),
  );

function failOne({ bundle: { results } }: LinkedRequest, index: number) {
  const result = pick(
    results.filter(({ passed }) => passed),
    index,
  );
  const position = results.indexOf(result);
  return mutation(
    `${nth("result", results, position)}, of ${quoted(result.test)}, fails`,
    steps.edited(resultAt(position), { passed: false }),
  );
}

export const rateMissed: AqsStep = { ...atRate(scoresOf(sizes), halfMet, raisedBy(1)), ...POLICY_FAILURE };

/**
 * The lowest required rate that one more failure would miss. The score itself meets it, because there are at most 100
 * results.
 */
const lowestNeedingEveryPass = ({ passed, all }: Score) => highestMet({ passed: passed - 1, all }) + 1;

const oneMoreFailure = atRate(scoresOf(sizes), lowestNeedingEveryPass, (_, index) => (twin) => failOne(twin, index));

const allPassesNeeded = mutation(
  "the policy requires 25%, and every test that passed must pass",
  steps.policy((_, { campaigns }) => {
    const passed = campaigns.flatMap(({ results }) => results).filter((result) => result.passed);
    return { mustPass: [...new Set(passed.map(({ test }) => test))], minPassPercent: 25 };
  }),
);

export const mustPassFailed: AqsStep = {
  ...POLICY_FAILURE,
  draw: () =>
    mutations(
      anyIndex.map((index) => (twin) => failOne(twin, index)),
      fc.constant(allPassesNeeded),
    ),
};

/** One result lists a name that is derived from an invariant, among violations that do not count. */
const violating = (names: Arbitrary<(invariant: string) => string>) =>
  fc.tuple(anyIndex, anyIndex, names, fc.subarray(["slow", "wordy"]), anyIndex).map(
    ([index, invariant, nameOf, others, position]): AqsDependentMutation =>
      ({ bundle: { results }, context: { policy } }) => {
        const violations = inserted(others, position, nameOf(pick(policy.invariants, invariant)));
        return mutation(
          `${nth("result", results, index)} lists the violations ${quoted(violations)}`,
          steps.edited(resultAt(index % results.length), { violations }),
        );
      },
  );

export const invariantBroken: AqsStep = {
  ...POLICY_FAILURE,
  draw: () => mutations(violating(fc.constant((invariant) => invariant))),
};

const toolings = fc
  .tuple(anyIndex, fc.constantFrom("suite", "harness"), fc.constantFrom("version", "name"), otherName)
  .map(
    ([index, tool, member, misspell]): AqsDependentMutation =>
      ({ bundle: { campaigns }, context: { policy } }) => {
        const text = misspell(policy[tool][member]);
        return mutation(
          `${nth("campaign", campaigns, index)} has the ${tool} ${member} ${quoted(text)}`,
          steps.edited(({ bundle }) => pick(bundle.campaigns, index), { [tool]: { ...policy[tool], [member]: text } }),
        );
      },
  );

const otherTooling: AqsStep = { ...NEEDS_REPLAY, draw: () => mutations(toolings) };

export const POLICY_REPLAY: readonly AqsChange[] = [
  variation(
    "rate-met",
    VALID,
    "The required pass rate is the highest that the results meet",
    atRate(scoresOf(sizes), halfMet, raisedBy(0)),
  ),
  variation(
    "rate-exact",
    VALID,
    "The pass rate is exactly the required one",
    atRate(exactScores, halfMet, raisedBy(0)),
  ),
  defect(
    "rate-missed",
    ["BINDING-ALL-CAMPAIGNS", REPLAY],
    "The required pass rate is the lowest that the results do not meet",
    rateMissed,
  ),
  defect(
    "one-more-failure",
    ["BINDING-ALL-CAMPAIGNS", REPLAY],
    "One more result would have to pass to meet the pass rate",
    {
      ...oneMoreFailure,
      ...POLICY_FAILURE,
    },
  ),
  defect(
    "must-pass-failed",
    ["BINDING-ALL-CAMPAIGNS", REPLAY],
    "The pass rate is met, but a test that must pass failed once",
    mustPassFailed,
  ),
  defect("invariant-broken", ["BINDING-ALL-CAMPAIGNS", REPLAY], "A result violated an invariant", invariantBroken),
  variation("other-violation", VALID, "A result lists a violation that only resembles an invariant", {
    ...NEEDS_REPLAY,
    draw: () => mutations(violating(otherName)),
  }),
  defect(
    "other-tooling",
    ["BINDING-EXACT-TEXT", REPLAY],
    "A campaign's harness or suite only resembles the policy's",
    otherTooling,
  ),
];
