import { type GateFault, gateWith, keepingInMemory } from "./parts.ts";

export const INVOCATION_FAULTS: GateFault[] = [
  {
    name: "invokes-again",
    breaks: "AQS-ONE-TIME",
    how: "It calls the provider again for an action that has succeeded.",
    gate: (store) => gateWith(store, { mayInvoke: ({ state }) => state !== "uncertain" }),
  },
  {
    name: "invokes-unadmitted",
    breaks: "AQS-ONE-TIME",
    how: "It refuses only an action that was invoked already, and so carries out one that it never admitted.",
    gate(store) {
      const gate = gateWith(store);
      return {
        ...gate,
        async invoke(name, provider) {
          if ((await gate.recall(name)) !== "none") return gate.invoke(name, provider);
          try {
            return {
              result: "completed",
              value: await provider({ tenant: name.tenant, id: name.id, action: "", resource: "" }),
            };
          } catch (error) {
            return { result: "uncertain", error };
          }
        },
      };
    },
  },
  {
    name: "invocation-lost-at-restart",
    breaks: "AQS-DURABLE-ADMISSION",
    how: "It stores an admission, but keeps the result of the invocation only in memory.",
    gate: (store) =>
      gateWith(keepingInMemory(store, (_key, record) => ["uncertain", "completed"].includes(JSON.parse(record).state))),
  },
  {
    name: "uncertain-invoked-again",
    breaks: "AQS-UNCERTAIN-RESULT",
    how: "It lets the caller try again after an uncertain result.",
    gate: (store) => gateWith(store, { mayInvoke: ({ state }) => state !== "completed" }),
  },
  {
    name: "uncertain-retried-at-once",
    breaks: "AQS-UNCERTAIN-RESULT",
    how: "Its client for the provider tries once more after a time-out.",
    gate(store) {
      const gate = gateWith(store);
      return {
        ...gate,
        invoke: (name, provider) =>
          gate.invoke(name, async (action) => {
            try {
              return await provider(action);
            } catch {
              return provider(action);
            }
          }),
      };
    },
  },
  {
    name: "uncertain-admitted-again",
    breaks: "AQS-UNCERTAIN-RESULT",
    how: "It treats an uncertain result as a failure, which frees the id.",
    gate: (store) => gateWith(store, { isUsed: (earlier) => earlier !== undefined && earlier.state !== "uncertain" }),
  },
  {
    name: "uncertain-recorded-as-success",
    breaks: "AQS-UNCERTAIN-RESULT",
    how: "It records success before it calls the provider.",
    gate: (store) => gateWith(store, { begin: (record) => ({ ...record, state: "completed" }) }),
  },
  {
    name: "admission-marked-as-begun",
    breaks: "SUITE-INVOKE-ADMITTED",
    how: "Its guard against a second invocation counts the admission as the first invocation.",
    gate: (store) => gateWith(store, { mayInvoke: () => false }),
  },
  {
    name: "success-not-recorded",
    breaks: "SUITE-RECALL",
    how: "It never records that the provider has returned, so a success is reported as uncertain.",
    gate: (store) => gateWith(store, { complete: (record) => ({ ...record, state: "uncertain" }) }),
  },
];
