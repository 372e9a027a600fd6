import { type Static, Type } from "@sinclair/typebox";
import { Edition, OneOf } from "./shapes.ts";

const closed = { additionalProperties: false };
const Names = Type.Array(Type.String());

export const DeclaredScope = Type.Object(
  {
    operations: Names,
    algorithms: Names,
    issuerKeys: Names,
    features: Names,
    bindings: Names,
    fixed: Names,
    profiles: Type.Optional(
      Type.Array(Type.String(), { description: "A hosted issuer's profiles, each as its id and version." }),
    ),
    clock: OneOf(["request", "system"]),
    leeway: Type.Number(),
  },
  { ...closed, description: "What the adapter declared. Declaring less would hide failures, so it fails the run." },
);
export type DeclaredScope = Static<typeof DeclaredScope>;

const KnownOutcome = OneOf(["fail", "error", "inconclusive", "unsupported", "gap"]);
export type KnownOutcome = Static<typeof KnownOutcome>;

const Known = Type.Object(
  { outcome: KnownOutcome, reason: Type.Optional(Type.Union([Type.String(), Type.Null()])) },
  closed,
);

export const Baseline = Type.Object(
  {
    format: Type.Literal(1),
    edition: Type.Optional(Edition("Cases from later releases do not fail the run. The default is 0.1.0.")),
    scope: DeclaredScope,
    known: Type.Union([
      Type.Unsafe<Record<string, Static<typeof Known>>>({ type: "object", additionalProperties: Known }),
      Type.Null(),
    ]),
  },
  { ...closed, description: "A baseline, in YAML or JSON: the known failures by case id." },
);
export type Baseline = Static<typeof Baseline>;
