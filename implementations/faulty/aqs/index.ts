import { blindFaults, type Fault } from "../variant.ts";
import { ISSUE_EVIDENCE_SLIPS } from "./issue/evidence.ts";
import { ISSUE_POLICY_SLIPS } from "./issue/policy.ts";
import { ISSUE_STATEMENT_SLIPS } from "./issue/statement.ts";
import { CANDIDATE_SLIPS } from "./verify/candidate.ts";
import { ENVELOPE_SLIPS } from "./verify/envelope.ts";
import { GRAPH_SLIPS } from "./verify/graph.ts";
import { POLICY_SLIPS } from "./verify/policy.ts";
import { RUNTIME_SLIPS } from "./verify/runtime.ts";
import { SIGNATURE_SLIPS } from "./verify/signature.ts";
import { REPLY_SLIPS, STATEMENT_SLIPS } from "./verify/statement.ts";
import { STATUS_SLIPS } from "./verify/status.ts";
import { TRUST_SLIPS } from "./verify/trust.ts";

const VERIFY_FAULTS = blindFaults("aqs.verify", [
  ...ENVELOPE_SLIPS,
  ...SIGNATURE_SLIPS,
  ...TRUST_SLIPS,
  ...GRAPH_SLIPS,
  ...CANDIDATE_SLIPS,
  ...POLICY_SLIPS,
  ...STATEMENT_SLIPS,
  ...STATUS_SLIPS,
  ...RUNTIME_SLIPS,
  ...REPLY_SLIPS,
]);

const ISSUE_FAULTS = blindFaults("aqs.issue", [
  ...ISSUE_EVIDENCE_SLIPS,
  ...ISSUE_POLICY_SLIPS,
  ...ISSUE_STATEMENT_SLIPS,
]);

export const AQS_FAULTS: readonly Fault[] = [...VERIFY_FAULTS, ...ISSUE_FAULTS];
