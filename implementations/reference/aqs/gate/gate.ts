import * as v from "valibot";
import { isObject } from "../../aacp/plain-json.ts";
import { type Members, strictObject } from "../../validation.ts";
import { requireArgument } from "../values.ts";
import { admit, qualify } from "./admission.ts";
import { invoke, recall } from "./invocation.ts";
import { GATE_STEPS, type GateSteps } from "./steps.ts";
import { createMemoryStore, type GateStore } from "./store.ts";
import type { Gate, GateOptions } from "./types.ts";

const STORE = v.custom(
  (store) => isObject(store) && typeof store.update === "function",
  'must be an object with an "update" method',
);
const OPTIONS = strictObject({ store: v.optional(STORE) } satisfies Members<GateOptions>);

/** A gate keeps nothing outside its store, so any number of gates may share one. */
export function createGate(options: GateOptions = {}): Gate {
  requireArgument("options", options, OPTIONS);
  return assembleGate(GATE_STEPS, options.store ?? createMemoryStore());
}

export function assembleGate(steps: GateSteps, store: GateStore): Gate {
  return {
    qualify: (bundle, context) => qualify(steps, store, bundle, context),
    admit: (bundle, context, authorizations) => admit(steps, store, bundle, context, authorizations),
    invoke: (name, provider) => invoke(steps, store, name, provider),
    recall: (name) => recall(steps, store, name),
  };
}
