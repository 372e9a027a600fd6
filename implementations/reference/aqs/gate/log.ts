// Reports a gate's calls as the lines that `agent-conformance check-log` reads.
import { randomUUID } from "node:crypto";
import { keptFor } from "../dsse-v1/verified-evidence.ts";
import { attempt } from "../errors.ts";
import { requireBoundedBundle } from "../input.ts";
import type { GateStore } from "./store.ts";
import type { ActionName, ActionState, Gate, GateContext } from "./types.ts";

/** It gets one line of JSON, with its line ending. Whatever it throws or rejects with is ignored. */
export type GateLog = (line: string) => unknown;

const DESCRIPTION = {
  protocol: 1,
  name: "agent-conformance-reference",
  version: "0.2.0",
  operations: ["open", "qualify", "admit", "invoke", "recall", "reconcile", "restart", "close"].map(
    (call) => `lifecycle.${call}`,
  ),
  features: ["crash", "caid", "authority"],
  bindings: ["dsse-v1"],
};

const instances = new WeakMap<GateStore, string>();

/** Gates that share a store have one history. */
export function instanceOf(store: GateStore): string {
  const instance = instances.get(store) ?? randomUUID();
  instances.set(store, instance);
  return instance;
}

const time = () => performance.timeOrigin + performance.now();

/** The caller may change an argument while its call is pending. */
const copyOf = (make: () => object): Record<string, unknown> => attempt(() => JSON.parse(JSON.stringify(make()))) ?? {};

/** Verified evidence is written out. A bundle over the gate's limits is not, so that it cannot flood the log. */
function whole(bundle: unknown): unknown {
  if (!attempt(() => requireBoundedBundle(bundle))) return null;
  const { evidence, status, measurement } = Object(bundle);
  const kept = keptFor(evidence);
  return kept ? { ...kept.bundle, status, measurement } : (bundle ?? null);
}

const named = ({ tenant, id }: ActionName) => ({ tenant, id });
const stateOf = (state: ActionState) => (state === "completed" ? "succeeded" : state);

export function withLog(gate: Gate, log: GateLog, instance: string): Gate {
  const write = (line: () => object) => {
    attempt(() => Promise.resolve(log(`${JSON.stringify(line())}\n`)).catch(() => {}));
  };

  /** `request` is read when the call has ended. */
  async function logged<Result>(
    name: string,
    request: () => object,
    call: () => Promise<Result>,
    replyTo: (result: Result) => object,
  ): Promise<Result> {
    const sent = time();
    const end = (outcome: () => object) =>
      write(() => ({ op: `lifecycle.${name}`, request: { instance, ...request() }, sent, ...outcome() }));
    try {
      const result = await call();
      end(() => ({ reply: replyTo(result), answered: time() }));
      return result;
    } catch (error) {
      // A store's message may have its address or login.
      end(() => ({ error: "thrown", answered: time() }));
      throw error;
    }
  }

  /** The line has the last time that the gate read, which is that of its decision. */
  function presenting(bundle: unknown, given: GateContext, more: () => object = () => ({})) {
    const members = copyOf(() => ({
      tenant: given.tenant,
      binding: "dsse-v1",
      bundle: whole(bundle),
      context: given,
      ...more(),
    }));
    const read = given?.clock === undefined ? () => Math.floor(Date.now() / 1000) : given.clock;
    let now: number | undefined;
    const clock = () => {
      now = read();
      return now;
    };
    return {
      context: typeof given === "object" && given && typeof read === "function" ? { ...given, clock } : given,
      request: () => ({ ...members, context: { ...Object(members.context), now, lastSeen: null } }),
    };
  }

  write(() => ({ op: "describe", request: {}, reply: DESCRIPTION }));
  return {
    qualify(bundle, given) {
      const { context, request } = presenting(bundle, given);
      const call = () => gate.qualify(bundle, context);
      return logged("qualify", request, call, ({ result, reason }) => ({ result, reason }));
    },
    admit(bundle, given, authorizations, options) {
      const { context, request } = presenting(bundle, given, () => ({
        action: given.request,
        authorizations: authorizations.map(({ tenant, id, action, resource, caid }) => ({
          ...{ tenant, id, action, resource },
          caid: options ? (caid ?? undefined) : undefined,
        })),
        actionObject: JSON.stringify(options?.actionObject),
        actionTypes: options?.actionTypes,
        authorities: options?.authorities,
        evidence: options?.authorityEvidence,
      }));
      const call = () => gate.admit(bundle, context, authorizations, options);
      return logged("admit", request, call, ({ admitted, reason }) => ({ admitted, reason }));
    },
    invoke(name, provider) {
      const members = copyOf(() => ({ ...named(name), actionObject: JSON.stringify(name.actionObject) }));
      const seen: { calls: number; executed?: string } = { calls: 0 };
      let outcome = "succeeds";
      const counting: typeof provider = (action) => {
        seen.calls++;
        seen.executed = JSON.stringify(action.actionObject);
        return provider(action);
      };
      const call = async () => {
        const ended = await gate.invoke(name, typeof provider === "function" ? counting : provider);
        if (ended.result === "uncertain") outcome = "uncertain";
        return ended;
      };
      const request = () => ({ ...members, provider: outcome });
      return logged("invoke", request, call, (ended) => ({
        ...seen,
        reason: ended.result === "refused" ? ended.reason : ended.result,
      }));
    },
    recall(name) {
      const members = copyOf(() => named(name));
      const call = () => gate.recall(name);
      return logged(
        "recall",
        () => members,
        call,
        (state) => ({ state: stateOf(state) }),
      );
    },
    reconcile(name, finding) {
      const members = copyOf(() => ({ ...named(name), finding: stateOf(finding) }));
      const call = () => gate.reconcile(name, finding);
      return logged(
        "reconcile",
        () => members,
        call,
        (state) => ({ state: stateOf(state) }),
      );
    },
  };
}
