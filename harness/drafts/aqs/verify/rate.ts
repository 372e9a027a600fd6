// The policy's minimum pass rate.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { ALL_CAMPAIGNS, policyFailure } from "./replay.ts";
import { campaigns, failing, passing, policy, VALID, withResults } from "./steps.ts";

const REPLAY = "AQS-VERIFY-REPLAY";

/** Gives a campaign `all` results, of which `passed` passed. */
const withScore = (passed: number, all: number, campaign = 0) =>
  withResults(
    () => Array.from({ length: all }, (_, index) => (index < passed ? passing : failing)(`ticket-${index}`)),
    campaign,
  );
const rateOnly = (minPassPercent: number) => policy({ minPassPercent, requiredTests: [], mustPass: [] });

export const rate: AqsFamily = {
  name: "rate",
  groups: [
    {
      twin: variation("on-limit", VALID, "7 of 10 passed, and 70% is required", rateOnly(70), withScore(7, 10)),
      changes: [
        defect("one-short", REPLAY, "6 of 10 passed, and 70% is required", withScore(6, 10), ...policyFailure),
        defect(
          "rounds-up",
          REPLAY,
          "16 of 23 passed, which is 70% only when rounded",
          withScore(16, 23),
          ...policyFailure,
        ),
        defect(
          "retries",
          REPLAY,
          "Every test passed in the end, but only half of the runs did",
          withResults((usual) => usual.flatMap(({ test }) => [failing(test), passing(test, 2)])),
          ...policyFailure,
        ),
        variation(
          "float-quotient",
          VALID,
          "29 of 50 passed, which meets the required 58% but not after floating-point division",
          rateOnly(58),
          withScore(29, 50),
        ),
        variation(
          "float-product",
          VALID,
          "7 of 25 passed, which meets the required 28% but not after floating-point multiplication",
          rateOnly(28),
          withScore(7, 25),
        ),
        variation("zero-needed", VALID, "None passed, and 0% is required", rateOnly(0), withScore(0, 3)),
        defect(
          "one-percent-needed",
          REPLAY,
          "None passed, and 1% is required",
          rateOnly(1),
          withScore(0, 3),
          ...policyFailure,
        ),
        variation("all-needed", VALID, "All passed, and 100% is required", rateOnly(100), withScore(3, 3)),
        defect(
          "all-needed-one-failed",
          REPLAY,
          "9 of 10 passed, and 100% is required",
          rateOnly(100),
          withScore(9, 10),
          ...policyFailure,
        ),
        defect(
          "no-results",
          ["BINDING-FORM", REPLAY],
          "The campaign has no results, and the policy requires only a pass rate",
          withScore(0, 0),
        ),
      ],
    },
    {
      twin: variation(
        "pooled",
        VALID,
        "1 of 2 and then 6 of 8 passed, which is 70% together",
        rateOnly(70),
        campaigns(2),
        withScore(1, 2, 0),
        withScore(6, 8, 1),
      ),
      changes: [
        variation(
          "pooled-weak-head",
          VALID,
          "6 of 8 and then 1 of 2 passed, which is 70% together",
          withScore(6, 8, 0),
          withScore(1, 2, 1),
        ),
        defect(
          "pooled-strong-head",
          [ALL_CAMPAIGNS, REPLAY],
          "4 of 8 and then 2 of 2 passed: the mean of the rates is high enough, but the overall rate is not",
          withScore(4, 8, 0),
          withScore(2, 2, 1),
          ...policyFailure,
        ),
        defect(
          "pooled-strong-first",
          [ALL_CAMPAIGNS, REPLAY],
          "2 of 2 and then 4 of 8 passed, which is 60% together",
          withScore(2, 2, 0),
          withScore(4, 8, 1),
          ...policyFailure,
        ),
      ],
    },
  ],
};
