// Step 2, first part: campaigns, their reports and their results make one graph.
import { digestJson, serialize, toSubject } from "../dsse.ts";
import { refuse } from "../errors.ts";
import { areDistinct } from "../input.ts";
import type { Outcome, Plan, TestResult } from "./artifacts.ts";
import { type Artifact, campaignsOf, type Evidence, subjectAt } from "./evidence.ts";

export function checkCampaignLineage({ plans }: Evidence): void {
  const invalid = plans.find(
    ({ body }, index) => body.predicate.predecessor_campaign_payload_digest !== (plans[index - 1]?.digest ?? null),
  );
  if (invalid) refuse("campaign_invalid", `${invalid.path} does not link to the previous campaign`);
}

export function checkOneReportEach({ plans, reports }: Evidence): void {
  const reported = new Set(reports.map(({ body }) => body.predicate.campaign_payload_digest));
  if (reports.length !== plans.length || !plans.every(({ digest }) => reported.has(digest))) {
    refuse("campaign_invalid", "Each campaign must have exactly one evaluation evidence");
  }
}

export function checkResultsDistinct({ results }: Evidence): void {
  if (!areDistinct(results.map(({ digest }) => digest)))
    refuse("results_mismatch", "The bundle has a duplicate test result");
}

export function checkCitedResultsPresent(evidence: Evidence): void {
  const invalid = citationsOf(evidence).find(({ result }) => !result);
  if (invalid) refuse("results_mismatch", `${invalid.path} cites a test result that is missing`);
}

export function checkResultsCitedOnce(evidence: Evidence): void {
  if (!areDistinct(citationsOf(evidence).map(({ digest }) => digest))) {
    refuse("results_mismatch", "Two outcomes cite the same test result");
  }
}

export function checkResultsAllCited(evidence: Evidence): void {
  const cited = new Set(citationsOf(evidence).map(({ digest }) => digest));
  const invalid = evidence.results.find(({ digest }) => !cited.has(digest));
  if (invalid) refuse("results_mismatch", `No outcome cites ${invalid.path}`);
}

export function checkResultVerdicts(evidence: Evidence): void {
  for (const { outcome, result } of citationsOf(evidence)) {
    if (result && result.body.predicate.result !== (outcome === "PASS" ? "PASSED" : "FAILED")) {
      refuse("results_mismatch", `${result.path} disagrees with the outcome that cites it`);
    }
  }
}

export function checkResultConfigurations(evidence: Evidence): void {
  const expected = new Map(evidence.plans.map(({ body }) => [body.predicate, configurationOf(body.predicate)]));
  for (const { plan, result } of citationsOf(evidence)) {
    if (result && serialize(result.body.predicate.configuration) !== expected.get(plan)) {
      refuse("results_mismatch", `${result.path} does not have its campaign's configuration`);
    }
  }
}

function configurationOf(plan: Plan): string {
  return serialize([
    toSubject("environment", plan.environment_digest),
    toSubject("evaluator-configuration", plan.evaluator_configuration_digest),
    toSubject("harness", plan.harness_digest),
  ]);
}

interface Citation {
  readonly path: string;
  readonly plan: Plan;
  readonly outcome: Outcome["outcome"];
  readonly digest: string;
  readonly result: Artifact<{ readonly predicate: TestResult }> | undefined;
}

function citationsOf(evidence: Evidence): Citation[] {
  const byDigest = new Map(evidence.results.map((result) => [result.digest, result]));
  return campaignsOf(evidence).flatMap(({ path, plan, report }) =>
    report.terminal_outcomes.flatMap(({ outcome, test_result_payload_digest: digest }) =>
      digest === null ? [] : { path, plan, outcome, digest, result: byDigest.get(digest) },
    ),
  );
}

export function checkStatementHead({ statement, plans }: Evidence): void {
  if (subjectAt(statement, 1) !== plans.at(-1)?.digest) {
    refuse("graph_mismatch", "The statement is not about the last campaign");
  }
}

export function checkStatementGraph(evidence: Evidence): void {
  const digests = (artifacts: readonly { digest: string }[]) => artifacts.map(({ digest }) => digest);
  const graph = digestJson({
    profile: "EP-QUALIFICATION-GRAPH-v1",
    campaign_payload_digests: digests(evidence.plans),
    test_result_payload_digests: digests(evidence.results).sort(),
    agent_evaluation_evidence_payload_digests: digests(campaignsOf(evidence)),
  });
  if (subjectAt(evidence.statement, 2) !== graph) {
    refuse("graph_mismatch", "The statement is about another qualification graph");
  }
}
