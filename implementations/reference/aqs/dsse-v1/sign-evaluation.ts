// The artifacts that an evaluator signs. Each function throws a TypeError for a wrong argument.

import * as v from "valibot";
import { ANYTHING, type Members, NON_EMPTY_ARRAY, strictObject, TEXT, TEXTS } from "../../validation.ts";
import { digestJson, type Envelope } from "../dsse.ts";
import { areDistinct, requireArgument } from "../input.ts";
import type { Campaign, Manifest, TestResult, Versioned } from "./artifacts.ts";
import type { Assignment, Policy } from "./context.ts";
import { campaignGraph, subjectOf } from "./evidence.ts";
import { CAMPAIGN, RESULT, TIME, VERSIONED } from "./forms.ts";
import { type OwnArtifact, readOwn } from "./open.ts";
import { requireManifest } from "./sign-candidate.ts";
import { readSigner, requirePredicate, type Signer, signArtifact } from "./signer.ts";
import { ASSIGNMENT, POLICY } from "./trust.ts";

export interface ResultInput {
  readonly manifest: Manifest;
  /** The `id` of the campaign that will list it. */
  readonly campaign: string;
  readonly test: string;
  /** Distinguishes the runs of one test. Default: 0. */
  readonly run?: number | undefined;
  readonly outcome: TestResult["outcome"];
  /** The invariants that this run violated. Default: none. */
  readonly violations?: readonly string[] | undefined;
}

export interface CampaignInput {
  readonly manifest: Manifest;
  readonly id: string;
  readonly tenant: string;
  readonly assignment: Assignment;
  readonly policy: Policy;
  /** The harness that was actually used. A verifier compares it with the one in the policy. */
  readonly harness: Versioned;
  readonly suite: Versioned;
  readonly startedAt: number;
  readonly completedAt: number;
  /** All of its results in order, including failures. */
  readonly results: readonly Envelope[];
  /** The campaign before this one, if there is one. */
  readonly previous?: Envelope | undefined;
}

// Unknown members are rejected, because a misspelt `violations` would otherwise be ignored.
const RESULT_INPUT = strictObject({
  manifest: ANYTHING,
  campaign: TEXT,
  test: TEXT,
  run: v.optional(RESULT.members.run),
  outcome: RESULT.members.outcome,
  violations: v.optional(TEXTS),
} satisfies Members<ResultInput>);

const CAMPAIGN_INPUT = strictObject({
  manifest: ANYTHING,
  id: TEXT,
  tenant: TEXT,
  assignment: ASSIGNMENT,
  policy: POLICY,
  harness: VERSIONED,
  suite: VERSIONED,
  startedAt: TIME,
  completedAt: TIME,
  results: NON_EMPTY_ARRAY,
  previous: ANYTHING,
} satisfies Members<CampaignInput>);

/** Signs the result of one run of one test. */
export function signResult(input: ResultInput, evaluator: Signer): Envelope {
  requireArgument("result", input, RESULT_INPUT);
  const signer = readSigner(evaluator);
  const { manifest, campaign, test, run = 0, outcome, violations = [] } = input;
  requireManifest(manifest);
  const predicate = { evaluator: signer.id, campaign, test, run, outcome, violations };
  requirePredicate("result", RESULT, predicate);
  return signArtifact({ form: RESULT, subjects: { "candidate-manifest": digestJson(manifest) }, predicate }, signer);
}

/** Signs a campaign over the results that `signResult` returned for it. */
export function signCampaign(input: CampaignInput, evaluator: Signer): Envelope {
  requireArgument("campaign", input, CAMPAIGN_INPUT);
  const signer = readSigner(evaluator);
  const { manifest, assignment, policy, results: envelopes, previous: before, ...described } = input;
  requireManifest(manifest);
  const manifestDigest = digestJson(manifest);
  const results = envelopes.map((envelope, index) => readOwn(RESULT, `campaign.results[${index}]`, envelope));
  const links = {
    results: results.map(({ digest }) => digest),
    previous: before === undefined ? null : readOwn(CAMPAIGN, "campaign.previous", before).digest,
  };
  const bound = { evaluator: signer.id, assignment: digestJson(assignment), policy: digestJson(policy) };
  const predicate = { ...described, ...bound, ...links, graph: campaignGraph(links) };
  requirePredicate("campaign", CAMPAIGN, predicate);
  requireConsistent(predicate, results, manifestDigest);
  return signArtifact({ form: CAMPAIGN, subjects: { "candidate-manifest": manifestDigest }, predicate }, signer);
}

/** Reports mistakes while the evaluator can still fix them. A verifier would find them much later. */
function requireConsistent(campaign: Campaign, results: readonly OwnArtifact<TestResult>[], manifest: string): void {
  if (campaign.completedAt < campaign.startedAt) throw new TypeError("campaign completes before it starts");
  const invalid = results.find(
    (result) =>
      result.predicate.campaign !== campaign.id ||
      result.predicate.evaluator !== campaign.evaluator ||
      subjectOf(result, "candidate-manifest") !== manifest,
  );
  if (invalid) throw new TypeError(`${invalid.path} belongs to another campaign, evaluator or manifest`);
  if (!areDistinct(results.map(({ predicate: { run, test } }) => `${run} ${test}`))) {
    throw new TypeError("campaign.results has two results for the same run of a test");
  }
}
