import { NEAR_MISSES } from "../../../engine/near-misses.ts";
import type { IssueFamily } from "./encoder.ts";
import { defect, evaluated, type IssueStep, plain, result } from "./steps.ts";

type Rename = (name: string) => string;

export const unrelated: Rename = (name) => name.replace(/[^/]*$/, "unrelated");

/** A name that the profile fixes and the evaluation repeats. */
function familyOf(name: string, inWords: string, requirement: string, renamed: (to: Rename) => IssueStep): IssueFamily {
  const other = renamed(unrelated);
  const nearMisses = NEAR_MISSES.map((miss) =>
    defect(
      miss.name,
      miss.normalizes ? "SUITE-EXACT-NAMES" : requirement,
      `${inWords} ${miss.inWords}`,
      renamed(miss.of),
    ),
  );
  return {
    name,
    groups: [{ twin: plain, changes: [defect("other", requirement, `${inWords} is another`, other), ...nearMisses] }],
  };
}

export const NAME_FAMILIES: readonly IssueFamily[] = [
  familyOf("profile-name", "The profile that was evaluated", "AACP-BOUND-TO-PROFILE", (to) =>
    evaluated(({ profile }) => ({ profile: { ...profile, id: to(profile.id) } })),
  ),
  familyOf("environment-name", "The evaluation's environment", "AACP-PROFILE-SATISFIED", (to) =>
    evaluated(({ environment }) => ({ environment: to(environment) })),
  ),
  familyOf("eval-set-name", "The `id` of the eval set that was run", "AACP-PROFILE-SATISFIED", (to) =>
    result(0, ({ evalSet }) => ({ evalSet: { ...evalSet, id: to(evalSet.id) } })),
  ),
  familyOf("capability-name", "The capability that was evaluated", "AACP-ISSUE-ONLY-PASSED", (to) =>
    result(0, ({ capability }) => ({ capability: to(capability) })),
  ),
];
