/**
 * Why something was refused. The meaning of a code never changes, but later releases may add codes.
 *
 * When verifying:
 * - `malformed`: the token is too long, is not a compact JWS of two JSON objects in UTF-8 and canonical base64url, or
 *   has a `kid` that is not a string.
 * - `type_mismatch`: `typ` is not `aacp-cert+jwt`.
 * - `critical_header`: the header has `crit`. No extension is supported.
 * - `algorithm_not_permitted`: `alg` is not in `algorithms`.
 * - `issuer_untrusted`: `iss` is not in `issuers`.
 * - `key_not_found`: the issuer has no signature key for this `alg` and `kid`.
 * - `key_unusable`: that key is malformed, of the wrong kind or curve, or RSA under 2048 bits.
 * - `signature_invalid`: the signature does not verify.
 * - `claim_invalid`: a required claim is missing, or a claim has the wrong type or syntax.
 * - `audience_mismatch`: `aud` does not name `audience`.
 * - `subject_mismatch`: `sub` is not `agent`.
 * - `expired`: the time is at or after `exp`.
 * - `not_yet_valid`: the time is before `nbf`.
 * - `too_old`: the evaluation is older than `maxAge`.
 * - `profile_mismatch`: the credential is for another profile.
 * - `version_mismatch`: its version does not meet `profileVersion`.
 * - `capability_missing`: it does not certify `capability`.
 * - `runtime_missing`: there is no runtime evidence.
 * - `runtime_self_asserted`: the evidence comes from the agent itself.
 * - `runtime_untrusted`: its source is not in `runtimeSources`.
 * - `configuration_mismatch`: its digest is malformed, or is not `agent_config_digest`.
 * - `status_unavailable`: `status` has no `status_list`, or `getStatusList` is not set, returned no token or threw
 *   (see `cause`).
 * - `status_list_invalid`: the list fails a check, is too large or has no entry at the index (see `cause`).
 * - `revoked`: the status is 1.
 * - `suspended`: the status is 2.
 * - `status_unrecognized`: the status is above 2.
 * - `not_permitted`: the credential is valid, but `isPermitted` returned `false`.
 * - `policy_unavailable`: `isPermitted` threw (see `cause`).
 *
 * When issuing:
 * - `profile_invalid`: a member is missing or malformed, an id is duplicated, or criteria and capabilities do not
 *   match.
 * - `version_not_raised`: the next profile's version is lower, or is the same although the content changed.
 * - `manifest_invalid`: the manifest or configuration is not an object of plain JSON.
 * - `bound_element_missing`: the manifest is missing an element that the profile binds.
 * - `evaluation_invalid`: the evaluation is malformed, is not plain JSON, has impossible counts or, in
 *   `issueCredential`, is dated in the future.
 * - `profile_mismatch`: the evaluation, or the next profile, has another profile id.
 * - `version_mismatch`: the evaluation is for another version of the profile.
 * - `configuration_mismatch`: its `agentConfigDigest` is not the manifest's SHA-256 digest.
 * - `environment_mismatch`: it ran in another environment.
 * - `invariant_violated`: a result lists a violation.
 * - `eval_set_missing`: a capability has no run of an eval set with the digest that the profile requires.
 * - `too_few_runs`: it has fewer than `minRuns` runs.
 * - `rate_too_low`: its observed rate is below `minSuccessRate`.
 * - `confidence_too_low`: its lower confidence bound is below `minSuccessRate`.
 * - `status_list_invalid`: the token given to `loadStatusList` fails a check (see `cause`).
 */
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
