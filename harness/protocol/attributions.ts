import { type Static, Type } from "@sinclair/typebox";
import { OneOf } from "./shapes.ts";

const closed = { additionalProperties: false };
const Patterns = (description: string) => Type.Array(Type.String(), { minItems: 1, description });

export const KnownFault = Type.Object(
  {
    name: Type.String({ minLength: 1 }),
    owner: OneOf(["library", "caller", "adapter", "specifications"], {
      description:
        "Whose fault it is. `caller` is for something that the library lets or expects its caller to set or check, and `specifications` for a conflict between the draft and the library's own specification.",
    }),
    explanation: Type.String({ minLength: 1 }),
    fails: Type.Optional(OneOf(["open", "closed"], { description: "It explains only failures in this direction." })),
    cases: Patterns("Patterns of the ids of the failures that it explains, as for `--only`."),
    examples: Type.Optional(
      Patterns(
        "It explains a generated result only if its smallest example's description contains one of these texts.",
      ),
    ),
  },
  closed,
);
export type KnownFault = Static<typeof KnownFault>;

export const AttributionsFile = Type.Object(
  {
    format: Type.Literal(1),
    library: Type.String({ minLength: 1, description: "The name of the software that the adapter is built on." }),
    faults: Type.Array(KnownFault, { description: "A failure belongs to the first fault that matches it." }),
  },
  {
    ...closed,
    description: "The known faults behind an adapter's failures, in YAML or JSON. They change no outcome or verdict.",
  },
);
export type AttributionsFile = Static<typeof AttributionsFile>;
