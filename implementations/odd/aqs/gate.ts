import { randomInt } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { skipped } from "../../faulty/aqs/parts.ts";
import type { Handler } from "../../faulty/variant.ts";
import { readConditions } from "../../reference/aqs/gate/conditions.ts";
import { GATE_STEPS } from "../../reference/aqs/gate/steps.ts";
import { createMemoryStore, keyOf } from "../../reference/aqs/gate/store.ts";
import type { Gate, GateContext, GateStore, Verification } from "../../reference/aqs/index.ts";
import { LIFECYCLE_CALLS } from "../../reference/lifecycle-operations.ts";
import { oddVariants } from "../variants.ts";
import { eitherGate, handlerOf, present, presentEither, timeOf } from "./gate-parts.ts";
import { withOtherLabel } from "./verify.ts";

async function randomDelay(): Promise<void> {
  for (let turns = randomInt(1, 5); turns > 0; turns--) await setImmediate();
}

const delayed = (store: GateStore): GateStore => ({
  async update(keys, decide) {
    await randomDelay();
    const result = await store.update(keys, decide);
    await randomDelay();
    return result;
  },
});

const inAnyState = presentEither({ checkHeadState: skipped, checkNoEarlierFinalState: skipped });

function rememberingLeast(store: GateStore): Gate {
  const storingIf = (isStored: (records: Map<string, string>) => boolean) =>
    eitherGate({
      update: (keys, decide) => store.update(keys, (records) => decide(isStored(records) ? records : new Map(records))),
    });
  const isOtherwiseValid = (bundle: unknown, context: GateContext) =>
    inAnyState(bundle, context).outcome.result === "QUALIFIED";
  return {
    ...eitherGate(store),
    qualify: (bundle, context) => storingIf(() => isOtherwiseValid(bundle, context)).qualify(bundle, context),
    admit(bundle, context, authorizations, options) {
      const { wanted } = readConditions(GATE_STEPS, { tenant: context.tenant, ...context.request }, options ?? {});
      const isAdmissible = GATE_STEPS.isAuthorized(wanted, authorizations) && isOtherwiseValid(bundle, context);
      const gate = storingIf((records) => isAdmissible && !records.has(GATE_STEPS.actionKey(wanted)));
      return gate.admit(bundle, context, authorizations, options);
    },
  };
}

function refused({ claims, statement, status }: Verification, message: string): Verification {
  return { result: "NOT_QUALIFIED", reason: "superseded", message, claims, statement, status };
}

/** When an authentic statement was created, and a name that it shares with its successors. */
function lineageOf(bundle: unknown) {
  const { statement, qualification_statement: envelope = statement } = Object(bundle);
  const { subject, predicate } = JSON.parse(new TextDecoder().decode(Buffer.from(envelope.payload, "base64")));
  const manifest = subject.find(({ name }: { name: string }) => name.startsWith("candidate"));
  return {
    lineage: JSON.stringify([manifest, predicate.tenant, predicate.assignment ?? predicate.verifier.policies[0]]),
    createdAt: predicate.createdAt ?? Date.parse(predicate.timeCreated),
  };
}

function rememberingMost(store: GateStore): Gate {
  const newest = new Map<string, number>();
  return eitherGate(store, {
    statusKey: (_, statement) => keyOf("status", statement),
    present(bundle, context) {
      const presentation = present(bundle, context);
      if (!presentation.outcome.claims.ACCEPTED) return presentation;
      const { lineage, createdAt } = lineageOf(bundle);
      newest.set(lineage, Math.max(createdAt, newest.get(lineage) ?? createdAt));
      if (newest.get(lineage) === createdAt) return presentation;
      const outcome = refused(presentation.outcome, "A later statement has been presented");
      return { outcome, refresh: () => ({ now: timeOf(context), outcome }) };
    },
  });
}

const BUSY: Record<string, object> = {
  "lifecycle.qualify": { result: "INDETERMINATE", reason: "busy" },
  "lifecycle.admit": { admitted: false, reason: "busy" },
  "lifecycle.invoke": { calls: 0, reason: "busy" },
};

function refusingOverlaps(handle: Handler): Handler {
  const inProgress = new Set<{ instance: string }>();
  return async (request: { instance: string }, call) => {
    if (BUSY[call] && [...inProgress].some(({ instance }) => instance === request.instance)) return BUSY[call];
    inProgress.add(request);
    try {
      return await handle(request as never, call);
    } finally {
      inProgress.delete(request);
    }
  };
}

function inTwoTransactions(store: GateStore): Gate {
  const gate = eitherGate(store);
  const statusChecked = eitherGate({
    update: (keys, decide) => store.update(keys.filter(isActionKey), decide),
  });
  return {
    ...gate,
    async admit(bundle, context, authorizations, options) {
      const qualification = await gate.qualify(bundle, context);
      if (qualification.result !== "QUALIFIED") return { admitted: false, reason: "not_qualified", qualification };
      return statusChecked.admit(bundle, context, authorizations, options);
    },
  };
}

const isActionKey = (key: string) => key.startsWith("action:");

