import { type Static, Type } from "@sinclair/typebox";
import { OneOf, Revisions } from "./shapes.ts";

export const Requirement = Type.Object(
  {
    id: Type.String({ pattern: "^[A-Z0-9]+(-[A-Z0-9]+)+$" }),
    statement: Type.String(),
    heading: Type.Optional(
      Type.String({ description: "Where the draft states the rule or cites its source. A `contract` rule has none." }),
    ),
    source: Type.Optional(Type.String({ description: "The other document, or the contract, that states the rule." })),
    roles: Type.Array(Type.String(), { minItems: 1 }),
    level: OneOf(["MUST", "SHOULD", "MAY"]),
    basis: OneOf(["stated", "inherited", "contract", "inferred"]),
    broad: Type.Optional(
      Type.Literal(true, {
        description: "Many unrelated mistakes break it, so results do not share a cause for citing it.",
      }),
    ),
    checkedWith: Type.Optional(
      Type.String({ description: "A requirement that the same code usually enforces, so the two share a cause." }),
    ),
    harm: Type.Optional(
      OneOf(["forgery", "malformed-input"], { description: "What it guards against, which ranks a report's causes." }),
    ),
    revisions: Type.Optional(Revisions),
    reading: Type.Optional(Type.String({ description: "How the suite interprets the text, if that is not obvious." })),
    operations: Type.Optional(
      Type.Array(Type.String(), {
        description: "The operations that have cases for it, or `inspect` if only that command checks it.",
      }),
    ),
    untestable: Type.Optional(Type.String({ description: "Why no black-box test can check it." })),
  },
  { additionalProperties: false },
);
export type Requirement = Static<typeof Requirement>;

export const LedgerFile = Type.Object(
  { format: Type.Literal(1), draft: Type.String(), title: Type.String(), requirements: Type.Array(Requirement) },
  { description: "Every normative statement of one draft." },
);
export type LedgerFile = Static<typeof LedgerFile>;
