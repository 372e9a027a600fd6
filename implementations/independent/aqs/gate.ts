import { type Action, actionShape, type Context, contextShape } from "./model.ts";
import { authenticChain, type Chain } from "./status.ts";
import type { Admission, History, Key, Store } from "./store.ts";
import { type Verdict, verifyBundle } from "./verify.ts";

export interface Presentation {
  tenant: string;
  bundle: unknown;
  context: unknown;
}

export interface AdmissionRequest extends Presentation {
  action: Action;
  authorizations: (Action & { tenant: string })[];
}

export interface Decision {
  admitted: boolean;
  reason?: string;
}

export type Provider = (action: Action) => Promise<void>;

const refuse = (reason?: string): Decision => ({ admitted: false, reason });

const sameAction = (a: Action, b: Action) => a.id === b.id && a.action === b.action && a.resource === b.resource;

function isAuthorized({ tenant, action, authorizations }: AdmissionRequest): boolean {
  return authorizations.some((entry) => entry.tenant === tenant && sameAction(entry, action));
}

/** What the gate knows of a statement's status once it has also seen this chain. */
function merge(known: History, digests: string[]): History {
  const conflict = digests.some((digest, index) => index < known.digests.length && known.digests[index] !== digest);
  if (known.forked || conflict) return { digests: known.digests, forked: true };
  return digests.length > known.digests.length ? { digests, forked: false } : known;
}

function judge(bundle: unknown, context: Context, history: History): Verdict {
  if (history.forked) return { result: "NOT_QUALIFIED", reason: "the status chain has two branches" };
  const digest = history.digests.at(-1);
  const lastSeen = digest === undefined ? null : { sequence: history.digests.length - 1, digest };
  return verifyBundle(bundle, { ...context, lastSeen });
}

export class Gate {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  async qualify(presentation: Presentation): Promise<Verdict> {
    return this.withVerdict(presentation, async (verdict) => verdict);
  }

  async admit(request: AdmissionRequest): Promise<Decision> {
    const { tenant, action, context } = request;
    if (!actionShape(action) || !contextShape(context)) return refuse("the request is malformed");
    if (!sameAction(action, context.request)) return refuse("the action is not the protected request");
    return this.withVerdict(request, async (verdict) => {
      if (verdict.result !== "QUALIFIED") return refuse(verdict.reason);
      if (!isAuthorized(request)) return refuse("the action is not authorized");
      const admission: Admission = { state: "admitted", action: action.action, resource: action.resource };
      const inserted = await this.store.admissions.insert([tenant, action.id], admission);
      return inserted ? { admitted: true } : refuse("the action was admitted before");
    });
  }

  /** The action is recorded as uncertain before the provider is called, so that nothing can call it again. */
  async invoke(tenant: string, id: string, provider: Provider): Promise<void> {
    const { admissions } = this.store;
    const key = [tenant, id];
    const claimed = await admissions.updateIf(key, ({ state }) => state === "admitted", { state: "uncertain" });
    if (!claimed) return;
    try {
      await provider({ id, action: claimed.action, resource: claimed.resource });
    } catch {
      return;
    }
    await admissions.put(key, { ...claimed, state: "succeeded" });
  }

  async recall(tenant: string, id: string): Promise<Admission["state"] | "none"> {
    const admission = await this.store.admissions.get([tenant, id]);
    return admission?.state ?? "none";
  }

  /** Verifies a presentation, and acts on the verdict before the statement's status can change. */
  private async withVerdict<T>(presentation: Presentation, act: (verdict: Verdict) => Promise<T>): Promise<T> {
    const { tenant, bundle, context } = presentation;
    if (!contextShape(context)) return act({ result: "INDETERMINATE", reason: "the context is malformed" });
    if (context.tenant !== tenant) return act({ result: "NOT_QUALIFIED", reason: "the context is another tenant's" });
    const chain = authenticChain(bundle, context);
    if (!chain) return act({ result: "INDETERMINATE", reason: "there is no authentic status" });
    const key = [tenant, chain.statement];
    return this.store.histories.withLock(key, async () => {
      const history = await this.remember(key, chain);
      return act(judge(bundle, context, history));
    });
  }

  private async remember(key: Key, chain: Chain): Promise<History> {
    const known = (await this.store.histories.get(key)) ?? { digests: [], forked: false };
    const digests = chain.entries.map(({ digest }) => digest);
    const history = merge(known, digests);
    if (history !== known) await this.store.histories.put(key, history);
    return history;
  }
}
