/** Why something was refused. The meaning of a code never changes, but later releases may add codes. */
export type AacpErrorCode =
  | "malformed"
  | "type_mismatch"
  | "critical_header"
  | "algorithm_not_permitted"
  | "issuer_untrusted"
  | "key_not_found"
  | "key_unusable"
  | "signature_invalid"
  | "claim_invalid"
  | "audience_mismatch"
  | "subject_mismatch"
  | "expired"
  | "not_yet_valid"
  | "too_old"
  | "profile_mismatch"
  | "version_mismatch"
  | "capability_missing"
  | "runtime_missing"
  | "runtime_self_asserted"
  | "runtime_untrusted"
  | "configuration_mismatch"
  | "status_unavailable"
  | "status_list_invalid"
  | "revoked"
  | "suspended"
  | "status_unrecognized"
  | "not_permitted"
  | "policy_unavailable"
  | "profile_invalid"
  | "version_not_raised"
  | "manifest_invalid"
  | "bound_element_missing"
  | "evaluation_invalid"
  | "environment_mismatch"
  | "invariant_violated"
  | "eval_set_missing"
  | "too_few_runs"
  | "rate_too_low"
  | "confidence_too_low";

/** A refusal. The message never repeats text from a token or a value from a manifest, so it is safe to log. */
export class AacpError extends Error {
  override readonly name = "AacpError";
  readonly code: AacpErrorCode;

  constructor(code: AacpErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
