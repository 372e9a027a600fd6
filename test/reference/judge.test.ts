import { expect, test } from "vitest";
import { judgeEvaluation, type Submission } from "../../implementations/reference/aacp/index.ts";
import { CAPABILITY, niOf, PROFILE } from "./fixtures.ts";
import {
  CORE,
  CRITERION,
  HARD,
  refusalOf,
  result,
  SUBMISSION,
  submissionWith,
  TWO_CAPABILITIES,
  WRITE,
} from "./submission.ts";

/** "passed", or the code under which the one capability failed. */
function verdictOn(profile: object, ...results: object[]): string | undefined {
  const { passed, failed } = judgeEvaluation(submissionWith(profile, { results }));
  return passed.includes(CAPABILITY) ? "passed" : failed[0]?.error.code;
}

const criteriaWith = (changes: object) => ({ criteria: [{ ...CRITERION, ...changes }] });

test("every rate in thousandths passes exactly on its threshold, and fails one success short", () => {
  for (let successes = 1; successes <= 1000; successes++) {
    const profile = criteriaWith({ minSuccessRate: Number(`${successes}e-3`) });
    expect(verdictOn(profile, result(successes * 3, 3000))).toBe("passed");
    expect(verdictOn(profile, result(successes * 3 - 1, 3000))).toBe("rate_too_low");
  }
});

test.each([
  [{ minRuns: 100 }, 100, 100, "passed"],
  [{ minRuns: 100 }, 99, 99, "too_few_runs"],
  [{ minSuccessRate: 0, minRuns: 0 }, 0, 0, "eval_set_missing"],
  [{ minSuccessRate: 0.9, confidence: 0.95 }, 19, 20, "confidence_too_low"],
  [{ minSuccessRate: 0.9, confidence: 0.95 }, 1900, 2000, "passed"],
  // 0.95 ** 59 < 0.05 < 0.95 ** 58
  [{ confidence: 0.95 }, 59, 59, "passed"],
  [{ confidence: 0.95 }, 58, 58, "confidence_too_low"],
  [{ minSuccessRate: 1, confidence: 0.95 }, 1e9, 1e9, "confidence_too_low"],
])("under %j, %i of %i: %s", (criterion, successes, runs, verdict) => {
  expect(verdictOn(criteriaWith(criterion), result(successes, runs))).toBe(verdict);
});

test("a capability meets all its criteria", () => {
  expect(verdictOn({ criteria: [CRITERION, { ...CRITERION, minRuns: 11 }] }, result(10, 10))).toBe("too_few_runs");
});

test("every eval set is run under its digest, and their runs are summed", () => {
  const verdictWith = (...more: object[]) => verdictOn({ evalSets: [CORE, HARD] }, result(90, 90), ...more);
  expect(verdictWith(result(5, 10, { evalSet: HARD }))).toBe("passed");
  expect(verdictWith(result(4, 10, { evalSet: HARD }))).toBe("rate_too_low");
  expect(verdictWith()).toBe("eval_set_missing");
  expect(verdictWith(result(0, 0, { evalSet: HARD }))).toBe("eval_set_missing");
  expect(verdictWith(result(10, 10, { evalSet: { ...HARD, digest: CORE.digest } }))).toBe("eval_set_missing");
});

test.each([{ evalSet: HARD }, { evalSet: { ...CORE, digest: HARD.digest } }, { capability: WRITE }])(
  "a result with %j does not count towards the criteria",
  (foreign) => {
    expect(verdictOn({}, result(5, 10), result(1000, 1000, foreign))).toBe("rate_too_low");
  },
);

test("capabilities are judged separately", () => {
  const results = [result(1000, 1000), result(9, 10, { capability: WRITE })];
  expect(judgeEvaluation(submissionWith(TWO_CAPABILITIES, { results }))).toMatchObject({
    passed: [CAPABILITY],
    failed: [{ capability: WRITE, error: { code: "rate_too_low" } }],
  });
});

test.each([
  [{ profile: { id: PROFILE, version: "2" } }, "none"],
  [{ profile: { id: PROFILE, version: "2.1" } }, "version_mismatch"],
  [{ profile: { id: PROFILE, version: "02" } }, "evaluation_invalid"],
  [{ profile: { id: `${PROFILE}/`, version: "2.0" } }, "profile_mismatch"],
  [{ agentConfigDigest: niOf("{}") }, "configuration_mismatch"],
  [{ environment: "production" }, "environment_mismatch"],
  [{ results: [result(99, 100, { violations: ["no-write"] })] }, "invariant_violated"],
  [{ results: [result(9, 9), result(9, 9, { capability: WRITE, violations: ["unlisted"] })] }, "invariant_violated"],
  [{ results: [result(11, 10)] }, "evaluation_invalid"],
  [{ results: [result(100, 100), result(-1, -1)] }, "evaluation_invalid"],
  [{ results: [result(9.5, 10)] }, "evaluation_invalid"],
  [{ results: [result(1e9, 1e9), result(1, 1)] }, "evaluation_invalid"],
  [{ results: [result(9, 9, { violations: undefined })] }, "evaluation_invalid"],
  [{ results: [null] }, "evaluation_invalid"],
  [{ completedAt: "today" }, "evaluation_invalid"],
  [{ note: "\ud800" }, "evaluation_invalid"],
])("an evaluation with %j: %s", (changes, refusal) => {
  expect(refusalOf(() => judgeEvaluation(submissionWith({}, changes)))).toBe(refusal);
});

test.each([
  [{ profile: undefined }, "profile_invalid"],
  [{ manifest: JSON.stringify(SUBMISSION.manifest) }, "manifest_invalid"],
  [{ manifest: { model: "large" } }, "bound_element_missing"],
  [{ manifest: { ...SUBMISSION.manifest, unbound: 1 } }, "configuration_mismatch"],
  [{ evaluation: null }, "evaluation_invalid"],
])("a submission with %j: %s", (changes, refusal) => {
  expect(refusalOf(() => judgeEvaluation({ ...SUBMISSION, ...changes } as Submission))).toBe(refusal);
});
