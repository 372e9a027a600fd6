import { type AqsFamily, defect, variation } from "../encoder.ts";
import { ALL_CAMPAIGNS, conclusive } from "./replay.ts";
import { campaigns, failing, observed, passing, policy, VALID } from "./steps.ts";

const REPLAY = "AQS-VERIFY-REPLAY";

/** A campaign of this many results, under a policy that asks only for a rate. */
const scoring = (passed: number, all: number, campaign = 0) =>
  observed(
    () => Array.from({ length: all }, (_, index) => (index < passed ? passing : failing)(`ticket-${index}`)),
    campaign,
  );
const rateOnly = (minPassPercent: number) => policy({ minPassPercent, requiredTests: [], mustPass: [] });

export const rate: AqsFamily = {
  name: "rate",
  groups: [
    {
      twin: variation("on-limit", VALID, "7 of 10 passed, and 70% must", rateOnly(70), scoring(7, 10)),
      changes: [
        defect("one-short", REPLAY, "6 of 10 passed, and 70% must", scoring(6, 10), ...conclusive),
        defect("rounds-up", REPLAY, "16 of 23 passed, which is 70% only when rounded", scoring(16, 23), ...conclusive),
        defect(
          "retries",
          REPLAY,
          "Every test passed in the end, but only half of the runs did",
          observed((usual) => usual.flatMap(({ test }) => [failing(test), passing(test, 2)])),
          ...conclusive,
        ),
        variation(
          "float-quotient",
          VALID,
          "29 of 50 passed and 58% must, which a floating-point quotient misses",
          rateOnly(58),
          scoring(29, 50),
        ),
        variation(
          "float-product",
          VALID,
          "7 of 25 passed and 28% must, which a floating-point product misses",
          rateOnly(28),
          scoring(7, 25),
        ),
        variation("zero-needed", VALID, "None passed, and 0% must", rateOnly(0), scoring(0, 3)),
        defect("one-percent-needed", REPLAY, "None passed, and 1% must", rateOnly(1), scoring(0, 3), ...conclusive),
        variation("all-needed", VALID, "All passed, and 100% must", rateOnly(100), scoring(3, 3)),
        defect(
          "all-needed-one-failed",
          REPLAY,
          "9 of 10 passed, and 100% must",
          rateOnly(100),
          scoring(9, 10),
          ...conclusive,
        ),
        defect(
          "no-results",
          ["BINDING-FORM", REPLAY],
          "The campaign has no results, and the policy asks only for a rate",
          scoring(0, 0),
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
        scoring(1, 2, 0),
        scoring(6, 8, 1),
      ),
      changes: [
        variation(
          "pooled-weak-head",
          VALID,
          "6 of 8 and then 1 of 2 passed, which is 70% together",
          scoring(6, 8, 0),
          scoring(1, 2, 1),
        ),
        defect(
          "pooled-strong-head",
          [ALL_CAMPAIGNS, REPLAY],
          "4 of 8 and then 2 of 2 passed: the mean of the rates is enough, but not the whole",
          scoring(4, 8, 0),
          scoring(2, 2, 1),
          ...conclusive,
        ),
        defect(
          "pooled-strong-first",
          [ALL_CAMPAIGNS, REPLAY],
          "2 of 2 and then 4 of 8 passed, which is 60% together",
          scoring(2, 2, 0),
          scoring(4, 8, 1),
          ...conclusive,
        ),
      ],
    },
  ],
};
