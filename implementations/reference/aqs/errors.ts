/** The draft's separate claims. None of them is an authorization. */
export type Claim = "VERIFIED" | "ACCEPTED" | "SATISFIED" | "EXACT_MATCH" | "IN_SCOPE";

type Meaning = readonly [result: "NOT_QUALIFIED" | "INDETERMINATE", disproves?: Claim];

/** Each reason's result, and the claim that it shows to be false, in the order of the draft's steps. */
const MEANINGS = {
  too_large: ["INDETERMINATE"],
  input_missing: ["INDETERMINATE"],
  malformed: ["INDETERMINATE", "VERIFIED"],
  unsupported: ["INDETERMINATE"],
  critical_member: ["INDETERMINATE"],
  subjects_invalid: ["INDETERMINATE", "VERIFIED"],
  signer_untrusted: ["NOT_QUALIFIED", "ACCEPTED"],
  signature_invalid: ["NOT_QUALIFIED", "VERIFIED"],
  threshold_not_met: ["NOT_QUALIFIED", "ACCEPTED"],

  campaign_invalid: ["INDETERMINATE"],
  results_mismatch: ["INDETERMINATE"],
  graph_mismatch: ["INDETERMINATE"],

  manifest_invalid: ["INDETERMINATE"],
  candidate_mismatch: ["NOT_QUALIFIED"],
  candidate_unpinned: ["INDETERMINATE"],
  pinning_too_weak: ["NOT_QUALIFIED"],

  tenant_mismatch: ["NOT_QUALIFIED"],
  assignment_mismatch: ["NOT_QUALIFIED"],
  policy_mismatch: ["NOT_QUALIFIED"],

  test_failed: ["NOT_QUALIFIED", "SATISFIED"],
  rate_too_low: ["NOT_QUALIFIED", "SATISFIED"],
  invariant_violated: ["NOT_QUALIFIED", "SATISFIED"],
  harness_mismatch: ["NOT_QUALIFIED", "SATISFIED"],
  suite_mismatch: ["NOT_QUALIFIED", "SATISFIED"],
  test_missing: ["INDETERMINATE"],
  policy_not_met: ["NOT_QUALIFIED", "SATISFIED"],
  policy_unavailable: ["INDETERMINATE"],
  statement_not_qualified: ["NOT_QUALIFIED"],

  time_invalid: ["INDETERMINATE"],
  expired: ["INDETERMINATE"],

  status_missing: ["INDETERMINATE"],
  status_chain_invalid: ["INDETERMINATE"],
  status_rolled_back: ["NOT_QUALIFIED"],
  status_forked: ["NOT_QUALIFIED"],
  revoked: ["NOT_QUALIFIED"],
  superseded: ["NOT_QUALIFIED"],
  suspended: ["NOT_QUALIFIED"],
  status_expired: ["NOT_QUALIFIED"],
  status_stale: ["INDETERMINATE"],

  method_not_accepted: ["INDETERMINATE"],
  measurement_stale: ["INDETERMINATE"],
  measurement_mismatch: ["NOT_QUALIFIED"],
  candidate_drifted: ["NOT_QUALIFIED", "EXACT_MATCH"],
  action_unknown: ["INDETERMINATE"],
  out_of_scope: ["NOT_QUALIFIED", "IN_SCOPE"],

  unreadable: ["INDETERMINATE"],
} as const satisfies Record<string, Meaning>;

/** Why something was refused. The meaning of a code never changes, but later releases may add codes. */
export type AqsErrorCode = keyof typeof MEANINGS;

export const REASONS: Readonly<Record<AqsErrorCode, Meaning>> = MEANINGS;

/** A refusal. The message never repeats text from a bundle, so it is safe to log. */
export class AqsError extends Error {
  override readonly name = "AqsError";
  readonly code: AqsErrorCode;

  constructor(code: AqsErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

export function refuse(code: AqsErrorCode, message: string): never {
  throw new AqsError(code, message);
}

/** Turns an unexpected error into a refusal, such as the error of a getter that throws. */
export function toRefusal(error: unknown): AqsError {
  if (error instanceof AqsError) return error;
  return new AqsError("unreadable", "The bundle cannot be read", { cause: error });
}

/** Returns the result of `read`, or undefined if it throws. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Runs a verifier's check on the caller's own input, where a refusal is the caller's mistake. */
export function asArgumentCheck<Value>(check: () => Value): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof AqsError ? new TypeError(error.message) : error;
  }
}
