// Steps 3 to 6: candidate identity, assignment and policy binding, predicate replay and statement time.
import { digestOfSubject } from "../dsse.ts";
import { attempt, refuse } from "../errors.ts";
import { requireShape } from "../input.ts";
import { PINNING_STRENGTHS, type PinningStrength } from "./artifacts.ts";
import type { EmiliaCampaign } from "./context.ts";
import { type Campaign, campaignsOf, type Evidence, subjectAt } from "./evidence.ts";
import { MANIFEST } from "./forms.ts";
import type { Trust } from "./trust.ts";
import { parseTime } from "./values.ts";

export function checkManifestShape({ manifest }: Evidence): void {
  requireShape("candidate_manifest", manifest, MANIFEST, "manifest_invalid");
}

export function checkExpectedCandidate({ manifestDigest }: Evidence, trust: Trust): void {
  if (manifestDigest !== trust.expected_candidate_manifest_digest) {
    refuse("candidate_mismatch", "The manifest is not the expected one");
  }
}

export function checkSubjectCandidates({ plans, results, reports, statement, manifestDigest }: Evidence): void {
  const invalid = [...plans, ...results, ...reports, statement].find((one) => subjectAt(one, 0) !== manifestDigest);
  if (invalid) refuse("candidate_mismatch", `${invalid.path} is about another manifest`);
}

export function checkMeasurementCandidate({ measurement, manifestDigest }: Evidence): void {
  if (measurement.body.candidate_manifest_digest !== manifestDigest) {
    refuse("candidate_mismatch", "The measurement is about another manifest");
  }
}

/** Applies regardless of the context's minimum, because the format cannot resolve an alias. */
export function checkModelPinned({ manifest }: Evidence): void {
  if (isWeaker(manifest.static.model.pinning_strength, "VERSION_PINNED")) {
    refuse("candidate_unpinned", "The model is a mutable alias, or cannot be pinned");
  }
}

export function checkPinningStrength({ manifest }: Evidence, { minimum_model_pinning_strength: min }: Trust): void {
  if (isWeaker(manifest.static.model.pinning_strength, min)) {
    refuse("pinning_too_weak", `The model is pinned more weakly than ${min}`);
  }
}

function isWeaker(one: PinningStrength, other: PinningStrength): boolean {
  return PINNING_STRENGTHS.indexOf(one) < PINNING_STRENGTHS.indexOf(other);
}

export function checkCampaignAssignments({ plans, reports }: Evidence, trust: Trust): void {
  const expected = trust.expected_assignment_digest;
  const invalid = [...plans, ...reports].find(({ body }) => body.predicate.assignment_digest !== expected);
  if (invalid) refuse("assignment_mismatch", `${invalid.path} is bound to another assignment`);
}

export function checkCampaignPolicies({ plans, reports }: Evidence, trust: Trust): void {
  const expected = trust.expected_qualification_policy_digest;
  const invalid = [...plans, ...reports].find(({ body }) => body.predicate.qualification_policy_digest !== expected);
  if (invalid) refuse("policy_mismatch", `${invalid.path} is bound to another policy`);
}

export function checkStatementAssignment({ statement }: Evidence, trust: Trust): void {
  const [assignment] = statement.body.predicate.verifier.policies;
  if (digestOfSubject(assignment) !== trust.expected_assignment_digest) {
    refuse("assignment_mismatch", "The statement is bound to another assignment");
  }
}

export function checkStatementPolicy({ statement }: Evidence, trust: Trust): void {
  const [, policy] = statement.body.predicate.verifier.policies;
  if (digestOfSubject(policy) !== trust.expected_qualification_policy_digest) {
    refuse("policy_mismatch", "The statement is bound to another policy");
  }
}

export function checkPolicy(evidence: Evidence, { policy, expected_qualification_policy_digest: digest }: Trust): void {
  if (!policy) refuse("policy_unavailable", "No policy was supplied to replay");
  const verdict = attempt(() => policy(campaignsOf(evidence).map(forPolicy), digest));
  if (verdict === false) refuse("policy_not_met", "The campaigns do not meet the policy");
  if (verdict !== true) refuse("policy_unavailable", "The policy threw, or returned neither true nor false");
}

function forPolicy({ plan, report }: Campaign): EmiliaCampaign {
  return {
    id: plan.campaign_id,
    harness: plan.harness_digest,
    environment: plan.environment_digest,
    evaluatorConfiguration: plan.evaluator_configuration_digest,
    outcomes: report.terminal_outcomes.map(({ batch, challenge_index: challenge, attempt, outcome }) => {
      return { batch, challenge, attempt, outcome };
    }),
    measurements: report.measurements,
  };
}

export function checkCreatedAfterCampaigns({ reports, statement }: Evidence): void {
  const created = parseTime(statement.body.predicate.timeCreated);
  const invalid = reports.find(({ body }) => parseTime(body.predicate.completed_at) > created);
  if (invalid) refuse("time_invalid", `${invalid.path} completes after the statement was created`);
}

export function checkCreatedByNow({ statement }: Evidence, { now }: Trust): void {
  if (parseTime(statement.body.predicate.timeCreated) > now) {
    refuse("time_invalid", "The statement is dated in the future");
  }
}
