import { type Static, type TProperties, type TSchema, Type } from "@sinclair/typebox";
import { JsonObject, OneOf, OrRefused } from "../../protocol/shapes.ts";

const AQS_RESULTS = ["QUALIFIED", "NOT_QUALIFIED", "INDETERMINATE"] as const;

const InBinding = (description: string) => Type.Unknown({ description: `${description}, in the binding's form.` });

export const QualifyRequest = Type.Object(
  {
    binding: Type.String(),
    bundle: InBinding("What the presenter brings"),
    context: InBinding("Every trust input, and the time"),
  },
  { description: "The request of `aqs.verify`." },
);
export type QualifyRequest = Static<typeof QualifyRequest>;

const Claim = (description: string) =>
  Type.Optional(Type.Union([Type.Boolean(), Type.Null()], { description: `${description} Null: not established.` }));

export const QualifyReply = Type.Object(
  {
    result: OneOf(AQS_RESULTS),
    reason: Type.Optional(Type.String()),
    claims: Type.Optional(
      Type.Object({
        VERIFIED: Claim("The envelopes are well formed, and their signatures good."),
        ACCEPTED: Claim("Their signers are the pinned ones."),
        SATISFIED: Claim("The results meet the policy, or other evidence fills a requirement of the relying party."),
        EXACT_MATCH: Claim("What is running is the manifest's candidate."),
        IN_SCOPE: Claim("The request is within the assignment."),
      }),
    ),
  },
  { description: "The reply to `aqs.verify`." },
);
export type QualifyReply = Static<typeof QualifyReply>;

export const StatementRequest = Type.Object(
  {
    binding: Type.String(),
    bundle: InBinding("The manifest, the campaigns and their results"),
    context: InBinding("The policy, the assignment, the pinned evaluators and the time"),
  },
  { description: "The request of `aqs.issue`." },
);
export type StatementRequest = Static<typeof StatementRequest>;

export const StatementReply = OrRefused({ statement: InBinding("The signed statement") }, "The reply to `aqs.issue`.");
export type StatementReply = Static<typeof StatementReply>;

const instance = Type.String({ description: "Names one gate. Two gates share nothing." });
const tenant = Type.String();
const reason = Type.Optional(Type.String());
const Action = Type.Object({ id: Type.String(), action: Type.String(), resource: Type.String() });

const message = <T extends TProperties>(description: string, members: T) => Type.Object(members, { description });

const Instance = message("The request of `lifecycle.open`, `lifecycle.restart` and `lifecycle.close`.", { instance });
const Done = message("The reply to `lifecycle.open`, `lifecycle.restart` and `lifecycle.close`.", {
  done: Type.Literal(true),
});

const optional = <T extends TSchema>(feature: string, description: string, schema: T) =>
  Type.Optional<T>({ ...schema, description: `With the feature \`${feature}\`: ${description}` });

const State = (description: string) =>
  message(description, {
    state: OneOf(["none", "admitted", "succeeded", "uncertain", "failed"], {
      description: "`failed` occurs only with the features `crash` and `caid`.",
    }),
  });

const presentation = { instance, tenant, ...QualifyRequest.properties };

/** Each call of the gate, by name. */
const LIFECYCLE_MESSAGES = {
  "lifecycle.open.request": Instance,
  "lifecycle.open.reply": Done,
  "lifecycle.qualify.request": message("Verify a bundle, and remember its status.", presentation),
  "lifecycle.qualify.reply": message("The reply to `lifecycle.qualify`.", { result: OneOf(AQS_RESULTS), reason }),
  "lifecycle.admit.request": message("Admit this exact action, at most once.", {
    ...presentation,
    action: Action,
    authorizations: Type.Array(
      Type.Object({
        tenant,
        ...Action.properties,
        caid: optional("caid", "the identifier of the authorized action object.", Type.String()),
      }),
      { description: "What the relying party's own policy authorizes now." },
    ),
    actionObject: optional("caid", "the action object that the gate is to execute, as JSON text.", Type.String()),
    actionTypes: optional("caid", "the definitions of the known action types.", Type.Array(JsonObject())),
    presentedCaid: optional("caid", "the identifier that the presenter claims.", Type.String()),
    authorities: optional("authority", "the pinned authorities.", Type.Array(JsonObject())),
    evidence: optional("authority", "what the presenter offers as evidence of authority.", Type.Unknown()),
  }),
  "lifecycle.admit.reply": message("The reply to `lifecycle.admit`.", { admitted: Type.Boolean(), reason }),
  "lifecycle.invoke.request": message("Carry out an admitted action, at most once.", {
    instance,
    tenant,
    id: Type.String(),
    provider: OneOf(["succeeds", "uncertain"], { description: "What each call of the provider comes to." }),
    crash: optional("crash", "where the gate stops.", OneOf(["before-call", "after-call"])),
    actionObject: optional("caid", "the action object that the caller wants to execute, as JSON text.", Type.String()),
  }),
  "lifecycle.invoke.reply": message("The reply to `lifecycle.invoke`.", {
    calls: Type.Integer({ minimum: 0, description: "How often the gate called the provider, for this request." }),
    executed: optional("caid", "the action object that the provider was given, as JSON text.", Type.String()),
    reason,
  }),
  "lifecycle.recall.request": message("What became of an action?", { instance, tenant, id: Type.String() }),
  "lifecycle.recall.reply": State("The reply to `lifecycle.recall`."),
  "lifecycle.reconcile.request": message("With the feature `crash`: settle an uncertain result, at most once.", {
    instance,
    tenant,
    id: Type.String(),
    finding: OneOf(["succeeded", "failed"], { description: "Whether the provider says that the call took effect." }),
  }),
  "lifecycle.reconcile.reply": State("The reply to `lifecycle.reconcile`."),
  "lifecycle.restart.request": Instance,
  "lifecycle.restart.reply": Done,
  "lifecycle.close.request": Instance,
  "lifecycle.close.reply": Done,
};

type Messages = typeof LIFECYCLE_MESSAGES;
type Call = "open" | "qualify" | "admit" | "invoke" | "recall" | "reconcile" | "restart" | "close";

export type LifecycleRequest<C extends Call> = Static<Messages[`lifecycle.${C}.request`]>;
export type LifecycleReply<C extends Call> = Static<Messages[`lifecycle.${C}.reply`]>;

export const AQS_SCHEMAS = {
  "aqs.verify.request": QualifyRequest,
  "aqs.verify.reply": QualifyReply,
  "aqs.issue.request": StatementRequest,
  "aqs.issue.reply": StatementReply,
  ...LIFECYCLE_MESSAGES,
};
