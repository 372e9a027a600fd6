import { niName } from "../../../jose/ni.ts";
import {
  capabilitiesNamed,
  criterion,
  defect,
  editProfile,
  editResult,
  editResults,
  extraResult,
  failing,
  type IssueFamily,
  onScenario,
  POSITIONS,
  passing,
  tallies,
  threeCapabilities,
  threeEvalSets,
  withoutResult,
  withTally,
} from "./steps.ts";

const FAILED = ["AACP-FAILED-CAPABILITY", "AACP-ISSUE-ONLY-PASSED"];
const UNLISTED = "https://other.example/logs.delete";

/** The rate is below 0.95, although the rate of all capabilities together is not. */
const belowRate = (index: number) => editResult(index, () => ({ successes: 1880 }));
const REVERSED_CRITERIA = editProfile(({ criteria }) => ({ criteria: criteria.toReversed() }));

export const capabilities: IssueFamily = {
  name: "capabilities",
  groups: [
    {
      twin: passing("three", "Three capabilities pass", threeCapabilities),
      changes: [
        ...POSITIONS.flatMap(([position, index]) => [
          defect(
            `${position}-fails`,
            FAILED,
            `The ${position} of three capabilities is below its required rate`,
            belowRate(index),
            failing(index),
          ),
          defect(
            `${position}-not-run`,
            FAILED,
            `The ${position} of three capabilities has no result`,
            withoutResult(index),
            failing(index),
          ),
        ]),
        defect(
          "two-fail",
          FAILED,
          "Two of three capabilities are below their required rate",
          belowRate(0),
          belowRate(1),
          failing(0, 1),
        ),
        defect("all-fail", FAILED, "All three capabilities are below their required rate", withTally(1880, 2000)),
        defect(
          "one-too-few-runs",
          FAILED,
          "One of three capabilities has too few runs of its own",
          editResult(1, () => ({ runs: 50, successes: 50 })),
          failing(1),
        ),
        defect(
          "one-stricter",
          FAILED,
          "Three capabilities have the same score, and the last has a stricter criterion",
          criterion({ minSuccessRate: 0.999 }, 2),
          failing(2),
        ),
        defect(
          "one-needs-more-runs",
          FAILED,
          "Three capabilities have the same score, and the last needs more runs",
          criterion({ minRuns: 3000 }, 2),
          failing(2),
        ),
        defect(
          "one-misses-bound",
          ["SUITE-SCORING", ...FAILED],
          "Three capabilities have the same score, and the last must reach its rate at a confidence of 0.95",
          withTally(97, 100),
          criterion({ confidence: 0.95 }, 2),
          failing(2),
        ),
        passing(
          "own-criteria",
          "Three capabilities each meet their own criterion, and would fail the criterion of another",
          criterion({ minSuccessRate: 0.75, minRuns: 3000 }, 0),
          criterion({ minSuccessRate: 0.99 }, 2),
          tallies([3200, 4000], [1940, 2000], [1990, 2000]),
        ),
        defect(
          "one-high-risk-small-sample",
          "AACP-CONFIDENCE-BOUND",
          "The last of three capabilities is high-risk, and meets 0.95 only as a point estimate, with 19 of 20 runs",
          editProfile(({ capabilities }) => ({
            capabilities: capabilities.map(({ id }, at) => ({ id, highRisk: at === 2 })),
          })),
          criterion({ minRuns: 20 }),
          editResult(2, () => ({ runs: 20, successes: 19 })),
          failing(2),
        ),
        defect(
          "criteria-in-other-order",
          FAILED,
          "The criteria are in reverse order, and the first capability fails its own, which is stricter",
          criterion({ minSuccessRate: 0.999 }, 0),
          REVERSED_CRITERIA,
          failing(0),
        ),
        defect(
          "results-in-other-order",
          FAILED,
          "The results are in reverse order, and the first capability is below its required rate",
          belowRate(0),
          editResults((all) => all.toReversed()),
          failing(0),
        ),
        defect(
          "unlisted",
          "AACP-ISSUE-ONLY-PASSED",
          "An extra result is for a capability that the profile does not list, so it must not be certified",
          extraResult(() => ({ capability: UNLISTED })),
          onScenario(({ failed }) => failed.push(UNLISTED)),
        ),
      ],
    },
    {
      twin: passing(
        "nested-names",
        "Two capabilities pass, and one name is a prefix of the other",
        capabilitiesNamed((first) => [first, `${first}.all`]),
      ),
      changes: [
        defect(
          "shorter-name-fails",
          FAILED,
          "The capability with the shorter name is below its required rate",
          belowRate(0),
          failing(0),
        ),
        defect(
          "longer-name-fails",
          FAILED,
          "The capability with the longer name is below its required rate",
          belowRate(1),
          failing(1),
        ),
      ],
    },
    {
      twin: passing("three-by-three", "Three capabilities pass three eval sets each", threeCapabilities, threeEvalSets),
      changes: [
        defect(
          "one-skips-a-set",
          ["SUITE-SCORING", ...FAILED],
          "One capability has no result for an eval set that the others passed",
          withoutResult(4),
          failing(1),
        ),
        defect(
          "one-under-other-digest",
          FAILED,
          "One capability ran an eval set with a different digest than the other capabilities",
          editResult(8, ({ evalSet }, { seeded }) => ({
            evalSet: { ...evalSet, digest: niName(seeded.bytes("edited eval set")) },
          })),
          failing(2),
        ),
      ],
    },
  ],
};
