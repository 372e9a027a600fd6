// Step 2: the complete campaign graph.
import { refuse } from "../errors.ts";
import { areDistinct } from "../input.ts";
import type { Campaign, TestResult } from "./artifacts.ts";
import {
  type Artifact,
  campaignGraph,
  type Evaluation,
  type Qualification,
  qualificationGraph,
  subjectOf,
} from "./evidence.ts";

export function checkCampaignLineage({ campaigns }: Evaluation): void {
  const invalid = campaigns.find(
    ({ predicate }, index) => predicate.previous !== (campaigns[index - 1]?.digest ?? null),
  );
  if (invalid) refuse("campaign_invalid", `${invalid.path} does not link to the previous campaign`);
}

export function checkCampaignGraphs({ campaigns }: Evaluation): void {
  const invalid = campaigns.find(({ predicate }) => predicate.graph !== campaignGraph(predicate));
  if (invalid) refuse("graph_mismatch", `${invalid.path} has the wrong graph digest`);
}

export function checkCampaignIdsDistinct({ campaigns }: Evaluation): void {
  if (!areDistinct(campaigns.map(({ predicate }) => predicate.id))) {
    refuse("campaign_invalid", "Two campaigns have the same id");
  }
}

export function checkCampaignPeriods({ campaigns }: Evaluation): void {
  const invalid = campaigns.find(({ predicate }) => predicate.completedAt < predicate.startedAt);
  if (invalid) refuse("campaign_invalid", `${invalid.path} completes before it starts`);
}

export function checkResultsAsListed({ campaigns, results }: Evaluation): void {
  const listed = campaigns.flatMap(({ predicate }) => predicate.results);
  if (listed.length !== results.length || results.some(({ digest }, index) => digest !== listed[index])) {
    refuse("results_mismatch", "The results do not match the campaigns' lists, or are in a different order");
  }
}

export function checkResultCampaigns(evaluation: Evaluation): void {
  for (const [{ id }, results] of resultsByCampaign(evaluation)) {
    const invalid = results.find(({ predicate }) => predicate.campaign !== id);
    if (invalid) refuse("results_mismatch", `${invalid.path} names a different campaign from the one that lists it`);
  }
}

export function checkResultEvaluators(evaluation: Evaluation): void {
  for (const [{ evaluator }, results] of resultsByCampaign(evaluation)) {
    const invalid = results.find(({ predicate }) => predicate.evaluator !== evaluator);
    if (invalid) refuse("results_mismatch", `${invalid.path} has a different evaluator from its campaign`);
  }
}

export function checkRunsDistinct(evaluation: Evaluation): void {
  for (const [, results] of resultsByCampaign(evaluation)) {
    if (!areDistinct(results.map(({ predicate: { run, test } }) => `${run} ${test}`))) {
      refuse("results_mismatch", "A campaign has two results for the same run of a test");
    }
  }
}

function resultsByCampaign({ campaigns, results }: Evaluation): [Campaign, Artifact<TestResult>[]][] {
  const byDigest = new Map(results.map((result) => [result.digest, result]));
  return campaigns.map(({ predicate }) => [predicate, predicate.results.flatMap((one) => byDigest.get(one) ?? [])]);
}

export function checkStatementHead({ statement, campaigns }: Qualification): void {
  if (subjectOf(statement, "evaluation-campaign") !== campaigns.at(-1)?.digest) {
    refuse("graph_mismatch", "The statement is not about the last campaign");
  }
}

export function checkStatementGraph(evidence: Qualification): void {
  if (subjectOf(evidence.statement, "qualification-graph") !== qualificationGraph(evidence)) {
    refuse("graph_mismatch", "The statement is about another qualification graph");
  }
}

/** The checks that need no statement, in their order. */
export const CAMPAIGN_CHECKS = [
  checkCampaignLineage,
  checkCampaignGraphs,
  checkCampaignIdsDistinct,
  checkCampaignPeriods,
  checkResultsAsListed,
  checkResultCampaigns,
  checkResultEvaluators,
  checkRunsDistinct,
];
