import canonicalize from "canonicalize";
import { applicable, applySteps, type Encoder, type Recipe } from "../../../engine/build.ts";
import { type BuiltCase, isNotApplicable, type NotApplicable, Seeded } from "../../../engine/case.ts";
import { type Change, noted, type Step } from "../../../engine/change.ts";
import { niDigest } from "../../../jose/ni.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import type { IssueRequest } from "../messages.ts";
import { missingFromRegistry, profileFor, UNREGISTERED } from "./hosted/needs.ts";
import { shareOf, thresholdsOf } from "./hosted/thresholds.ts";
import {
  type IssueScenario,
  type IssueStages,
  type Linked,
  type Manifest,
  type ProfileNeed,
  validIssueScenario,
} from "./scenario.ts";

export const manifestDigest = (manifest: Manifest) => niDigest(canonicalize(manifest) as string);

function link({ profile, tally, registry }: IssueScenario): Linked {
  const passing = registry && thresholdsOf(profile).map(({ passingTally }) => passingTally);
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

/** Appends a hash of the content to the id, so that an issuer that remembers profiles never sees one change. */
function withContentHash(profile: Linked["profile"], { seeded, registry }: IssueScenario): Linked["profile"] {
  return profile.id && !registry
    ? { ...profile, id: `${profile.id}-${seeded.hex(`profile ${canonicalize(profile)}`, 12)}` }
    : profile;
}

function seal(linked: Linked, scenario: IssueScenario): IssueRequest {
  const { now, agent, audience, algorithm, manifest, completedAt } = scenario;
  const profile = withContentHash(linked.profile, scenario);
  // Many decoders read a missing string as an empty one. The evaluation matches that, so there is only one defect.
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

/** `scenario` is as the steps left it. If a defect names no failed capability, no capability may be certified. */
function expectationOf(kind: Change<IssueStages>["kind"], { profile, failed }: IssueScenario): BuiltCase["expect"] {
  const passed = profile.capabilities.map(({ id }) => id).filter((id) => !failed.includes(id));
  if (kind === "variation") return { answers: ["issued"], otherwise: "inconclusive", certifiable: passed };
  const certifiable = kind === "defect" && failed.length === 0 ? [] : passed;
  return { answers: certifiable.length > 0 ? ["issued", "refused"] : ["refused"], certifiable };
}

/** What a change needs of a registered profile. In a group for hosted issuers, the twin's need is the default. */
function needOf(change: Change<IssueStages>, twin: Change<IssueStages>): ProfileNeed | undefined {
  return noted(change.steps, "registered") ?? (isHostedOnly(twin) ? noted(twin.steps, "registered") : undefined);
}

const isHostedOnly = ({ steps }: Change<IssueStages>) => steps.some(({ needs }) => needs?.registry);

/** The groups rotate through the profiles of a registry. A twin and its cases use the same profile. */
function registeredProfile(
  registry: readonly Profile[],
  seed: string,
  change: Change<IssueStages>,
  { group: { twin, changes }, index }: NonNullable<Recipe<IssueStages>["fixed"]>,
): Profile | NotApplicable {
  const [twinNeed, need] = [needOf(twin, twin), needOf(change, twin)];
  if (!twinNeed || !need) return { notApplicable: UNREGISTERED };
  const needs = changes.flatMap((other) => needOf(other, twin) ?? []);
  const profile = profileFor(registry, twinNeed, needs, index + new Seeded(seed).below("registry", registry.length));
  if (!profile) return missingFromRegistry(twinNeed);
  if (need.isMetBy(profile, registry)) return profile;
  const isMetByAnother = registry.some((other) => need.isMetBy(other, registry));
  return isMetByAnother
    ? { notApplicable: `needs ${need.description}, but its twin uses another kind` }
    : missingFromRegistry(need);
}

export const ISSUE_ENCODER: Encoder<IssueStages> = {
  ...{ operation: "aacp.issue", link, seal },
  scenario(context, { change, steps, algorithm, fixed }) {
    const { profiles, seed } = context;
    if (!profiles && fixed && isHostedOnly(fixed.group.twin)) return { notApplicable: "is for a hosted issuer" };
    const profile = profiles && fixed ? registeredProfile(profiles, seed, change, fixed) : noted(steps, "profile");
    return isNotApplicable(profile) ? profile : { ...validIssueScenario(context, profile), algorithm };
  },
  info: (_, algorithm) => ({ needs: algorithm && { issuerKey: algorithm } }),
  expect: ({ recipe, scenario }) => ({ expect: expectationOf(recipe.change.kind, scenario) }),
};

export function issueRequest(scenario: IssueScenario, steps: readonly Step<IssueStages>[]): IssueRequest {
  return applicable(applySteps(ISSUE_ENCODER, scenario, steps)).sealed;
}
