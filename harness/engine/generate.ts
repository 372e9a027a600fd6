import fc, { type Arbitrary } from "fast-check";
import type { Algorithm, Operation } from "../protocol/names.ts";
import type { Needs } from "../protocol/vector.ts";
import type { BuildContext, BuiltCase, CaseFacts } from "./case.ts";
import type { Stages, Step } from "./change.ts";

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

/** One drawn departure from the plain world. */
export interface Twist<T extends Stages> {
  /** A clause that says what it did, given the scenario and the request as all the steps left them. */
  words(scenario: T["scenario"], sent: T["sealed"]): string;
  steps: readonly Step<T>[];
}

/** The constructor of twists, for one kind of scenario. */
export function twistsOf<T extends Stages>() {
  return (words: string | Twist<T>["words"], ...steps: Step<T>[]): Twist<T> => ({
    words: typeof words === "string" ? () => words : words,
    steps,
  });
}

/** What a strand draws: the twin has the `setup` alone, and the case that is tried has the `change` as well. */
export interface Plot<T extends Stages> {
  setup?: Twist<T>;
  change: Twist<T>;
}

export function plots<T extends Stages>(
  change: Arbitrary<Twist<T>>,
  setup: Arbitrary<Twist<T> | undefined> = fc.constant(undefined),
): Arbitrary<Plot<T>> {
  return fc.tuple(setup, change).map(([setup, change]) => ({ setup, change }));
}

export function stepsOf<T extends Stages>(twists: readonly (Twist<T> | undefined)[]): Step<T>[] {
  return twists.flatMap((twist) => twist?.steps ?? []);
}

/** Which case of a trial is to be put in words. */
export type Shown = "twin" | "tried";

export function sentence<T extends Stages>(
  twists: readonly (Twist<T> | undefined)[],
  scenario: T["scenario"],
  sent: T["sealed"],
): string {
  const clauses = twists.flatMap((twist) => twist?.words(scenario, sent) || []).join("; ") || "the plain world";
  return clauses.charAt(0).toUpperCase() + clauses.slice(1);
}

export function isFixed({ fixed }: Bounds, member: string): boolean {
  return fixed.some((path) => `${member}.`.startsWith(`${path}.`) || path.startsWith(`${member}.`));
}

/** The items, unless the adapter cannot vary the request member that they vary. */
export function varying<Item>(bounds: Bounds, member: string, ...items: Item[]): Item[] {
  return isFixed(bounds, member) ? [] : items;
}
