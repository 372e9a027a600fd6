import type { OutcomeInfo } from "../../../engine/traces/script.ts";
import { CALLED_AGAIN } from "./gate.ts";

const ONE_TIME = "AQS-ONE-TIME";
const UNCERTAIN = "AQS-UNCERTAIN-RESULT";
const DURABLE = "AQS-DURABLE-ADMISSION";
const TENANT = "AQS-CROSS-TENANT";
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
      requirements: [DURABLE],
    },
    [`recall-${state}-after-supersession`]: {
      description: `${action} is recalled after the gate has seen its statement superseded`,
      requirements: ["AQS-SUPERSESSION"],
    },
  };
}

export const ACTION_OUTCOMES: Record<string, OutcomeInfo> = {
  "invoke-succeeded": invoked("An admitted action is invoked, and succeeds", ONE_TIME),
  "invoke-uncertain": invoked("An admitted action is invoked, and its result is uncertain", UNCERTAIN),
  "invoke-after-restart": invoked("An action that was admitted before a restart is invoked", ONE_TIME),
  "invoke-lapsed": invoked("An action is invoked after its qualification has lapsed, and may be refused", ONE_TIME),
  "invoke-unknown": notInvoked("An action that was never presented is invoked", ONE_TIME),
  "invoke-only-presented": notInvoked("An action is invoked whose statement was shown, without an admission", ONE_TIME),
  "invoke-of-other-tenant": notInvoked("An action that only the other tenant has admitted is invoked", TENANT),
  "invoke-again": notInvoked("An action that has succeeded is invoked again", ONE_TIME),
  "invoke-again-after-restart": notInvoked(
    "An action that succeeded before a restart is invoked again",
    ONE_TIME,
    DURABLE,
  ),
  "invoke-retry": notInvoked("An action is invoked again after an uncertain result", UNCERTAIN, ONE_TIME),
  "invoke-retry-after-restart": notInvoked(
    "An action is invoked again after an uncertain result and a restart",
    UNCERTAIN,
    DURABLE,
  ),
  "recall-unknown": notRecalled("An action that was never presented is recalled"),
  "recall-only-presented": notRecalled("An action is recalled whose statement was shown, without an admission"),
  "recall-of-other-tenant": notRecalled("An action that only the other tenant has admitted is recalled", TENANT),
  ...recalled("admitted", "An admitted action"),
  ...recalled("succeeded", "An action that has succeeded"),
  ...recalled("uncertain", "An action with an uncertain result", UNCERTAIN),
};
