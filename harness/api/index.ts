export type {
  AuthorizeReply,
  AuthorizeRequest,
  DigestReply,
  DigestRequest,
  IssueReply,
  IssueRequest,
  VerifyReply,
  VerifyRequest,
} from "../drafts/aacp/messages.ts";
export type {
  LifecycleReply,
  LifecycleRequest,
  QualifyReply,
  QualifyRequest,
  StatementReply,
  StatementRequest,
} from "../drafts/aqs/messages.ts";
export type { Description } from "../protocol/adapter.ts";
export type { Outcome, Verdict } from "../protocol/names.ts";
export type { Report, Result } from "../protocol/report.ts";
export { check } from "./check.ts";
export type { AdapterModule, CheckOptions, CheckTarget } from "./check-options.ts";
