import * as v from "valibot";
import { integer, strictObject } from "../../validation.ts";
import type { Envelope } from "../dsse.ts";
import { toRefusal } from "../errors.ts";
import { requireArgument, requireBoundedBundle } from "../input.ts";
import type { Check } from "../verification.ts";
import type { Statement } from "./artifacts.ts";
import * as binding from "./binding-checks.ts";
import { checkCampaignsOver } from "./binding-checks.ts";
import * as candidate from "./candidate-checks.ts";
import type { IssuingContext } from "./context.ts";
import { type Evaluation, qualificationGraph } from "./evidence.ts";
import { STATEMENT } from "./forms.ts";
import * as graph from "./graph-checks.ts";
import { OPENING, type Opening, openEvaluation } from "./open.ts";
import { REPLAY_CHECKS } from "./replay.ts";
import * as signature from "./signature-checks.ts";
import { readSigner, requirePredicate, type Signer, signArtifact } from "./signer.ts";
import { type IssuingTrust, readIssuingContext } from "./trust.ts";

export interface IssueOptions {
  /** Seconds from `now` until the statement expires. Default: 30 days. At most 3,650 days. */
  readonly lifetime?: number | undefined;
}

export interface IssuingSteps extends Opening {
  readonly checks: readonly Check<Evaluation, IssuingTrust>[];
  readonly subjects: typeof statementSubjects;
  readonly predicate: typeof statementPredicate;
  readonly signArtifact: typeof signArtifact<Statement>;
}

const DAY = 86_400;
const OPTIONS = strictObject({ lifetime: v.optional(integer(1, 3650 * DAY)) });

/** Steps 1 to 5 of verification, without the checks on a statement. */
export const ISSUING_STEPS: IssuingSteps = {
  ...OPENING,
  checks: [
    signature.checkSignersPinned,
    signature.checkSigned,
    signature.checkAccepted,

    ...graph.CAMPAIGN_CHECKS,

    candidate.checkManifestShape,
    candidate.checkManifestKinds,
    candidate.checkManifestElementsDistinct,
    candidate.checkResultCandidates,
    candidate.checkCampaignCandidates,
    candidate.checkAliasesResolved,
    candidate.checkResolutionsAgree,
    candidate.checkResolutionPeriods,

    binding.checkCampaignTenants,
    binding.checkResolutionTenants,
    binding.checkCampaignAssignments,
    binding.checkCampaignPolicies,

    ...REPLAY_CHECKS,
    checkCampaignsOver,
  ],
  subjects: statementSubjects,
  predicate: statementPredicate,
  signArtifact,
};

export function runIssuing(
  steps: IssuingSteps,
  bundle: unknown,
  context: IssuingContext,
  givenSigner: Signer,
  options: IssueOptions = {},
): Envelope {
  const trust = readIssuingContext(context);
  const signer = readSigner(givenSigner);
  requireArgument("options", options, OPTIONS);
  const evaluation = checkEvaluation(steps, bundle, trust);
  const predicate = steps.predicate(trust, signer.id, options.lifetime ?? 30 * DAY);
  return steps.signArtifact({ form: STATEMENT, subjects: steps.subjects(evaluation), predicate }, signer);
}

function checkEvaluation(steps: IssuingSteps, bundle: unknown, trust: IssuingTrust): Evaluation {
  try {
    requireBoundedBundle(bundle);
    const evaluation = openEvaluation(steps, bundle, trust);
    for (const check of steps.checks) check(evaluation, trust);
    return evaluation;
  } catch (error) {
    throw toRefusal(error);
  }
}

export function statementSubjects(evaluation: Evaluation): Record<string, string> {
  return {
    "candidate-manifest": evaluation.manifestDigest,
    "evaluation-campaign": evaluation.campaigns.at(-1)?.digest as string,
    "qualification-graph": qualificationGraph(evaluation),
  };
}

export function statementPredicate(trust: IssuingTrust, issuer: string, lifetime: number): Statement {
  const { now, tenant, assignmentDigest: assignment, policyDigest: policy } = trust;
  const expiresAt = now + lifetime;
  const predicate: Statement = { issuer, tenant, assignment, policy, createdAt: now, expiresAt, result: "QUALIFIED" };
  requirePredicate("statement", STATEMENT, predicate);
  return predicate;
}

/**
 * Checks a manifest, its campaigns and their results as a verifier would, and signs a statement that says QUALIFIED.
 *
 * Throws an `AqsError` if the evidence fails a check, and a `TypeError` if another argument is wrong.
 */
export function issueStatement(
  bundle: unknown,
  context: IssuingContext,
  signer: Signer,
  options?: IssueOptions,
): Envelope {
  return runIssuing(ISSUING_STEPS, bundle, context, signer, options);
}
