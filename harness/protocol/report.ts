import { type Static, Type } from "@sinclair/typebox";
import { Description } from "./adapter.ts";
import { OUTCOMES, VERDICTS } from "./names.ts";
import { Edition, JsonObject, OneOf, Seconds } from "./shapes.ts";
import { WorldRecord } from "./world.ts";

const Count = Type.Integer({ minimum: 0 });

export const Summary = Type.Object({
  pass: Count,
  fail: Count,
  warn: Count,
  inconclusive: Count,
  error: Count,
  skip: Count,
});
export type Summary = Static<typeof Summary>;

export const SkipCause = OneOf([
  "algorithm",
  "feature",
  "versionMatch",
  "clock",
  "fixed",
  "unsupported",
  "unused",
  "binding",
  "budget",
]);
export type SkipCause = Static<typeof SkipCause>;

export const Result = Type.Object({
  id: Type.String(),
  operation: Type.String(),
  binding: Type.Optional(Type.String()),
  requirements: Type.Array(Type.String()),
  outcome: OneOf(OUTCOMES),
  description: Type.String({ description: "What was sent, in words." }),
  twin: Type.Optional(Type.String()),
  seenIn: Type.Optional(Type.String({ description: "For an audit: the first case whose reply shows the flaw." })),
  expected: Type.Optional(Type.Array(Type.String(), { description: "The answers that pass." })),
  answer: Type.Optional(Type.String()),
  answeredAgain: Type.Optional(Type.String({ description: "Another answer, which the same request got later." })),
  reason: Type.Optional(Type.String({ description: "The adapter's own words." })),
  fails: Type.Optional(OneOf(["open", "closed"], { description: "`open` lets in what it must not." })),
  skipped: Type.Optional(SkipCause),
  detail: Type.Optional(Type.String({ description: "The suite's words on this outcome." })),
  replayed: Type.Optional(
    Type.Object({
      traces: Count,
      missed: Count,
      steps: Type.Optional(
        Type.Array(Type.Object({ step: Type.String(), model: Type.String(), implementation: Type.String() }), {
          description: "A short trace whose last step diverges: each step in words, and the two answers to it.",
        }),
      ),
    }),
  ),
  generated: Type.Optional(
    Type.Object({
      cases: Count,
      missed: Count,
      drawn: Type.Optional(Type.String({ description: "The smallest case found that is missed, in words." })),
      foundWithin: Type.Optional(Type.Integer({ description: "The least `--runs` that finds it under this seed." })),
    }),
  ),
  request: Type.Optional(JsonObject({ description: "Kept for a `fail` or a `warn`." })),
  twinRequest: Type.Optional(JsonObject({ description: "Kept with `request`." })),
});
export type Result = Static<typeof Result>;

export const Scope = Type.Object({
  operation: Type.String(),
  binding: Type.Optional(Type.String()),
  verdict: OneOf(VERDICTS),
  summary: Summary,
});
export type Scope = Static<typeof Scope>;

export const FormatGap = Type.Object(
  {
    binding: Type.String(),
    requirement: Type.String(),
    gap: Type.String(),
    shownBy: Type.Optional(
      Type.Object(
        { id: Type.String(), answer: Type.String(), request: JsonObject() },
        { description: "A case that shows the gap, and what came back. No answer to it is a fault." },
      ),
    ),
  },
  { description: "Something that the draft requires and a binding cannot carry." },
);
export type FormatGap = Static<typeof FormatGap>;

export const PropertySummary = Type.Object({
  name: Type.String(),
  operation: Type.String(),
  binding: Type.Optional(Type.String()),
  cases: Type.Integer({ minimum: 0, description: "Twins included." }),
  spread: Type.Unsafe<Record<string, number>>({
    type: "object",
    additionalProperties: Count,
    description: "From the last part of each result's id to its number of cases.",
  }),
});
export type PropertySummary = Static<typeof PropertySummary>;

const Texts = Type.Array(Type.String());

export const Selection = Type.Object(
  {
    only: Texts,
    skip: Texts,
    binding: Type.Optional(Type.String()),
    vectors: Type.Boolean({ description: "Whether the cases came from vector files." }),
    shard: Type.Optional(Type.Object({ index: Type.Integer({ minimum: 1 }), of: Type.Integer({ minimum: 1 }) })),
  },
  { description: "The flags that chose the cases." },
);
export type Selection = Static<typeof Selection>;

export const Report = Type.Object(
  {
    format: Type.Literal(1),
    suite: Type.Object({ name: Type.String(), version: Type.String() }),
    edition: Type.Optional(Edition("The release whose cases were run. A report of 0.1.0 has none.")),
    drafts: Type.Optional(
      Type.Array(Type.String({ pattern: "^[a-z0-9-]+$" }), {
        description: "The full names of the drafts that were tested. A report of 0.1.0 has none, and tested -00.",
      }),
    ),
    verdict: OneOf(VERDICTS),
    interrupted: Type.Optional(Type.Literal(true, { description: "Ctrl-C or SIGTERM left cases unanswered." })),
    implementation: Description,
    seed: Type.String(),
    now: Type.Optional(Type.Number({ ...Seconds, description: "The real time that the cases were made for, if any." })),
    world: Type.Optional(WorldRecord),
    statusBase: Type.Optional(Type.String({ description: "Where the suite served the cases' status lists." })),
    invocation: Type.Array(Type.String(), {
      description: "The flags that name the target and the cases, for a replay line. Secrets are left out.",
    }),
    selection: Selection,
    caseSetDigest: Type.String({
      description: "The `ni` SHA-256 of the JSON array of the sorted ids that were planned, in all shards together.",
    }),
    narrowedBy: Type.Array(Type.String(), { description: "The flags that left cases out of the plan." }),
    featuresLeftOut: Type.Array(Type.String()),
    unreached: Type.Array(Type.String(), { description: "The requirements whose planned cases were all skipped." }),
    summary: Summary,
    scopes: Type.Array(Scope),
    formatGaps: Type.Array(FormatGap),
    runs: Type.Integer({ minimum: 0, description: "The draws that each property was given." }),
    properties: Type.Array(PropertySummary),
    traces: OneOf(["default", "all"]),
    resultDigest: Type.String({ description: "The `ni` SHA-256 of the JSON array of sorted [id, outcome] pairs." }),
    timing: Type.Object({ startedAt: Type.String(), milliseconds: Type.Number() }),
    results: Type.Array(Result),
  },
  { description: "`report.json`: the record of one run." },
);
export type Report = Static<typeof Report>;
