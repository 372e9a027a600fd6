import { digestEnvelope } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { runVerifier, type StatusReport, type Step, type Verification } from "../verification.ts";
import type { Bundle } from "./artifacts.ts";
import * as binding from "./binding-checks.ts";
import * as candidate from "./candidate-checks.ts";
import type { Context } from "./context.ts";
import type { Evidence } from "./evidence.ts";
import { STATUS } from "./forms.ts";
import * as graph from "./graph-checks.ts";
import { OPENING, type Opening, openBundle, openEnvelope } from "./open.ts";
import * as replay from "./replay.ts";
import * as runtime from "./runtime-checks.ts";
import * as signature from "./signature-checks.ts";
import { isAccepted } from "./signature-checks.ts";
import * as status from "./status-checks.ts";
import { isAbout } from "./status-checks.ts";
import { readContext, type Trust } from "./trust.ts";

/** The draft's "Qualification Verification". FORM_CHECKS run earlier, when each envelope is decoded. */
export const STEPS: readonly Step<Evidence, Trust>[] = [
  // 1. Envelope and signature
  signature.checkSignersPinned,
  signature.checkSigned,
  "VERIFIED",
  signature.checkAccepted,
  "ACCEPTED",

  // 2. Complete campaign graph
  graph.checkCampaignLineage,
  graph.checkCampaignGraphs,
  graph.checkCampaignIdsDistinct,
  graph.checkCampaignPeriods,
  graph.checkResultsAsListed,
  graph.checkResultCampaigns,
  graph.checkResultEvaluators,
  graph.checkRunsDistinct,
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
  return runVerifier<Evidence, Trust>(
    {
      open: (given, trust) => openBundle(rules, given, trust),
      steps: rules.steps,
      reportStatus: (given, trust, evidence) => reportStatus(evidence ?? openStatusOnly(rules, given as Bundle, trust)),
    },
    bundle,
    readContext(context),
  );
}

type Status = { readonly statement: { readonly digest: string }; readonly status: Evidence["status"] };

/** Decodes each status entry separately, so that a broken envelope cannot hide a revocation. */
function openStatusOnly(opening: Opening, { statement, status }: Bundle, trust: Trust): Status {
  const open = (entry: unknown) => attempt(() => openEnvelope(opening, STATUS, "status", entry, trust)) ?? [];
  return {
    statement: { digest: digestEnvelope(statement) },
    status: Array.isArray(status) ? status.flatMap(open) : [],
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
 *
 * Never throws because of the bundle's contents. Throws a `TypeError` if the context is wrong.
 */
export function verifyQualification(bundle: unknown, context: Context): Verification {
  return runVerifying(VERIFYING_STEPS, bundle, context);
}
