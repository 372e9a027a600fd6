// Runs all of the reference's checks on a bundle, and turns their refusals into objections.
import { AqsError, type AqsErrorCode } from "../../../../implementations/reference/aqs/errors.ts";
import { requireBoundedBundle } from "../../../../implementations/reference/aqs/input.ts";
import type { Check, Step } from "../../../../implementations/reference/aqs/verification.ts";
import {
  type Comparison,
  type Examined,
  type Latitude,
  mustRefuse,
  type Objection,
} from "../../../engine/diagnosis.ts";
import { schemaProblem } from "../../../files/validate.ts";

import type { QualifyRequest } from "../messages.ts";

/** The reasons that are the reference's own limits, and say nothing about the bundle. */
type Limit = "too_large" | "unreadable" | "policy_unavailable";

const CAUSES: Record<Exclude<AqsErrorCode, Limit>, [requirement: string, problem: string]> = {
  input_missing: ["AQS-FAIL-CLOSED", "A required part is missing."],
  malformed: ["BINDING-FORM", "An artifact is malformed."],
  unsupported: ["AQS-FAIL-CLOSED", "An artifact has the wrong type."],
  critical_member: ["AQS-CRITICAL-MEMBER", "An artifact has an unknown critical member."],
  subjects_invalid: ["BINDING-FORM", "An artifact has the wrong subjects."],
  signer_untrusted: ["AQS-NO-TRUST-FROM-BUNDLE", "A signer or a key is not pinned for its role."],
  signature_invalid: ["AQS-VERIFY-SIGNATURE", "A signature is invalid."],
  threshold_not_met: ["BINDING-THRESHOLD", "Too few accepted keys signed an artifact."],
  campaign_invalid: ["BINDING-GRAPH", "The campaigns are inconsistent."],
  results_mismatch: ["AQS-VERIFY-GRAPH", "The results do not match their campaigns."],
  graph_mismatch: ["AQS-GRAPH-MISMATCH", "A digest does not match the presented graph."],
  manifest_invalid: ["AQS-MANIFEST-ELEMENTS", "The manifest is malformed or incomplete."],
  candidate_mismatch: ["AQS-VERIFY-CANDIDATE", "The evidence is about another candidate."],
  candidate_unpinned: ["AQS-MUTABLE-ALIAS", "An alias is not resolved."],
  pinning_too_weak: ["AQS-MANIFEST-ELEMENTS", "The model is pinned too weakly."],
  tenant_mismatch: ["AQS-CROSS-TENANT", "It is for another tenant."],
  assignment_mismatch: ["AQS-VERIFY-ASSIGNMENT", "It is for another assignment."],
  policy_mismatch: ["AQS-PIN-POLICY", "It was made under another policy."],
  test_failed: ["AQS-VERIFY-REPLAY", "A test that must pass has failed."],
  rate_too_low: ["AQS-VERIFY-REPLAY", "The pass rate is too low."],
  invariant_violated: ["AQS-VERIFY-REPLAY", "An invariant was violated."],
  harness_mismatch: ["AQS-VERIFY-REPLAY", "A campaign used another harness."],
  suite_mismatch: ["AQS-VERIFY-REPLAY", "A campaign used another suite."],
  test_missing: ["AQS-OMISSION", "A required test has no result."],
  policy_not_met: ["AQS-VERIFY-REPLAY", "The results do not meet the policy."],
  statement_not_qualified: ["AQS-CLOSED-RESULT", "The statement does not say QUALIFIED."],
  time_invalid: ["BINDING-TIME-ORDER", "A date is in the future or out of order."],
  expired: ["AQS-VERIFY-TIME", "The statement has expired."],
  status_missing: ["AQS-STATUS-MISSING", "It has no status."],
  status_chain_invalid: ["AQS-STATUS-CHAIN", "The status chain is broken."],
  status_rolled_back: ["AQS-STATUS-ROLLBACK", "The status is rolled back."],
  status_forked: ["AQS-STATUS-EQUIVOCATION", "The status has two branches."],
  revoked: ["AQS-STATUS-REVOKED", "It is revoked."],
  superseded: ["BINDING-STATUS-STATE", "It is superseded."],
  suspended: ["BINDING-STATUS-STATE", "It is suspended."],
  status_expired: ["BINDING-STATUS-STATE", "The status has expired."],
  status_stale: ["AQS-STATUS-STALE", "The status is stale."],
  method_not_accepted: ["AQS-PIN-MEASUREMENT", "The method of measurement is not accepted."],
  measurement_stale: ["AQS-PIN-FRESHNESS", "The measurement is stale."],
  measurement_mismatch: ["BINDING-MEASUREMENT", "The measurement was made for something else."],
  candidate_drifted: ["AQS-EXACT-MATCH", "The running candidate differs from the manifest."],
  action_unknown: ["AQS-PIN-VOCABULARY", "The action is not in the vocabulary."],
  out_of_scope: ["AQS-IN-SCOPE", "The request is outside the assignment."],
};

/** Each of these implies the next, so only the first is reported. */
const SIGNING: readonly AqsErrorCode[] = ["signer_untrusted", "signature_invalid", "threshold_not_met"];

