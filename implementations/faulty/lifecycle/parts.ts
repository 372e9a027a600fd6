import type { Evidence } from "../../reference/aqs/dsse-v1/evidence.ts";
import type { Trust } from "../../reference/aqs/dsse-v1/trust.ts";
import { VERIFYING_STEPS } from "../../reference/aqs/dsse-v1/verify.ts";
import { assembleGate } from "../../reference/aqs/gate/gate.ts";
import { GATE_STEPS, type GateSteps, present } from "../../reference/aqs/gate/steps.ts";
import type { GateStore } from "../../reference/aqs/gate/store.ts";
import type { Gate } from "../../reference/aqs/gate/types.ts";
import { type Changes, swapped } from "../aqs/parts.ts";
import type { Slip } from "../variant.ts";

export interface GateSlip extends Pick<Slip, "name" | "breaks" | "how" | "sighted"> {
  /** Called again after each restart, with the same store. So what it keeps in a closure, a restart loses. */
  gate(store: GateStore): Gate;
}

export function gateWith(store: GateStore, changes: Partial<GateSteps> = {}): Gate {
  return assembleGate({ ...GATE_STEPS, ...changes }, store);
}

/** A `present` with other checks in its verifier. */
export function presentWith(changes: Changes<Evidence, Trust>): GateSteps["present"] {
  const rules = { ...VERIFYING_STEPS, steps: swapped(VERIFYING_STEPS.steps, changes) };
  return (bundle, context) => present(bundle, context, rules);
}

/** Holds back from the store the changes that `isHeld` picks. The gate sees them until it restarts. */
export function holdingBack(store: GateStore, isHeld: (key: string, record: string) => boolean): GateStore {
  const held = new Map<string, string>();
  return {
    update: (keys, decide) =>
      store.update(keys, (records) => {
        const visible = new Map([...records, ...held]);
        const result = decide(visible);
        for (const key of keys) {
          const record = visible.get(key);
          if (record === undefined) continue;
          held.delete(key);
          (isHeld(key, record) ? held : records).set(key, record);
        }
        return result;
      }),
  };
}

export const isStatusKey = (key: string) => key.startsWith("status:");
export const noObjection = () => undefined;
