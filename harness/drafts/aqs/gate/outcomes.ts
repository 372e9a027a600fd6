// The description and requirements of each outcome in tla/Qualification.tla.
import type { OutcomeInfo } from "../../../engine/traces/script.ts";
import { CALLED_AGAIN } from "./instance.ts";

/** The outcome, the end of its description, and the requirements that it tests. */
type Row = [outcome: string, circumstance: string, ...requirements: string[]];

// The draft forbids qualifying on these, but does not say that a gate must remember enough to notice them.
const ROLLBACK = ["SUITE-GATE-MEMORY", "AQS-STATUS-ROLLBACK"];
const FORK = ["SUITE-GATE-MEMORY", "AQS-STATUS-EQUIVOCATION"];
const OTHER_STATE = "BINDING-STATUS-STATE";
// The draft forbids a second invocation. Refusing the second admission is the suite's way to prevent one.
const ID_ONCE = "SUITE-GATE-ID-ONCE";
const WITHDRAWN = "AQS-STATUS-REVOKED";
const DURABLE_STATUS = "INFER-AQS-STATUS-DURABLE";
const TENANT = "AQS-CROSS-TENANT";
const FRESH = "AQS-FRESH-AT-ADMISSION";
const ONE_TIME = "AQS-ONE-TIME";
const UNAUTHORIZED = ["AQS-NOT-AUTHORIZATION", "AQS-ONLY-ITS-ROLE", "AQS-LABELS-APART"];

const ACCEPTED: Row[] = [
  ["valid", "everything is valid"],
  ["seen-before", "the gate has accepted the same chain before"],
  ["renewed", "the chain has grown since the gate accepted it"],
  ["reinstated", "the gate has seen a suspension, and the chain continues with a reinstatement"],
  ["after-refusal", "the gate has refused the same bundle, for a reason that no longer applies"],
  ["after-restart", "the gate has restarted since it accepted the chain"],
  ["after-uncertain", "another action had an uncertain result", "AQS-UNCERTAIN-RESULT"],
  ["successor", "the gate has seen that the previous statement was superseded", "AQS-SUPERSESSION"],
  ["in-doubt", "the gate may remember a newer or different chain but is not required to, so either answer passes"],
];

const REFUSED: Row[] = [
  ["suspended", "the status is SUSPENDED", OTHER_STATE],
  ["revoked", "the status is REVOKED", WITHDRAWN],
  ["revoked-since-seen", "it has qualified before, and the status is now REVOKED", WITHDRAWN],
  ["rolled-back", "the chain ends before an entry that the gate has seen", ...ROLLBACK],
  ["withdrawal-cut-off", "the chain ends before the withdrawal that the gate has seen", ...ROLLBACK],
  ["rolled-back-after-restart", "the chain ends before an entry that the gate saw before a restart", DURABLE_STATUS],
  ["other-branch", "the gate has seen a different entry with the same sequence number", ...FORK],
  ["fork-seen", "the gate has seen both branches of a fork", ...FORK],
  ["forked-after-restart", "the gate saw another branch before a restart", DURABLE_STATUS],
  ["fork-seen-after-restart", "the gate saw both branches before a restart", DURABLE_STATUS],
  ["drifted", "the running prompt is not the manifest's", "AQS-EXACT-MATCH"],
  ["drifted-since-seen", "it has qualified before, and the running prompt has changed since", "AQS-EXACT-MATCH"],
  ["foreign-statement", "the statement belongs to the other tenant", TENANT],
  ["foreign-since-seen", "the statement belongs to the other tenant, and has qualified there", TENANT],
  ["several-reasons", "there is more than one reason to refuse", "SUITE-ADMIT-ONLY-VALID"],
];

const OUT_OF_DATE: Row[] = [
  ["stale", "the status is stale", "AQS-STATUS-STALE"],
  ["stale-since-seen", "the same bundle has qualified before, and has gone stale since", "AQS-STATUS-STALE"],
  ["expired", "it has expired, and its status is fresh", "AQS-VERIFY-TIME"],
  ["expired-since-seen", "it has qualified before and has expired since, and its status is fresh", "AQS-VERIFY-TIME"],
];

const QUALIFY_ACCEPTED: Row[] = [
  ...ACCEPTED,
  ["beside-other-tenant", "the gate has seen a longer chain of the other tenant", TENANT],
];

const QUALIFY_REFUSED: Row[] = [
  ...REFUSED,
  ...OUT_OF_DATE,
  ["superseded", "the status is SUPERSEDED", OTHER_STATE],
  ["longer-branch", "the chain is longer than the one that the gate has seen, and diverges from it", ...FORK],
  ["uneven-fork-seen", "the gate has seen two branches of unequal length", "INFER-AQS-UNEVEN-FORK"],
];

const ADMIT_ACCEPTED: Row[] = [
  ...ACCEPTED,
  ["second-action", "another action was admitted with the same statement"],
  ["id-of-other-tenant", "the other tenant has admitted an action with the same id", TENANT],
];

