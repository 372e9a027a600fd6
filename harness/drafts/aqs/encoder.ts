import { onceEach } from "../../collections.ts";
import type { BuildContext, BuiltCase, CaseDefinition } from "../../engine/case.ts";
import { type Change, changesOf, type Group, type Stages } from "../../engine/change.ts";
import type { AqsClaim } from "../../protocol/names.ts";
import type { Binding, Encoded } from "./bindings/binding.ts";
import { FACTS, type Fact, factEntry } from "./bindings/facts.ts";
import { link } from "./link.ts";
import { type Scenario, validScenario } from "./scenario.ts";
import type { World } from "./world.ts";

/** One edit, made in place on objects that belong to this case alone; or a note on the case. */
export interface AqsStep {
  scenario?(scenario: Scenario): void;
  linked?(world: World, scenario: Scenario): void;
  /** What a binding must be able to express. */
  facts?: readonly Fact[];
  /** The case is only for a binding without this. */
  lacking?: Fact;
  /** The case is sent only to show the gap of a binding without this, and no answer to it is a fault. */
  showsGap?: Fact;
  /** Seconds between `now` and the limit that the step moves. */
  edge?: number;
  /** The one label that the draft gives the defect. Without it, both refusals pass. */
  label?: "NOT_QUALIFIED" | "INDETERMINATE";
  /** The requirement that the other label breaks, if it is not the usual one. */
  labelRequirement?: string;
  /** The claims that plainly do not hold. */
  unfounded?: readonly AqsClaim[];
  /** Sends a request just before the case's own: the twin's, with these steps. */
  before?: readonly AqsStep[];
}

export type AqsChange = Change<Stages, AqsStep>;

export const { defect, variation, either } = changesOf<Stages, AqsStep>();

export interface AqsFamily {
  /** Permanent: the middle of each case's id. */
  name: string;
  groups: readonly Group<Stages, AqsStep>[];
}

/** Why the binding cannot express a case of these steps, if it cannot. */
export function unfitFor({ name, facts }: Binding, steps: readonly AqsStep[]): string | undefined {
  const isOnLimit = steps.findLast(({ edge }) => edge !== undefined)?.edge === 0;
  const needed: Fact[] = [
    ...steps.flatMap((step) => step.facts ?? []),
    ...(isOnLimit ? ["exact-limits" as const] : []),
  ];
  const missing = needed.find((fact) => !facts.includes(fact));
  if (missing) return `${name} cannot carry ${FACTS[missing].inWords}`;
  const present = steps.map((step) => step.lacking ?? step.showsGap).find((fact) => fact && facts.includes(fact));
  return present && `is for a format that cannot carry ${FACTS[present].inWords}`;
}

export function worldOf(scenario: Scenario, steps: readonly AqsStep[], binding: Binding): World {
  for (const step of steps) step.scenario?.(scenario);
  const world = link(scenario);
  binding.conform?.(world);
  for (const step of steps) step.linked?.(world, scenario);
  return world;
}

/** How one AQS operation turns a world into a case. */
export interface Casting {
  operation: "aqs.verify" | "aqs.issue";
  binding: Binding;
  /** Why the binding cannot express the operation at all. */
  unfit?: string;
  encode(world: World, change: AqsChange): Encoded;
  expect(change: AqsChange, steps: readonly AqsStep[], world: World): BuiltCase["expect"];
  /** Cited after the change's own. */
  requirements?(steps: readonly AqsStep[]): string[];
}

/** The last step that has a note decides it. */
export function noted<Note extends keyof AqsStep>(steps: readonly AqsStep[], note: Note): AqsStep[Note] | undefined {
  return steps.findLast((step) => step[note] !== undefined)?.[note];
}

function casesOfGroup(casting: Casting, family: string, { twin, changes }: AqsFamily["groups"][number]) {
  const { operation, binding } = casting;
  const idOf = ({ name }: AqsChange) => `${operation}/${family}/${name}@${binding.name}`;
  const make = (context: BuildContext, change: AqsChange, steps: readonly AqsStep[]) => {
    const world = worldOf(validScenario(context), steps, binding);
    const { bundle, context: trust } = casting.encode(world, change);
    return { world, request: { binding: binding.name, bundle, context: trust } };
  };
  const twinText = onceEach((context: BuildContext) => JSON.stringify(make(context, twin, twin.steps).request));

  return [twin, ...changes].map((change): CaseDefinition => {
    const isTwin = change === twin;
    const steps = isTwin ? twin.steps : [...twin.steps, ...change.steps];
    const gap = noted(steps, "showsGap");
    return {
      id: idOf(change),
      operation,
      binding: binding.name,
      description: change.description,
      requirements: [...change.requirements, ...(casting.requirements?.(steps) ?? [])],
      twin: isTwin ? undefined : idOf(twin),
      unfit: casting.unfit ?? unfitFor(binding, steps),
      showsGap: gap && factEntry(gap).demandedBy,
      build(context) {
        const { world, request } = make(context, change, steps);
        const earlier = noted(steps, "before");
        const unchanged = !isTwin && !earlier && JSON.stringify(request) === twinText(context);
        return {
          request,
          before: earlier && [make(context, twin, [...twin.steps, ...earlier]).request],
          expect: { ...casting.expect(change, steps, world), edge: noted(steps, "edge"), latitude: change.latitude },
          unfit: unchanged ? `${binding.name} writes it just as it writes its twin` : undefined,
        };
      },
    };
  });
}

export function casesOfFamilies(casting: Casting, families: readonly AqsFamily[]): CaseDefinition[] {
  return families.flatMap(({ name, groups }) => groups.flatMap((group) => casesOfGroup(casting, name, group)));
}
