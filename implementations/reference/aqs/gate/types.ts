import type { Context, Party, ProtectedRequest } from "../dsse-v1/context.ts";
import type { Qualified, Verification } from "../verification.ts";
import type { ActionType } from "./caid.ts";

/** A verifier's context, without the members that the gate supplies itself. */
export interface GateContext extends Omit<Context, "now" | "lastSeen"> {
  /** Returns whole seconds since 1970. Default: the system clock. It is read again at the moment of the decision. */
  readonly clock?: () => number;
}

/** One exact action of one tenant. */
export interface Action extends ProtectedRequest {
  readonly tenant: string;
}

/** The relying party's own decision to allow an action. */
export interface Authorization extends Action {
  /** The identifier of the action object. It is needed exactly if the action has one. `admit` reads it only if it has `options`. */
  readonly caid?: string | undefined;
}

export interface AdmittedAction extends Authorization {
  readonly actionObject?: Readonly<Record<string, unknown>>;
}

export type ActionName = Pick<Action, "tenant" | "id">;

export interface InvokedAction extends ActionName {
  /** If it is given, the gate refuses unless it admitted this very object. */
  readonly actionObject?: unknown;
}

export interface AdmissionOptions {
  /** The typed arguments that the provider is to get. Build them from the operation that you will perform. */
  readonly actionObject?: unknown;
  /** The known types. They are required with `actionObject`. */
  readonly actionTypes?: readonly ActionType[] | undefined;
  /** If this name or `authorityEvidence` is present, the action needs valid evidence from one of these parties. */
  readonly authorities?: readonly Party[];
  /** What the presenter offers as evidence of authority. */
  readonly authorityEvidence?: unknown;
}

/** What the provider says about a call: that it took effect, or that it did not. */
export type Finding = "completed" | "failed";

/** `uncertain` from just before the provider is called, until its return or a finding is recorded. */
export type ActionState = "none" | "admitted" | "uncertain" | Finding;

export type Admission =
  | { readonly admitted: true; readonly reason: "admitted"; readonly qualification: Qualified }
  | {
      readonly admitted: false;
      readonly reason: "not_qualified" | "invalid_action" | "no_authority" | "not_authorized" | "already_admitted";
      /** Explains `invalid_action` and `no_authority`. */
      readonly message?: string;
      readonly qualification: Verification;
    };

export type Invocation<Value> =
  | { readonly result: "completed"; readonly value: Value }
  | { readonly result: "uncertain"; readonly error: unknown }
  | { readonly result: "refused"; readonly reason: "not_admitted" | "already_invoked" | "action_changed" };

/**
 * Every method rejects with a `TypeError` for a wrong argument, and with the store's error if that fails. The exception
 * is `invoke` once it has called the provider: a result that cannot be recorded is `uncertain`. So if `invoke` rejects,
 * it has not called the provider. Arguments are read at the call, and may be changed while it is pending.
 */
export interface Gate {
  /** Verifies a `dsse-v1` bundle against the context and every status seen so far, and remembers its status. */
  qualify(bundle: unknown, context: GateContext): Promise<Verification>;
  /** Admits the context's request, once, if the bundle qualifies and one of `authorizations` matches it exactly. */
  admit(
    bundle: unknown,
    context: GateContext,
    authorizations: readonly Authorization[],
    options?: AdmissionOptions,
  ): Promise<Admission>;
  /** Calls `provider` with the action as it was admitted, at most once. If it throws, its effect is unknown. */
  invoke<Value>(
    name: InvokedAction,
    provider: (action: AdmittedAction) => Value | Promise<Value>,
  ): Promise<Invocation<Value>>;
  recall(name: ActionName): Promise<ActionState>;
  /** Settles an uncertain result, and resolves to the state afterwards. An action in any other state stays as it is. */
  reconcile(name: ActionName, finding: Finding): Promise<ActionState>;
}
