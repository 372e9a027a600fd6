import type { Skip } from "../../../engine/plan.ts";
import type { Script, Stage } from "../../../engine/traces/script.ts";
import type { Binding } from "../bindings/binding.ts";
import { unfitFor } from "../encoder.ts";
import { ACTION_OUTCOMES } from "./action-outcomes.ts";
import { Gate, isKilled } from "./gate.ts";
import { PRESENTATION_OUTCOMES } from "./presentation-outcomes.ts";
import { inWords, type QualificationStep } from "./steps.ts";

/** Each trace has names of its own, so it varies all that a gate is told. */
export function unfitIfFixed({ implementation: { fixed = [] } }: Stage): Skip | undefined {
  const member = fixed.find((path) => /^(tenant|bundle|context|action|authorizations)(\.|$)/.test(path));
  return member === undefined ? undefined : { cause: "fixed", detail: `varies ${member}, which is fixed` };
}

export function qualificationScript(binding: Binding): Script {
  const noExpiry = unfitFor(binding, [{ facts: ["statement-expiry"] }]);
  return {
    model: "qualification",
    operation: "lifecycle.admit",
    binding: binding.name,
    outcomes: { ...PRESENTATION_OUTCOMES, ...ACTION_OUTCOMES },
    inWords: (step) => inWords(step as QualificationStep),
    unfit(step, stage) {
      if (step.action === "Tick" && stage.implementation.clock === "system")
        return { cause: "clock", detail: "needs the time from the request" };
      if (step.expired && noExpiry) return { cause: "binding", detail: noExpiry };
      return unfitIfFixed(stage);
    },
    runsAlone: (trace, stage) => isKilled(stage) && trace.some(({ action }) => action === "Restart"),
    start: (stage, _, trace) => new Gate(stage, binding, trace),
  };
}
