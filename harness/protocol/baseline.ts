import { type Static, type TSchema, Type } from "@sinclair/typebox";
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

const explained = {
  reason: Type.Optional(Type.Union([Type.String(), Type.Null()])),
  flaky: Type.Optional(Type.Boolean({ description: "A flaky result may pass, or have its listed outcome." })),
};

const Detailed = Type.Object({ outcome: KnownOutcome, ...explained }, closed);
export type Entry = KnownOutcome | Static<typeof Detailed>;

// A union would report the error of its first choice, whichever form the user meant.
const Entry = Type.Unsafe<Entry>({
  description: "An outcome, or an object whose `reason` and `flaky` replace those of its cause.",
  if: { type: "string" },
  // biome-ignore lint/suspicious/noThenProperty: This is the keyword of JSON Schema.
  then: KnownOutcome,
  else: Detailed,
});

const MapOf = <Value extends TSchema>(value: Value, description: string) =>
  Type.Unsafe<Record<string, Static<Value>> | null>({
    type: ["object", "null"],
    additionalProperties: value,
    description,
  });

const KnownCause = Type.Object({ ...explained, results: MapOf(Entry, "Its entries, by case id.") }, closed);

export const Baseline = Type.Object(
  {
    format: Type.Literal(1),
    edition: Type.Optional(Edition("Cases from later releases do not fail the run. The default is 0.1.0.")),
    scope: DeclaredScope,
    causes: Type.Optional(MapOf(KnownCause, "The entries that share a reason, by a title that is free text.")),
    known: Type.Optional(MapOf(Entry, "The entries without a cause, by case id. A baseline of 0.1.0 has only these.")),
  },
  { ...closed, description: "A baseline, in YAML or JSON: the known failures by case id." },
);
export type Baseline = Static<typeof Baseline>;
