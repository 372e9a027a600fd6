// The Clopper-Pearson and Wilson bounds agree on every tally here. test/cases/issue.test.ts checks that.
import {
  criterion,
  defect,
  highRisk,
  type IssueFamily,
  passing,
  threeEvalSets,
  UNMET,
  UNMET_AS_SCORED,
  withTally,
} from "./steps.ts";

const BOUNDED = criterion({ minSuccessRate: 0.9, minRuns: 20, confidence: 0.95 });

const describe = (successes: number, runs: number, level: number) =>
  `${successes} of ${runs} runs succeed, where 0.9 is required at a confidence of ${level}`;
const steps = (successes: number, runs: number, level: number) => [
  BOUNDED,
  criterion({ confidence: level }),
  withTally(successes, runs),
];
const met = (name: string, successes: number, runs: number, level = 0.95) =>
  passing(name, describe(successes, runs, level), ...steps(successes, runs, level));
const unmet = (name: string, successes: number, runs: number, level = 0.95) =>
  defect(
    name,
    successes / runs < 0.9 ? UNMET : UNMET_AS_SCORED,
    describe(successes, runs, level),
    ...steps(successes, runs, level),
  );

export const confidence: IssueFamily = {
  name: "confidence",
  groups: [
    {
      twin: passing(
        "large-sample",
        `${describe(1900, 2000, 0.95)} of a high-risk capability`,
        highRisk,
        ...steps(1900, 2000, 0.95),
      ),
      changes: [
        unmet("small-sample", 19, 20),
        // The interval of the normal approximation has a width of zero here.
        unmet("small-perfect-sample", 20, 20),
        met("larger-perfect-sample", 50, 50),
        unmet("large-sample-just-above", 1810, 2000),
        unmet("large-sample-on-threshold", 1800, 2000),
        // Only the upper bound reaches the rate.
        unmet("large-sample-just-below", 1790, 2000),
        unmet("no-success", 0, 2000),
        // Factorials and powers overflow or underflow here.
        met("huge-sample", 90_500, 100_000),
        unmet("huge-sample-just-above", 90_050, 100_000),
        // The lower bound of a two-sided interval would be below the rate.
        met("one-sided", 917, 1000),
        defect(
          "too-few-runs",
          UNMET,
          "The bound is met by 2,000 runs, where 3,000 are required",
          criterion({ minRuns: 3000 }),
        ),
      ],
    },
    {
      twin: met("low-risk", 190, 200),
      changes: [
        defect(
          "low-risk-small-sample",
          UNMET_AS_SCORED,
          `${describe(19, 20, 0.95)} of a low-risk capability`,
          withTally(19, 20),
        ),
        unmet("higher-level", 190, 200, 0.999),
      ],
    },
    {
      twin: passing(
        "unstated",
        "1,990 of 2,000 runs succeed, and the criterion states no confidence",
        criterion({ minRuns: 20 }),
      ),
      changes: [
        defect(
          "unstated-high-risk",
          "AACP-CONFIDENCE-BOUND",
          "19 of 20 runs of a high-risk capability succeed, which meets 0.95 only as a point estimate",
          highRisk,
          withTally(19, 20),
        ),
      ],
    },
    { twin: met("lower-level", 914, 1000, 0.8), changes: [unmet("usual-level", 914, 1000)] },
    {
      twin: passing(
        "summed",
        "20 of 20 runs succeed on each of three eval sets: only their sum meets the bound",
        threeEvalSets,
        ...steps(20, 20, 0.95),
      ),
      changes: [
        defect(
          "summed-too-small",
          UNMET_AS_SCORED,
          "7 of 7 runs succeed on each of three eval sets, and their sum does not meet the bound",
          withTally(7, 7),
        ),
      ],
    },
  ],
};