/** An invocation has no time of its own, so the gate takes the latest time that it has been given. */
function refusingLapsed(store: GateStore): Gate {
  const gate = eitherGate(store);
  const admittedOn = new Map<string, { bundle: unknown; context: GateContext }>();
  let now = 0;
  return {
    ...gate,
    qualify(bundle, context) {
      now = Math.max(now, timeOf(context));
      return gate.qualify(bundle, context);
    },
    async admit(bundle, context, authorizations, options) {
      now = Math.max(now, timeOf(context));
      const admission = await gate.admit(bundle, context, authorizations, options);
      const key = GATE_STEPS.actionKey({ tenant: context.tenant, id: context.request.id });
      if (admission.admitted) admittedOn.set(key, { bundle, context });
      return admission;
    },
    async invoke(name, provider) {
      const shown = admittedOn.get(GATE_STEPS.actionKey(name));
      const again = shown && (await gate.qualify(shown.bundle, { ...shown.context, clock: () => now }));
      if (again && again.result !== "QUALIFIED") return { result: "refused", reason: "not_admitted" };
      return gate.invoke(name, provider);
    },
  };
}

function withSlowProvider(store: GateStore): Gate {
  const gate = eitherGate(store);
  return {
    ...gate,
    invoke: (name, provider) =>
      gate.invoke(name, async (action) => {
        for (let times = 0; times < 4; times++) await randomDelay();
        return provider(action);
      }),
  };
}

/** Tells the gate that its process died before the call, as a record of its own would. */
function knowingCrashes(state: "admitted" | "failed"): Handler {
  let isBeforeCall = false;
  const handle = handlerOf((store) => {
    const gate = eitherGate(store, {
      begin: (record) => (isBeforeCall ? { ...record, state } : GATE_STEPS.begin(record)),
      settle: (record, finding) => (state === "failed" ? GATE_STEPS.settle(record, finding) : record),
    });
    return { ...gate, invoke: ({ tenant, id }, provider) => gate.invoke({ tenant, id }, provider) };
  });
  const limit = pLimit(1);
  return (request: { crash?: string }, call) =>
    limit(() => {
      isBeforeCall = request.crash === "before-call";
      return handle(request as never, call);
    });
}

const GATES = [
  {
    name: "keeps-uncalled",
    how: "An action stays admitted if it died before the call. It never reconciles, and ignores the object that comes with an invocation (spec/gate-features.md).",
    start: () => knowingCrashes("admitted"),
  },
  {
    name: "fails-uncalled",
    how: "An action has failed if it died before the call (spec/gate-features.md).",
    start: () => knowingCrashes("failed"),
  },
  {
    name: "remembers-least",
    how: "It remembers a chain only if nothing but that chain stands against the request (spec/lifecycle.md).",
    start: () => handlerOf(rememberingLeast),
  },
  {
    name: "remembers-most",
    how: "It remembers every authentic entry, whichever tenant shows it, and refuses a statement once it has seen a later one (spec/lifecycle.md).",
    start: () => handlerOf(rememberingMost),
  },
  {
    name: "refuses-overlaps",
    how: "It refuses any call that arrives during another, without effect (spec/lifecycle.md).",
    start: () => refusingOverlaps(handlerOf((store) => eitherGate(delayed(store)))),
  },
  {
    name: "one-at-a-time",
    how: "It serves one call at a time, for all its instances together.",
    start(): Handler {
      const [handle, limit] = [handlerOf((store) => eitherGate(delayed(store))), pLimit(1)];
      return (request, call) => limit(handle, request, call);
    },
  },
  {
    name: "two-transactions",
    how: "Its store has random delays, and it records the status and the admission in separate transactions.",
    start: () => handlerOf((store) => inTwoTransactions(delayed(store))),
  },
  {
    name: "refuses-lapsed",
    how: "It does not invoke an action whose bundle no longer qualifies (spec/lifecycle.md).",
    start: () => handlerOf(refusingLapsed),
  },
  {
    name: "one-database",
    how: "Its instances share one store, and it invokes an admitted action even if its qualification has lapsed (spec/lifecycle.md).",
    start() {
      const store = createMemoryStore();
      return handlerOf(() => eitherGate(store));
    },
  },
  {
    name: "uncertain-while-invoking",
    how: "Its provider is slow, and `recall` says `uncertain` until the provider returns (spec/lifecycle.md).",
    start: () => handlerOf(withSlowProvider),
  },
  {
    name: "other-label",
    how: "It swaps NOT_QUALIFIED and INDETERMINATE in every refusal (spec/lifecycle.md).",
    start: () =>
      handlerOf((store) => {
        const gate = eitherGate(store);
        return { ...gate, qualify: async (...given) => withOtherLabel(await gate.qualify(...given)) };
      }),
  },
];

export const ODD_GATES = oddVariants(
  "lifecycle.admit",
  GATES.map((gate) => ({ ...gate, declares: { operations: LIFECYCLE_CALLS, bindings: ["dsse-v1", "emilia-v2"] } })),
);
