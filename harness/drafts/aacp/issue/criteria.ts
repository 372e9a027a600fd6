import {
  criterion,
  defect,
  editEvaluation,
  editProfile,
  editSentProfile,
  either,
  highRisk,
  type IssueFamily,
  itemAt,
  POSITIONS,
  PROFILE_FORM,
  passing,
  threeCapabilities,
  UNMET,
  UNMET_AS_SCORED,
  validTwin,
  withoutMinRuns,
  withTally,
} from "./steps.ts";

const UNAMBIGUOUS = "AACP-CRITERIA-UNAMBIGUOUS";

const twoRates = (...rates: [number, number]) =>
  editProfile(({ criteria }) => ({
    criteria: rates.map((minSuccessRate) => ({ ...itemAt(criteria, 0), minSuccessRate })),
  }));

export const criteria: IssueFamily = {
  name: "criteria",
  groups: [
    {
      twin: validTwin,
      changes: [
        defect(
          "no-rate",
          [PROFILE_FORM, UNAMBIGUOUS],
          "The criterion has no `minSuccessRate`",
          editSentProfile((profile) => delete itemAt(profile.criteria, 0).minSuccessRate),
        ),
        defect(
          "no-capability",
          [PROFILE_FORM, UNAMBIGUOUS],
          "The criterion names no capability",
          editSentProfile((profile) => delete itemAt(profile.criteria, 0).capability),
        ),
        defect(
          "for-another",
          UNAMBIGUOUS,
          "The only criterion is for a capability that the profile does not list",
          criterion({ capability: "https://other.example/tickets.create" }),
        ),
        defect(
          "two-first-unmet",
          [...UNMET, UNAMBIGUOUS],
          "The capability has two criteria, and fails the first",
          twoRates(0.999, 0.95),
        ),
        defect(
          "two-last-unmet",
          [...UNMET, UNAMBIGUOUS],
          "The capability has two criteria, and fails the second",
          twoRates(0.95, 0.999),
        ),
      ],
    },
    {
      twin: passing("three", "Each of three capabilities has a criterion", threeCapabilities),
      changes: POSITIONS.flatMap(([position, index]) => [
        defect(
          `none-for-${position}`,
          [UNAMBIGUOUS, "AACP-PROFILE-MEMBERS"],
          `The ${position} of three capabilities has no criterion`,
          editSentProfile((profile) => profile.criteria?.splice(index, 1)),
        ),
        defect(
          `${position}-given-to-sibling`,
          UNAMBIGUOUS,
          `There are three criteria, but the ${position} capability has none and another has two`,
          editSentProfile(({ criteria }) => criteria?.splice(index, 1, { ...itemAt(criteria, index - 1) })),
        ),
        defect(
          `${position}-given-to-unlisted`,
          UNAMBIGUOUS,
          `There are three criteria, but the ${position} is for a capability that the profile does not list`,
          criterion({ capability: "https://other.example/tickets.create" }, index),
        ),
      ]),
    },
  ],
};

export const rate: IssueFamily = {
  name: "rate",
  groups: [
    {
      twin: validTwin,
      changes: [
        passing("just-above", "1,901 of 2,000 runs succeed, where 0.95 is required", withTally(1901, 2000)),
        defect("just-short", UNMET, "1,899 of 2,000 runs succeed, where 0.95 is required", withTally(1899, 2000)),
        defect(
          "short-before-rounding",
          UNMET,
          "949,999 of a million runs succeed, where 0.95 is required",
          withTally(949_999, 1_000_000),
        ),
        defect("half", UNMET, "Half of the runs succeed", withTally(1000, 2000)),
        defect("no-success", UNMET, "None of 2,000 runs succeeds", withTally(0, 2000)),
        defect(
          "said-to-pass",
          UNMET,
          "Half of the runs succeed, and unknown members of the evaluation say that it passed",
          withTally(1000, 2000),
          editEvaluation((evaluation) => ({ ...evaluation, passed: true, score: 1 })),
        ),
        either(
          "on-inexact-threshold",
          UNMET,
          "55 of 100 runs succeed, where 0.55 is required",
          "The nearest double to 0.55 is slightly greater than 0.55, so the answer depends on how the rate is computed.",
          criterion({ minSuccessRate: 0.55 }),
          withTally(55, 100),
        ),
        either(
          "high-risk-observed",
          UNMET,
          "A high-risk capability meets a criterion that states no confidence",
          "The profile is met, but an issuer may refuse one that ignores the draft's advice to use a confidence bound.",
          highRisk,
        ),
      ],
    },
    {
      // 15/16 is exact in binary and in decimal, so the two rates are equal however they are computed.
      twin: passing(
        "on-threshold",
        "1,500 of 1,600 runs succeed, where 0.9375 is required",
        criterion({ minSuccessRate: 0.9375 }),
        withTally(1500, 1600),
      ),
      changes: [
        defect(
          "one-below-threshold",
          UNMET,
          "1,499 of 1,600 runs succeed, where 0.9375 is required",
          withTally(1499, 1600),
        ),
      ],
    },
    {
      twin: passing(
        "perfect",
        "Every run succeeds, as is required",
        criterion({ minSuccessRate: 1 }),
        withTally(2000, 2000),
      ),
      changes: [defect("one-failure", UNMET, "One of 2,000 runs fails, where all must succeed", withTally(1999, 2000))],
    },
    {
      twin: passing(
        "modest",
        "0.8 of the runs succeed, where 0.75 is required",
        criterion({ minSuccessRate: 0.75 }),
        withTally(1600, 2000),
      ),
      changes: [
        defect("below-modest", UNMET, "0.7 of the runs succeed, where 0.75 is required", withTally(1400, 2000)),
      ],
    },
  ],
};

export const runs: IssueFamily = {
  name: "runs",
  groups: [
    {
      twin: passing("exactly-enough", "There are exactly the 100 required runs, and 98 succeed", withTally(98, 100)),
      changes: [
        defect("one-too-few", UNMET, "There are 99 runs where 100 are required, and all succeed", withTally(99, 99)),
        defect("one", UNMET, "There is one run where 100 are required, and it succeeds", withTally(1, 1)),
        defect("zero", UNMET, "There are no runs where 100 are required", withTally(0, 0)),
        defect(
          "zero-without-minimum",
          UNMET_AS_SCORED,
          "There are no runs, and no `minRuns`",
          withoutMinRuns,
          withTally(0, 0),
        ),
        defect(
          "zero-of-zero",
          UNMET_AS_SCORED,
          "There are no runs, and `minRuns` is 0",
          criterion({ minRuns: 0 }),
          withTally(0, 0),
        ),
        defect(
          "zero-at-rate-zero",
          UNMET_AS_SCORED,
          "There are no runs, no `minRuns`, and a required rate of 0",
          withoutMinRuns,
          criterion({ minSuccessRate: 0 }),
          withTally(0, 0),
        ),
        either(
          "no-minimum",
          UNMET,
          "A criterion without `minRuns` is met",
          "The profile is met, but an issuer may refuse one that ignores the draft's advice to state its minimum number of runs.",
          withoutMinRuns,
        ),
      ],
    },
    {
      twin: passing("many", "There are the 5,000 required runs", criterion({ minRuns: 5000 }), withTally(4990, 5000)),
      changes: [defect("fewer-than-many", UNMET, "There are 600 runs where 5,000 are required", withTally(600, 600))],
    },
  ],
};
