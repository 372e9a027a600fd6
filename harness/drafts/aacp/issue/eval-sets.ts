import { niName } from "../../../jose/ni.ts";
import { ANY, profileWith } from "./hosted/needs.ts";
import type { Tally } from "./scenario.ts";
import {
  defect,
  editResult,
  editResults,
  either,
  extraResult,
  failing,
  type IssueFamily,
  itemAt,
  onRegistered,
  POSITIONS,
  passing,
  tallies,
  threeEvalSets,
  UNMET,
  UNMET_AS_SCORED,
  unlistedEvalSet,
  validTwin,
  WRONG_DIGESTS,
  withoutResult,
  withTally,
} from "./steps.ts";

const NOT_RUN = ["AACP-PROFILE-SATISFIED", "AACP-ISSUE-ONLY-PASSED"];
const POSSIBLE = "INFER-POSSIBLE-COUNTS";

const withEditableDigest = (edit: (digest: string) => string) =>
  profileWith("a plain `sha-256` name as its first eval set's digest", ({ evalSets }) => {
    const { digest } = itemAt(evalSets, 0);
    return /^ni:\/\/\/sha-256;[\w-]{42}[AEIMQUYcgkosw048]$/.test(digest) && edit(digest) !== digest;
  });

const UNLISTED_RESULT = extraResult((_, scenario) => ({
  evalSet: unlistedEvalSet(scenario),
  runs: 9000,
  successes: 9000,
}));

export const evalSets: IssueFamily = {
  name: "eval-set",
  groups: [
    {
      twin: validTwin,
      changes: [
        defect(
          "no-results",
          NOT_RUN,
          "The evaluation has no result",
          editResults(() => []),
          onRegistered(ANY),
        ),
        defect(
          "other",
          NOT_RUN,
          "Another eval set was run",
          editResult(0, (_, scenario) => ({ evalSet: unlistedEvalSet(scenario) })),
          failing(0),
          onRegistered(ANY),
        ),
        ...WRONG_DIGESTS.map(({ name, description, of }) =>
          defect(
            `digest-${name}`,
            NOT_RUN,
            `The result's digest of the eval set ${description}`,
            editResult(0, ({ evalSet }) => ({ evalSet: { ...evalSet, digest: of(evalSet.digest) } })),
            failing(0),
            onRegistered(withEditableDigest(of)),
          ),
        ),
        either(
          "unlisted",
          NOT_RUN,
          "The required eval set is passed, and so is one that the profile does not list",
          "An issuer may ignore the extra result, or refuse an evaluation that differs from the profile.",
          UNLISTED_RESULT,
          onRegistered(ANY),
        ),
        defect(
          "unlisted-lifts-rate",
          UNMET,
          "The rate is met only with the runs of an eval set that the profile does not list",
          withTally(1800, 2000),
          UNLISTED_RESULT,
        ),
        defect(
          "unlisted-adds-runs",
          UNMET,
          "`minRuns` is met only with the runs of an eval set that the profile does not list",
          withTally(10, 10),
          UNLISTED_RESULT,
        ),
      ],
    },
    {
      twin: passing("three", "Three eval sets are required, and all are passed", threeEvalSets),
      changes: [
        passing(
          "other-order",
          "The results are not in the order of the profile's eval sets",
          editResults((all) => all.toReversed()),
        ),
        ...POSITIONS.flatMap(([position, index]) => [
          defect(
            `${position}-missing`,
            NOT_RUN,
            `The ${position} of three eval sets has no result`,
            withoutResult(index),
          ),
          defect(
            `${position}-other-digest`,
            NOT_RUN,
            `The ${position} of three eval sets was run with a different digest`,
            editResult(index, ({ evalSet }, { seeded }) => ({
              evalSet: { ...evalSet, digest: niName(seeded.bytes("edited eval set")) },
            })),
          ),
        ]),
        defect(
          "one-twice",
          NOT_RUN,
          "There are three results, but one eval set has two and another none",
          withoutResult(1),
          extraResult(() => ({})),
        ),
        defect(
          "digests-swapped",
          NOT_RUN,
          "The first and the last eval set were run with each other's digests",
          editResults((all) =>
            all.map((one, index) => ({
              ...one,
              evalSet: { ...one.evalSet, digest: itemAt(all, -1 - index).evalSet.digest },
            })),
          ),
        ),
      ],
    },
  ],
};

const WEAK: Tally = [800, 1000];
const SMALL_AND_PERFECT: Tally = [100, 100];

export const sums: IssueFamily = {
  name: "sum",
  groups: [
    {
      twin: passing(
        "unequal-sets",
        "Three eval sets of unequal size each meet the rate",
        threeEvalSets,
        tallies([990, 1000], [100, 100], [295, 300]),
      ),
      changes: [
        ...POSITIONS.map(([position, index]) =>
          defect(
            `${position}-pulls-down`,
            UNMET_AS_SCORED,
            `Two eval sets are perfect, but the ${position} pulls the sum below the rate`,
            tallies(...[SMALL_AND_PERFECT, SMALL_AND_PERFECT].toSpliced(index, 0, WEAK)),
          ),
        ),
        defect(
          "only-mean-met",
          UNMET_AS_SCORED,
          "The mean of three eval sets' rates is 0.97, but 0.925 of their summed runs succeed",
          tallies([100, 100], [910, 1000], [100, 100]),
        ),
        passing(
          "only-sum-met",
          "The mean of three eval sets' rates is 0.93, but 0.98 of their summed runs succeed",
          tallies([90, 100], [1980, 2000], [90, 100]),
        ),
        passing(
          "runs-add-up",
          "Three eval sets have 34 runs each, where 100 are required",
          tallies([34, 34], [34, 34], [34, 34]),
        ),
        defect(
          "runs-fall-short",
          UNMET_AS_SCORED,
          "Three eval sets have 33 runs each, where 100 are required",
          tallies([33, 33], [33, 33], [33, 33]),
        ),
        defect(
          "more-successes-than-runs",
          POSSIBLE,
          "The sums meet the rate only because one result has more successes than runs",
          tallies(WEAK, [300, 100], SMALL_AND_PERFECT),
        ),
        defect(
          "negative-counts",
          POSSIBLE,
          "The sums meet the rate only because an extra result has negative counts",
          tallies(WEAK, SMALL_AND_PERFECT, SMALL_AND_PERFECT),
          extraResult(() => ({ runs: -900, successes: -700 })),
        ),
        defect(
          "negative-successes",
          POSSIBLE,
          "The sums meet the rate, but one result has -1 successes",
          tallies([1000, 1000], [-1, 1], SMALL_AND_PERFECT),
        ),
      ],
    },
    {
      twin: validTwin,
      changes: [
        defect(
          "good-then-bad",
          UNMET_AS_SCORED,
          "One eval set has two results, and the second pulls their sum below the rate",
          extraResult(() => ({ successes: 1000 })),
        ),
        defect(
          "bad-then-good",
          UNMET_AS_SCORED,
          "One eval set has two results, and the first pulls their sum below the rate",
          extraResult(() => ({})),
          editResult(0, () => ({ successes: 1000 })),
        ),
      ],
    },
  ],
};
