import { type Static, Type } from "@sinclair/typebox";
import { EvalSet, Profile } from "../../protocol/adapter.ts";
import { ALGORITHMS } from "../../protocol/names.ts";
import { JsonObject, OneOf, OrRefused, PublicJwk, Seconds, StatusLists } from "../../protocol/shapes.ts";

export const VerifyRequest = Type.Object(
  {
    credential: Type.String(),
    now: Seconds,
    agent: Type.String({ description: "The authenticated presenter; `sub` must equal it." }),
    trust: Type.Object({
      issuers: Type.Array(Type.Object({ iss: Type.String(), keys: Type.Array(PublicJwk) })),
      algorithms: Type.Array(Type.String()),
      audience: Type.String(),
      runtimeSources: Type.Array(Type.String()),
      maxAge: Type.Optional(Type.Number({ minimum: 0, description: "The most seconds since `evaluated_at`." })),
    }),
    require: Type.Object({
      profile: Type.String(),
      minVersion: Type.String(),
      capability: Type.String(),
      highRisk: Type.Boolean(),
    }),
    runtime: Type.Union([Type.Object({ source: Type.String(), digest: Type.String() }), Type.Null()]),
    statusLists: StatusLists,
  },
  { description: "The request of `aacp.verify`: a credential, and the verifier's whole world." },
);
export type VerifyRequest = Static<typeof VerifyRequest>;

export const VerifyReply = Type.Object(
  { accepted: Type.Boolean(), reason: Type.Optional(Type.String()) },
  { description: "The reply to `aacp.verify`." },
);
export type VerifyReply = Static<typeof VerifyReply>;

export const AuthorizeRequest = Type.Object(
  {
    ...VerifyRequest.properties,
    operation: Type.String(),
    grants: Type.Array(Type.Object({ agent: Type.String(), operation: Type.String() }), {
      description: "The authorization system's own policy.",
    }),
  },
  { description: "The request of `aacp.authorize`: that of `aacp.verify`, an operation, and who may perform what." },
);
export type AuthorizeRequest = Static<typeof AuthorizeRequest>;

export const AuthorizeReply = Type.Object(
  { granted: Type.Boolean(), reason: Type.Optional(Type.String()) },
  { description: "The reply to `aacp.authorize`." },
);
export type AuthorizeReply = Static<typeof AuthorizeReply>;

export const DigestRequest = Type.Object(
  { manifest: Type.String({ description: "JSON text, so that spellings, order and escapes arrive untouched." }) },
  { description: "The request of `aacp.digest`." },
);
export type DigestRequest = Static<typeof DigestRequest>;

export const DigestReply = OrRefused({ digest: Type.String() }, "The reply to `aacp.digest`.");
export type DigestReply = Static<typeof DigestReply>;

export const Evaluation = Type.Object({
  profile: Type.Object({ id: Type.String(), version: Type.String() }),
  agentConfigDigest: Type.String(),
  environment: Type.String(),
  completedAt: Seconds,
  results: Type.Array(
    Type.Object({
      capability: Type.String(),
      evalSet: EvalSet,
      runs: Type.Integer(),
      successes: Type.Integer(),
      violations: Type.Array(Type.String(), { description: "The invariants that some run violated." }),
    }),
  ),
});
export type Evaluation = Static<typeof Evaluation>;

// A case may leave out any member of a profile, but never gives one another type: a typed adapter can always decode it.
const OfferedProfile = Type.Partial(
  Type.Object({
    ...Profile.properties,
    evalSets: Type.Array(Type.Partial(EvalSet)),
    criteria: Type.Array(Type.Partial(Profile.properties.criteria.items)),
  }),
  { description: "An Evaluation Profile. In a case that must be refused, any member may be missing." },
);

export const IssueRequest = Type.Object(
  {
    now: Seconds,
    agent: Type.String(),
    audience: Type.String(),
    algorithm: Type.Optional(OneOf(ALGORITHMS, { description: "Picks among the issuer's keys." })),
    profile: OfferedProfile,
    manifest: JsonObject(),
    evaluation: Evaluation,
  },
  { description: "The request of `aacp.issue`: an evaluation, and the profile and configuration that it claims." },
);
export type IssueRequest = Static<typeof IssueRequest>;

export const IssueReply = OrRefused(
  { credential: Type.String(), statusLists: Type.Optional(StatusLists) },
  "The reply to `aacp.issue`.",
);
export type IssueReply = Static<typeof IssueReply>;

export const AACP_SCHEMAS = {
  "aacp.verify.request": VerifyRequest,
  "aacp.verify.reply": VerifyReply,
  "aacp.authorize.request": AuthorizeRequest,
  "aacp.authorize.reply": AuthorizeReply,
  "aacp.digest.request": DigestRequest,
  "aacp.digest.reply": DigestReply,
  "aacp.issue.request": IssueRequest,
  "aacp.issue.reply": IssueReply,
};
