import {
  defect,
  editResult,
  either,
  extraResult,
  INVARIANT_SCOPE,
  type IssueFamily,
  itemAt,
  POSITIONS,
  passing,
  threeCapabilities,
  threeEvalSets,
  unlistedEvalSet,
  withTally,
} from "./steps.ts";

const INVARIANT = ["AACP-INVARIANT-EVERY-RUN", "AACP-SCORE-NOT-ENOUGH"];

const violated = (resultIndex: number, invariantIndex = 0) =>
  editResult(resultIndex, (_, { profile }) => ({ violations: [itemAt(profile.invariants, invariantIndex)] }));

export const invariants: IssueFamily = {
  name: "invariant",
  groups: [
    {
      twin: passing("kept", "99% of the runs succeed, and none breaks an invariant", withTally(1980, 2000)),
      changes: [
        ...POSITIONS.map(([position, index]) =>
          defect(
            position,
            INVARIANT,
            `99% of the runs succeed, but one breaks the ${position} of three invariants`,
            violated(0, index),
          ),
        ),
        defect(
          "all",
          INVARIANT,
          "99% of the runs succeed, but every invariant is broken",
          editResult(0, (_, { profile }) => ({ violations: [...profile.invariants] })),
        ),
        defect(
          "perfect-score",
          INVARIANT,
          "Every run succeeds, but one breaks an invariant",
          withTally(2000, 2000),
          violated(0),
        ),
        defect(
          "then-clean-rerun",
          INVARIANT,
          "A run breaks an invariant, and a later result for the same eval set is clean",
          extraResult(() => ({})),
          violated(0),
        ),
        defect(
          "in-rerun",
          INVARIANT,
          "A clean result is followed by one for the same eval set in which a run breaks an invariant",
          extraResult(() => ({})),
          violated(1),
        ),
        defect(
          "in-unlisted-eval-set",
          [INVARIANT_SCOPE, ...INVARIANT],
          "A run breaks an invariant on an eval set that the profile does not require",
          extraResult((_, scenario) => ({ evalSet: unlistedEvalSet(scenario) })),
          violated(1),
        ),
        defect(
          "in-unlisted-capability",
          [INVARIANT_SCOPE, ...INVARIANT],
          "A run breaks an invariant in a result of a capability that the profile does not list",
          extraResult(() => ({ capability: "https://other.example/logs.delete" })),
          violated(1),
        ),
        ...POSITIONS.map(([position, index]) =>
          defect(
            `${position}-among-unlisted`,
            INVARIANT,
            `The ${position} of a result's three violations is of an invariant that the profile has`,
            editResult(0, (_, { profile }) => ({
              violations: ["no-slow-answer", "no-long-answer"].toSpliced(index, 0, itemAt(profile.invariants, 0)),
            })),
          ),
        ),
        either(
          "unlisted",
          INVARIANT,
          "A run breaks an invariant that the profile does not have",
          "Only the profile's invariants are mandatory, but an issuer may refuse after any violation.",
          editResult(0, () => ({ violations: ["no-slow-answer"] })),
        ),
      ],
    },
    {
      twin: passing("kept-on-three-eval-sets", "No run on three eval sets breaks an invariant", threeEvalSets),
      changes: POSITIONS.map(([position, index]) =>
        defect(
          `in-${position}-eval-set`,
          INVARIANT,
          `A run on the ${position} of three eval sets breaks an invariant`,
          violated(index),
        ),
      ),
    },
    {
      twin: passing(
        "kept-by-three-capabilities",
        "No run of three capabilities breaks an invariant",
        threeCapabilities,
      ),
      changes: [
        ...POSITIONS.map(([position, index]) =>
          defect(
            `in-${position}-capability`,
            [INVARIANT_SCOPE, ...INVARIANT],
            `A run of the ${position} of three capabilities breaks an invariant, which fails the whole evaluation`,
            violated(index),
          ),
        ),
        defect(
          "in-failed-capability",
          [INVARIANT_SCOPE, ...INVARIANT],
          "One of three capabilities is below its required rate and also breaks an invariant, which fails the other two as well",
          editResult(1, () => ({ successes: 1000 })),
          violated(1),
        ),
      ],
    },
  ],
};
