import { setImmediate } from "node:timers/promises";
import { GATE_STEPS } from "../../reference/aqs/gate/steps.ts";
import { type ActionRecord, type GateStore, read } from "../../reference/aqs/gate/store.ts";
import type { Gate } from "../../reference/aqs/gate/types.ts";
import type { Verification } from "../../reference/aqs/verification.ts";
import { type GateFault, gateWith, isStatusKey, keepingInMemory, presentWith, unlocked } from "./parts.ts";

/** Forgets every admission that was based on a statement that it has since seen superseded. */
function erasingGate(store: GateStore): Gate {
  const superseded = new Set<string | null | undefined>();
  const note = (outcome: Verification) => {
    if (outcome.status.some(({ state }) => state === "SUPERSEDED")) superseded.add(outcome.statement);
    return outcome;
  };
  const erasingStore: GateStore = {
    update: (keys, decide) =>
      store.update(keys, (records) => {
        for (const key of keys) if (superseded.has(read<ActionRecord>(records, key)?.statement)) records.delete(key);
        return decide(records);
      }),
  };
  return gateWith(erasingStore, { remember: (seen, outcome) => GATE_STEPS.remember(seen, note(outcome)) });
}

export const ADMISSION_FAULTS: GateFault[] = [
  {
    name: "admits-again",
    breaks: "SUITE-GATE-ID-ONCE",
    how: "It never looks for an earlier admission.",
    gate: (store) => gateWith(store, { isUsed: () => false }),
  },
  {
    name: "admits-again-when-done",
    breaks: "AQS-ONE-TIME",
    how: "An id is free again once its action has succeeded.",
    gate: (store) => gateWith(store, { isUsed: (earlier) => earlier !== undefined && earlier.state !== "completed" }),
  },
  {
    name: "check-then-act",
    breaks: "AQS-ONE-TIME",
    how: "It looks for an earlier admission, and records its own in a second step.",
    gate: (store) => gateWith(unlocked(store, setImmediate)),
  },
  {
    name: "admissions-lost-at-restart",
    breaks: "AQS-DURABLE-ADMISSION",
    how: "It keeps its admissions only in memory.",
    gate: (store) => gateWith(keepingInMemory(store, (key) => !isStatusKey(key))),
  },
  {
    name: "stored-only-when-invoked",
    breaks: "AQS-DURABLE-ADMISSION",
    how: "An admission reaches the store only when its invocation begins.",
    gate: (store) => gateWith(keepingInMemory(store, (_key, record) => JSON.parse(record).state === "admitted")),
  },
  {
    name: "supersession-erases-admission",
    breaks: "AQS-SUPERSESSION",
    how: "When it sees a statement superseded, it drops what it admitted on that statement.",
    gate: erasingGate,
  },
  {
    name: "admits-when-superseded",
    breaks: "AQS-SUPERSESSION",
    how: "It treats SUPERSEDED as a notice that a newer statement exists, and continues to admit.",
    gate: (store) =>
      gateWith(store, {
        present: presentWith({
          checkHeadState: ({ status }) => ["QUALIFIED", "SUPERSEDED"].includes(status.at(-1)?.predicate.state ?? ""),
        }),
      }),
  },
  {
    name: "refusal-uses-the-id-up",
    breaks: "SUITE-ADMIT-VALID",
    how: "It treats a second request with the same id as a replay, even if it refused the first.",
    gate(store) {
      const refused = new Set<string>();
      const gate = gateWith(store, {
        isUsed: (earlier, wanted) => earlier !== undefined || refused.has(GATE_STEPS.actionKey(wanted)),
      });
      return {
        ...gate,
        async admit(bundle, context, authorizations, options) {
          const admission = await gate.admit(bundle, context, authorizations, options);
          if (!admission.admitted)
            refused.add(GATE_STEPS.actionKey({ tenant: context.tenant, id: context.request.id }));
          return admission;
        },
      };
    },
  },
];
