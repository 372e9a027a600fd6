// The steps that the cases of aacp.issue are written with.

import { type Change, changesOf, type Family, type Step } from "../../../engine/change.ts";
import { niHash, niName } from "../../../jose/ni.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import type { Evaluation, IssueRequest } from "../messages.ts";
import { ANY } from "./hosted/needs.ts";
import type {
  Criterion,
  IssueScenario,
  IssueStages,
  Linked,
  Manifest,
  ProfileNeed,
  Result,
  Tally,
} from "./scenario.ts";

export type IssueStep = Step<IssueStages>;
export type IssueChange = Change<IssueStages>;
export type IssueFamily = Family<IssueStages>;

const changes = changesOf<IssueStages>();
export const { defect, either, mutation } = changes;

export const passing = (name: string, description: string, ...steps: IssueStep[]) =>
  changes.variation(name, "AACP-ISSUE-AFTER-PASS", description, ...steps);

/** The case also applies to a registered profile that meets this need. No other case is sent to a hosted issuer. */
export const onRegistered = (need: ProfileNeed): IssueStep => ({ registered: need });

export const validTwin = passing("valid", "An evaluation that passes", onRegistered(ANY));

/** The requirements that an issuer breaks by certifying a capability that did not meet the profile. */
export const UNMET = ["AACP-PROFILE-SATISFIED", "AACP-FAILED-CAPABILITY", "AACP-ISSUE-ONLY-PASSED"];
/** For a criterion that is unmet by the protocol's way of scoring, and that another way might find met. */
export const UNMET_AS_SCORED = ["SUITE-SCORING", ...UNMET];
export const PROFILE_FORM = "SUITE-PROFILE-FORM";
export const INVARIANT_SCOPE = "SUITE-INVARIANT-SCOPE";

export const POSITIONS = [
  ["first", 0],
  ["middle", 1],
  ["last", 2],
] as const;

export function itemAt<Item>(list: readonly Item[] | undefined, index: number): Item {
  const item = list?.at(index);
  if (item === undefined) throw new RangeError(`A step needs item ${index} of a list of ${list?.length ?? 0}.`);
  return item;
}

// These steps edit the scenario. The evaluation is built afterward, so it matches the edit.

export const onScenario = (scenario: (scenario: IssueScenario) => unknown): IssueStep => ({ scenario });
export const editProfile = (edit: (profile: Profile) => Partial<Profile>) =>
  onScenario(({ profile }) => Object.assign(profile, edit(profile)));
/** Sets members of every criterion, or of one. */
export const criterion = (members: Partial<Criterion>, index?: number) =>
  onScenario(({ profile: { criteria } }) => {
    for (const one of index === undefined ? criteria : [itemAt(criteria, index)]) Object.assign(one, members);
  });
export const withoutMinRuns = onScenario(({ profile }) => {
  for (const one of profile.criteria) delete one.minRuns;
});
export const highRisk = editProfile(({ capabilities }) => ({
  capabilities: capabilities.map(({ id }) => ({ id, highRisk: true })),
}));
/** Sets the tally of every result. */
export const withTally = (successes: number, runs: number) =>
  onScenario((scenario) => Object.assign(scenario.tally, { runs, successes }));
export const editManifest = (members: (scenario: IssueScenario) => Manifest) =>
  onScenario((scenario) => Object.assign(scenario, { manifest: { ...scenario.manifest, ...members(scenario) } }));
export const withoutElement = (name: string) => onScenario(({ manifest }) => delete manifest[name]);
/** Makes the profile bind more elements. */
export const withBoundElements = (...names: string[]) =>
  editProfile(({ boundElements, invalidatedBy }) => ({
    boundElements: [...boundElements, ...names],
    invalidatedBy: [...invalidatedBy, ...names],
  }));

/** Replaces the capabilities with new ones, which all have the criterion of the first. */
export const capabilitiesNamed = (names: (first: string) => string[]) =>
  editProfile(({ capabilities, criteria }) => {
    const first = itemAt(capabilities, 0);
    const ids = names(first.id);
    return {
      capabilities: ids.map((id) => ({ ...first, id })),
      criteria: ids.map((capability) => ({ ...itemAt(criteria, 0), capability })),
    };
  });
