import { onceEach } from "../../once-each.ts";
import type { BuildContext, BuiltCase, CaseDefinition } from "../case.ts";
import type { Binding, Encoded } from "./binding.ts";
import { type AqsChange, type AqsFamily, type AqsStep, unfitFor, worldOf } from "./change.ts";
import { factEntry } from "./facts.ts";
import { validScenario } from "./scenario.ts";
import type { World } from "./world.ts";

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
