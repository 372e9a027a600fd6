// Step 4: assignment and policy binding.
import { refuse } from "../errors.ts";
import type { Artifact, Evaluation, Evidence } from "./evidence.ts";
import type { IssuingTrust } from "./trust.ts";

export function checkCampaignTenants({ campaigns }: Evaluation, { tenant }: IssuingTrust): void {
  requireBound(campaigns, "tenant", tenant);
}

export function checkCampaignAssignments({ campaigns }: Evaluation, { assignmentDigest }: IssuingTrust): void {
  requireBound(campaigns, "assignment", assignmentDigest);
}

export function checkCampaignPolicies({ campaigns }: Evaluation, { policyDigest }: IssuingTrust): void {
  requireBound(campaigns, "policy", policyDigest);
}

/** An alias may name one thing for one tenant and another for the next. */
export function checkResolutionTenants({ resolutions }: Evaluation, { tenant }: IssuingTrust): void {
  requireBound(resolutions, "tenant", tenant);
}

export function checkStatementTenant({ statement }: Evidence, { tenant }: IssuingTrust): void {
  requireBound([statement], "tenant", tenant);
}

export function checkStatementAssignment({ statement }: Evidence, { assignmentDigest }: IssuingTrust): void {
  requireBound([statement], "assignment", assignmentDigest);
}

export function checkStatementPolicy({ statement }: Evidence, { policyDigest }: IssuingTrust): void {
  requireBound([statement], "policy", policyDigest);
}

function requireBound<Member extends "tenant" | "assignment" | "policy">(
  artifacts: readonly Artifact<Record<Member, string>>[],
  member: Member,
  pinned: string,
): void {
  const odd = artifacts.find(({ predicate }) => predicate[member] !== pinned);
  if (odd) refuse(`${member}_mismatch`, `${odd.path} is bound to another ${member}`);
}

// Step 6: statement time.

export function checkCreatedAfterCampaigns({ campaigns, statement }: Evidence): void {
  const odd = campaigns.find(({ predicate }) => predicate.completedAt > statement.predicate.createdAt);
  if (odd) refuse("time_invalid", `${odd.path} completes after the statement was created`);
}

export function checkCreatedByNow({ statement }: Evidence, { now }: IssuingTrust): void {
  if (statement.predicate.createdAt > now) refuse("time_invalid", "The statement is dated in the future");
}

export function checkExpiry({ statement }: Evidence, { now }: IssuingTrust): void {
  if (now >= statement.predicate.expiresAt) refuse("expired", "The statement has expired");
}

/** An issuer's counterpart of `checkCreatedAfterCampaigns`. */
export function checkCampaignsOver({ campaigns }: Evaluation, { now }: IssuingTrust): void {
  const odd = campaigns.find(({ predicate }) => predicate.completedAt > now);
  if (odd) refuse("time_invalid", `${odd.path} completes in the future`);
}
