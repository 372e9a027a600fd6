import type { Arbitrary } from "fast-check";
import type { BuildContext, BuiltCase, CaseFacts } from "../cases/case.ts";
import type { Algorithm, Operation } from "../protocol/names.ts";
import type { Needs } from "../protocol/vector.ts";

/** What a generator must keep to, so that what it draws is fair to this adapter. */
export interface Bounds {
  /** With `now` set, the adapter reads the real clock: time cannot be drawn, and every limit stays an hour away. */
  context: BuildContext;
  algorithms: readonly Algorithm[];
  features: readonly string[];
  versionMatch: "minimum" | "exact";
  /** A draw that varies one of these request members is dropped. */
  fixed: readonly string[];
}

/** A drawn case, beside the same draw without its defect. Only a case that needs no twin goes without. */
interface Construction {
  twin?: BuiltCase;
  tried: BuiltCase;
}

/** A request whose right answer is not known, and a second one whose answer the first one's constrains. */
interface Relation {
  probe: BuiltCase["request"];
  next(answer: string): BuiltCase;
}

export type Trial = (Construction | Relation) & {
  /** What was drawn, short enough to read once it is shrunk. Called only for a failure. */
  inWords(part: "twin" | "tried"): string;
};

/** Makes a drawn trial. `serial` is new on each call, for identifiers that no two requests may share. */
export type Draw = (serial: string) => Trial;

/** One thing that a property tries: a defect, a legal form or a relation. It gives one result. */
export interface Strand {
  /** Permanent: the end of the result's id. */
  name: string;
  requirements: readonly string[];
  description: string;
  needs?: Needs;
  /** Why the binding cannot express it. */
  unfit?: string;
  draws(bounds: Bounds): Arbitrary<Draw>;
}

export interface Property {
  /** Permanent: its results are `OPERATION/generated/NAME/STRAND`. */
  name: string;
  operation: Operation;
  binding?: string;
  /** Of the result `valid`, which sums up the twins of all strands. Without it, no trial has a twin. */
  twin?: Pick<Strand, "requirements" | "description">;
  strands: readonly Strand[];
}

const TWIN_NAME = "valid";

function idOf({ operation, name, binding }: Property, strand: string): string {
  return `${operation}/generated/${name}/${strand}${binding ? `@${binding}` : ""}`;
}

export function twinFacts(property: Property): CaseFacts | undefined {
  return property.twin && { ...strandFacts(property, { name: TWIN_NAME, ...property.twin }), twin: undefined };
}

export function strandFacts(property: Property, strand: Omit<Strand, "draws">): CaseFacts {
  const { operation, binding } = property;
  const { name, description, needs } = strand;
  return {
    ...{ id: idOf(property, name), operation, binding, description, needs },
    requirements: [...strand.requirements],
    twin: property.twin && idOf(property, TWIN_NAME),
  };
}

/** One entry for each result that the property gives. */
export function factsOf(property: Property): CaseFacts[] {
  const twin = twinFacts(property);
  return [...(twin ? [twin] : []), ...property.strands.map((strand) => strandFacts(property, strand))];
}
