import { NEAR_MISSES, type NearMiss } from "../../../engine/near-misses.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import { profileWith } from "./hosted/needs.ts";
import {
  defect,
  editEvaluation,
  editResult,
  failing,
  type IssueFamily,
  type IssueStep,
  itemAt,
  onRegistered,
  validTwin,
} from "./steps.ts";

type Rename = (name: string) => string;

const unrelated: Rename = (name) => name.replace(/[^/]*$/, "unrelated");

/** In any other URL, a misspelling could normalize to the original name, and accepting that is only a warning. */
const PLAIN_URL = /^[a-z]+:\/\/[a-z\d-]+(\.[a-z\d-]+)+(\/[\w.~-]*[a-z\d])+$/i;
const PLAIN_END = /^[^#?]*[a-z\d]$/i;
const FOR_ANY_NAME = [
  ...["empty", "cut-short", "last-character", "text-after", "text-before", "text-around", "only-wildcard", "pattern"],
  ...["space-list", "comma-list", "leading-space", "trailing-space", "trailing-newline"],
  ...["trailing-nul", "nul-and-text"],
];

function canMisspell(name: string, misspelling: Pick<NearMiss, "name" | "of">): boolean {
  const applies =
    misspelling.name === "other"
      ? !/[#?].*\//.test(name)
      : PLAIN_URL.test(name) || (PLAIN_END.test(name) && FOR_ANY_NAME.includes(misspelling.name));
  return applies && misspelling.of(name) !== name;
}

/** A name that the profile fixes and the evaluation repeats. */
interface Name {
  family: string;
  requirement: string;
  /** How a description refers to the name in the evaluation, and in a profile. */
  inEvaluation: string;
  inProfile: string;
  of(profile: Profile): string;
  renamed(to: Rename): IssueStep[];
}

function familyOf({ family, requirement, inEvaluation, inProfile, of, renamed }: Name): IssueFamily {
  const misspellings = [
    { name: "other", description: "is a different one", of: unrelated, normalizes: false },
    ...NEAR_MISSES,
  ];
  const changes = misspellings.map((misspelling) =>
    defect(
      misspelling.name,
      misspelling.normalizes ? "SUITE-EXACT-NAMES" : requirement,
      `${inEvaluation} ${misspelling.description}`,
      ...renamed(misspelling.of),
      onRegistered(
        profileWith(`${inProfile} that can be misspelled in this way`, (one) => canMisspell(of(one), misspelling)),
      ),
    ),
  );
  return { name: family, groups: [{ twin: validTwin, changes }] };
}

export const NAME_FAMILIES: readonly IssueFamily[] = [
  familyOf({
    family: "profile-name",
    requirement: "AACP-BOUND-TO-PROFILE",
    inEvaluation: "The profile that was evaluated",
    inProfile: "an `id`",
    of: ({ id }) => id,
    renamed: (to) => [editEvaluation(({ profile }) => ({ profile: { ...profile, id: to(profile.id) } }))],
  }),
  familyOf({
    family: "environment-name",
    requirement: "AACP-PROFILE-SATISFIED",
    inEvaluation: "The evaluation's environment",
    inProfile: "an environment",
    of: ({ environment }) => environment,
    renamed: (to) => [editEvaluation(({ environment }) => ({ environment: to(environment) }))],
  }),
  familyOf({
    family: "eval-set-name",
    requirement: "AACP-PROFILE-SATISFIED",
    inEvaluation: "The `id` of the eval set that was run",
    inProfile: "a first eval set",
    of: ({ evalSets }) => itemAt(evalSets, 0).id,
    renamed: (to) => [editResult(0, ({ evalSet }) => ({ evalSet: { ...evalSet, id: to(evalSet.id) } })), failing(0)],
  }),
  familyOf({
    family: "capability-name",
    requirement: "AACP-ISSUE-ONLY-PASSED",
    inEvaluation: "The capability that was evaluated",
    inProfile: "a first capability",
    of: ({ capabilities }) => itemAt(capabilities, 0).id,
    renamed: (to) => [editResult(0, ({ capability }) => ({ capability: to(capability) })), failing(0)],
  }),
];
