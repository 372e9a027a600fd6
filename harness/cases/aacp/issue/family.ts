import type { Algorithm } from "../../../protocol/names.ts";
import type { BuildContext, BuiltCase, CaseDefinition } from "../../case.ts";
import type { Group } from "../../change.ts";
import { Seeded } from "../../seeded.ts";
import { type IssueStages, issueRequest } from "./artifacts.ts";
import { lacking, type Need } from "./hosted/needs.ts";
import { type Fit, profileFor, UNREGISTERED, unfit } from "./hosted/placement.ts";
import { reusedFit } from "./hosted/reused.ts";
import { type IssueScenario, validIssueScenario } from "./scenario.ts";
import type { IssueChange, IssueStep } from "./steps.ts";

/** It may need more of a registered profile than its twin does. */
type NeedyChange = IssueChange & { need?: Need };

export interface IssueGroup extends Group<IssueStages> {
  /** With this, the group is for a hosted issuer alone, and is built on a registered profile of this kind. */
  need?: Need;
  /** It is for the profile at this place of the registry, counted from 1, and so not for a shorter one. */
  place?: number;
  changes: readonly NeedyChange[];
}

export interface IssueFamily {
  /** Permanent: the middle of each case's id. */
  name: string;
  /** The family runs once for each of these, and asks for a key of it. Without them the issuer picks its key. */
  algorithms?: readonly Algorithm[];
  groups: readonly IssueGroup[];
}

/** `scenario` is as the steps left it. A defect that names no failed capability spoils them all. */
export function expectationOf(
  { kind, latitude }: Pick<IssueChange, "kind" | "latitude">,
  { profile, failed }: IssueScenario,
): BuiltCase["expect"] {
  const passed = profile.capabilities.map(({ id }) => id).filter((id) => !failed.includes(id));
  if (kind === "variation") return { answers: ["issued"], otherwise: "inconclusive", certifiable: passed };
  const certifiable = kind === "defect" && failed.length === 0 ? [] : passed;
  return { answers: certifiable.length > 0 ? ["issued", "refused"] : ["refused"], certifiable, latitude };
}

function casesOfGroup(family: IssueFamily, group: IssueGroup, turn: number, algorithm?: Algorithm): CaseDefinition[] {
  const idOf = ({ name }: IssueChange) => `aacp.issue/${family.name}/${name}${algorithm ? `@${algorithm}` : ""}`;
  const fitOf = ({ name, need = group.need }: NeedyChange): Fit | undefined =>
    need ? { need } : reusedFit(family.name, name);
  const fits = group.changes.map(fitOf);
  return [group.twin, ...group.changes].map((change) => {
    const isTwin = change === group.twin;
    const steps = isTwin ? change.steps : [...group.twin.steps, ...change.steps];
    const built = (valid: IssueScenario, further: readonly IssueStep[] = []) => {
      const scenario = { ...valid, algorithm };
      return { request: issueRequest(scenario, [...steps, ...further]), expect: expectationOf(change, scenario) };
    };
    return {
      id: idOf(change),
      operation: "aacp.issue",
      description: change.description,
      requirements: [...change.requirements],
      twin: isTwin ? undefined : idOf(group.twin),
      needs: group.need ? { registry: group.place ?? 1 } : algorithm && { issuerKey: algorithm },
      build(context: BuildContext) {
        const { profiles: registry, seed } = context;
        if (!registry && !group.need) return built(validIssueScenario(context));
        if (!registry)
          return { ...unfit("is for a hosted issuer"), expect: { answers: [], latitude: change.latitude } };
        const [twinFit, fit] = [fitOf(group.twin), fitOf(change)];
        if (!twinFit || !fit) return unfit(UNREGISTERED);
        const profile = profileFor(registry, twinFit, fits, turn + new Seeded(seed).below("registry", registry.length));
        if (!profile) return unfit(lacking(twinFit.need));
        if (fit.need.holds(profile, registry)) return built(validIssueScenario(context, profile), fit.steps);
        const isElsewhere = registry.some((other) => fit.need.holds(other, registry));
        return unfit(isElsewhere ? `needs ${fit.need.inWords}, and its twin's is not one` : lacking(fit.need));
      },
    };
  });
}

/** The groups take the profiles of a registry in turn. */
export function casesOfIssueFamilies(families: readonly IssueFamily[]): CaseDefinition[] {
  return families
    .flatMap((family) =>
      (family.algorithms ?? [undefined]).flatMap((algorithm) =>
        family.groups.map((group) => ({ family, group, algorithm })),
      ),
    )
    .flatMap(({ family, group, algorithm }, turn) => casesOfGroup(family, group, turn, algorithm));
}
