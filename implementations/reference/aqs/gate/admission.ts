import { array, type Members, object, TEXT } from "../../validation.ts";
import { REASONS } from "../reasons.ts";
import { requireArgument } from "../values.ts";
import type { Verification } from "../verification.ts";
import { type ActionRecord, read, type StatusRecord, write } from "./records.ts";
import { NOTHING_SEEN } from "./status-memory.ts";
import type { GateSteps } from "./steps.ts";
import type { GateStore } from "./store.ts";
import type { Action, Admission, GateContext } from "./types.ts";

const AUTHORIZATIONS = array(
  object({ tenant: TEXT, id: TEXT, action: TEXT, resource: TEXT } satisfies Members<Action>),
);

export async function qualify(
  steps: GateSteps,
  store: GateStore,
  bundle: unknown,
  context: GateContext,
): Promise<Verification> {
  const { outcome, refresh } = steps.present(bundle, context);
  if (!hasStatus(outcome)) return outcome;
  const key = steps.statusKey(context.tenant, outcome.statement);
  return store.update([key], (records) => confront(steps, records, key, refresh().outcome));
}

export async function admit(
  steps: GateSteps,
  store: GateStore,
  bundle: unknown,
  context: GateContext,
  authorizations: readonly Action[],
): Promise<Admission> {
  requireArgument("authorizations", authorizations, AUTHORIZATIONS);
  const { outcome, refresh } = steps.present(bundle, context);
  if (!hasStatus(outcome)) return { admitted: false, reason: "not_qualified", qualification: outcome };
  const { id, action, resource } = context.request;
  const wanted = { tenant: context.tenant, id, action, resource };
  const isAuthorized = steps.isAuthorized(wanted, authorizations);
  const statusKey = steps.statusKey(wanted.tenant, outcome.statement);
  const actionKey = steps.actionKey(wanted);

  // One update holds both records and reads the clock, so nothing comes between the last check and the admission.
  return store.update([statusKey, actionKey], (records): Admission => {
    const { now, outcome: fresh } = refresh();
    const qualification = confront(steps, records, statusKey, fresh);
    if (qualification.result !== "QUALIFIED") return { admitted: false, reason: "not_qualified", qualification };
    if (!isAuthorized) return { admitted: false, reason: "not_authorized", qualification };
    if (steps.isUsed(read<ActionRecord>(records, actionKey), wanted)) {
      return { admitted: false, reason: "already_admitted", qualification };
    }
    write(records, actionKey, { state: "admitted", ...wanted, statement: qualification.statement, admittedAt: now });
    return { admitted: true, reason: "admitted", qualification };
  });
}

/** Without an authentic entry a bundle cannot qualify, and a stranger must not be able to fill the store. */
function hasStatus(outcome: Verification): outcome is Verification & { statement: string } {
  return outcome.statement !== null && outcome.status.length > 0;
}

/** Adds the outcome's status to what has been seen, and then holds all of that against it. */
function confront(steps: GateSteps, records: Map<string, string>, key: string, outcome: Verification): Verification {
  const seen = steps.remember(read<StatusRecord>(records, key) ?? NOTHING_SEEN, outcome);
  write(records, key, seen);
  if (outcome.result !== "QUALIFIED") return outcome;
  const objection =
    steps.findFork(seen, outcome) ?? steps.findRollback(seen, outcome) ?? steps.findWithdrawalElsewhere(seen, outcome);
  if (!objection) return outcome;
  const { claims, statement, status } = outcome;
  return { result: REASONS[objection.reason][0], ...objection, claims, statement, status };
}
