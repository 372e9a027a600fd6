import type { QualifyRequest } from "../../../harness/drafts/aqs/messages.ts";
import { verifier, verifyingBy, withReply } from "../../faulty/aqs/verify/verifier.ts";
import { checkCriticalMembers } from "../../reference/aqs/dsse-v1/form-checks.ts";
import { decodeBase64 } from "../../reference/aqs/dsse-v1/signature-checks.ts";
import { readContext } from "../../reference/aqs/dsse-v1/trust.ts";
import { runVerifying, STEPS, VERIFYING_STEPS } from "../../reference/aqs/dsse-v1/verify.ts";
import { type AqsError, attempt, toRefusal } from "../../reference/aqs/errors.ts";
import { type AqsErrorCode, type Context, verifyQualification } from "../../reference/aqs/index.ts";
import { isGoodSignature } from "../../reference/aqs/keys.ts";
import type { Step, Verification } from "../../reference/aqs/verification.ts";
import { oddVariants } from "../variants.ts";

/** The reasons whose result spec/dsse-v1.md fixes (in bold), except for a missing member. */
const FIXED: readonly AqsErrorCode[] = [
  "unsupported",
  "candidate_unpinned",
  "test_failed",
  "rate_too_low",
  "invariant_violated",
  "measurement_stale",
];

export const isFixed = (reason: Verification["reason"]) => FIXED.some((fixed) => fixed === reason);

export function withOtherLabel(verification: Verification): Verification {
  if (verification.result === "QUALIFIED") return verification;
  return { ...verification, result: verification.result === "INDETERMINATE" ? "NOT_QUALIFIED" : "INDETERMINATE" };
}

const withOtherLabels: typeof verifyQualification = (bundle, context) => {
  const verification = verifyQualification(bundle, context);
  const lacksCore = ["manifest", "statement", "measurement"].some((name) => !Object(bundle)[name]);
  return isFixed(verification.reason) || lacksCore ? verification : withOtherLabel(verification);
};

/** Checks from last to first, and reports the latest failure unless the earliest fixes the label. */
export function backwards<Evidence, Trust>(steps: readonly Step<Evidence, Trust>[]): Step<Evidence, Trust>[] {
  const checkBackwards = (evidence: Evidence, trust: Trust) => {
    const failures: AqsError[] = [];
    for (const step of steps.toReversed()) {
      try {
        if (typeof step === "function") step(evidence, trust);
      } catch (error) {
        failures.push(toRefusal(error));
      }
    }
    const earliest = failures.at(-1);
    if (earliest) throw isFixed(earliest.code) ? earliest : failures[0];
  };
  return [checkBackwards, ...steps.filter((step) => typeof step === "string")];
}

/** Padded, in one alphabet, and with no unused bit set. */
function decodeExactly(text: unknown): Buffer | undefined {
  const bytes = decodeBase64(text);
  const standard = bytes?.toString("base64");
  return text === standard || text === standard?.replaceAll("+", "-").replaceAll("/", "_") ? bytes : undefined;
}

export const ODD_AQS_VERIFIERS = oddVariants("aqs.verify", [
  {
    name: "other-label",
    how: "It swaps NOT_QUALIFIED and INDETERMINATE wherever the label is only advice (spec/dsse-v1.md, Verification).",
    start: () => verifyingBy(withOtherLabels),
  },
  {
    name: "backwards",
    how: "It checks from last to first, and reports the latest failure unless the earliest fixes the label (spec/dsse-v1.md).",
    start: () => {
      const steps = backwards(STEPS);
      return verifyingBy((bundle, context) => runVerifying({ ...VERIFYING_STEPS, steps }, bundle, context));
    },
  },
  {
    name: "keyid-ignored",
    how: "It tries each signature with every key of the party.",
    start: () => verifier({ keysNamedBy: (_, { keys }) => keys }),
  },
  {
    name: "exact-spelling",
    how: "It refuses base64 that is unpadded, mixed or has unused bits set, and a critical that lists itself (spec/dsse-v1.md).",
    start: () =>
      verifier({
        decodeBase64: decodeExactly,
        checkCriticalMembers(decoded) {
          checkCriticalMembers(decoded);
          return !(decoded.body.predicate.critical as string[] | undefined)?.includes("critical");
        },
      }),
  },
  {
    name: "raw-signatures-only",
    how: "It skips an ES256 signature that is in DER (spec/dsse-v1.md).",
    start: () =>
      verifier({
        isGoodSignature: (message, signature, key) =>
          signature.length === 64 && isGoodSignature(message, signature, key),
      }),
  },
  {
    name: "no-claims",
    how: "It returns the result, with no claims and no reason (spec/protocol.md).",
    start: () => withReply(() => ({ claims: undefined, reason: undefined })),
  },
  {
    name: "satisfied-by-other-evidence",
    how: "It uses SATISFIED for evidence that fills a relying party's requirement, and sees none (spec/readings.md).",
    start: () => withReply(({ claims }) => ({ claims: { ...claims, SATISFIED: false } })),
  },
  {
    name: "scope-always",
    how: "It derives IN_SCOPE from the context even if a check fails, and omits claims that are not established (spec/protocol.md).",
    start: () => {
      const verify = verifyingBy(verifyQualification);
      return async (request: QualifyRequest) => {
        const reply = await verify(request);
        if (!("result" in reply)) return reply;
        const established = Object.entries({ ...reply.claims }).filter(([, value]) => value !== null);
        return { ...reply, claims: { ...Object.fromEntries(established), IN_SCOPE: scopeOf(request.context) } };
      };
    },
  },
]);

function scopeOf(context: unknown): boolean | undefined {
  const trust = attempt(() => readContext(context as Context));
  if (!trust?.vocabulary.includes(trust.request.action)) return undefined;
  const { action, resource } = trust.request;
  return trust.assignment.scope.some((entry) => entry.action === action && entry.resource === resource);
}
