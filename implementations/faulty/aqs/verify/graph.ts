import { subjectOf } from "../../../reference/aqs/dsse-v1/evidence.ts";
import { checkCampaignGraphs } from "../../../reference/aqs/dsse-v1/graph-checks.ts";
import { areDistinct } from "../../../reference/aqs/input.ts";
import type { FaultDefinition } from "../../variant.ts";
import { headOnly, listedResults } from "../parts.ts";
import { verifier } from "./verifier.ts";

export const GRAPH_FAULTS: FaultDefinition[] = [
  {
    name: "only-head-graph",
    breaks: "AQS-CAMPAIGN-BINDS",
    how: "It computes the graph digest of the last campaign only.",
    start: () => verifier({ checkCampaignGraphs: (evidence) => checkCampaignGraphs(headOnly(evidence)) }),
  },
  {
    name: "results-in-any-order",
    breaks: "BINDING-GRAPH",
    how: "It sorts the results and the campaigns' lists before it compares them.",
    start: () =>
      verifier({
        checkResultsAsListed: (evidence) =>
          listedResults(evidence).sort().join() ===
          evidence.results
            .map(({ digest }) => digest)
            .sort()
            .join(),
      }),
  },
  {
    name: "results-zipped",
    breaks: "AQS-OMISSION",
    how: "It iterates over the presented results, and does not notice that the list is longer.",
    start: () =>
      verifier({
        checkResultsAsListed: (evidence) => {
          const listed = listedResults(evidence);
          return evidence.results.every(({ digest }, index) => digest === listed[index]);
        },
      }),
  },
  {
    name: "lineage-from-second",
    breaks: "AQS-VERIFY-GRAPH",
    how: "It checks the links from the second campaign on, so the oldest can be left out.",
    start: () =>
      verifier({
        checkCampaignLineage: ({ campaigns }) =>
          campaigns.slice(1).every(({ predicate }, index) => predicate.previous === campaigns[index]?.digest),
      }),
  },
  {
    name: "any-campaign-is-head",
    breaks: "AQS-GRAPH-MISMATCH",
    how: "It lets the statement name any campaign of the bundle as the head.",
    start: () =>
      verifier({
        checkStatementHead: ({ statement, campaigns }) =>
          campaigns.some(({ digest }) => digest === subjectOf(statement, "evaluation-campaign")),
      }),
  },
  {
    name: "runs-distinct-by-digest",
    breaks: "BINDING-RESULTS-DISTINCT",
    how: "It looks for a repeated digest, so one run counts twice if any other member differs.",
    start: () => verifier({ checkRunsDistinct: ({ results }) => areDistinct(results.map(({ digest }) => digest)) }),
  },
  {
    name: "campaign-ids-neighbours",
    breaks: "BINDING-RESULTS-DISTINCT",
    how: "It compares a campaign's id only with that of the one before it.",
    start: () =>
      verifier({
        checkCampaignIdsDistinct: ({ campaigns }) =>
          campaigns.every(({ predicate }, index) => predicate.id !== campaigns[index - 1]?.predicate.id),
      }),
  },
  {
    name: "run-key-concatenated",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It joins test and run without a separator, so run 11 of `t` repeats run 1 of `t1`.",
    start: () =>
      verifier({
        checkRunsDistinct: ({ results }) =>
          areDistinct(results.map(({ predicate: { campaign, test, run } }) => `${campaign}\n${test}${run}`)),
      }),
  },
];
