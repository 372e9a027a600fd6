// What happens to an action after its admission.
import * as v from "valibot";
import { findNonJson } from "../../json.ts";
import { FUNCTION, type Members, object, oneOf, TEXT } from "../../validation.ts";
import { serialize } from "../dsse.ts";
import { requireArgument } from "../input.ts";
import type { GateSteps } from "./steps.ts";
import { type ActionRecord, type GateStore, read, write } from "./store.ts";
import type { ActionName, ActionState, AdmittedAction, Finding, Invocation, InvokedAction } from "./types.ts";

const NAME: Members<ActionName> = { tenant: TEXT, id: TEXT };
const INVOKED = object({
  ...NAME,
  actionObject: v.optional(v.custom((value) => findNonJson(value) === undefined, "must be plain JSON")),
} satisfies Members<InvokedAction>);

export async function invoke<Value>(
  steps: GateSteps,
  store: GateStore,
  name: InvokedAction,
  provider: (action: AdmittedAction) => Value | Promise<Value>,
): Promise<Invocation<Value>> {
  requireArgument("name", name, INVOKED);
  requireArgument("provider", provider, FUNCTION);
  const key = steps.actionKey(name);
  const expected = name.actionObject === undefined ? undefined : serialize(name.actionObject);
  const begun = await store.update([key], (records) => {
    const record = read<ActionRecord>(records, key);
    if (!record) return "not_admitted";
    if (!steps.mayInvoke(record)) return "already_invoked";
    if (expected !== undefined && expected !== serialize(record.actionObject ?? null)) return "action_changed";
    write(records, key, steps.begin(record));
    return record;
  });
  if (typeof begun === "string") return { result: "refused", reason: begun };

  // From here on nothing rejects, so a rejection always means that the provider was not called.
  try {
    const { state, statement, admittedAt, ...action } = begun;
    // The provider gets a copy, because the record is written again afterwards.
    const value = await provider(structuredClone(action));
    await store.update([key], (records) => {
      // A finding may have settled the result in the meantime.
      if (read<ActionRecord>(records, key)?.state === steps.begin(begun).state)
        write(records, key, steps.complete(begun));
    });
    return { result: "completed", value };
  } catch (error) {
    return { result: "uncertain", error };
  }
}

export async function recall(steps: GateSteps, store: GateStore, name: ActionName): Promise<ActionState> {
  requireArgument("name", name, object(NAME));
  const key = steps.actionKey(name);
  return store.update([key], (records) => read<ActionRecord>(records, key)?.state ?? "none");
}

export async function reconcile(
  steps: GateSteps,
  store: GateStore,
  name: ActionName,
  finding: Finding,
): Promise<ActionState> {
  requireArgument("name", name, object(NAME));
  requireArgument("finding", finding, oneOf("completed", "failed"));
  const key = steps.actionKey(name);
  return store.update([key], (records) => {
    const record = read<ActionRecord>(records, key);
    if (!record) return "none";
    const settled = steps.settle(record, finding);
    write(records, key, settled);
    return settled.state;
  });
}
