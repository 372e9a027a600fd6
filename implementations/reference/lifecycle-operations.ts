import type { LifecycleReply, LifecycleRequest } from "../../harness/drafts/aqs/messages.ts";
import { attempt } from "./aqs/errors.ts";
import { createMemoryStore } from "./aqs/gate/store.ts";
import type {
  ActionState,
  AdmissionOptions,
  AdmittedAction,
  Context,
  Gate,
  GateContext,
  GateStore,
} from "./aqs/index.ts";

export const LIFECYCLE_CALLS = ["open", "qualify", "admit", "invoke", "recall", "reconcile", "restart", "close"].map(
  (call) => `lifecycle.${call}`,
);

export const GATE_FEATURES = ["crash", "caid", "authority"];

/** The store of each open instance. */
export interface Instances {
  open(instance: string): Promise<void>;
  storeOf(instance: string): Promise<GateStore | undefined>;
  close(instance: string): Promise<void>;
}

function memoryInstances(): Instances {
  const stores = new Map<string, GateStore>();
  return {
    open: async (instance) => void stores.set(instance, createMemoryStore()),
    storeOf: async (instance) => stores.get(instance),
    close: async (instance) => void stores.delete(instance),
  };
}

type Unsupported = { unsupported: string };

const UNSUPPORTED: Unsupported = { unsupported: "The reference gate reads only dsse-v1" };
const DONE = { done: true } as const;

type Presented = LifecycleRequest<"qualify"> & Partial<Pick<LifecycleRequest<"admit">, "action">>;

/** Makes the gate's context from a request. It returns nothing for a binding that the gate does not read. */
export type ContextReader = (request: Presented) => GateContext | undefined;

export const readDsseContext: ContextReader = ({ binding, context }) => {
  if (binding !== "dsse-v1") return undefined;
  const { now, lastSeen, ...trust } = context as Context;
  return { ...trust, clock: () => now };
};

/** The gate decides on the tenant and the action in its context, so a request must not name any others. */
function agrees({ tenant, action }: Presented, context: GateContext): boolean {
  const members = ["id", "action", "resource"] as const;
  return tenant === context.tenant && (!action || members.every((name) => action[name] === context.request[name]));
}

const DIFFERS = "The tenant or the action differs from the context";

/** Text that is not JSON stays text, which the gate refuses like any other value that is not an object. */
const objectIn = (text: string | undefined): unknown => text && (attempt(() => JSON.parse(text)) ?? text);

const replyWith = (state: ActionState) => ({ state: state === "completed" ? ("succeeded" as const) : state });

/** The protocol's `lifecycle` operations. `makeGate` is called again after each restart, with the same store. */
export function lifecycleOperations(
  makeGate: (store: GateStore) => Gate | Promise<Gate>,
  instances = memoryInstances(),
  readContext = readDsseContext,
) {
  const running = new Map<string, Gate | Promise<Gate>>();

  async function gateOf(instance: string): Promise<Gate> {
    const store = await instances.storeOf(instance);
    if (!store) throw new Error("That instance is not open");
    const gate = running.get(instance) ?? makeGate(store);
    running.set(instance, gate);
    return gate;
  }

  return {
    async open({ instance }: LifecycleRequest<"open">): Promise<LifecycleReply<"open">> {
      await instances.open(instance);
      running.delete(instance);
      return DONE;
    },

    async qualify(request: LifecycleRequest<"qualify">): Promise<LifecycleReply<"qualify"> | Unsupported> {
      const gate = await gateOf(request.instance);
      const context = readContext(request);
      if (!context) return UNSUPPORTED;
      if (!agrees(request, context)) return { result: "NOT_QUALIFIED", reason: DIFFERS };
      const { result, reason, message } = await gate.qualify(request.bundle, context);
      return { result, reason: `${reason}: ${message}` };
    },

    async admit(request: LifecycleRequest<"admit">): Promise<LifecycleReply<"admit"> | Unsupported> {
      const gate = await gateOf(request.instance);
      const context = readContext(request);
      if (!context) return UNSUPPORTED;
      if (!agrees(request, context)) return { admitted: false, reason: DIFFERS };
      const { bundle, authorizations, actionObject, actionTypes, authorities, evidence } = request;
      const authority = authorities && { authorities, authorityEvidence: evidence };
      const options = { actionObject: objectIn(actionObject), actionTypes, ...authority } as AdmissionOptions;
      const admission = await gate.admit(bundle, context, authorizations, options);
      if (admission.admitted) return { admitted: true, reason: admission.reason };
      const { reason, qualification, message = reason === "not_qualified" && qualification.message } = admission;
      return { admitted: false, reason: message ? `${reason}: ${message}` : reason };
    },

    async invoke(request: LifecycleRequest<"invoke">): Promise<LifecycleReply<"invoke">> {
      const { instance, tenant, id, provider, crash, actionObject } = request;
      const gate = await gateOf(instance);
      const reply: LifecycleReply<"invoke"> = { calls: 0 };
      return new Promise((resolve, reject) => {
        const stub = ({ actionObject: given }: AdmittedAction) => {
          if (crash !== "before-call") reply.calls++;
          if (given) reply.executed = JSON.stringify(given);
          // The stub never returns, so the gate does nothing more, as if its process had died.
          if (crash) return new Promise(() => resolve(reply));
          if (provider === "uncertain") throw new Error("The provider timed out");
          return undefined;
        };
        gate
          .invoke({ tenant, id, actionObject: objectIn(actionObject) }, stub)
          .then(
            (ended) => resolve({ ...reply, reason: ended.result === "refused" ? ended.reason : ended.result }),
            reject,
          );
      });
    },

    async recall({ instance, tenant, id }: LifecycleRequest<"recall">): Promise<LifecycleReply<"recall">> {
      return replyWith(await (await gateOf(instance)).recall({ tenant, id }));
    },

    async reconcile({
      instance,
      finding,
      ...name
    }: LifecycleRequest<"reconcile">): Promise<LifecycleReply<"reconcile">> {
      return replyWith(await (await gateOf(instance)).reconcile(name, finding === "succeeded" ? "completed" : finding));
    },

    async restart({ instance }: LifecycleRequest<"restart">): Promise<LifecycleReply<"restart">> {
      await gateOf(instance);
      running.delete(instance);
      return DONE;
    },

    async close({ instance }: LifecycleRequest<"close">): Promise<LifecycleReply<"close">> {
      await gateOf(instance);
      await instances.close(instance);
      running.delete(instance);
      return DONE;
    },
  };
}
