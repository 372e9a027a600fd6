export type { Algorithm, PublicJwk } from "./algorithms.ts";
export type { IssueOptions } from "./claim-steps.ts";
export type { CredentialClaims } from "./claims.ts";
export { AacpError, type AacpErrorCode } from "./errors.ts";
export { type IssuedCredential, issueCredential } from "./issue.ts";
export { type Judgement, judgeEvaluation } from "./judge.ts";
export { buildManifest, digestManifest, type ManifestOptions } from "./manifest.ts";
export { validateProfile, validateProfileChange } from "./profile.ts";
export type { PrivateJwk, SigningOptions } from "./signer.ts";
export { Status } from "./status-list.ts";
export {
  type CreateStatusListOptions,
  createStatusList,
  type LoadStatusListOptions,
  loadStatusList,
  type SignStatusListOptions,
  type StatusList,
} from "./status-publishing.ts";
export type {
  Criterion,
  EvalSet,
  Evaluation,
  EvaluationProfile,
  EvaluationResult,
  Manifest,
  Submission,
} from "./submission.ts";
export { type AccessRequest, type AuthorizeOptions, authorizeOperation, verifyCredential } from "./verify.ts";
export type { RuntimeEvidence, TrustedIssuer, VerifyOptions } from "./verify-options.ts";
