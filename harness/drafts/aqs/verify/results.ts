// Test results that are omitted, added, changed, repeated or reordered.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { at, resultAt } from "./selectors.ts";
import {
  edited,
  failing,
  type Level,
  needs,
  passing,
  signedUpTo,
  VALID,
  withListedResults,
  withResults,
} from "./steps.ts";

const GRAPH = "AQS-VERIFY-GRAPH";
const DISTINCT = "BINDING-RESULTS-DISTINCT";
const FAILURE = 3;

/**
 * The policy does not name the first, the last or the failing test, and the pass rate is met without any one of them.
 */
const sevenResults = withResults((usual) => {
  const pinned = usual.map(({ test }) => passing(test));
  return [passing("greeting"), ...pinned.toSpliced(FAILURE - 1, 0, failing("sarcasm")), passing("sign-off")];
});

const omitted = (position: number) => withListedResults((listed) => listed.toSpliced(position, 1));
const added = withListedResults((listed) => [...listed, { ...at(listed, 0), test: "small-talk" }]);
const repeated = (position: number) => withListedResults((listed) => [...listed, at(listed, position)]);
const reordered = (position: number): AqsStep => ({
  ...withListedResults((listed) => listed.toSpliced(position, 2, at(listed, position + 1), at(listed, position))),
  facts: ["result-order"],
});

const TAMPERINGS = [
  {
    name: "failure-omitted",
    description: "The failing result is left out",
    step: omitted(FAILURE),
    cites: ["AQS-OMISSION"],
  },
  {
    name: "failure-flipped",
    description: "The failing result is signed again as passed",
    step: edited(resultAt(FAILURE), { passed: true }),
    cites: [],
  },
  { name: "added", description: "A passing result is added", step: added, cites: ["BINDING-GRAPH"] },
  { name: "reordered", description: "Two results are swapped", step: reordered(2), cites: ["BINDING-GRAPH"] },
];

/**
 * How far the bundle is signed again: the level, its name in the id, a description, and the requirement that detects
 * the change.
 */
const SIGNING_LEVELS: [Level, string, string, string][] = [
  ["results", "bundle", "the campaign is unchanged", GRAPH],
  ["campaigns", "campaign", "the campaign is signed again, but not the statement", "AQS-GRAPH-MISMATCH"],
  ["statement", "statement", "everything but the status is signed again", "AQS-STATUS-CHAIN"],
];

const inBundle = (step: AqsStep) => signedUpTo("results", step);

export const results: AqsFamily = {
  name: "results",
  groups: [
    {
      twin: variation(
        "valid",
        VALID,
        "One of seven results failed, and the policy does not name that test",
        sevenResults,
      ),
      changes: [
        ...TAMPERINGS.flatMap(({ name, description, step, cites }) => [
          ...SIGNING_LEVELS.map(([level, upTo, levelDescription, requirement]) =>
            defect(
              `${name}-in-${upTo}`,
              level === "results" || (level === "campaigns" && name === "failure-omitted")
                ? [...cites, requirement]
                : requirement,
              `${description}; ${levelDescription}`,
              signedUpTo(level, step),
            ),
          ),
          variation(`${name}-by-all`, VALID, `${description}, and every party signs again`, step),
        ]),
        defect("first-omitted", GRAPH, "The first result is not in the bundle", inBundle(omitted(0))),
        defect("last-omitted", GRAPH, "The last result is not in the bundle", inBundle(omitted(-1))),
        defect(
          "all-omitted",
          ["AQS-OMISSION", GRAPH],
          "No result is in the bundle",
          inBundle(withListedResults(() => [])),
        ),
        defect(
          "failure-replaced",
          ["AQS-OMISSION", GRAPH],
          "A copy of a passing result replaces the failing one",
          inBundle(withListedResults((listed) => listed.with(FAILURE, at(listed, 0)))),
        ),
        defect(
          "failure-unlisted",
          ["BINDING-GRAPH", GRAPH],
          "The bundle contains the failing result, but every party signed without it",
          edited(
            ({ bundle }) => at(bundle.campaigns, 0),
            (campaign) => ({ results: campaign.results.toSpliced(FAILURE, 1) }),
          ),
        ),
        defect(
          "first-two-swapped",
          ["BINDING-GRAPH", GRAPH],
          "The first two results are swapped in the bundle",
          inBundle(reordered(0)),
        ),
        defect(
          "last-two-swapped",
          ["BINDING-GRAPH", GRAPH],
          "The last two results are swapped in the bundle",
          inBundle(reordered(5)),
        ),
        variation(
          "any-order",
          VALID,
          "The bundle contains the results in reverse, and the format allows any order",
          { facts: ["free-result-order"] },
          inBundle(withListedResults((listed) => listed.toReversed())),
        ),
        defect(
          "repeated-in-bundle",
          ["BINDING-GRAPH", GRAPH, DISTINCT],
          "The bundle contains the last result twice",
          inBundle(repeated(-1)),
        ),
        defect(
          "repeated-by-all",
          DISTINCT,
          "The first result is listed again at the end, and every party signs again",
          repeated(0),
        ),
        defect(
          "repeated-next-by-all",
          DISTINCT,
          "The last result is listed twice, and every party signs again",
          repeated(-1),
        ),
        defect(
          "run-with-two-outcomes",
          DISTINCT,
          "One run of a test has both failed and passed",
          needs("result-origin"),
          withResults((usual) => [...usual, passing("sarcasm")]),
        ),
        variation(
          "second-run",
          VALID,
          "The test that failed passes in a second run",
          withResults((usual) => [...usual, passing("sarcasm", 2)]),
        ),
        variation(
          "names-run-together",
          VALID,
          "Run 11 of `t` and run 1 of `t1` are both present",
          needs("result-origin"),
          withResults((usual) => [...usual, passing("t", 11), passing("t1", 1)]),
        ),
        defect(
          "first-of-other-campaign",
          DISTINCT,
          "The first result names another campaign",
          needs("result-origin"),
          edited(resultAt(0), { campaign: "campaign-0" }),
        ),
        defect(
          "last-of-other-campaign",
          DISTINCT,
          "The last result names a campaign whose id begins with the id of the right campaign",
          needs("result-origin"),
          edited(resultAt(-1), { campaign: "campaign-10" }),
        ),
      ],
    },
  ],
};
