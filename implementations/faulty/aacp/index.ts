import { aacpFaults, type Fault } from "../variant.ts";
import { EVIDENCE_FAULTS, GRANT_FAULTS } from "./authorize.ts";
import { CANONICAL_FAULTS } from "./digest/canonical.ts";
import { INPUT_FAULTS } from "./digest/input.ts";
import { CLAIM_FAULTS } from "./issue/claims.ts";
import { CRITERIA_FAULTS } from "./issue/criteria.ts";
import { EVALUATION_FAULTS } from "./issue/evaluation.ts";
import { PROFILE_FAULTS } from "./issue/profile.ts";
import { SIGNING_FAULTS } from "./issue/signing.ts";
import { TOKEN_FAULTS } from "./issue/token.ts";
import { RARE_ISSUE_FAULTS, RARE_VERIFY_FAULTS } from "./rare-values.ts";
import { AUTHORIZE_SIZE_FAULTS, DIGEST_SIZE_FAULTS, ISSUE_SIZE_FAULTS, VERIFY_SIZE_FAULTS } from "./sizes.ts";
import { CONTRACT_FAULTS } from "./verify/contract.ts";
import { FORM_FAULTS } from "./verify/form.ts";
import { HEADER_FAULTS } from "./verify/header.ts";
import { NAME_FAULTS } from "./verify/names.ts";
import { RUNTIME_FAULTS } from "./verify/runtime.ts";
import { SIGNATURE_FAULTS } from "./verify/signature.ts";
import { STATUS_FAULTS } from "./verify/status.ts";
import { STATUS_LIST_FAULTS } from "./verify/status-list.ts";
import { TIME_FAULTS } from "./verify/time.ts";
import { TRUST_FAULTS } from "./verify/trust.ts";
import { VERSION_FAULTS } from "./verify/version.ts";

const VERIFY_FAULTS = aacpFaults("aacp.verify", [
  ...FORM_FAULTS,
  ...HEADER_FAULTS,
  ...SIGNATURE_FAULTS,
  ...TRUST_FAULTS,
  ...NAME_FAULTS,
  ...TIME_FAULTS,
  ...VERSION_FAULTS,
  ...RUNTIME_FAULTS,
  ...STATUS_FAULTS,
  ...STATUS_LIST_FAULTS,
  ...CONTRACT_FAULTS,
  ...VERIFY_SIZE_FAULTS,
  ...RARE_VERIFY_FAULTS,
]);

const AUTHORIZE_FAULTS = aacpFaults("aacp.authorize", [...GRANT_FAULTS, ...EVIDENCE_FAULTS, ...AUTHORIZE_SIZE_FAULTS]);

const DIGEST_FAULTS = aacpFaults("aacp.digest", [...INPUT_FAULTS, ...CANONICAL_FAULTS, ...DIGEST_SIZE_FAULTS]);

const ISSUE_FAULTS = aacpFaults("aacp.issue", [
  ...PROFILE_FAULTS,
  ...EVALUATION_FAULTS,
  ...CRITERIA_FAULTS,
  ...CLAIM_FAULTS,
  ...TOKEN_FAULTS,
  ...SIGNING_FAULTS,
  ...ISSUE_SIZE_FAULTS,
  ...RARE_ISSUE_FAULTS,
]);

export const AACP_FAULTS: readonly Fault[] = [...VERIFY_FAULTS, ...AUTHORIZE_FAULTS, ...DIGEST_FAULTS, ...ISSUE_FAULTS];
