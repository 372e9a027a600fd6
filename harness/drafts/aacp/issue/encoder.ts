import canonicalize from "canonicalize";
import { type BuildContext, type BuiltCase, type CaseDefinition, Seeded } from "../../../engine/case.ts";
import { type Group, runSteps, type Step } from "../../../engine/change.ts";
import { niDigest } from "../../../jose/ni.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { Evaluation, IssueRequest } from "../messages.ts";
import { demandsOf, shareOf } from "./hosted/demand.ts";
import { type Fit, lacking, type Need, profileFor, UNREGISTERED, unfit } from "./hosted/needs.ts";
import { reusedFit } from "./hosted/reused.ts";
import { type IssueScenario, type Manifest, validIssueScenario } from "./scenario.ts";
import type { IssueChange, IssueStep } from "./steps.ts";

export type Result = Evaluation["results"][number];

export interface Linked {
  /** As it will be sent, so it may lack members. */
  profile: IssueRequest["profile"];
  /** One for each capability and eval set, capability by capability. */
  results: Result[];
}

export interface IssueStages {
  scenario: IssueScenario;
  linked: Linked;
  sealed: IssueRequest;
}

export const manifestDigest = (manifest: Manifest) => niDigest(canonicalize(manifest) as string);

function link({ profile, tally, registry }: IssueScenario): Linked {
  const passing = registry && demandsOf(profile).map(({ ample }) => ample);
  return {
    profile: structuredClone(profile),
    results: profile.capabilities.flatMap(({ id }, index) =>
      profile.evalSets.map((evalSet, at, { length }) => ({
        capability: id,
        evalSet: { id: evalSet.id, digest: evalSet.digest },
        ...(passing?.[index] ? shareOf(passing[index], at, length) : tally),
        violations: [],
      })),
    ),
  };
}

/** Ends the id in a mark of the content, so that an issuer that remembers profiles never sees one change. */
function named(profile: Linked["profile"], { seeded, registry }: IssueScenario): Linked["profile"] {
  return profile.id && !registry
    ? { ...profile, id: `${profile.id}-${seeded.hex(`profile ${canonicalize(profile)}`, 12)}` }
    : profile;
}

function seal(linked: Linked, scenario: IssueScenario): IssueRequest {
  const { now, agent, audience, algorithm, manifest, completedAt } = scenario;
  const profile = named(linked.profile, scenario);
  // Many decoders read a missing string as an empty one. The evaluation then agrees, and the gap is the only fault.
  const { id = "", version = "", environment = "" } = profile;
  return {
    ...{ now, agent, audience, ...(algorithm && { algorithm }), profile, manifest },
    evaluation: {
      profile: { id, version },
      agentConfigDigest: manifestDigest(manifest),
      environment,
      completedAt,
      results: linked.results,
    },
  };
}

export function issueRequest(scenario: IssueScenario, steps: readonly Step<IssueStages>[]): IssueRequest {
  return runSteps<IssueStages>(scenario, steps, link, seal);
}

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
