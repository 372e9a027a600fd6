// Checks a hosted issuer's registry. Unless its profiles are valid, no expectation about them is fair.

import type { Problem } from "../../../../engine/rule.ts";
import { formatValue } from "../../../../json.ts";
import type { Profile } from "../../../../protocol/adapter.ts";
import { PROFILE_RULES } from "../../rules/profile.ts";
import { isSameVersion } from "../../rules/syntax.ts";
import { MAX_RUNS, thresholdsOf } from "./thresholds.ts";

/** The other rules are recommendations, or are about the digests of eval sets, whose form the draft does not define. */
const MANDATORY_RULES = ["identified", "version", "members", "invalidation", "criteria"];

function brokenRule(profile: Profile): Problem {
  for (const { name, check, requirements } of PROFILE_RULES) {
    const found = MANDATORY_RULES.includes(name) && check({ text: "", value: profile });
    if (typeof found === "object" && "problem" in found) return `breaks ${requirements[0]}: ${found.problem}`;
  }
  return undefined;
}

function ambiguity({ capabilities, evalSets, criteria, boundElements }: Profile): Problem {
  const repeatIn = (items: { id: string }[]) =>
    items.find(({ id }, at) => items.findIndex((one) => one.id === id) < at);
  const repeated = repeatIn(capabilities) ?? repeatIn(evalSets);
  if (repeated) return `lists ${formatValue(repeated.id)} twice.`;
  const unlisted = criteria.find(({ capability }) => !capabilities.some(({ id }) => id === capability));
  if (unlisted) return `has a criterion for ${formatValue(unlisted.capability)}, which is not among its capabilities.`;
  if (criteria.some(({ confidence = 1 }) => confidence < 0.5))
    return "has a `confidence` below 0.5, which gives no lower bound. Is it a significance level?";
  return boundElements.some((name) => /\p{Cs}/u.test(name)) && "binds a name with a lone surrogate.";
}

function unreachableCriterion(profile: Profile): Problem {
  const thresholds = thresholdsOf(profile).find(({ fewestRuns }) => fewestRuns > MAX_RUNS);
  if (!thresholds) return undefined;
  return Number.isFinite(thresholds.fewestRuns)
    ? `needs more than ${MAX_RUNS} runs of ${formatValue(thresholds.id)}, which is more than the suite builds.`
    : `requires a rate of 1 at a confidence for ${formatValue(thresholds.id)}, which no evaluation can meet.`;
}

/** The first profile that cannot be tested, and why, as a sentence. */
export function registryProblem(registry: readonly Profile[]): string | undefined {
  for (const [at, profile] of registry.entries()) {
    const isRepeat = () =>
      registry.slice(0, at).some(({ id, version }) => id === profile.id && isSameVersion(version, profile.version));
    const problem =
      brokenRule(profile) ||
      (isRepeat() && "has the id and the version of an earlier one.") ||
      ambiguity(profile) ||
      unreachableCriterion(profile);
    if (problem) return `\`issuer.profiles[${at}]\`, ${formatValue(profile.id)}, ${problem}`;
  }
  return undefined;
}
