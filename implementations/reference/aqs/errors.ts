/**
 * The draft's separate claims. VERIFIED is about forms and signatures, ACCEPTED about signers, and SATISFIED about the
 * policy. None of them is an authorization.
 */
export type Claim = "VERIFIED" | "ACCEPTED" | "SATISFIED" | "EXACT_MATCH" | "IN_SCOPE";

type Meaning = readonly [result: "NOT_QUALIFIED" | "INDETERMINATE", disproves?: Claim];

/** Each reason's result, and the claim that it shows to be false, in the order of the draft's steps. */
const MEANINGS = {
  /** The bundle is over a limit, or the status chain is full. */
  too_large: ["INDETERMINATE"],
  /** The bundle is missing a member. */
  input_missing: ["INDETERMINATE"],
  /** Something has the wrong encoding or structure. */
  malformed: ["INDETERMINATE", "VERIFIED"],
  /** A type or a profile is unknown, or a type is in the wrong place. */
  unsupported: ["INDETERMINATE"],
  /** A critical member is unknown. */
  critical_member: ["INDETERMINATE"],
  /** A subject is missing, repeated or extra. */
  subjects_invalid: ["INDETERMINATE", "VERIFIED"],
  /** The signer or its key is not pinned for that role. */
  signer_untrusted: ["NOT_QUALIFIED", "ACCEPTED"],
  /** A signature does not verify. */
  signature_invalid: ["NOT_QUALIFIED", "VERIFIED"],
  /** Too few different, accepted keys of a pinned suite signed. */
  threshold_not_met: ["NOT_QUALIFIED", "ACCEPTED"],

  /** A campaign contradicts itself, its plan or its predecessor. */
  campaign_invalid: ["INDETERMINATE"],
  /** The results are not those that the campaigns list. */
  results_mismatch: ["INDETERMINATE"],
  /** A digest of the graph is wrong. */
  graph_mismatch: ["INDETERMINATE"],

  /** The manifest is incomplete or malformed. */
  manifest_invalid: ["INDETERMINATE"],
  /** An artifact, or the context, is about another manifest. */
  candidate_mismatch: ["NOT_QUALIFIED"],
  /** The manifest has an unresolved alias. */
  candidate_unpinned: ["INDETERMINATE"],
  /** `emilia-v2`: the model is pinned by version, but the context requires a digest. */
  pinning_too_weak: ["NOT_QUALIFIED"],

  /** The statement or a campaign is bound to another tenant. */
  tenant_mismatch: ["NOT_QUALIFIED"],
  /** The statement or a campaign is bound to another assignment. */
  assignment_mismatch: ["NOT_QUALIFIED"],
  /** The statement or a campaign is bound to another policy. */
  policy_mismatch: ["NOT_QUALIFIED"],

  /** A test that must pass failed. */
  test_failed: ["NOT_QUALIFIED", "SATISFIED"],
  /** The pass rate is below the policy's. */
  rate_too_low: ["NOT_QUALIFIED", "SATISFIED"],
  /** A result violates one of the policy's invariants. */
  invariant_violated: ["NOT_QUALIFIED", "SATISFIED"],
  /** A campaign did not use the policy's harness. */
  harness_mismatch: ["NOT_QUALIFIED", "SATISFIED"],
  /** A campaign did not use the policy's suite. */
  suite_mismatch: ["NOT_QUALIFIED", "SATISFIED"],
  /** A test of the policy has no result. */
  test_missing: ["INDETERMINATE"],
  /** `emilia-v2`: the caller's policy returned `false`. */
  policy_not_met: ["NOT_QUALIFIED", "SATISFIED"],
  /** `emilia-v2`: there is no policy, or it threw or did not return a boolean. */
  policy_unavailable: ["INDETERMINATE"],
  /** The statement's own result is NOT_QUALIFIED. */
  statement_not_qualified: ["NOT_QUALIFIED"],

  /** Something is dated in the future, or before the evidence that it depends on. */
  time_invalid: ["INDETERMINATE"],
  /** The statement has expired. */
  expired: ["INDETERMINATE"],

  /** The status chain is empty. */
  status_missing: ["INDETERMINATE"],
  /** The status chain is broken. */
  status_chain_invalid: ["INDETERMINATE"],
  /** The chain is missing the last entry seen. */
  status_rolled_back: ["NOT_QUALIFIED"],
  /** The chain differs from the last entry seen. In `emilia-v2`, two entries have the same sequence number. */
  status_forked: ["NOT_QUALIFIED"],
  /** The status is REVOKED. */
  revoked: ["NOT_QUALIFIED"],
  /** The status is SUPERSEDED. */
  superseded: ["NOT_QUALIFIED"],
  /** The status is SUSPENDED. */
  suspended: ["NOT_QUALIFIED"],
  /** `emilia-v2`: the status is EXPIRED. */
  status_expired: ["NOT_QUALIFIED"],
  /** The status is too old. */
  status_stale: ["INDETERMINATE"],

  /** The measurement's method is not accepted. */
  method_not_accepted: ["INDETERMINATE"],
  /** The measurement is too old. */
  measurement_stale: ["INDETERMINATE"],
  /** It is for another tenant, assignment or request. In `emilia-v2`, for another request or by another authority. */
  measurement_mismatch: ["NOT_QUALIFIED"],
  /** The running agent differs from the candidate. */
  candidate_drifted: ["NOT_QUALIFIED", "EXACT_MATCH"],
  /** The request's action is not in the vocabulary. */
  action_unknown: ["INDETERMINATE"],
  /** The request is not within the assignment. In `emilia-v2`, the measurement names another assignment. */
  out_of_scope: ["NOT_QUALIFIED", "IN_SCOPE"],

  /** Reading the bundle threw an error. */
  unreadable: ["INDETERMINATE"],
} as const satisfies Record<string, Meaning>;

/** Why something was refused: see {@link MEANINGS}. A code's meaning never changes, but releases may add codes. */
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
