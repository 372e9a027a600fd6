// Generates a random profile and an evaluation that passes it, for the properties of aacp.issue.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, anyOf, pathSegment, pick, quoted, someOf, unicodeText } from "../../../engine/arbitraries.ts";
import type { BuildContext } from "../../../engine/case.ts";
import { type Mutation, noted } from "../../../engine/change.ts";
import { varying } from "../../../engine/declaration.ts";
import { drawOf, type GeneratingEncoder, propertyOf, withBackground } from "../../../engine/generate.ts";
import { niDigest } from "../../../jose/ni.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { ISSUE_ENCODER } from "./encoder.ts";
import { type CapabilityNeed, missingFromRegistry, UNREGISTERED } from "./hosted/needs.ts";
import type { Thresholds } from "./hosted/thresholds.ts";
import type { Criterion, IssueScenario, IssueStages, Tally } from "./scenario.ts";
import {
  capabilitiesNamed,
  editManifest,
  editProfile,
  editResults,
  type IssueChange,
  type IssueStep,
  itemAt,
  mutation,
  onScenario,
} from "./steps.ts";

/** Every tally has at least this many runs, so that each eval set gets at least one. */
export const MAX_EVAL_SETS = 4;

const several = (most: number) => fc.integer({ min: 2, max: most });
const numbered = (prefix: string, count: number) => Array.from({ length: count }, (_, at) => `${prefix}-${at}`);

const capabilities = several(5).map((count) =>
  mutation(
    `the profile has ${count} capabilities`,
    capabilitiesNamed((first) => numbered(first, count)),
  ),
);

const evalSets = several(MAX_EVAL_SETS).map((count) =>
  mutation(
    `the profile has ${count} eval sets`,
    editProfile((profile) => ({
      evalSets: numbered(itemAt(profile.evalSets, 0).id, count).map((id) => ({ id, digest: niDigest(id) })),
    })),
  ),
);

const invariants = fc.tuple(pathSegment, several(12)).map(([prefix, count]) =>
  mutation(
    `the profile has ${count} invariants`,
    editProfile(() => ({ invariants: numbered(`no-${prefix}`, count) })),
  ),
);

const reversedCriteria = mutation(
  "the criteria are in reverse order",
  editProfile(({ criteria }) => ({ criteria: criteria.toReversed() })),
);

const interleaved = mutation(
  "the results are listed by eval set, last first",
  editResults((all, { profile }) =>
    profile.evalSets.flatMap(({ id }) => all.filter(({ evalSet }) => evalSet.id === id)).reverse(),
  ),
);

const model = unicodeText.map((text) =>
  mutation(
    `the model is ${quoted(text)}`,
    editManifest(() => ({ model: text })),
  ),
);

function backgrounds(context: BuildContext): Arbitrary<Mutation<IssueStages>[]> {
  // A defect can vary its position only in a list of several items, so these two are drawn more often than the rest.
  const often = (item: Arbitrary<Mutation<IssueStages>>) => fc.array(item, { maxLength: 1 });
  return fc
    .tuple(
      ...varying(context, "profile", often(capabilities), often(evalSets)),
      someOf([
        ...varying(context, "profile", invariants, fc.constant(reversedCriteria)),
        ...varying(context, "manifest", model),
        fc.constant(interleaved),
      ]),
    )
    .map((drawn) => drawn.flat());
}

/** Chooses one capability, and how its runs and its failures are divided among the eval sets. */
const chooseCapability = (indexes: Arbitrary<number>) =>
  fc.tuple(indexes, anyIndex, anyIndex).map(([at, largest, worst]) => {
    const idIn = ({ profile }: IssueScenario) => pick(profile.capabilities, at).id;
    return {
      describe: ({ profile }: IssueScenario) =>
        profile.capabilities.length > 1 ? `capability ${at % profile.capabilities.length}` : "the capability",
      idIn,
      fails: onScenario((scenario) => scenario.failed.push(idIn(scenario))),
      requires: (members: Partial<Criterion>) =>
        onScenario((scenario) => {
          for (const one of scenario.profile.criteria)
            if (one.capability === idIn(scenario)) Object.assign(one, members);
        }),
      /** One eval set gets more than half of the runs. The failures fill one eval set after another. */
      scores: (successes: number, runs: number): IssueStep => ({
        linked(linked, scenario) {
          const own = linked.results.filter(({ capability }) => capability === idIn(scenario));
          const share = Math.ceil(runs / (2 * own.length));
          let failures = runs - successes;
          for (const offset of own.keys()) {
            const result = pick(own, worst + offset);
            result.runs = result === pick(own, largest) ? runs - share * (own.length - 1) : share;
            result.successes = Math.max(0, result.runs - failures);
            failures -= result.runs - result.successes;
          }
        },
      }),
    };
  });

export const anyCapability = chooseCapability(anyIndex);

/** Chooses a capability that meets the need. Its tally meets its criteria in the twin, but not in the case. */
export function registeredScores(
  need: CapabilityNeed,
  tallies: (thresholds: Thresholds) => Arbitrary<{ met: Tally; unmet: Tally }>,
): IssueStep {
  const mutationsFor = (thresholds: Thresholds) =>
    fc.tuple(chooseCapability(fc.constant(thresholds.index)), tallies(thresholds)).map(([chosen, { met, unmet }]) => ({
      setup: mutation("", chosen.scores(...met)),
      change: mutation(
        (scenario) => `${chosen.describe(scenario)} succeeds in ${unmet[0]} of ${unmet[1]} runs`,
        chosen.scores(...unmet),
        chosen.fails,
      ),
    }));
  return { registered: need, drawRegistered: (profile) => anyOf(...need.thresholdsIn(profile).map(mutationsFor)) };
}

function registeredDraws(registry: readonly Profile[], { steps }: IssueChange) {
  const [need, draw] = [noted(steps, "registered"), noted(steps, "drawRegistered")];
  if (!need || !draw) return { notApplicable: UNREGISTERED };
  const suitable = registry.filter((profile) => need.isMetBy(profile, registry));
  if (suitable.length === 0) return missingFromRegistry(need);
  const drawsOn = (profile: Profile) => {
    const named = mutation(`the profile is ${profile.id}, version ${profile.version}`, { profile });
    return withBackground(
      someOf([fc.constant(interleaved)]).map((drawn) => [named, ...drawn]),
      draw(profile),
    );
  };
  return anyOf(...suitable.map(drawsOn));
}

const GENERATING_ENCODER: GeneratingEncoder<IssueStages> = {
  ...ISSUE_ENCODER,
  draws: (context, change) =>
    context.profiles
      ? registeredDraws(context.profiles, change)
      : withBackground(backgrounds(context), drawOf(change, context)),
};

const TWIN = { requirements: ["AACP-ISSUE-AFTER-PASS"], description: "An evaluation that passes a generated profile" };

export const issueProperty = (name: string, changes: IssueChange[]) =>
  propertyOf(GENERATING_ENCODER, name, TWIN, changes);
