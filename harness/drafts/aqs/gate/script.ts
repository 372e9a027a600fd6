import type { Session } from "../../../engine/draft.ts";
import type { Move } from "../../../engine/histories/oracle.ts";
import { NEEDS_REQUEST_TIME, type Skip, variesFixed } from "../../../engine/plan.ts";
import type { Script } from "../../../engine/traces/script.ts";
import type { Binding } from "../bindings/binding.ts";
import { cannotExpress } from "../encoder.ts";
import { Gate } from "./gate.ts";
import { isKilled } from "./instance.ts";
import { OUTCOMES } from "./outcomes.ts";
import { describeStep, type QualificationStep } from "./steps.ts";

/** Each trace uses its own names, so it varies every member of a gate's requests and none of them can be fixed. */
export function skipIfFixed({ context: { fixed } }: Session): Skip | undefined {
  const member = fixed.find((path) => /^(tenant|bundle|context|action|authorizations)(\.|$)/.test(path));
  return member === undefined ? undefined : variesFixed(member);
}

export function skipperIn(binding: Binding) {
  const noExpiry = cannotExpress(binding, [{ facts: ["statement-expiry"] }]);
  return (session: Session) =>
    (move: Move): Skip | undefined => {
      if (move.action === "Tick" && session.context.clock === "system") return NEEDS_REQUEST_TIME;
      if (move.expired && noExpiry) return { cause: "binding", detail: noExpiry };
      return skipIfFixed(session);
    };
}

export function qualificationScript(binding: Binding): Script {
  return {
    model: "qualification",
    operation: "lifecycle.admit",
    binding: binding.name,
    outcomes: OUTCOMES,
    describe: (step) => describeStep(step as QualificationStep),
    skipper: skipperIn(binding),
    runsAlone: (trace, session) => isKilled(session) && trace.some(({ action }) => action === "Restart"),
    start: (session, _, trace) => new Gate(session, binding, trace),
  };
}
