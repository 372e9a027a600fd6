// The individual decisions that a gate makes.
import type { Verification } from "../verification.ts";
import { type AuthorityClaims, openAuthorityEvidence } from "./authority.ts";
import { computeCaid } from "./caid.ts";
import { present } from "./presentation.ts";
import { addEntries, findFork, findRollback, findWithdrawalElsewhere } from "./status-memory.ts";
import { type ActionRecord, keyOf, type StatusRecord } from "./store.ts";
import type { Action, ActionName, Authorization, Finding } from "./types.ts";

const MEMBERS = ["tenant", "id", "action", "resource", "caid"] as const;

const isSameAction = (wanted: Authorization, allowed: Authorization): boolean =>
  MEMBERS.every((member) => wanted[member] === (allowed[member] ?? undefined));

export const GATE_STEPS = {
  present,
  statusKey: (tenant: string, statement: string): string => keyOf("status", tenant, statement),
  actionKey: ({ tenant, id }: ActionName): string => keyOf("action", tenant, id),

  /** Applies to every result, because a bundle that shows a revocation is always refused. */
  remember: (seen: StatusRecord, outcome: Verification): StatusRecord => addEntries(seen, outcome.status),
  findFork,
  findRollback,
  findWithdrawalElsewhere,

  computeCaid,
  openAuthorityEvidence,
  isEvidenceFor: isSameAction,
  isEvidenceCurrent: ({ expiresAt }: AuthorityClaims, now: number): boolean => now < expiresAt,
  isAuthorized: (wanted: Authorization, authorizations: readonly Authorization[]): boolean =>
    authorizations.some((allowed) => isSameAction(wanted, allowed)),
  isUsed: (earlier: ActionRecord | undefined, _wanted: Action): boolean => earlier !== undefined,

  /** The qualification is not checked again. A later change to it affects only later admissions. */
  mayInvoke: ({ state }: ActionRecord): boolean => state === "admitted",
  /** This state is stored before the provider is called, so that it is already correct after a crash. */
  begin: (record: ActionRecord): ActionRecord => ({ ...record, state: "uncertain" }),
  complete: (record: ActionRecord): ActionRecord => ({ ...record, state: "completed" }),
  settle: (record: ActionRecord, finding: Finding): ActionRecord =>
    record.state === "uncertain" ? { ...record, state: finding } : record,
};

export type GateSteps = typeof GATE_STEPS;