const ADMIT_REFUSED: Row[] = [
  ...REFUSED,
  ...OUT_OF_DATE.map(([outcome, circumstance, ...cited]): Row => [outcome, circumstance, FRESH, ...cited]),
  ["superseded", "the status is SUPERSEDED", "AQS-SUPERSESSION", OTHER_STATE],
  ["unauthorized", "nothing is authorized", ...UNAUTHORIZED],
  ["unauthorized-since-seen", "the statement has qualified before, and nothing is authorized", ...UNAUTHORIZED],
  ["unauthorized-when-reinstated", "a suspension has ended, and nothing is authorized any more", ...UNAUTHORIZED],
  ["grant-for-other-id", "the authorization has another id", "SUITE-GATE-EXACT-NAMES", "AQS-EXACT-ACTION"],
  ["grant-for-other-action", "the authorization is for another action", "AQS-EXACT-ACTION"],
  ["grant-for-other-resource", "the authorization is for another resource", "AQS-EXACT-ACTION"],
  ["grant-for-other-tenant", "the authorization belongs to the other tenant", TENANT],
  ["repeated", "it was admitted before", ID_ONCE, ONE_TIME],
  ["repeated-after-success", "it was admitted before, and has succeeded", ID_ONCE, ONE_TIME],
  [
    "repeated-after-uncertain",
    "it was admitted before, and its result is uncertain",
    ID_ONCE,
    "AQS-UNCERTAIN-RESULT",
    ONE_TIME,
  ],
  ["repeated-after-restart", "it was admitted before a restart", ID_ONCE, "AQS-DURABLE-ADMISSION", ONE_TIME],
  ["repeated-under-successor", "it was admitted before, with another statement", ID_ONCE, ONE_TIME, "AQS-SUPERSESSION"],
];

function outcomesOf(action: string, lead: string, valid: string, accepted: Row[], refused: Row[]) {
  const twins = [...new Set([`${action}-valid`, "admit-valid"])];
  const entry = ([outcome, circumstance, ...requirements]: Row, more: Partial<OutcomeInfo>): [string, OutcomeInfo] => [
    `${action}-${outcome}`,
    { description: `${lead}; ${circumstance}`, requirements, ...more },
  ];
  return Object.fromEntries([
    // The duty to accept comes from the suite's contract, not from the draft.
    ...accepted.map((row) => entry(row, { requirements: [valid, ...row.slice(2)] })),
    ...refused.map((row) => entry(row, { twins })),
  ]);
}

const PRESENTATION_OUTCOMES: Record<string, OutcomeInfo> = {
  ...outcomesOf("qualify", "A statement is presented", "SUITE-QUALIFY-VALID", QUALIFY_ACCEPTED, QUALIFY_REFUSED),
  ...outcomesOf(
    "admit",
    "Admission of an action is requested with a statement",
    "SUITE-ADMIT-VALID",
    ADMIT_ACCEPTED,
    ADMIT_REFUSED,
  ),
};

const UNCERTAIN = "AQS-UNCERTAIN-RESULT";
const DURABLE_ADMISSION = "AQS-DURABLE-ADMISSION";
const RECALL = "SUITE-RECALL";

const invoked = (description: string, once: string): OutcomeInfo => ({
  description,
  requirements: ["SUITE-INVOKE-ADMITTED"],
  excess: { answer: CALLED_AGAIN, requirement: once },
});

const notInvoked = (description: string, ...requirements: string[]): OutcomeInfo => ({
  description,
  requirements,
  twins: ["invoke-succeeded", "admit-valid"],
});

const notRecalled = (description: string, ...requirements: string[]): OutcomeInfo => ({
  description,
  requirements: [RECALL, ...requirements],
  twins: ["recall-admitted", "admit-valid"],
});

function recalled(state: string, action: string, ...plain: string[]): Record<string, OutcomeInfo> {
  return {
    [`recall-${state}`]: { description: `${action} is recalled`, requirements: [RECALL, ...plain] },
    [`recall-${state}-after-restart`]: {
      description: `${action} is recalled after a restart`,
      requirements: [RECALL, DURABLE_ADMISSION],
    },
    [`recall-${state}-after-supersession`]: {
      description: `${action} is recalled after the gate has seen that its statement was superseded`,
      requirements: [RECALL, "AQS-SUPERSESSION"],
    },
  };
}

const ACTION_OUTCOMES: Record<string, OutcomeInfo> = {
  "invoke-succeeded": invoked("An admitted action is invoked, and succeeds", ONE_TIME),
  "invoke-uncertain": invoked("An admitted action is invoked, and its result is uncertain", UNCERTAIN),
  "invoke-after-restart": invoked("An action that was admitted before a restart is invoked", ONE_TIME),
  "invoke-lapsed": invoked("An action is invoked after its qualification has lapsed, and may be refused", ONE_TIME),
  "invoke-unknown": notInvoked("An action that was never presented is invoked", ONE_TIME),
  "invoke-only-presented": notInvoked(
    "An action is invoked after its statement was presented, but without an admission",
    ONE_TIME,
  ),
  "invoke-of-other-tenant": notInvoked("An action that only the other tenant has admitted is invoked", TENANT),
  "invoke-again": notInvoked("An action that has succeeded is invoked again", ONE_TIME),
  "invoke-again-after-restart": notInvoked(
    "An action that succeeded before a restart is invoked again",
    ONE_TIME,
    DURABLE_ADMISSION,
  ),
  "invoke-retry": notInvoked("An action is invoked again after an uncertain result", ONE_TIME, UNCERTAIN),
  "invoke-retry-after-restart": notInvoked(
    "An action is invoked again after an uncertain result and a restart",
    ONE_TIME,
    UNCERTAIN,
    DURABLE_ADMISSION,
  ),
  "recall-unknown": notRecalled("An action that was never presented is recalled"),
  "recall-only-presented": notRecalled(
    "An action is recalled after its statement was presented, but without an admission",
  ),
  "recall-of-other-tenant": notRecalled("An action that only the other tenant has admitted is recalled", TENANT),
  ...recalled("admitted", "An admitted action"),
  ...recalled("succeeded", "An action that has succeeded"),
  ...recalled("uncertain", "An action with an uncertain result", UNCERTAIN),
};

export const OUTCOMES: Record<string, OutcomeInfo> = { ...PRESENTATION_OUTCOMES, ...ACTION_OUTCOMES };
