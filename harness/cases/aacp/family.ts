import type { VerifyRequest } from "../../protocol/aacp.ts";
import { ALGORITHMS, type Algorithm, type Operation } from "../../protocol/names.ts";
import type { BuildContext, CaseDefinition } from "../case.ts";
import type { Change, Group, Step } from "../change.ts";
import { type VerifyStages, verifyRequest } from "./artifacts.ts";
import { type Scenario, validScenario } from "./scenario.ts";
import { demandDefect } from "./world.ts";

export interface Family<T extends VerifyStages = VerifyStages> {
  /** Permanent: the middle of each case's id. */
  name: string;
  /** The family runs once for each of these. Without them it is signed with the adapter's first algorithm. */
  algorithms?: readonly Algorithm[];
  groups: readonly Group<T>[];
}

/** An operation to which a credential is presented. */
export interface Door<T extends VerifyStages> {
  operation: Operation;
  /** The answer that is not "refused". */
  admitted: string;
  request(scenario: Scenario, steps: readonly Step<T>[]): VerifyRequest;
}

function casesOfGroup<T extends VerifyStages>(
  door: Door<T>,
  family: string,
  group: Group<T>,
  algorithm?: Algorithm,
): CaseDefinition[] {
  const { operation, admitted } = door;
  const answers = { defect: ["refused"], variation: [admitted], latitude: [admitted, "refused"] };
  const idOf = ({ name }: Change<T>) => `${operation}/${family}/${name}${algorithm ? `@${algorithm}` : ""}`;
  return [group.twin, ...group.changes].map((change) => {
    const id = idOf(change);
    const isTwin = change === group.twin;
    const steps = isTwin ? change.steps : [...group.twin.steps, ...change.steps];
    return {
      id,
      operation,
      description: change.description,
      requirements: [...change.requirements],
      twin: isTwin ? undefined : idOf(group.twin),
      needs: Object.assign({ algorithms: algorithm && [algorithm] }, ...steps.map((step) => step.needs)),
      build(context: BuildContext) {
        const make = (all: readonly Step<T>[]) => door.request(validScenario(context, id, algorithm), all);
        const earlier = steps.find((step) => step.before)?.before;
        const request = make(steps);
        if (context.world && change.kind === "defect") demandDefect(request, make(group.twin.steps));
        const mustSupport = change.kind === "variation" ? request.trust.algorithms : [algorithm ?? context.algorithm];
        return {
          algorithms: ALGORITHMS.filter((name) => mustSupport.includes(name)),
          before: earlier && [make([...group.twin.steps, ...earlier])],
          request,
          expect: {
            answers: answers[change.kind],
            edge: steps.findLast((step) => step.edge !== undefined)?.edge,
            latitude: change.latitude,
          },
        };
      },
    };
  });
}

/** How a family becomes the cases of one operation. */
export function casesThrough<T extends VerifyStages>(door: Door<T>) {
  return ({ name, algorithms, groups }: Family<T>): CaseDefinition[] =>
    (algorithms ?? [undefined]).flatMap((algorithm) =>
      groups.flatMap((group) => casesOfGroup(door, name, group, algorithm)),
    );
}

export const casesOfFamily = casesThrough<VerifyStages>({
  operation: "aacp.verify",
  admitted: "accepted",
  request: verifyRequest,
});
