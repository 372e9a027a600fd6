import type { LifecycleRequest } from "../../../harness/drafts/aqs/messages.ts";
import type { Evidence } from "../../reference/aqs/dsse-v1/evidence.ts";
import type { Trust } from "../../reference/aqs/dsse-v1/trust.ts";
import { VERIFYING_STEPS } from "../../reference/aqs/dsse-v1/verify.ts";
import { assembleGate } from "../../reference/aqs/gate/gate.ts";
import { present } from "../../reference/aqs/gate/presentation.ts";
import { GATE_STEPS, type GateSteps } from "../../reference/aqs/gate/steps.ts";
import type { GateStore } from "../../reference/aqs/gate/store.ts";
import type { Action, Gate } from "../../reference/aqs/gate/types.ts";
import { type ContextReader, lifecycleOperations } from "../../reference/lifecycle-operations.ts";
import { type Changes, replaceSteps } from "../aqs/parts.ts";
import type { FaultDefinition, Handler } from "../variant.ts";

export interface GateFault extends Pick<FaultDefinition, "name" | "breaks" | "how"> {
  /** Called again after each restart, with the same store. State in a closure is therefore lost at a restart. */
  gate(store: GateStore): Gate;
  readContext?: ContextReader;
  /** For a fault that reads a member of `admit` which the correct gate is never given. */
  rewrite?(request: LifecycleRequest<"admit">): LifecycleRequest<"admit">;
}

export function gateHandler(gate: GateFault["gate"], { readContext, rewrite }: Partial<GateFault> = {}): Handler {
  const calls = lifecycleOperations(gate, undefined, readContext);
  return (request, call) =>
    call === "lifecycle.admit" && rewrite
      ? calls.admit(rewrite(request))
      : calls[call.replace("lifecycle.", "") as keyof typeof calls](request);
}

export function gateWith(store: GateStore, changes: Partial<GateSteps> = {}): Gate {
  return assembleGate({ ...GATE_STEPS, ...changes }, store);
}

export const changed = (changes: Partial<GateSteps>) => (store: GateStore) => gateWith(store, changes);

/** A `present` with other checks in its verifier. */
export function presentWith(changes: Changes<Evidence, Trust>): GateSteps["present"] {
  const rules = { ...VERIFYING_STEPS, steps: replaceSteps(VERIFYING_STEPS.steps, changes) };
  return (bundle, context) => present(bundle, context, rules);
}

/** Keeps the changes that `staysInMemory` selects out of the store. The gate sees them until it restarts. */
export function keepingInMemory(store: GateStore, staysInMemory: (key: string, record: string) => boolean): GateStore {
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
          (staysInMemory(key, record) ? held : records).set(key, record);
        }
        return result;
      }),
  };
}

/**
 * Reads the records that `isUnlocked` selects, lets others run as a round trip to a database would, and then decides
 * and writes.
 */
export function unlocked(store: GateStore, wait: () => unknown, isUnlocked = (_key: string) => true): GateStore {
  return {
    async update(keys, decide) {
      const early = await store.update(keys.filter(isUnlocked), (records) => new Map(records));
      await wait();
      return store.update(keys, (records) => {
        for (const key of keys.filter(isUnlocked)) records.delete(key);
        for (const [key, record] of early) records.set(key, record);
        return decide(records);
      });
    },
  };
}

export const isStatusKey = (key: string) => key.startsWith("status:");
export const noRefusal = () => undefined;

/** Compares the members of an action with `covers`. The identifier of its object is still compared correctly. */
export const authorizedIf = (covers: (one: Action, wanted: Action) => boolean): Pick<GateSteps, "isAuthorized"> => ({
  isAuthorized: (wanted, authorizations) =>
    authorizations.some(
      (one) => covers(one, wanted) && GATE_STEPS.isAuthorized(wanted, [{ ...wanted, caid: one.caid }]),
    ),
});
