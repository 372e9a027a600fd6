import { attempt } from "../errors.ts";
import { runVerifier, type StatusReport, type Step, type Verification, type Verifier } from "../verification.ts";
import type { Bundle } from "./artifacts.ts";
import * as binding from "./binding-checks.ts";
import * as candidate from "./candidate-checks.ts";
import type { Context } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import * as graph from "./graph-checks.ts";
import { OPENING, type Opening, openBundle, type Source, wholeBundle } from "./open.ts";
import * as replay from "./replay.ts";
import * as runtime from "./runtime-checks.ts";
import * as signature from "./signature-checks.ts";
import { isAccepted } from "./signature-checks.ts";
import * as status from "./status-checks.ts";
import { isAbout } from "./status-checks.ts";
import { readContext, type Trust } from "./trust.ts";
import { keptFor, SETTLED } from "./verified-evidence.ts";

/** The draft's "Qualification Verification". FORM_CHECKS run earlier, when each envelope is decoded. */
export const STEPS: readonly Step<Evidence, Trust>[] = [
  // 1. Envelope and signature
  signature.checkSignersPinned,
  signature.checkSigned,
  "VERIFIED",
  signature.checkAccepted,
  "ACCEPTED",

  // 2. Complete campaign graph
  ...graph.CAMPAIGN_CHECKS,
  graph.checkStatementHead,
  graph.checkStatementGraph,

  // 3. Candidate identity
  candidate.checkManifestShape,
  candidate.checkManifestKinds,
  candidate.checkManifestElementsDistinct,
  candidate.checkResultCandidates,
  candidate.checkCampaignCandidates,
  candidate.checkStatementCandidate,
  candidate.checkMeasurementCandidate,
  candidate.checkAliasesResolved,
  candidate.checkResolutionsAgree,
  candidate.checkResolutionPeriods,

  // 4. Assignment and policy binding
  binding.checkStatementTenant,
  binding.checkStatementAssignment,
  binding.checkStatementPolicy,
  binding.checkCampaignTenants,
  binding.checkResolutionTenants,
  binding.checkCampaignAssignments,
  binding.checkCampaignPolicies,

  // 5. Predicate replay
  ...replay.REPLAY_CHECKS,
  "SATISFIED",
  replay.checkStatementResult,

  // 6. Statement time
  binding.checkCreatedAfterCampaigns,
  binding.checkCreatedByNow,
  binding.checkExpiry,

  // 7. Current status
  status.checkStatusPresent,
  ...status.CHAIN_CHECKS,
  status.checkNotRolledBack,
  status.checkNotForked,
  status.checkNoEarlierFinalState,
  status.checkHeadState,
  status.checkHeadIssuedByNow,
  status.checkNextUpdate,
  status.checkStatusAge,

  // 8. Runtime candidate measurement
  runtime.checkMeasurementMethod,
  runtime.checkMeasuredByNow,
  runtime.checkMeasurementAge,
  runtime.checkMeasurementTenant,
  runtime.checkMeasurementAssignment,
  runtime.checkMeasurementRequest,
  runtime.checkNoElementMissing,
  runtime.checkNoElementAdded,
  runtime.checkNoElementChanged,
  "EXACT_MATCH",
  runtime.checkVocabulary,
  runtime.checkScope,
  "IN_SCOPE",
];

export interface VerifyingSteps extends Opening {
  readonly steps: readonly Step<Evidence, Trust>[];
}

export const VERIFYING_STEPS: VerifyingSteps = { ...OPENING, steps: STEPS };

export function runVerifying(rules: VerifyingSteps, bundle: unknown, context: Context): Verification {
  return runVerifier(verifierFor(rules, bundle), bundle, readContext(context));
}

/** An `evidence` that `verifyEvidence` did not return is an unknown member like any other. */
export function verifierFor(rules: VerifyingSteps, bundle: unknown): Verifier<Evidence, Trust> {
  const kept = attempt(() => keptFor(Object(bundle).evidence));
  const source = kept ?? wholeBundle(rules);
  return {
    open: (given, trust) => openBundle(rules, source, given, trust),
    steps: kept ? rules.steps.filter((step) => !SETTLED.has(step)) : rules.steps,
    reportStatus: (given, trust, evidence) => reportStatus(evidence ?? openStatusOnly(source, given as Bundle, trust)),
    besides: kept?.size,
  };
}

type Status = { readonly statement: { readonly digest: string }; readonly status: Evidence["status"] };

/** Decodes each status entry separately, so that a broken envelope cannot hide a revocation. */
function openStatusOnly(source: Source, bundle: Bundle, trust: Trust): Status {
  const open = (entry: unknown, index: number) => attempt(() => source.statusEntry(entry, index, trust)) ?? [];
  return {
    statement: { digest: source.statementDigest(bundle) },
    status: Array.isArray(bundle.status) ? bundle.status.flatMap(open) : [],
  };
}

function reportStatus({ statement, status }: Status): StatusReport {
  const authentic = status.filter((entry) => isAccepted(entry) && isAbout(entry, statement.digest));
  return {
    statement: statement.digest,
    status: authentic.map(({ digest, predicate: { sequence, previous, state, authority } }) => {
      return { sequence, digest, previous, state, authority };
    }),
  };
}

/**
 * Verifies a `dsse-v1` bundle in the draft's order. QUALIFIED is evidence for an authorization, never one itself.
 * The bundle may be `{ evidence, status, measurement }`, with the result of `verifyEvidence`.
 *
 * Never throws because of the bundle's contents. Throws a `TypeError` if the context is wrong.
 */
export function verifyQualification(bundle: unknown, context: Context): Verification {
  return runVerifying(VERIFYING_STEPS, bundle, context);
}
