import type { Step } from "../verification.ts";
import * as envelope from "./envelope-checks.ts";
import type { Evidence } from "./evidence.ts";
import * as graph from "./graph-checks.ts";
import * as outcome from "./outcome-checks.ts";
import * as qualification from "./qualification-checks.ts";
import * as runtime from "./runtime-checks.ts";
import * as status from "./status-checks.ts";
import type { Trust } from "./trust.ts";

/** The format's rules, in the draft's order. FORM_CHECKS run earlier, when each envelope is decoded. */
export const STEPS: readonly Step<Evidence, Trust>[] = [
  // 1. Envelope and signature
  envelope.checkProfileMarker,
  envelope.checkKeysKnown,
  envelope.checkSignatures,
  "VERIFIED",
  envelope.checkThresholds,
  "ACCEPTED",

  // 2. Complete campaign graph
  graph.checkCampaignLineage,
  graph.checkOneReportEach,
  outcome.checkBatchesAsPlanned,
  outcome.checkOutcomeCounts,
  outcome.checkOutcomesRoot,
  outcome.checkReportPeriod,
  outcome.checkOutcomePeriods,
  outcome.checkOutcomesPlanned,
  outcome.checkOutcomeScenarios,
  outcome.checkChallengeProofs,
  outcome.checkChallengesDistinct,
  outcome.checkNoOutcomeOmitted,
  outcome.checkNoAttemptOmitted,
  graph.checkResultsDistinct,
  graph.checkCitedResultsPresent,
  graph.checkResultsCitedOnce,
  graph.checkResultsAllCited,
  graph.checkResultVerdicts,
  graph.checkResultConfigurations,
  graph.checkStatementHead,
  graph.checkStatementGraph,

  // 3. Candidate identity
  qualification.checkManifestShape,
  qualification.checkExpectedCandidate,
  qualification.checkSubjectCandidates,
  qualification.checkMeasurementCandidate,
  qualification.checkModelPinned,
  qualification.checkPinningStrength,

  // 4. Assignment and policy binding
  qualification.checkCampaignAssignments,
  qualification.checkCampaignPolicies,
  qualification.checkStatementAssignment,
  qualification.checkStatementPolicy,

  // 5. Predicate replay
  qualification.checkPolicy,
  "SATISFIED",

  // 6. Statement time
  qualification.checkCreatedAfterCampaigns,
  qualification.checkCreatedByNow,

  // 7. Current status
  status.checkObservationShape,
  status.checkNotForked,
  status.checkStatusSequence,
  status.checkStatusLinks,
  status.checkStatusTimeOrder,
  status.checkStatusAuthority,
  status.checkStatusSubjects,
  status.checkStatusBindings,
  status.checkObservedHead,
  status.checkNotRolledBack,
  status.checkNoEarlierRevocation,
  status.checkHeadState,
  status.checkObservationTime,
  status.checkObservationAge,
  status.checkNextUpdate,
  status.checkValidUntil,

  // 8. Runtime candidate measurement
  runtime.checkMeasurer,
  runtime.checkMechanism,
  runtime.checkMeasuredByNow,
  runtime.checkMeasurementAge,
  runtime.checkMeasurementRequest,
  runtime.checkExactMatch,
  "EXACT_MATCH",
  runtime.checkScope,
  "IN_SCOPE",
];
