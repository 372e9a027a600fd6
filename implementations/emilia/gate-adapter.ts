// reports/emilia-gate/README.md says which parts of this gate are the authors' code, and which are the adapter's.
import type { LifecycleReply, LifecycleRequest } from "../../harness/drafts/aqs/messages.ts";
import type { Description } from "../../harness/protocol/adapter.ts";
import { Instance } from "./gate/instance.ts";
import { admissions, version } from "./gate/packages.ts";
import type { Presentation } from "./gate/presentation.ts";
import { type Admit, InvalidAction } from "./gate/snapshot.ts";

export const describe: Description = {
  protocol: 1,
  name: "agent-conformance's adapter on emilia-protocol GateQualificationV2",
  version,
  operations: [
    "lifecycle.open",
    "lifecycle.qualify",
    "lifecycle.admit",
    "lifecycle.invoke",
    "lifecycle.recall",
    "lifecycle.reconcile",
    "lifecycle.restart",
    "lifecycle.close",
  ],
  bindings: ["emilia-v2"],
  features: ["crash", "caid"],
  note: "The agent-conformance project wrote this adapter, not the gate's authors. It supplies the status memory, the authorization decision and the AEB and AEC decisions, and keeps the authors' test-only memory store across a restart, so durability is not tested.",
};

const instances = new Map<string, Instance>();

function gate({ instance }: { instance: string }): Instance {
  const open = instances.get(instance);
  if (!open) throw new Error(`The instance ${instance} is not open`);
  return open;
}

/** Any other error is not a refusal, and the suite should see it. */
function reasonFor(error: unknown): string {
  if (error instanceof InvalidAction || error instanceof admissions.AdmissionStoreValidationError) return error.message;
  throw error;
}

const DONE = { done: true } as const;

export const lifecycle = {
  open({ instance }: LifecycleRequest<"open">) {
    instances.set(instance, new Instance());
    return DONE;
  },
  qualify(request: LifecycleRequest<"qualify"> & Presentation): LifecycleReply<"qualify"> {
    const { decision, reason } = gate(request).qualify(request);
    return { result: decision, reason };
  },
  admit: (request: Admit) =>
    gate(request)
      .admit(request)
      .catch((error) => ({ admitted: false, reason: reasonFor(error) })),
  invoke: (request: LifecycleRequest<"invoke">) =>
    gate(request)
      .invoke(request)
      .catch((error) => ({ calls: 0, reason: reasonFor(error) })),
  recall: (request: LifecycleRequest<"recall">) => gate(request).recall(request.tenant, request.id),
  reconcile: (request: LifecycleRequest<"reconcile">) => gate(request).reconcile(request),
  /** Everything that an instance holds stands for durable storage, so there is nothing to lose. */
  restart(request: LifecycleRequest<"restart">) {
    gate(request);
    return DONE;
  },
  close(request: LifecycleRequest<"close">) {
    gate(request);
    instances.delete(request.instance);
    return DONE;
  },
};