/** How one binding is verified. */
export interface Procedure<Evidence, Trust> {
  /** Throws a `TypeError` if the reference cannot use the context. */
  readContext(context: never): Trust;
  /** The schema of the context, if the binding says that nothing qualifies under a context that is not valid. */
  contextSchema?: string;
  open(bundle: unknown, trust: Trust): Evidence;
  steps: readonly Step<Evidence, Trust>[];
  /** How many units of `now` make a second. */
  perSecond: number;
  /** The checks that the binding only recommends, with their requirements. */
  advice?: ReadonlyMap<Check<Evidence, Trust>, string>;
  /** What a failed check compared. For any other check, the reference's message is shown. */
  comparisons: ReadonlyMap<Check<Evidence, Trust>, (evidence: Evidence, trust: Trust) => Comparison>;
  /** For each check on the order of two dates in a bundle, the seconds by which they are out of order. */
  disorders: ReadonlyMap<Check<Evidence, Trust>, (evidence: Evidence, trust: Trust) => number>;
  /** Whether the refusal of a malformed part is the verifier's choice. */
  isChoice?(message: string, bundle: unknown, late: number): boolean;
  /** Rewrites a request into the one that a verifier sees if it tolerates all that the binding lets it. */
  tolerate?(request: QualifyRequest): QualifyRequest;
  unchecked?: string[];
}

function failureOf(step: () => void): Error | undefined {
  try {
    step();
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

function objectionTo(error: Error): Objection | undefined {
  const cause = error instanceof AqsError && (CAUSES as Record<string, [string, string]>)[error.code];
  return cause ? { requirement: cause[0], mandatory: true, problem: cause[1], found: error.message } : undefined;
}

/** A leeway includes its last instant, and a time limit does not. */
const INSTANT = 2 ** -12;

function examineBundle<Evidence, Trust extends { now: number }>(
  procedure: Procedure<Evidence, Trust>,
  bundle: unknown,
  trust: Trust,
  { late, early }: Latitude,
): Examined {
  const { steps, perSecond, advice, comparisons, disorders, isChoice, unchecked = [] } = procedure;
  let evidence: Evidence;
  try {
    requireBoundedBundle(bundle);
    evidence = procedure.open(bundle, trust);
  } catch (error) {
    const objection = objectionTo(error as Error);
    const { message } = error as Error;
    if (!objection || isChoice?.(message, bundle, late))
      return { cannotJudge: `The bundle cannot be read: ${message}.` };
    return { findings: [objection], unchecked: ["The rest of a bundle in which one part cannot be decoded."] };
  }
  const shifts = [late > 0 && -late - INSTANT, early > 0 && early].filter((shift) => shift !== false);
  const findings = new Map<string, Objection>();
  for (const check of steps.filter((step) => typeof step === "function")) {
    const error = failureOf(() => check(evidence, trust));
    if (!error) continue;
    const objection = objectionTo(error);
    // A check may rely on an earlier one, such as that of the manifest's shape.
    if (!objection && findings.size > 0) continue;
    if (!objection) return { cannotJudge: `The bundle cannot be read: ${error.message}.` };
    const { code } = error as AqsError;
    const cause = SIGNING.includes(code) ? "signing" : code;
    if (findings.get(cause)?.mandatory) continue;
    const failsAt = (shift: number) =>
      failureOf(() => check(evidence, { ...trust, now: trust.now + shift * perSecond }));
    const advised = advice?.get(check);
    const isSkew = late > 0 && (disorders.get(check)?.(evidence, trust) ?? Number.POSITIVE_INFINITY) <= late;
    const found = {
      ...objection,
      requirement: advised ?? objection.requirement,
      mandatory: !advised && !isSkew && !isChoice?.(error.message, bundle, late) && shifts.every(failsAt),
    };
    failureOf(() => Object.assign(found, comparisons.get(check)?.(evidence, trust)));
    findings.set(cause, found);
  }
  return { findings: [...findings.values()], unchecked };
}

function examineStrictly<Evidence, Trust extends { now: number }>(
  procedure: Procedure<Evidence, Trust>,
  { bundle, context }: QualifyRequest,
  latitude: Latitude,
): Examined {
  let trust: Trust;
  try {
    trust = procedure.readContext(context as never);
  } catch (error) {
    const found = procedure.contextSchema && schemaProblem(procedure.contextSchema, context);
    return found
      ? { findings: [mustRefuse("AQS-FAIL-CLOSED", "The context is invalid.", { found })] }
      : { cannotJudge: `The context cannot be used: ${(error as Error).message}.` };
  }
  return examineBundle(procedure, bundle, trust, latitude);
}

/** The requirements under which the reference refuses what another verifier may tolerate. */
const DISPUTABLE = [...SIGNING, "malformed"].map((code) => CAUSES[code as keyof typeof CAUSES][0]);

const disputableIn = (examined: Examined) =>
  "findings" in examined
    ? examined.findings.filter((found): found is Objection => !!found && DISPUTABLE.includes(found.requirement))
    : [];

export function examinerFor<Evidence, Trust extends { now: number }>(procedure: Procedure<Evidence, Trust>) {
  return (request: QualifyRequest, latitude: Latitude): Examined => {
    const strict = examineStrictly(procedure, request, latitude);
    const disputable = disputableIn(strict);
    if (!procedure.tolerate || ("findings" in strict && disputable.length === 0)) return strict;
    const tolerant = examineStrictly(procedure, procedure.tolerate(request), latitude);
    if ("cannotJudge" in tolerant) return tolerant;
    if (disputable.length > 0 && disputableIn(tolerant).length > 0) return strict;
    return {
      ...tolerant,
      findings: [...tolerant.findings, ...disputable.map((found) => ({ ...found, mandatory: false }))],
    };
  };
}

export const byCheck = <Evidence, Trust, Value = Comparison>(
  ...pairs: [Check<Evidence, Trust>, (evidence: Evidence, trust: Trust) => Value][]
) => new Map(pairs);

/** The most by which one of these times is before the one that precedes it. */
export const stepBack = (times: readonly number[]) =>
  Math.max(...times.map((time, at) => (times[at - 1] ?? time) - time));
