import * as v from "valibot";
import { isObject } from "../../json.ts";
import { array, FUNCTION, type Members, object, STRING, strictObject, TEXT } from "../../validation.ts";
import { REASONS } from "../errors.ts";
import { requireArgument } from "../input.ts";
import type { Verification } from "../verification.ts";
import { ACTION } from "./authority.ts";
import { readConditions } from "./conditions.ts";
import { invoke, recall, reconcile } from "./execution.ts";
import { type GateLog, instanceOf, withLog } from "./log.ts";
import { NOTHING_SEEN } from "./status-memory.ts";
import { GATE_STEPS, type GateSteps } from "./steps.ts";
import { type ActionRecord, createMemoryStore, type GateStore, read, type StatusRecord, write } from "./store.ts";
import type { Admission, AdmissionOptions, Authorization, Gate, GateContext } from "./types.ts";

export interface GateOptions {
  /** A new memory store by default. */
  readonly store?: GateStore;
  /** Gets a line for each call, which `agent-conformance check-log` reads. It cannot change a decision. */
  readonly log?: GateLog;
  /** The store's name in the log. Processes that share a database must give the same one. Default: a random name. */
  readonly instance?: string;
}

const STORE = v.custom(
  (store) => isObject(store) && typeof store.update === "function",
  'must be an object with an "update" method',
);
const OPTIONS = strictObject({
  store: v.optional(STORE),
  log: v.optional(FUNCTION),
  instance: v.optional(TEXT),
} satisfies Members<GateOptions>);

/** A gate keeps nothing outside its store, so any number of gates may share one. */
export function createGate(options: GateOptions = {}): Gate {
  requireArgument("options", options, OPTIONS);
  const { store = createMemoryStore(), log, instance } = options;
  const gate = assembleGate(GATE_STEPS, store);
  return log ? withLog(gate, log, instance ?? instanceOf(store)) : gate;
}

export function assembleGate(steps: GateSteps, store: GateStore): Gate {
  return {
    qualify: (bundle, context) => qualify(steps, store, bundle, context),
    admit: (bundle, context, authorizations, options) => admit(steps, store, bundle, context, authorizations, options),
    invoke: (name, provider) => invoke(steps, store, name, provider),
    recall: (name) => recall(steps, store, name),
    reconcile: (name, finding) => reconcile(steps, store, name, finding),
  };
}

const AUTHORIZATIONS = array(object({ ...ACTION, caid: v.nullish(STRING) }));
/** Without options, `caid` is ignored like any other unknown member, as it was in release 0.1.0. */
const PLAIN_AUTHORIZATIONS = array(object(ACTION));

async function qualify(
  steps: GateSteps,
  store: GateStore,
  bundle: unknown,
  context: GateContext,
): Promise<Verification> {
  const { outcome, refresh } = steps.present(bundle, context);
  if (!hasStatus(outcome)) return outcome;
  const key = steps.statusKey(context.tenant, outcome.statement);
  return store.update([key], (records) => applyStatusHistory(steps, records, key, refresh().outcome));
}

async function admit(
  steps: GateSteps,
  store: GateStore,
  bundle: unknown,
  context: GateContext,
  authorizations: readonly Authorization[],
  options?: AdmissionOptions,
): Promise<Admission> {
  const allowed = requireArgument("authorizations", authorizations, options ? AUTHORIZATIONS : PLAIN_AUTHORIZATIONS);
  const { outcome, refresh } = steps.present(bundle, context);
  const { id, action, resource } = context.request;
  const conditions = readConditions(steps, { tenant: context.tenant, id, action, resource }, options ?? {});
  if (!hasStatus(outcome)) return { admitted: false, reason: "not_qualified", qualification: outcome };
  const { wanted, invalidObject } = conditions;
  const isAuthorized = steps.isAuthorized(wanted, allowed);
  const statusKey = steps.statusKey(wanted.tenant, outcome.statement);
  const actionKey = steps.actionKey(wanted);

  // One update locks both records and reads the clock, so nothing can happen between the last check and the admission.
  return store.update([statusKey, actionKey], (records): Admission => {
    const { now, outcome: fresh } = refresh();
    const qualification = applyStatusHistory(steps, records, statusKey, fresh);
    if (qualification.result !== "QUALIFIED") return { admitted: false, reason: "not_qualified", qualification };
    if (invalidObject) return { admitted: false, reason: "invalid_action", message: invalidObject, qualification };
    const message = conditions.lackOfAuthority(now);
    if (message) return { admitted: false, reason: "no_authority", message, qualification };
    if (!isAuthorized) return { admitted: false, reason: "not_authorized", qualification };
    if (steps.isUsed(read<ActionRecord>(records, actionKey), wanted)) {
      return { admitted: false, reason: "already_admitted", qualification };
    }
    write(records, actionKey, { state: "admitted", ...wanted, statement: qualification.statement, admittedAt: now });
    return { admitted: true, reason: "admitted", qualification };
  });
}

/**
 * Without an authentic entry a bundle cannot qualify, and an unauthenticated sender must not be able to fill the store.
 */
function hasStatus(outcome: Verification): outcome is Verification & { statement: string } {
  return outcome.statement !== null && outcome.status.length > 0;
}

/** Adds the outcome's status entries to the stored history, and then checks the outcome against that history. */
function applyStatusHistory(
  steps: GateSteps,
  records: Map<string, string>,
  key: string,
  outcome: Verification,
): Verification {
  const seen = steps.remember(read<StatusRecord>(records, key) ?? NOTHING_SEEN, outcome);
  write(records, key, seen);
  if (outcome.result !== "QUALIFIED") return outcome;
  const refusal =
    steps.findFork(seen, outcome) ?? steps.findRollback(seen, outcome) ?? steps.findWithdrawalElsewhere(seen, outcome);
  if (!refusal) return outcome;
  const { claims, statement, status } = outcome;
  return { result: REASONS[refusal.reason][0], ...refusal, claims, statement, status };
}
