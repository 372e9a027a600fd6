import { type Fault, faultsOf } from "../variant.ts";
import { ISSUE_EVIDENCE_FAULTS } from "./issue/evidence.ts";
import { ISSUE_POLICY_FAULTS } from "./issue/policy.ts";
import { ISSUE_STATEMENT_FAULTS } from "./issue/statement.ts";
import { ISSUE_SIZE_FAULTS, VERIFY_SIZE_FAULTS } from "./sizes.ts";
import { CANDIDATE_FAULTS } from "./verify/candidate.ts";
import { ENVELOPE_FAULTS } from "./verify/envelope.ts";
import { GRAPH_FAULTS } from "./verify/graph.ts";
import { POLICY_FAULTS } from "./verify/policy.ts";
import { RARE_FAULTS } from "./verify/rare-values.ts";
import { RUNTIME_FAULTS } from "./verify/runtime.ts";
import { SIGNATURE_FAULTS } from "./verify/signature.ts";
import { REPLY_FAULTS, STATEMENT_FAULTS } from "./verify/statement.ts";
import { STATUS_FAULTS } from "./verify/status.ts";
import { TRUST_FAULTS } from "./verify/trust.ts";

const VERIFY_FAULTS = faultsOf("aqs.verify", [
  ...ENVELOPE_FAULTS,
  ...SIGNATURE_FAULTS,
  ...TRUST_FAULTS,
  ...GRAPH_FAULTS,
  ...CANDIDATE_FAULTS,
  ...POLICY_FAULTS,
  ...STATEMENT_FAULTS,
  ...STATUS_FAULTS,
  ...RUNTIME_FAULTS,
  ...REPLY_FAULTS,
  ...VERIFY_SIZE_FAULTS,
  ...RARE_FAULTS,
]);

const ISSUE_FAULTS = faultsOf("aqs.issue", [
  ...ISSUE_EVIDENCE_FAULTS,
  ...ISSUE_POLICY_FAULTS,
  ...ISSUE_STATEMENT_FAULTS,
  ...ISSUE_SIZE_FAULTS,
]);

export const AQS_FAULTS: readonly Fault[] = [...VERIFY_FAULTS, ...ISSUE_FAULTS];
