// The individual decisions that a gate makes.
import type { Verification } from "../verification.ts";
import { present } from "./presentation.ts";
import { addEntries, findFork, findRollback, findWithdrawalElsewhere } from "./status-memory.ts";
import { type ActionRecord, keyOf, type StatusRecord } from "./store.ts";
import type { Action, ActionName } from "./types.ts";

export const GATE_STEPS = {
  present,
  statusKey: (tenant: string, statement: string): string => keyOf("status", tenant, statement),
  actionKey: ({ tenant, id }: ActionName): string => keyOf("action", tenant, id),

  /** Applies to every result, because a bundle that shows a revocation is always refused. */
  remember: (seen: StatusRecord, outcome: Verification): StatusRecord => addEntries(seen, outcome.status),
  findFork,
  findRollback,
  findWithdrawalElsewhere,

  isAuthorized: (wanted: Action, authorizations: readonly Action[]): boolean =>
    authorizations.some(
      ({ tenant, id, action, resource }) =>
        tenant === wanted.tenant && id === wanted.id && action === wanted.action && resource === wanted.resource,
    ),
  isUsed: (earlier: ActionRecord | undefined, _wanted: Action): boolean => earlier !== undefined,

  /** The qualification is not checked again. A later change to it affects only later admissions. */
  mayInvoke: ({ state }: ActionRecord): boolean => state === "admitted",
  /** This state is stored before the provider is called, so that it is already correct after a crash. */
  begin: (record: ActionRecord): ActionRecord => ({ ...record, state: "uncertain" }),
  complete: (record: ActionRecord): ActionRecord => ({ ...record, state: "completed" }),
};

export type GateSteps = typeof GATE_STEPS;
