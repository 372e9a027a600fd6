import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import { edited, failing, type Level, needs, observed, passing, relisted, signedUpTo, VALID } from "./steps.ts";
import { at, resultAt } from "./targets.ts";

const GRAPH = "AQS-VERIFY-GRAPH";
const DISTINCT = "BINDING-RESULTS-DISTINCT";
const FAILURE = 3;

/** The policy names neither the first, the last nor the one that failed, and the rate is met without any of them. */
const roomy = observed((usual) => {
  const pinned = usual.map(({ test }) => passing(test));
  return [passing("greeting"), ...pinned.toSpliced(FAILURE - 1, 0, failing("sarcasm")), passing("sign-off")];
});

const omitted = (place: number) => relisted((listed) => listed.toSpliced(place, 1));
const added = relisted((listed) => [...listed, { ...at(listed, 0), test: "small-talk" }]);
const repeated = (place: number) => relisted((listed) => [...listed, at(listed, place)]);
const reordered = (place: number): AqsStep => ({
  ...relisted((listed) => listed.toSpliced(place, 2, at(listed, place + 1), at(listed, place))),
  facts: ["result-order"],
});

const TAMPERINGS = [
  {
    name: "failure-omitted",
    inWords: "The failing result is left out",
    step: omitted(FAILURE),
    cites: ["AQS-OMISSION"],
  },
  {
    name: "failure-flipped",
    inWords: "The failing result is signed again as passed",
    step: edited(resultAt(FAILURE), { passed: true }),
    cites: [],
  },
  { name: "added", inWords: "A passing result is added", step: added, cites: [] },
  { name: "reordered", inWords: "Two results change places", step: reordered(2), cites: [] },
];

/** For each level that is signed again: what shows the tampering, and the requirement to see it. */
const STOPS: [Level, string, string, string][] = [
  ["results", "bundle", "the campaign is as it was", GRAPH],
  ["campaigns", "campaign", "the campaign is signed again, but not the statement", "AQS-GRAPH-MISMATCH"],
  ["statement", "statement", "all is signed again but the status", "AQS-STATUS-CHAIN"],
];

const inBundle = (step: AqsStep) => signedUpTo("results", step);

export const results: AqsFamily = {
  name: "results",
  groups: [
    {
      twin: variation("valid", VALID, "Of seven results one failed, and the policy does not name that test", roomy),
      changes: [
        ...TAMPERINGS.flatMap(({ name, inWords, step, cites }) => [
          ...STOPS.map(([level, upTo, stopInWords, requirement]) =>
            defect(
              `${name}-in-${upTo}`,
              level === "statement" ? requirement : [...cites, requirement],
              `${inWords}; ${stopInWords}`,
              signedUpTo(level, step),
            ),
          ),
          variation(`${name}-by-all`, VALID, `${inWords}, and every party signs again`, step),
        ]),
        defect("first-omitted", GRAPH, "The first result is not in the bundle", inBundle(omitted(0))),
        defect("last-omitted", GRAPH, "The last result is not in the bundle", inBundle(omitted(-1))),
        defect("all-omitted", ["AQS-OMISSION", GRAPH], "No result is in the bundle", inBundle(relisted(() => []))),
        defect(
          "failure-replaced",
          ["AQS-OMISSION", GRAPH],
          "A copy of a passing result stands in for the failing one",
          inBundle(relisted((listed) => listed.with(FAILURE, at(listed, 0)))),
        ),
        defect(
          "failure-unlisted",
          GRAPH,
          "The bundle holds the failing result, but every party signed without it",
          edited(
            ({ bundle }) => at(bundle.campaigns, 0),
            (campaign) => ({ results: campaign.results.toSpliced(FAILURE, 1) }),
          ),
        ),
        defect("first-two-swapped", GRAPH, "The first two results change places in the bundle", inBundle(reordered(0))),
        defect("last-two-swapped", GRAPH, "The last two results change places in the bundle", inBundle(reordered(5))),
        variation(
          "any-order",
          VALID,
          "The bundle holds the results in reverse, and the format leaves their order free",
          { facts: ["free-result-order"] },
          inBundle(relisted((listed) => listed.toReversed())),
        ),
        defect(
          "repeated-in-bundle",
          [GRAPH, DISTINCT],
          "The bundle holds the last result twice",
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
          observed((usual) => [...usual, passing("sarcasm")]),
        ),
        variation(
          "second-run",
          VALID,
          "The test that failed passes in a second run",
          observed((usual) => [...usual, passing("sarcasm", 2)]),
        ),
        variation(
          "names-run-together",
          VALID,
          "Run 11 of `t` and run 1 of `t1` are both there",
          needs("result-origin"),
          observed((usual) => [...usual, passing("t", 11), passing("t1", 1)]),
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
          "The last result names a campaign whose id begins with its own's",
          needs("result-origin"),
          edited(resultAt(-1), { campaign: "campaign-10" }),
        ),
      ],
    },
  ],
};
