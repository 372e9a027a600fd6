// The individual decisions that a gate makes.
import * as v from "valibot";
import { FUNCTION, object } from "../../validation.ts";
import type { Evidence } from "../dsse-v1/evidence.ts";
import { TIME } from "../dsse-v1/forms.ts";
import type { Trust } from "../dsse-v1/trust.ts";
import { runVerifying, VERIFYING_STEPS } from "../dsse-v1/verify.ts";
import { requireArgument } from "../input.ts";
import { runVerifier, type Verification } from "../verification.ts";
import { addEntries, findFork, findRollback, findWithdrawalElsewhere } from "./status-memory.ts";
import { type ActionRecord, keyOf, type StatusRecord } from "./store.ts";
import type { Action, ActionName, GateContext } from "./types.ts";

/** A bundle that has been verified without any status history. */
export interface Presentation {
  readonly outcome: Verification;
  /**
   * Returns the current time and the outcome at that time. It does not check signatures again, so it is fast enough to
   * run under a lock.
   */
  readonly refresh: () => { readonly now: number; readonly outcome: Verification };
}

const leftOut = (why: string) => v.optional(v.never(`must be left out: ${why}`));
const CONTEXT = object({
  clock: v.optional(FUNCTION),
  now: leftOut("the gate reads context.clock"),
  lastSeen: leftOut("the gate remembers it"),
});

const systemClock = () => Math.floor(Date.now() / 1000);

export function present(bundle: unknown, context: GateContext, rules = VERIFYING_STEPS): Presentation {
  requireArgument("context", context, CONTEXT);
  const { clock = systemClock } = context;
  const readClock = () => {
    const now = clock();
    requireArgument("context.clock()", now, TIME);
    return now;
  };

  let passed: { readonly evidence: Evidence; readonly trust: Trust } | undefined;
  const keep = (evidence: Evidence, trust: Trust) => {
    passed = { evidence, trust };
  };
  const keeping = { ...rules, steps: [...rules.steps, keep] };
  const outcome = runVerifying(keeping, bundle, { ...context, now: readClock(), lastSeen: null });

  const outcomeAt = (now: number) => {
    if (!passed || outcome.result !== "QUALIFIED" || now === passed.trust.now) return outcome;
    const { evidence, trust } = passed;
    const reportStatus = () => ({ statement: outcome.statement, status: outcome.status });
    return runVerifier({ open: () => evidence, steps: rules.steps, reportStatus }, {}, { ...trust, now });
  };
  return {
    outcome,
    refresh() {
      const now = readClock();
      return { now, outcome: outcomeAt(now) };
    },
  };
}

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
