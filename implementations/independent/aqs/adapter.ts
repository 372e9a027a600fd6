import { type AdmissionRequest, Gate, type Presentation } from "./gate.ts";
import { issuer, issueStatement } from "./issue.ts";
import { Store } from "./store.ts";
import { verifyBundle } from "./verify.ts";

type Bound = { binding: string; bundle: unknown; context: unknown };
type Named = { instance: string };
type ActionName = Named & { tenant: string; id: string };

const BINDING = "dsse-v1";
const UNSUPPORTED = { unsupported: `only ${BINDING} is read` };
const DONE = { done: true };

const instances = new Map<string, { store: Store; gate: Gate }>();

function opened(instance: string) {
  const found = instances.get(instance);
  if (!found) throw new Error(`the instance ${instance} is not open`);
  return found;
}

export const aqs = {
  async verify({ binding, bundle, context }: Bound) {
    return binding === BINDING ? verifyBundle(bundle, context) : UNSUPPORTED;
  },

  async issue({ binding, bundle, context }: Bound) {
    return binding === BINDING ? issueStatement(bundle, context) : UNSUPPORTED;
  },
};

export const lifecycle = {
  async open({ instance }: Named) {
    const store = new Store();
    instances.set(instance, { store, gate: new Gate(store) });
    return DONE;
  },

  async qualify(request: Named & Bound & Presentation) {
    const { gate } = opened(request.instance);
    return request.binding === BINDING ? gate.qualify(request) : UNSUPPORTED;
  },

  async admit(request: Named & Bound & AdmissionRequest) {
    const { gate } = opened(request.instance);
    return request.binding === BINDING ? gate.admit(request) : UNSUPPORTED;
  },

  async invoke({ instance, tenant, id, provider }: ActionName & { provider: "succeeds" | "uncertain" }) {
    let calls = 0;
    await opened(instance).gate.invoke(tenant, id, async () => {
      calls += 1;
      if (provider === "uncertain") throw new Error("the provider timed out");
    });
    return { calls };
  },

  async recall({ instance, tenant, id }: ActionName) {
    return { state: await opened(instance).gate.recall(tenant, id) };
  },

  async restart({ instance }: Named) {
    const running = opened(instance);
    running.gate = new Gate(running.store);
    return DONE;
  },

  async close({ instance }: Named) {
    opened(instance);
    instances.delete(instance);
    return DONE;
  },
};

export const describe = {
  protocol: 1,
  name: "independent-aqs",
  version: "1.0.0",
  drafts: ["draft-schrock-agent-qualification-statements-00"],
  operations: ["aqs.verify", "aqs.issue", ...Object.keys(lifecycle).map((name) => `lifecycle.${name}`)],
  algorithms: ["ES256", "Ed25519"],
  bindings: [BINDING],
  issuer,
};
