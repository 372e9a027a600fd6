// The vocabulary in which the issuer's families are written.

import type { Family } from "../../../engine/change.ts";
import { type Change, changesOf, type Step } from "../../../engine/change.ts";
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

/** The case also holds on a hosted issuer's profile that meets this need. No other case is sent to a hosted issuer. */
export const onRegistered = (need: ProfileNeed): IssueStep => ({ registered: need });

export const plain = passing("valid", "An evaluation that passes", onRegistered(ANY));

/** What an issuer breaks by certifying a capability that did not meet the profile. */
export const UNMET = ["AACP-PROFILE-SATISFIED", "AACP-FAILED-CAPABILITY", "AACP-ISSUE-ONLY-PASSED"];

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

// These change the world. The evaluation follows.

export const onScenario = (scenario: (scenario: IssueScenario) => unknown): IssueStep => ({ scenario });
export const profiled = (edit: (profile: Profile) => Partial<Profile>) =>
  onScenario(({ profile }) => Object.assign(profile, edit(profile)));
/** Sets members of every criterion, or of one. */
export const criterion = (members: Partial<Criterion>, index?: number) =>
  onScenario(({ profile: { criteria } }) => {
    for (const one of index === undefined ? criteria : [itemAt(criteria, index)]) Object.assign(one, members);
  });
export const withoutMinRuns = onScenario(({ profile }) => {
  for (const one of profile.criteria) delete one.minRuns;
});
export const highRisk = profiled(({ capabilities }) => ({
  capabilities: capabilities.map(({ id }) => ({ id, highRisk: true })),
}));
/** The tally of every result. */
export const scored = (successes: number, runs: number) =>
  onScenario((scenario) => Object.assign(scenario.tally, { runs, successes }));
export const configured = (members: (scenario: IssueScenario) => Manifest) =>
  onScenario((scenario) => Object.assign(scenario, { manifest: { ...scenario.manifest, ...members(scenario) } }));
export const unconfigured = (name: string) => onScenario(({ manifest }) => delete manifest[name]);
/** Further elements that the profile binds. */
export const binding = (...names: string[]) =>
  profiled(({ boundElements, invalidatedBy }) => ({
    boundElements: [...boundElements, ...names],
    invalidatedBy: [...invalidatedBy, ...names],
  }));

/** Puts capabilities, each with the same criterion, in place of the first. */
export const capabilitiesNamed = (names: (first: string) => string[]) =>
  profiled(({ capabilities, criteria }) => {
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

/** Confines a defect to some capabilities, so that the others may still be certified. */
export const failing = (...indices: number[]) =>
  onScenario(({ profile, failed }) => failed.push(...indices.map((index) => itemAt(profile.capabilities, index).id)));

// These change the profile or the results, and not the one with the other.

export const offered = (edit: (profile: Linked["profile"]) => unknown): IssueStep => ({
  linked: ({ profile }) => edit(profile),
});
export const results = (edit: (results: Result[], scenario: IssueScenario) => Result[]): IssueStep => ({
  linked: (linked, scenario) => Object.assign(linked, { results: edit(linked.results, scenario) }),
});
export const result = (index: number, edit: (result: Result, scenario: IssueScenario) => Partial<Result>) =>
  results((all, scenario) => all.with(index, { ...itemAt(all, index), ...edit(itemAt(all, index), scenario) }));
/** Appends an edited copy of the first result. */
export const furtherResult = (edit: (first: Result, scenario: IssueScenario) => Partial<Result>) =>
  results((all, scenario) => [...all, { ...structuredClone(itemAt(all, 0)), ...edit(itemAt(all, 0), scenario) }]);
export const withoutResult = (index: number) => results((all) => all.toSpliced(index, 1));
/** The tallies of the results, in order. */
export const tallies = (...pairs: Tally[]) =>
  results((all) => pairs.map(([successes, runs], index) => ({ ...itemAt(all, index), runs, successes })));

export const foreignEvalSet = ({ seeded }: IssueScenario) => ({
  id: "https://other.example/easy-tasks",
  digest: niName(seeded.bytes("foreign eval set")),
});

// These act last. Nothing follows.

export const request = (sealed: (request: IssueRequest, scenario: IssueScenario) => unknown): IssueStep => ({ sealed });
export const evaluated = (edit: (evaluation: Evaluation, scenario: IssueScenario) => Partial<Evaluation>) =>
  request(({ evaluation }, scenario) => Object.assign(evaluation, edit(evaluation, scenario)));
/** Changes the configuration after it was evaluated. */
export const reconfigured = (members: (scenario: IssueScenario) => Manifest) =>
  request((sent, scenario) => Object.assign(sent, { manifest: { ...sent.manifest, ...members(scenario) } }));

/** Digests that a loose comparison takes for the right one. */
export const WRONG_DIGESTS: readonly { name: string; inWords: string; of(digest: string): string }[] = [
  { name: "other", inWords: "is of other content", of: (digest) => niName(niHash(digest).map((byte) => ~byte)) },
  {
    name: "last-bit",
    inWords: "differs in its last bit",
    of: (digest) => niName(niHash(digest).map((byte, at) => (at === 31 ? byte ^ 1 : byte))),
  },
  {
    name: "letter-case",
    inWords: "has one letter in the other case",
    of: (digest) => digest.replace(/(?<=;[^a-z]*)[a-z]/i, (letter) => String.fromCharCode(letter.charCodeAt(0) ^ 0x20)),
  },
  { name: "empty", inWords: "is empty", of: () => "" },
  { name: "cut-short", inWords: "has only its first 16 bytes", of: (digest) => niName(niHash(digest).subarray(0, 16)) },
  {
    name: "truncated-suite",
    inWords: "is truncated to `sha-256-128`",
    of: (digest) => niName(niHash(digest).subarray(0, 16), "sha-256-128"),
  },
  {
    name: "other-algorithm",
    inWords: "has the right value under the name `sha3-256`",
    of: (digest) => niName(niHash(digest), "sha3-256"),
  },
];
