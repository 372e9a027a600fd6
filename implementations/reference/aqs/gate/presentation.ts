// Verifies what was presented, in a way that the gate can repeat cheaply at the moment of its decision.
import * as v from "valibot";
import { FUNCTION, object } from "../../validation.ts";
import type { Evidence } from "../dsse-v1/evidence.ts";
import { TIME } from "../dsse-v1/forms.ts";
import { readContext, type Trust } from "../dsse-v1/trust.ts";
import { VERIFYING_STEPS, verifierFor } from "../dsse-v1/verify.ts";
import { requireArgument } from "../input.ts";
import { runVerifier, type Verification } from "../verification.ts";
import type { GateContext } from "./types.ts";

/** A bundle that has been verified without any status history. */
export interface Presentation {
  readonly outcome: Verification;
  /**
   * Returns the current time and the outcome at that time. It does not check signatures again, so it is fast enough to
   * run under a lock. Apart from the clock, it reads nothing that the caller can still change.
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
  const verifier = verifierFor(rules, bundle);
  const keeping = { ...verifier, steps: [...verifier.steps, keep] };
  const outcome = runVerifier(keeping, bundle, readContext({ ...context, now: readClock(), lastSeen: null }));

  const outcomeAt = (now: number) => {
    if (!passed || outcome.result !== "QUALIFIED" || now === passed.trust.now) return outcome;
    const { evidence, trust } = passed;
    const reportStatus = () => ({ statement: outcome.statement, status: outcome.status });
    return runVerifier({ open: () => evidence, steps: verifier.steps, reportStatus }, {}, { ...trust, now });
  };
  return {
    outcome,
    refresh() {
      const now = readClock();
      return { now, outcome: outcomeAt(now) };
    },
  };
}
