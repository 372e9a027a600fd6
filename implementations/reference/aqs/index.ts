export { digestEnvelope, type Envelope } from "./dsse.ts";
export { appendStatus, type StatusInput } from "./dsse-v1/append-status.ts";
export type { Bundle, Element, ElementKind, EvaluationBundle, Manifest, Versioned } from "./dsse-v1/artifacts.ts";
export type {
  Assignment,
  Context,
  CoveredChange,
  EvidenceContext,
  IssuingContext,
  Party,
  Policy,
  ProtectedRequest,
  PublicJwk,
} from "./dsse-v1/context.ts";
export { type IssueOptions, issueStatement } from "./dsse-v1/issue.ts";
export { type ObservedCampaign, type Replay, replayPolicy } from "./dsse-v1/replay.ts";
export {
  buildManifest,
  type ElementInput,
  type MeasurementInput,
  type ResolutionInput,
  signMeasurement,
  signResolution,
} from "./dsse-v1/sign-candidate.ts";
export { type CampaignInput, type ResultInput, signCampaign, signResult } from "./dsse-v1/sign-evaluation.ts";
export type { Signer, SigningKey } from "./dsse-v1/signer.ts";
export { type VerifiedEvidence, verifyEvidence } from "./dsse-v1/verified-evidence.ts";
export { verifyQualification } from "./dsse-v1/verify.ts";
export type { EmiliaCampaign, EmiliaContext, EmiliaOptions, EmiliaPolicy } from "./emilia-v2/context.ts";
export { verifyEmiliaQualification } from "./emilia-v2/verify.ts";
export { AqsError, type AqsErrorCode } from "./errors.ts";
export { type AuthorityInput, signAuthorityEvidence } from "./gate/authority.ts";
export { type ActionField, type ActionType, type CaidResult, computeCaid } from "./gate/caid.ts";
export { createGate, type GateOptions } from "./gate/gate.ts";
export type { GateLog } from "./gate/log.ts";
export {
  openPostgresStore,
  type PostgresClient,
  type PostgresPool,
  type PostgresStoreOptions,
} from "./gate/postgres-store.ts";
export { createMemoryStore, type GateStore } from "./gate/store.ts";
export type {
  Action,
  ActionName,
  ActionState,
  Admission,
  AdmissionOptions,
  AdmittedAction,
  Authorization,
  Finding,
  Gate,
  GateContext,
  Invocation,
  InvokedAction,
} from "./gate/types.ts";
export type { Suite } from "./keys.ts";
export type { AuthenticStatus, Claims, Qualified, StatusPosition, Unqualified, Verification } from "./verification.ts";
