import { FUNCTION, type Members, object, TEXT } from "../../validation.ts";
import { requireArgument } from "../values.ts";
import { type ActionRecord, read, write } from "./records.ts";
import type { GateSteps } from "./steps.ts";
import type { GateStore } from "./store.ts";
import type { Action, ActionName, ActionState, Invocation } from "./types.ts";

const NAME = object({ tenant: TEXT, id: TEXT } satisfies Members<ActionName>);

export async function invoke<Value>(
  steps: GateSteps,
  store: GateStore,
  name: ActionName,
  provider: (action: Action) => Value | Promise<Value>,
): Promise<Invocation<Value>> {
  requireArgument("name", name, NAME);
  requireArgument("provider", provider, FUNCTION);
  const key = steps.actionKey(name);
  const begun = await store.update([key], (records) => {
    const record = read<ActionRecord>(records, key);
    if (!record) return "not_admitted";
    if (!steps.mayInvoke(record)) return "already_invoked";
    write(records, key, steps.begin(record));
    return record;
  });
  if (typeof begun === "string") return { result: "refused", reason: begun };

  // From here on nothing rejects, so a rejection always means that the provider was not called.
  try {
    const { tenant, id, action, resource } = begun;
    const value = await provider({ tenant, id, action, resource });
    await store.update([key], (records) => write(records, key, steps.complete(begun)));
    return { result: "completed", value };
  } catch (error) {
    return { result: "uncertain", error };
  }
}

export async function recall(steps: GateSteps, store: GateStore, name: ActionName): Promise<ActionState> {
  requireArgument("name", name, NAME);
  const key = steps.actionKey(name);
  return store.update([key], (records) => read<ActionRecord>(records, key)?.state ?? "none");
}
