// Generated cases. They are changes like any other, except that their steps are drawn at random.
import fc, { type Arbitrary } from "fast-check";
import { UsageError } from "../usage-error.ts";
import type { Audit } from "./audit.ts";
import { builtCase, changeInfo, type Encoder, type Made, make } from "./build.ts";
import { type BuildContext, type BuiltCase, type CaseInfo, isNotApplicable, type NotApplicable } from "./case.ts";
import type { Change, Mutation, Mutations, Stages } from "./change.ts";

/** A drawn case, and the same draw without its change. */
interface Pair {
  twin: BuiltCase;
  tried: BuiltCase;
}

/** A request whose right answer is not known, and a second one whose answer depends on the first one's. */
interface Relation {
  probe: BuiltCase["request"];
  next(answer: string): BuiltCase | NotApplicable;
}

export type Trial = (Pair | Relation) & {
  /** Says what was drawn. It is called only for a wrong answer, after shrinking. */
  describe(part: "twin" | "tried"): string;
};

/** Builds what was drawn. `serial` is new on each call, for identifiers that no two requests may share. */
export type Draw = (serial: string) => Trial | NotApplicable;

/** One kind of generated case. All its draws add up to one result. */
export interface CaseGenerator extends Pick<CaseInfo, "description" | "needs" | "notApplicable"> {
  /** The last part of the result's id, so it never changes. */
  name: string;
  requirements: readonly string[];
  /** If `context.now` is set, the target uses the real clock, and every time limit must stay an hour away. */
  draws(context: BuildContext): Arbitrary<Draw>;
}

/** A family of generated cases, which share one budget of draws. */
export interface Property {
  /** Its results are `OPERATION/generated/NAME/GENERATOR`, so it never changes. */
  name: string;
  operation: string;
  binding?: string;
  /** For the result `valid`, which sums up the twins of all draws. A property of relations has none. */
  twin?: Pick<CaseGenerator, "requirements" | "description">;
  generators: readonly CaseGenerator[];
  /** For the result that audits the replies to all its draws. */
  review?: { info: CaseInfo; audits: readonly Audit[] };
}

const TWIN_NAME = "valid";

export function idOf({ operation, name, binding }: Property, generator: string): string {
  return `${operation}/generated/${name}/${generator}${binding ? `@${binding}` : ""}`;
}

export function generatorInfo(property: Property, generator: Omit<CaseGenerator, "draws">): CaseInfo {
  const { operation, binding } = property;
  const { name, description, needs, notApplicable } = generator;
  return {
    ...{ id: idOf(property, name), operation, binding, description, needs, notApplicable },
    requirements: [...generator.requirements],
    twin: property.twin && idOf(property, TWIN_NAME),
  };
}

export function twinInfo(property: Property): CaseInfo | undefined {
  return property.twin && { ...generatorInfo(property, { name: TWIN_NAME, ...property.twin }), twin: undefined };
}

/** One entry for each result of the property. */
export function infoOf(property: Property): CaseInfo[] {
  const twin = twinInfo(property);
  const generators = property.generators.map((generator) => generatorInfo(property, generator));
  return [twin ?? [], generators, property.review?.info ?? []].flat();
}

/** An encoder for an operation that has generated cases. */
export interface GeneratingEncoder<T extends Stages> extends Encoder<T> {
  /** Draws a change's own mutations, together with a background for them. */
  draws(context: BuildContext, change: Change<T>): Arbitrary<Mutations<T>> | NotApplicable;
}

export function mutations<T extends Stages>(
  change: Arbitrary<Mutations<T>["change"]>,
  setup: Arbitrary<Mutation<T> | undefined> = fc.constant(undefined),
): Arbitrary<Mutations<T>> {
  return fc.tuple(setup, change).map(([setup, change]) => ({ setup, change }));
}

/** The mutations that a generated change draws. */
export function drawOf<T extends Stages>({ name, steps }: Change<T>, context: T["context"]): Arbitrary<Mutations<T>> {
  const draw = steps.find((step) => step.draw)?.draw;
  if (!draw) throw new Error(`The change ${name} has no step that draws.`);
  return draw(context);
}

