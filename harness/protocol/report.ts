import { type Static, Type } from "@sinclair/typebox";
import { Description } from "./adapter.ts";
import { HARMS, OUTCOMES, VERDICTS } from "./names.ts";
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
  "concurrency",
]);
export type SkipCause = Static<typeof SkipCause>;

export const Result = Type.Object({
  id: Type.String(),
  operation: Type.String(),
  binding: Type.Optional(Type.String()),
  requirements: Type.Array(Type.String()),
  outcome: OneOf(OUTCOMES),
  description: Type.String({ description: "A description of what was sent." }),
  twin: Type.Optional(Type.String()),
  seenIn: Type.Optional(Type.String({ description: "For an audit: the first case whose reply shows the problem." })),
  expected: Type.Optional(Type.Array(Type.String(), { description: "The answers that pass." })),
  answer: Type.Optional(Type.String()),
  answeredAgain: Type.Optional(Type.String({ description: "A different answer that the same request got later." })),
  reason: Type.Optional(Type.String({ description: "The adapter's explanation." })),
  fails: Type.Optional(
    OneOf(["open", "closed"], { description: "`open` means that the target allowed something that it must refuse." }),
  ),
  skipped: Type.Optional(SkipCause),
  detail: Type.Optional(Type.String({ description: "The suite's explanation of this outcome." })),
  now: Type.Optional(Type.Number({ ...Seconds, description: "The real time of sending, if the case was made then." })),
  replayed: Type.Optional(
    Type.Object({
      traces: Count,
      missed: Count,
      steps: Type.Optional(
        Type.Array(Type.Object({ step: Type.String(), model: Type.String(), implementation: Type.String() }), {
          description:
            "A short trace whose last step diverges: a description of each step, with the model's and the implementation's answers.",
        }),
      ),
    }),
  ),
  generated: Type.Optional(
    Type.Object({
      cases: Count,
      missed: Count,
      drawn: Type.Optional(
        Type.String({ description: "A description of the smallest case found that does not pass." }),
      ),
      foundWithin: Type.Optional(Type.Integer({ description: "The lowest `--runs` that finds it with this seed." })),
    }),
  ),
  request: Type.Optional(
    JsonObject({ description: "Stored for a `fail` or a `warn`, unless the input is a large one." }),
  ),
  twinRequest: Type.Optional(JsonObject({ description: "Stored with `request`." })),
});
export type Result = Static<typeof Result>;

export const Cause = Type.Object(
  {
    title: Type.String(),
    outcome: OneOf(["fail", "error", "inconclusive", "warn"], { description: "The worst outcome among its results." }),
    direction: OneOf(["open", "closed"], {
      description: "`open` means that the target accepted or produced something that it must not.",
    }),
    harm: OneOf(HARMS, { description: "What it can lead to. The values are listed worst first." }),
    requirement: Type.Optional(Type.String({ description: "What its example violates, if that is a wrong answer." })),
    example: Type.String({ description: "The id of its simplest result." }),
    results: Type.Array(Type.String(), { minItems: 1, description: "The ids of its results, the example first." }),
  },
  { description: "Results that one fix would probably clear." },
);
export type Cause = Static<typeof Cause>;

export const Choices = Type.Object(
  {
    operation: Type.String(),
    binding: Type.Optional(Type.String()),
    inputs: Type.Integer({ minimum: 1, description: "The number of inputs that may be accepted or refused." }),
    refused: Type.Array(Type.String(), { description: "The ids of those that the target refused." }),
  },
  { description: "What the target did where both answers pass." },
);
export type Choices = Static<typeof Choices>;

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
        { description: "A case that shows the gap, and the answer to it. Any answer is acceptable." },
      ),
    ),
  },
  { description: "Something that the draft requires and a binding cannot express." },
);
export type FormatGap = Static<typeof FormatGap>;

export const PropertySummary = Type.Object({
  name: Type.String(),
  operation: Type.String(),
  binding: Type.Optional(Type.String()),
  cases: Type.Integer({ minimum: 0, description: "The number of cases, including twins." }),
  spread: Type.Unsafe<Record<string, number>>({
    type: "object",
    additionalProperties: Count,
    description: "The number of cases for each result, keyed by the last part of the result's id.",
  }),
});
export type PropertySummary = Static<typeof PropertySummary>;

const Texts = Type.Array(Type.String());

export const Selection = Type.Object(
  {
    only: Texts,
    skip: Texts,
    failed: Type.Optional(Type.Array(Type.String(), { description: "With `--failed`: the ids that were repeated." })),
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
    interrupted: Type.Optional(
      Type.Literal(true, { description: "A signal, a refused login or a busy server left cases unanswered." }),
    ),
    implementation: Description,
    seed: Type.String(),
    now: Type.Optional(Type.Number({ ...Seconds, description: "The real time that the cases were made for, if any." })),
    world: Type.Optional(WorldRecord),
    statusBase: Type.Optional(Type.String({ description: "Where the suite served the cases' status lists." })),
    invocation: Type.Array(Type.String(), {
      description: "The flags that name the target and the cases, for a replay command. Secrets are left out.",
    }),
    selection: Selection,
    caseSetDigest: Type.String({
      description:
        "The `ni` SHA-256 of the compact JSON array of the sorted ids that were planned, in all shards together.",
    }),
    narrowedBy: Type.Array(Type.String(), { description: "The flags that left cases out of the plan." }),
    featuresLeftOut: Type.Array(Type.String(), { description: "The features that the adapter did not declare." }),
    unreached: Type.Array(Type.String(), { description: "The requirements whose planned cases were all skipped." }),
    summary: Summary,
    scopes: Type.Array(Scope, { description: "The verdict and the counts for each operation and binding." }),
    causes: Type.Optional(
      Type.Array(Cause, {
        description:
          "Worst first. Each result that is not a `pass` or a `skip` is in exactly one. A report of 0.1.0 has none.",
      }),
    ),
    choices: Type.Optional(Type.Array(Choices, { description: "A report of 0.1.0 has none." })),
    formatGaps: Type.Array(FormatGap),
    runs: Type.Integer({ minimum: 0, description: "The number of random inputs allowed per property." }),
    properties: Type.Array(PropertySummary),
    traces: OneOf(["default", "all"]),
    heavy: Type.Optional(Type.Literal(true, { description: "The run had `--heavy`." })),
    resultDigest: Type.String({
      description: "The `ni` SHA-256 of the compact JSON array of [id, outcome] pairs, sorted by id.",
    }),
    timing: Type.Object({ startedAt: Type.String(), milliseconds: Type.Number() }),
    results: Type.Array(Result),
  },
  { description: "`report.json`: the record of one run." },
);
export type Report = Static<typeof Report>;
