import { aacpFaults, type Fault } from "../variant.ts";
import { EVIDENCE_SLIPS, GRANT_SLIPS } from "./authorize.ts";
import { CANONICAL_SLIPS } from "./digest/canonical.ts";
import { INPUT_SLIPS } from "./digest/input.ts";
import { CLAIM_SLIPS } from "./issue/claims.ts";
import { CRITERIA_SLIPS } from "./issue/criteria.ts";
import { EVALUATION_SLIPS } from "./issue/evaluation.ts";
import { PROFILE_SLIPS } from "./issue/profile.ts";
import { SIGNING_SLIPS } from "./issue/signing.ts";
import { TOKEN_SLIPS } from "./issue/token.ts";
import { CONTRACT_SLIPS } from "./verify/contract.ts";
import { FORM_SLIPS } from "./verify/form.ts";
import { HEADER_SLIPS } from "./verify/header.ts";
import { NAME_SLIPS } from "./verify/names.ts";
import { RUNTIME_SLIPS } from "./verify/runtime.ts";
import { SIGNATURE_SLIPS } from "./verify/signature.ts";
import { STATUS_SLIPS } from "./verify/status.ts";
import { STATUS_LIST_SLIPS } from "./verify/status-list.ts";
import { TIME_SLIPS } from "./verify/time.ts";
import { TRUST_SLIPS } from "./verify/trust.ts";
import { VERSION_SLIPS } from "./verify/version.ts";

const VERIFY_FAULTS = aacpFaults("aacp.verify", [
  ...FORM_SLIPS,
  ...HEADER_SLIPS,
  ...SIGNATURE_SLIPS,
  ...TRUST_SLIPS,
  ...NAME_SLIPS,
  ...TIME_SLIPS,
  ...VERSION_SLIPS,
  ...RUNTIME_SLIPS,
  ...STATUS_SLIPS,
  ...STATUS_LIST_SLIPS,
  ...CONTRACT_SLIPS,
]);

const AUTHORIZE_FAULTS = aacpFaults("aacp.authorize", [...GRANT_SLIPS, ...EVIDENCE_SLIPS]);

const DIGEST_FAULTS = aacpFaults("aacp.digest", [...INPUT_SLIPS, ...CANONICAL_SLIPS]);

const ISSUE_FAULTS = aacpFaults("aacp.issue", [
  ...PROFILE_SLIPS,
  ...EVALUATION_SLIPS,
  ...CRITERIA_SLIPS,
  ...CLAIM_SLIPS,
  ...TOKEN_SLIPS,
  ...SIGNING_SLIPS,
]);

export const AACP_FAULTS: readonly Fault[] = [...VERIFY_FAULTS, ...AUTHORIZE_FAULTS, ...DIGEST_FAULTS, ...ISSUE_FAULTS];