/** The background comes first, so that it is the first to shrink. */
export function withBackground<T extends Stages>(
  background: Arbitrary<readonly Mutation<T>[]>,
  own: Arbitrary<Mutations<T>>,
): Arbitrary<Mutations<T>> {
  return fc.tuple(background, own).map(([background, drawn]) => ({ ...drawn, background }));
}

export type Drawn<T extends Stages> = Made<T> & { applied: Mutation<T>[]; describe(): string };

const VALID = { kind: "variation", name: TWIN_NAME, requirements: [], description: "", steps: [] } as const;

/** Returns functions that make the requests of one draw. */
export function drawMaker<T extends Stages>(encoder: GeneratingEncoder<T>, context: BuildContext, serial: string) {
  function from(applied: Mutation<T>[], change: Change<T> = VALID, id = serial) {
    const steps = applied.flatMap((mutation) => mutation.steps);
    try {
      const made = make(encoder, context, { id, change, steps, serial });
      return isNotApplicable(made) ? made : { ...made, applied, describe: () => sentence(applied, made) };
    } catch (cause) {
      // A user's binding may throw, and then the run cannot take place.
      if (encoder.binding === undefined) throw cause;
      const drawn = sentence(applied);
      throw new UsageError(`The binding ${encoder.binding} could not write ${serial} (${drawn}): ${cause}`, { cause });
    }
  }
  const twin = ({ background = [], setup }: Mutations<T>) =>
    from([...background, ...(setup ? [setup] : [])], VALID, `${serial} twin`);
  function tried(drawn: Mutations<T>, change?: Change<T>, madeTwin?: Drawn<T>): Drawn<T> | NotApplicable {
    const { background = [], setup } = drawn;
    let last = drawn.change;
    if (typeof last === "function") {
      const basis = madeTwin ?? twin(drawn);
      if (isNotApplicable(basis)) return basis;
      last = last(basis.linked, basis.sealed);
    }
    return from([...background, ...(setup ? [setup] : []), last], change);
  }
  return { from, twin, tried };
}

function sentence<T extends Stages>(applied: readonly Mutation<T>[], made?: Made<T>): string {
  const clauses = applied.flatMap(
    ({ description }) =>
      (typeof description === "string" ? description : made && description(made.scenario, made.sealed)) || [],
  );
  const text = clauses.join("; ") || "the base scenario";
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Turns a change that draws its steps into a generator. */
export function generatorOf<T extends Stages>(encoder: GeneratingEncoder<T>, change: Change<T>): CaseGenerator {
  const trialOf = (context: BuildContext, drawn: Mutations<T>, serial: string): Trial | NotApplicable => {
    const maker = drawMaker(encoder, context, serial);
    const twin = maker.twin(drawn);
    if (isNotApplicable(twin)) return twin;
    const tried = maker.tried(drawn, change, twin);
    if (isNotApplicable(tried)) return tried;
    const notApplicable = encoder.noEffect?.(tried, () => twin);
    if (notApplicable) return { notApplicable };
    return {
      twin: builtCase(encoder, twin),
      tried: builtCase(encoder, tried),
      describe: (part) => (part === "twin" ? twin : tried).describe(),
    };
  };
  return {
    name: change.name,
    ...changeInfo(encoder, change, change.steps),
    draws(context) {
      const draws = encoder.draws(context, change);
      if (isNotApplicable(draws)) return fc.constant(() => draws);
      return draws.map((drawn) => (serial) => trialOf(context, drawn, serial));
    },
  };
}

export function propertyOf<T extends Stages>(
  encoder: GeneratingEncoder<T>,
  name: string,
  twin: NonNullable<Property["twin"]>,
  changes: readonly Change<T>[],
): Property {
  const { operation, binding } = encoder;
  return { name, operation, binding, twin, generators: changes.map((change) => generatorOf(encoder, change)) };
}
