// Steps 4 and 6: the evidence must be bound to the right tenant, assignment and policy, and be valid now.
import { refuse } from "../errors.ts";
import type { Artifact, Evaluation, Evidence, Qualification } from "./evidence.ts";
import type { IssuingTrust, Terms } from "./trust.ts";

export function checkCampaignTenants({ campaigns }: Evaluation, { tenant }: Terms): void {
  requireBound(campaigns, "tenant", tenant);
}

export function checkCampaignAssignments({ campaigns }: Evaluation, { assignmentDigest }: Terms): void {
  requireBound(campaigns, "assignment", assignmentDigest);
}

export function checkCampaignPolicies({ campaigns }: Evaluation, { policyDigest }: Terms): void {
  requireBound(campaigns, "policy", policyDigest);
}

/** An alias may name one thing for one tenant and another for the next. */
export function checkResolutionTenants({ resolutions }: Evaluation, { tenant }: Terms): void {
  requireBound(resolutions, "tenant", tenant);
}

export function checkStatementTenant({ statement }: Qualification, { tenant }: Terms): void {
  requireBound([statement], "tenant", tenant);
}

export function checkStatementAssignment({ statement }: Qualification, { assignmentDigest }: Terms): void {
  requireBound([statement], "assignment", assignmentDigest);
}

export function checkStatementPolicy({ statement }: Qualification, { policyDigest }: Terms): void {
  requireBound([statement], "policy", policyDigest);
}

function requireBound<Member extends "tenant" | "assignment" | "policy">(
  artifacts: readonly Artifact<Record<Member, string>>[],
  member: Member,
  pinned: string,
): void {
  const invalid = artifacts.find(({ predicate }) => predicate[member] !== pinned);
  if (invalid) refuse(`${member}_mismatch`, `${invalid.path} is bound to another ${member}`);
}

export function checkCreatedAfterCampaigns({ campaigns, statement }: Qualification): void {
  const invalid = campaigns.find(({ predicate }) => predicate.completedAt > statement.predicate.createdAt);
  if (invalid) refuse("time_invalid", `${invalid.path} completes after the statement was created`);
}

export function checkCreatedByNow({ statement }: Evidence, { now }: IssuingTrust): void {
  if (statement.predicate.createdAt > now) refuse("time_invalid", "The statement is dated in the future");
}

export function checkExpiry({ statement }: Evidence, { now }: IssuingTrust): void {
  if (now >= statement.predicate.expiresAt) refuse("expired", "The statement has expired");
}

/** An issuer's counterpart of `checkCreatedAfterCampaigns`. */
export function checkCampaignsOver({ campaigns }: Evaluation, { now }: IssuingTrust): void {
  const invalid = campaigns.find(({ predicate }) => predicate.completedAt > now);
  if (invalid) refuse("time_invalid", `${invalid.path} completes in the future`);
}