export const threeCapabilities = capabilitiesNamed((first) =>
  ["read", "summarize", "annotate"].map((action) => first.replace(/[^.]+$/, action)),
);
export const threeEvalSets = onScenario(({ profile: { evalSets }, seeded }) => {
  const { id } = itemAt(evalSets, 0);
  for (const name of ["adversarial", "regression"])
    evalSets.push({ id: id.replace(/[^-]+$/, name), digest: niName(seeded.bytes(`eval set ${name}`)) });
});

/** Limits a defect to some capabilities, so that the others may still be certified. */
export const failing = (...indices: number[]) =>
  onScenario(({ profile, failed }) => failed.push(...indices.map((index) => itemAt(profile.capabilities, index).id)));

// These steps edit either the profile or the results. The other does not change to match.

export const editSentProfile = (edit: (profile: Linked["profile"]) => unknown): IssueStep => ({
  linked: ({ profile }) => edit(profile),
});
export const editResults = (edit: (results: Result[], scenario: IssueScenario) => Result[]): IssueStep => ({
  linked: (linked, scenario) => Object.assign(linked, { results: edit(linked.results, scenario) }),
});
export const editResult = (index: number, edit: (result: Result, scenario: IssueScenario) => Partial<Result>) =>
  editResults((all, scenario) => all.with(index, { ...itemAt(all, index), ...edit(itemAt(all, index), scenario) }));
/** Appends an edited copy of the first result. */
export const extraResult = (edit: (first: Result, scenario: IssueScenario) => Partial<Result>) =>
  editResults((all, scenario) => [...all, { ...structuredClone(itemAt(all, 0)), ...edit(itemAt(all, 0), scenario) }]);
export const withoutResult = (index: number) => editResults((all) => all.toSpliced(index, 1));
/** Sets the tallies of the results, in order. */
export const tallies = (...pairs: Tally[]) =>
  editResults((all) => pairs.map(([successes, runs], index) => ({ ...itemAt(all, index), runs, successes })));

export const unlistedEvalSet = ({ seeded }: IssueScenario) => ({
  id: "https://other.example/easy-tasks",
  digest: niName(seeded.bytes("foreign eval set")),
});

// These steps edit the finished request. Nothing else changes to match.

export const editRequest = (sealed: (request: IssueRequest, scenario: IssueScenario) => unknown): IssueStep => ({
  sealed,
});
export const editEvaluation = (edit: (evaluation: Evaluation, scenario: IssueScenario) => Partial<Evaluation>) =>
  editRequest(({ evaluation }, scenario) => Object.assign(evaluation, edit(evaluation, scenario)));
/** Changes the configuration after it was evaluated. */
export const editManifestAfterEvaluation = (members: (scenario: IssueScenario) => Manifest) =>
  editRequest((sent, scenario) => Object.assign(sent, { manifest: { ...sent.manifest, ...members(scenario) } }));

/** Wrong digests that a careless comparison could accept. */
export const WRONG_DIGESTS: readonly { name: string; description: string; of(digest: string): string }[] = [
  {
    name: "other",
    description: "is the digest of different content",
    of: (digest) => niName(niHash(digest).map((byte) => ~byte)),
  },
  {
    name: "last-bit",
    description: "differs in its last bit",
    of: (digest) => niName(niHash(digest).map((byte, at) => (at === 31 ? byte ^ 1 : byte))),
  },
  {
    name: "letter-case",
    description: "has one letter in the other case",
    of: (digest) => digest.replace(/(?<=;[^a-z]*)[a-z]/i, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 0x20)),
  },
  { name: "empty", description: "is empty", of: () => "" },
  {
    name: "cut-short",
    description: "has only its first 16 bytes",
    of: (digest) => niName(niHash(digest).subarray(0, 16)),
  },
  {
    name: "truncated-suite",
    description: "is truncated to `sha-256-128`",
    of: (digest) => niName(niHash(digest).subarray(0, 16), "sha-256-128"),
  },
  {
    name: "other-algorithm",
    description: "has the right value under the name `sha3-256`",
    of: (digest) => niName(niHash(digest), "sha3-256"),
  },
];
