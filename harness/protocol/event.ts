import { type Static, Type } from "@sinclair/typebox";
import { OUTCOMES, VERDICTS } from "./names.ts";
import { Summary } from "./report.ts";
import { OneOf, OperationName, StatusLists } from "./shapes.ts";

const closed = { additionalProperties: false };
const Texts = Type.Array(Type.String());
const Text = (description: string) => Type.Optional(Type.String({ minLength: 1, description }));
const Whole = (maximum: number, description: string) =>
  Type.Optional(Type.Integer({ minimum: 1, maximum, description }));

export const Participant = Type.Object(
  {
    name: Type.String({ description: "Names its folder: up to 40 of a-z, 0-9 and `-`, a letter first." }),
    language: Text("Shown beside its name."),
    module: Text("A path or a package name."),
    url: Text("May name environment variables, as a header may."),
    command: Text("Started through the shell, in the event file's folder."),
    report: Text("The path of a finished report.json."),
    reference: Type.Optional(Type.Literal(true, { description: "The built-in reference." })),
    headers: Type.Optional(
      Type.Unsafe<Record<string, string>>({ type: "object", additionalProperties: { type: "string" } }),
    ),
    ca: Text("The path of a PEM file with the authorities to trust for `url`."),
    timeout: Whole(2 ** 31 - 1, "Milliseconds for one call."),
    concurrency: Whole(1024, "Calls in flight."),
    deadline: Whole(2 ** 31 - 1, "Seconds for its whole run of the suite."),
    operations: Type.Optional(Type.Array(OperationName, { minItems: 1, description: "Only these are tested." })),
    only: Type.Optional(Type.Array(Type.String(), { description: "As the flag of `run`." })),
  },
  { ...closed, description: "It has exactly one of `module`, `url`, `command`, `report` and `reference`." },
);
export type Participant = Static<typeof Participant>;

export const EventFile = Type.Object(
  {
    format: Type.Literal(1),
    name: Type.String({ minLength: 1 }),
    note: Text("Shown under the name."),
    edition: Text("As the flag of `run`."),
    seed: Text("As the flag of `run`."),
    runs: Type.Optional(Type.Integer({ minimum: 0, description: "As the flag of `run`." })),
    participants: Type.Array(Participant, { minItems: 1 }),
  },
  { ...closed, description: "An event, in YAML or JSON. Its paths are relative to the file." },
);
export type EventFile = Static<typeof EventFile>;

export const Attendance = Type.Object({
  name: Type.String(),
  language: Type.Optional(Type.String()),
  via: OneOf(["module", "url", "command", "report", "reference"]),
  absent: Text("Why it has no report."),
  verdict: Type.Optional(OneOf(VERDICTS)),
  summary: Type.Optional(Summary),
  resultDigest: Type.Optional(Type.String()),
});
export type Attendance = Static<typeof Attendance>;

export const Trial = Type.Object({
  change: Type.String({ description: "`unchanged`, or the name of a defect." }),
  outcome: OneOf(OUTCOMES),
  answer: Type.Optional(OneOf(["accepted", "refused"])),
  reason: Type.Optional(Type.String({ description: "The verifier's own words." })),
  detail: Type.Optional(Type.String({ description: "The suite's words." })),
});
export type Trial = Static<typeof Trial>;

export const Pair = Type.Object({
  issuer: Type.String(),
  verifier: Type.String(),
  outcome: OneOf(OUTCOMES),
  atFault: Type.Array(OneOf(["issuer", "verifier"])),
  detail: Type.Optional(Type.String({ description: "Why it is no pass." })),
  algorithm: Type.Optional(Type.String()),
  now: Type.Optional(Type.Number({ description: "When the credential was presented, in seconds since 1970." })),
  credential: Type.Optional(Type.String({ description: "Left out if it is over 16 KB with its lists." })),
  statusLists: Type.Optional(StatusLists),
  trials: Type.Array(Trial),
});
export type Pair = Static<typeof Pair>;

export const Disagreement = Type.Object({
  id: Type.String(),
  description: Type.String(),
  requirements: Texts,
  ruling: OneOf(["fail", "warn", "either"], { description: "The worst outcome of a side; `either` if all pass." }),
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
    participants: Type.Array(Attendance),
    pairs: Type.Array(Pair),
    disagreements: Type.Array(Disagreement),
  },
  { description: "`interop.json`: the record of an event." },
);
export type EventRecord = Static<typeof EventRecord>;
