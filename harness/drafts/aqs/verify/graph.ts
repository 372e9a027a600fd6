// The qualification graph: several campaigns, their links, and what the statement covers.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { HOUR } from "../scenario.ts";
import { at, campaignAt, POSITIONS, resultAt, theStatement } from "./selectors.ts";
import {
  campaigns,
  edgeAt,
  edited,
  needs,
  onLinked,
  onScenario,
  signedUpTo,
  VALID,
  withListedResults,
  withPresentedCampaigns,
  withResults,
} from "./steps.ts";

const GRAPH = "AQS-VERIFY-GRAPH";
const MISMATCH = "AQS-GRAPH-MISMATCH";

/** Other campaigns still have a result for that test. */
const failureOmitted = (campaign: number) =>
  withListedResults((listed) => listed.filter(({ passed }) => passed), campaign);

const withDuration = (campaign: number, seconds: number) => ({
  ...edited(campaignAt(campaign), ({ completedAt }) => ({ startedAt: completedAt - seconds })),
  ...edgeAt(seconds),
});

const firstCutOff = onLinked((linked, scenario) => {
  campaignAt(1)(linked).previous = undefined;
  withPresentedCampaigns((all) => all.slice(1)).linked?.(linked, scenario);
});

export const graph: AqsFamily = {
  name: "graph",
  groups: [
    {
      twin: variation("valid", VALID, "There are three campaigns", campaigns(3)),
      changes: [
        ...POSITIONS.flatMap(([position, index]) => [
          defect(
            `${position}-failure-omitted`,
            ["AQS-OMISSION", GRAPH],
            `The failing result of the ${position} campaign is not in the bundle`,
            signedUpTo("results", failureOmitted(index)),
          ),
          defect(
            `${position}-failure-omitted-in-campaign`,
            ["AQS-OMISSION", MISMATCH],
            `The ${position} campaign is signed again without its failing result, but the statement is not`,
            signedUpTo("campaigns", failureOmitted(index)),
          ),
          defect(
            `${position}-campaign-omitted`,
            [GRAPH, MISMATCH],
            `The ${position} campaign and its results are not in the bundle`,
            signedUpTo(
              "campaigns",
              withPresentedCampaigns((all) => all.toSpliced(index, 1)),
            ),
          ),
          defect(
            `${position}-ends-before-start`,
            "BINDING-TIME-ORDER",
            `The ${position} campaign completes an hour before it starts`,
            withDuration(index, -HOUR),
          ),
        ]),
        defect(
          "no-campaigns",
          GRAPH,
          "The bundle has no campaign and no result",
          edited(({ bundle }) => bundle, { campaigns: [], results: [] }),
        ),
        defect(
          "head-only",
          GRAPH,
          "The statement covers only the head, which names a predecessor",
          withPresentedCampaigns((all) => all.slice(-1)),
        ),
        defect(
          "middle-skipped",
          GRAPH,
          "The statement covers the first and the last campaign, and the last names the middle one",
          withPresentedCampaigns((all) => all.toSpliced(1, 1)),
        ),
        defect(
          "out-of-order",
          ["BINDING-GRAPH", GRAPH],
          "The first two campaigns are swapped, in the bundle and in the statement",
          withPresentedCampaigns((all) => [at(all, 1), at(all, 0), at(all, 2)]),
        ),
        defect(
          "head-twice",
          ["BINDING-GRAPH", GRAPH],
          "The head appears twice, in the bundle and in the statement",
          withPresentedCampaigns((all) => [...all, at(all, -1)]),
        ),
        defect(
          "middle-unlinked",
          ["BINDING-GRAPH", GRAPH],
          "The middle campaign names no predecessor",
          edited(campaignAt(1), { previous: undefined }),
        ),
        defect(
          "head-unlinked",
          ["BINDING-GRAPH", GRAPH],
          "The head names no predecessor",
          edited(campaignAt(-1), { previous: undefined }),
        ),
        defect(
          "head-linked-to-first",
          ["BINDING-GRAPH", GRAPH],
          "The head names the first campaign as its predecessor",
          edited(campaignAt(-1), ({ previous }) => ({ previous: previous?.previous })),
        ),
        defect(
          "linked-to-other-edition",
          GRAPH,
          "The middle campaign names a predecessor that differs from the first in its id",
          edited(campaignAt(1), ({ previous }) => ({ previous: previous && { ...previous, id: "campaign-0" } })),
        ),
        defect(
          "history-cut",
          MISMATCH,
          "The campaigns are signed again without the first, but the statement is not",
          signedUpTo("campaigns", firstCutOff),
        ),
        variation("history-cut-by-all", VALID, "Every party signs again without the first campaign", firstCutOff),
        defect(
          "later-campaign",
          MISMATCH,
          "The bundle has a campaign after those that the statement covers",
          edited(theStatement, ({ graph: all }) => ({ graph: all.slice(0, -1), head: at(all, -2) })),
        ),
        defect(
          "head-is-first",
          MISMATCH,
          "The statement names the first campaign as its head",
          edited(theStatement, ({ graph: all }) => ({ head: at(all, 0) })),
        ),
        defect(
          "graph-of-head-only",
          MISMATCH,
          "The statement's graph covers only the head",
          edited(theStatement, ({ head }) => ({ graph: [head] })),
        ),
        defect(
          "graph-reversed",
          ["BINDING-GRAPH", MISMATCH],
          "The statement's graph has the campaigns in reverse",
          edited(theStatement, ({ graph: all }) => ({ graph: all.toReversed() })),
        ),
        defect(
          "results-newest-first",
          ["BINDING-GRAPH", GRAPH],
          "The bundle has the head's results first",
          needs("result-order"),
          edited(
            ({ bundle }) => bundle,
            (bundle) => ({ results: bundle.campaigns.toReversed().flatMap(({ results }) => results) }),
          ),
        ),
        defect(
          "result-in-two-campaigns",
          "BINDING-RESULTS-DISTINCT",
          "The head also lists a result of the first campaign",
          onLinked((linked, scenario) =>
            withListedResults((listed) => [...listed, at(linked.bundle.results, 0)], -1).linked?.(linked, scenario),
          ),
        ),
        defect(
          "result-of-sibling",
          "BINDING-RESULTS-DISTINCT",
          "A result that the head lists names the first campaign",
          needs("result-origin"),
          edited(resultAt(-1), { campaign: "campaign-1" }),
        ),
        defect(
          "same-id",
          "BINDING-RESULTS-DISTINCT",
          "The first and the last campaign have the same id",
          needs("result-origin"),
          onScenario((scenario) => Object.assign(at(scenario.campaigns, -1), { id: "campaign-1" })),
        ),
        variation(
          "same-run-numbers",
          VALID,
          "Two campaigns both count their runs from 1",
          needs("result-origin"),
          withResults((usual) => usual.map((result) => ({ ...result, run: 1 })), -1),
        ),
        defect(
          "ends-1s-before-start",
          "BINDING-TIME-ORDER",
          "The head completes a second before it starts",
          withDuration(-1, -1),
        ),
        variation("no-duration", VALID, "The head starts and completes in the same second", withDuration(-1, 0)),
      ],
    },
  ],
};
