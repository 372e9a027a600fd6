import { type Static, Type } from "@sinclair/typebox";
import { OUTCOMES, VERDICTS } from "./names.ts";
import { Summary } from "./report.ts";
import { OneOf, OperationName, StatusLists } from "./shapes.ts";

const closed = { additionalProperties: false };
const Texts = Type.Array(Type.String());
const Text = (description: string) => Type.Optional(Type.String({ minLength: 1, description }));
const PositiveInteger = (maximum: number, description: string) =>
  Type.Optional(Type.Integer({ minimum: 1, maximum, description }));

export const Participant = Type.Object(
  {
    name: Type.String({
      description: "Also the name of its folder: up to 40 characters from a-z, 0-9 and `-`, starting with a letter.",
    }),
    language: Text("Shown next to its name."),
    attributions: Text("The path of a file that says whose fault each of its failures is."),
    module: Text("A path or a package name."),
    url: Text("May refer to environment variables, as may a header."),
    command: Text("Started through the shell, in the event file's folder."),
    report: Text(
      "The path of a finished report.json. It must pass the checks of `verify`, and is left out of the exchange.",
    ),
    reference: Type.Optional(Type.Literal(true, { description: "The built-in reference." })),
    headers: Type.Optional(
      Type.Unsafe<Record<string, string>>({ type: "object", additionalProperties: { type: "string" } }),
    ),
    ca: Text("The path of a PEM file with the certificate authorities to trust for `url`."),
    headerCommands: Type.Optional(
      Type.Unsafe<Record<string, string>>({
        type: "object",
        additionalProperties: { type: "string" },
        description: "By header name, a command that prints its value. It is run again when the login is refused.",
      }),
    ),
    clientCert: Text("The path of a PEM file with a client certificate for `url`."),
    clientKey: Text("The path of a PEM file with its key, if that is not in the same file."),
    rateLimit: Type.Optional(Type.Number({ minimum: 0.001, description: "The most requests to send in a second." })),
    timeout: PositiveInteger(2 ** 31 - 1, "The time limit for one call, in milliseconds. The default is 10000."),
    concurrency: PositiveInteger(1024, "The maximum number of concurrent calls."),
    deadline: PositiveInteger(
      2 ** 31 - 1,
      "The seconds allowed for the suite, and again for the exchange. The default is 600. Later calls end in `error`.",
    ),
    operations: Type.Optional(
      Type.Array(OperationName, {
        minItems: 1,
        description: "Only these operations are tested. Unlike `only`, this does not make the verdict `partial`.",
      }),
    ),
    only: Type.Optional(Type.Array(Type.String(), { description: "Works like the flag of `run` with the same name." })),
  },
  { ...closed, description: "It has exactly one of `module`, `url`, `command`, `report` and `reference`." },
);
export type Participant = Static<typeof Participant>;

export const EventFile = Type.Object(
  {
    format: Type.Literal(1),
    name: Type.String({ minLength: 1 }),
    note: Text("Shown under the name."),
    edition: Text("Works like the flag of `run` with the same name."),
    seed: Text("Works like the flag of `run` with the same name."),
    runs: Type.Optional(Type.Integer({ minimum: 0, description: "Works like the flag of `run` with the same name." })),
    participants: Type.Array(Participant, { minItems: 1 }),
  },
  { ...closed, description: "An event, in YAML or JSON. Its paths are relative to the file." },
);
export type EventFile = Static<typeof EventFile>;

export const ParticipantRecord = Type.Object({
  name: Type.String(),
  language: Type.Optional(Type.String()),
  via: OneOf(["module", "url", "command", "report", "reference"]),
  absent: Text("Why it has no report."),
  verdict: Type.Optional(OneOf(VERDICTS)),
  summary: Type.Optional(Summary),
  resultDigest: Type.Optional(Type.String()),
});
export type ParticipantRecord = Static<typeof ParticipantRecord>;

export const Trial = Type.Object({
  change: Type.String({ description: "`unchanged`, or the name of a defect." }),
  outcome: OneOf(OUTCOMES),
  answer: Type.Optional(OneOf(["accepted", "refused"])),
  reason: Type.Optional(Type.String({ description: "The verifier's explanation." })),
  detail: Type.Optional(Type.String({ description: "The suite's explanation." })),
});
export type Trial = Static<typeof Trial>;

export const Round = Type.Object({
  outcome: OneOf(OUTCOMES),
  atFault: Type.Array(OneOf(["issuer", "verifier"])),
  detail: Type.Optional(Type.String({ description: "Why it did not pass." })),
  algorithm: Type.Optional(Type.String()),
  binding: Type.Optional(Type.String()),
  now: Type.Optional(Type.Number({ description: "The time that the verifier was given, in seconds since 1970." })),
  credential: Type.Optional(Type.String({ description: "Left out if it and its status lists together exceed 16 KB." })),
  statusLists: Type.Optional(StatusLists),
  statement: Type.Optional(Type.Unknown({ description: "In the binding's form. Left out if it exceeds 16 KB." })),
  habits: Type.Optional(
    Type.Array(Type.String(), {
      description: "What the issuer did here that is allowed, and that a verifier may refuse.",
    }),
  ),
  trials: Type.Array(Trial),
});
export type Round = Static<typeof Round>;

export const RefusedHabit = Type.Object({
  habit: Type.String(),
  description: Type.String(),
  cases: Type.Array(Type.String(), { description: "The cases with this habit that the verifier refused." }),
});
export type RefusedHabit = Static<typeof RefusedHabit>;

export const Pair = Type.Object(
  {
    issuer: Type.String(),
    verifier: Type.String(),
    ...Round.properties,
    rounds: Type.Optional(Type.Array(Round, { description: "One for each algorithm or binding that the two share." })),
    refusedHabits: Type.Optional(
      Type.Array(RefusedHabit, { description: "The issuer's habits that the verifier refused in the suite's cases." }),
    ),
  },
  {
    description:
      "`outcome`, `atFault` and `detail` sum up its rounds. The rest is from the first round with that outcome.",
  },
);
export type Pair = Static<typeof Pair>;

export type PairList = "pairs" | "statementPairs";

export const Disagreement = Type.Object({
  id: Type.String(),
  description: Type.String(),
  requirements: Texts,
  ruling: OneOf(["fail", "warn", "either"], {
    description: "The worst outcome among the sides, or `either` if all pass.",
  }),
  latitude: Type.Optional(Type.String({ description: "Why more than one answer conforms." })),
  sides: Type.Array(
    Type.Object({ outcome: OneOf(OUTCOMES), answer: Type.Optional(Type.String()), participants: Texts }),
  ),
});
export type Disagreement = Static<typeof Disagreement>;

export const EventRecord = Type.Object(
  {
    format: Type.Literal(1),
    suite: Type.Object({ name: Type.String(), version: Type.String() }),
    name: Type.String(),
    note: Type.Optional(Type.String()),
    heldAt: Type.String(),
    participants: Type.Array(ParticipantRecord),
    pairs: Type.Array(Pair, { description: "Each AACP issuer with each AACP verifier." }),
    statementPairs: Type.Optional(Type.Array(Pair, { description: "Each AQS issuer with each AQS verifier." })),
    disagreements: Type.Array(Disagreement),
  },
  { description: "`interop.json`: the record of an event." },
);
export type EventRecord = Static<typeof EventRecord>;
