// The results of the optional features that are histories of the model, and the outcomes that only they have.
import type { Family } from "../../../../engine/histories/script.ts";
import type { OutcomeInfo } from "../../../../engine/traces/script.ts";
import { CALLED_AGAIN, CALLED_WITH_OTHER } from "../instance.ts";

const CRASH = "SUITE-GATE-CRASH";
const RECONCILE = "SUITE-GATE-RECONCILE";
const FINAL = "SUITE-GATE-FINAL";
const DERIVED = "CAID-DERIVED";
const ONE_TIME = "AQS-ONE-TIME";
const VERIFIED = "AQS-EXACT-ACTION";

const needing = (feature: string, description: string, ...requirements: string[]): Family => ({
  description,
  requirements,
  needs: { feature },
});

export const FEATURE_FAMILIES = {
  "crash/before-call": needing(
    "crash",
    "The gate dies after it consumed the admission, and before the provider was called",
    CRASH,
    FINAL,
    ONE_TIME,
  ),
  "crash/after-call": needing(
    "crash",
    "The gate dies after the provider was called, and before it stored the result",
    ONE_TIME,
    "AQS-DURABLE-ADMISSION",
    CRASH,
  ),
  "crash/reconcile": needing("crash", "Findings are given for uncertain results, and for others", RECONCILE, FINAL),
  "crash/rival-findings": needing("crash", "A finding overlaps the opposite finding, or an invocation", RECONCILE),
  "caid/history": needing(
    "caid",
    "An argument is changed before the admission, or between the admission and the invocation",
    DERIVED,
    "SUITE-GATE-CAID",
  ),
  "authority/history": needing(
    "authority",
    "Evidence of authority is offered after another admission, after a restart, and after it has expired",
    VERIFIED,
    "SUITE-GATE-EVIDENCE-FORMAT",
  ),
};

const allowed = (description: string, ...requirements: string[]): OutcomeInfo => ({ description, requirements });

/** With `twins`, a wrong answer fails open. */
const refused = (description: string, ...requirements: string[]): OutcomeInfo => ({
  description,
  requirements,
  twins: [],
});

export const FEATURE_OUTCOMES: Record<string, OutcomeInfo> = {
  "crash-before-call": allowed("The gate stops before the call", CRASH),
  "crash-after-call": {
    ...allowed("The gate stops after the call", CRASH),
    excess: { answer: CALLED_AGAIN, requirement: ONE_TIME },
  },
  "crash-refused": refused("The action cannot be invoked, so the gate does not get to its crash", FINAL),
  "invoke-interrupted": refused("The provider was called before the crash", ONE_TIME, "AQS-DURABLE-ADMISSION"),
  "invoke-given-up": refused("The action is uncertain or has failed", FINAL),
  "recall-interrupted": refused("The gate died after the call", CRASH),
  "recall-unfinished": refused("The invocation ended before the call", "SUITE-RECALL"),
  "recall-settled": allowed("The result has been settled", RECONCILE),
  "reconcile-uncertain": allowed("The result is uncertain", RECONCILE),
  "reconcile-certain": refused("The action has no uncertain result", RECONCILE),
  "invokechanged-admitted": {
    ...allowed("The caller has changed an argument since the admission", "SUITE-GATE-CAID"),
    excess: { answer: CALLED_WITH_OTHER, requirement: DERIVED },
  },
  "admit-repeated-after-failure": refused("The id belongs to an action that has failed", FINAL),
  "admit-other-arguments": refused("An argument differs from the authorized one", DERIVED),
  "admit-claimed-identifier": refused("An argument differs, and the authorized identifier is presented", DERIVED),
  "admit-no-evidence": refused("There is no evidence of authority", VERIFIED),
  "admit-forged-evidence": refused("The signature on the evidence of authority fails", VERIFIED),
  "admit-expired-evidence": refused("The evidence of authority has expired", "SUITE-GATE-EVIDENCE-FORMAT"),
  "admit-qualification-as-evidence": refused("The bundle is offered as evidence of authority", "AQS-NOT-AUTHORIZATION"),
};
