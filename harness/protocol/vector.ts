import { type Static, Type } from "@sinclair/typebox";
import { ALGORITHMS, AQS_CLAIMS } from "./names.ts";
import { JsonObject, OneOf, OperationName, Revisions } from "./shapes.ts";

// A misspelled member would silently change what a vector means, so unknown members are refused.
const closed = { additionalProperties: false };

export const Needs = Type.Object(
  {
    algorithms: Type.Optional(Type.Array(OneOf(ALGORITHMS), { description: "All of these algorithms." })),
    issuerKey: Type.Optional(OneOf(ALGORITHMS, { description: "The `alg` of one of `issuer.keys`." })),
    feature: Type.Optional(Type.String()),
    withoutFeature: Type.Optional(Type.String({ description: "A feature that it must not declare." })),
    versionMatch: Type.Optional(OneOf(["minimum", "exact"])),
    revisions: Type.Optional(Revisions),
    registry: Type.Optional(Type.Integer({ minimum: 1, description: "At least this many `issuer.profiles`." })),
    heavy: Type.Optional(Type.Literal(true, { description: "A deployed target gets it only with `--heavy`." })),
  },
  { ...closed, description: "What an adapter must declare for the case to apply to it." },
);
export type Needs = Static<typeof Needs>;

export const Expectation = Type.Object(
  {
    answers: Type.Array(Type.String(), { minItems: 1, description: "The answers that pass." }),
    otherwise: OneOf(["fail", "warn", "inconclusive"], { description: "The outcome of any other answer." }),
    certifiable: Type.Optional(
      Type.Array(Type.String(), { description: "The capabilities that passed. Certifying another is a wrong answer." }),
    ),
    label: Type.Optional(
      Type.Object(
        { answers: Type.Array(Type.String()), requirement: Type.String(), outcome: OneOf(["fail", "warn"]) },
        { ...closed, description: "Answers that are safe but wrongly labeled, and the requirement that they violate." },
      ),
    ),
    unfounded: Type.Optional(
      Type.Array(OneOf(AQS_CLAIMS), { description: "The claims that are not true for this input." }),
    ),
    binds: Type.Optional(
      Type.Unsafe<Record<string, string>>({
        type: "object",
        additionalProperties: { type: "string" },
        description: "The values that an issued statement must bind, each in the form that its binding uses.",
      }),
    ),
    mistakes: Type.Optional(
      Type.Unsafe<Record<string, string>>({
        type: "object",
        additionalProperties: { type: "string" },
        description: "Maps a wrong answer to a description of the known mistake that produces it.",
      }),
    ),
    edge: Type.Optional(
      Type.Number({
        minimum: 0,
        description: "Seconds between `now` and a time limit. Any answer passes if a leeway above 0 covers them.",
      }),
    ),
    large: Type.Optional(
      Type.String({
        description:
          "For a large input: the requirement under which it only warns to give no answer, or to refuse a valid one.",
      }),
    ),
    latitude: Type.Optional(Type.String({ description: "Why more than one answer conforms." })),
  },
  closed,
);
export type Expectation = Static<typeof Expectation>;

export const Vector = Type.Object(
  {
    id: Type.String({ pattern: "^[\\w.@/+-]+$" }),
    operation: OperationName,
    binding: Type.Optional(Type.String({ description: "The wire format of an AQS case." })),
    since: Type.Optional(Type.String({ description: "The release that added it." })),
    description: Type.String({ description: "A description of what is sent." }),
    requirements: Type.Array(Type.String(), { minItems: 1, description: "Ledger ids; the first is the main one." }),
    twin: Type.Optional(Type.String({ description: "The id of the valid case that this one differs from." })),
    needs: Type.Optional(Needs),
    expect: Expectation,
    before: Type.Optional(Type.Array(JsonObject(), { description: "Requests sent first; their replies are ignored." })),
    request: JsonObject(),
  },
  closed,
);
export type Vector = Static<typeof Vector>;

export const VectorFile = Type.Object(
  { format: Type.Literal(1), family: Type.Optional(Type.String()), cases: Type.Array(Vector, { minItems: 1 }) },
  { description: "A file of cases that can be used without the suite." },
);
export type VectorFile = Static<typeof VectorFile>;
