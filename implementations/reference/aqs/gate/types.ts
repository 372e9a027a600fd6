import type { Context, ProtectedRequest } from "../dsse-v1/context.ts";
import type { Qualified, Verification } from "../verification.ts";

/** A verifier's context, without the members that the gate supplies itself. */
export interface GateContext extends Omit<Context, "now" | "lastSeen"> {
  /** Returns whole seconds since 1970. Default: the system clock. It is read again at the moment of the decision. */
  readonly clock?: () => number;
}

/** One exact action of one tenant. */
export interface Action extends ProtectedRequest {
  readonly tenant: string;
}

export type ActionName = Pick<Action, "tenant" | "id">;

/** `uncertain` from just before the provider is called, until its return is recorded. */
export type ActionState = "none" | "admitted" | "uncertain" | "completed";

export type Admission =
  | { readonly admitted: true; readonly reason: "admitted"; readonly qualification: Qualified }
  | {
      readonly admitted: false;
      readonly reason: "not_qualified" | "not_authorized" | "already_admitted";
      readonly qualification: Verification;
    };

export type Invocation<Value> =
  | { readonly result: "completed"; readonly value: Value }
  | { readonly result: "uncertain"; readonly error: unknown }
  | { readonly result: "refused"; readonly reason: "not_admitted" | "already_invoked" };

/**
 * Every method rejects with a `TypeError` for a wrong argument, and with the store's error if that fails. The exception
 * is `invoke` once it has called the provider: a result that cannot be recorded is `uncertain`.
 */
export interface Gate {
  /** Verifies a `dsse-v1` bundle against the context and every status seen so far, and remembers its status. */
  qualify(bundle: unknown, context: GateContext): Promise<Verification>;
  /** Admits the context's request, once, if the bundle qualifies and one of `authorizations` matches it exactly. */
  admit(bundle: unknown, context: GateContext, authorizations: readonly Action[]): Promise<Admission>;
  /** Calls `provider` with the action as it was admitted, at most once. If it throws, its effect is unknown. */
  invoke<Value>(name: ActionName, provider: (action: Action) => Value | Promise<Value>): Promise<Invocation<Value>>;
  recall(name: ActionName): Promise<ActionState>;
}
