import { type Static, Type } from "@sinclair/typebox";
import { ALGORITHMS, MAX_LEEWAY } from "./names.ts";
import { JsonObject, OneOf, PublicJwk } from "./shapes.ts";

const Names = Type.Array(Type.String());
export const EvalSet = Type.Object({ id: Type.String(), digest: Type.String() });

/** A hosted issuer lists these in its description. */
export const Profile = Type.Object(
  {
    id: Type.String(),
    version: Type.String(),
    capabilities: Type.Array(Type.Object({ id: Type.String(), highRisk: Type.Optional(Type.Boolean()) })),
    evalSets: Type.Array(EvalSet),
    environment: Type.String(),
    criteria: Type.Array(
      Type.Object({
        capability: Type.String(),
        minSuccessRate: Type.Number(),
        minRuns: Type.Optional(Type.Integer()),
        confidence: Type.Optional(Type.Number()),
      }),
    ),
    invariants: Names,
    boundElements: Names,
    invalidatedBy: Names,
    lifetime: Type.Optional(Type.Number({ description: "The recommended lifetime, in seconds." })),
  },
  { description: "An Evaluation Profile with all its mandatory members." },
);
export type Profile = Static<typeof Profile>;

export const Description = Type.Object(
  {
    protocol: Type.Literal(1),
    name: Type.String({ minLength: 1 }),
    version: Type.String({ minLength: 1 }),
    operations: Type.Array(Type.String(), { minItems: 1, description: "Only these operations are tested." }),
    // 0.1.0 ignored this member, so no value may make an adapter or its stored report invalid.
    drafts: Type.Optional(
      Type.Unsafe<string[]>({
        description:
          "An array with the full names of the drafts that it implements. A draft that is not listed is -00.",
      }),
    ),
    algorithms: Type.Optional(Type.Array(OneOf(ALGORITHMS), { minItems: 1, default: ["ES256"] })),
    features: Type.Optional(Type.Array(Type.String(), { description: "The optional features that it supports." })),
    versionMatch: Type.Optional(OneOf(["minimum", "exact"], { default: "minimum" })),
    fixed: Type.Optional(
      Type.Array(Type.String(), { description: "The request members whose values are fixed in the target." }),
    ),
    clock: Type.Optional(OneOf(["request", "system"], { default: "request" })),
    leeway: Type.Optional(Type.Number({ minimum: 0, maximum: MAX_LEEWAY, default: 0 })),
    issuer: Type.Optional(
      Type.Object(
        {
          iss: Type.String(),
          keys: Type.Array(PublicJwk, { minItems: 1 }),
          profiles: Type.Optional(
            Type.Array(Profile, {
              minItems: 1,
              description: "For a hosted issuer: the only profiles that it certifies.",
            }),
          ),
        },
        { description: "Required for an issuer: its name, and the public keys that it signs with." },
      ),
    ),
    bindings: Type.Optional(
      Type.Array(Type.String(), { minItems: 1, description: "Required with `aqs.*`: the wire formats that it reads." }),
    ),
    note: Type.Optional(Type.String({ description: "Text to show with the verdict, such as who wrote the adapter." })),
  },
  { description: "The reply to `describe`: what an adapter offers." },
);
export type Description = Static<typeof Description>;

export const RequestLine = Type.Object(
  { id: Type.Integer(), op: Type.String(), request: JsonObject() },
  { description: "A line on the stdin of a command adapter." },
);
export type RequestLine = Static<typeof RequestLine>;

export const ReplyLine = Type.Union(
  [Type.Object({ id: Type.Integer(), reply: JsonObject() }), Type.Object({ id: Type.Integer(), error: Type.String() })],
  { description: "A line on the stdout of a command adapter." },
);
export type ReplyLine = Static<typeof ReplyLine>;
