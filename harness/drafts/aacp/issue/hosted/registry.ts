// What must hold of a registry for any expectation about it to be fair.

import type { Problem } from "../../../../engine/rule.ts";
import { formatValue } from "../../../../json.ts";
import type { Profile } from "../../../../protocol/adapter.ts";
import { PROFILE_RULES } from "../../rules/profile.ts";
import { isSameVersion } from "../../rules/syntax.ts";
import { demandsOf, MOST_RUNS } from "./demand.ts";

/** The other rules are advice, or are about the digests of eval sets, whose form the draft leaves open. */
const BINDING_RULES = ["identified", "version", "members", "invalidation", "criteria"];

function breach(profile: Profile): Problem {
  for (const { name, check, requirements } of PROFILE_RULES) {
    const found = BINDING_RULES.includes(name) && check({ text: "", value: profile });
    if (typeof found === "object" && "flaw" in found) return `breaks ${requirements[0]}: ${found.flaw}`;
  }
  return undefined;
}

function ambiguity({ capabilities, evalSets, criteria, boundElements }: Profile): Problem {
  const repeatIn = (items: { id: string }[]) =>
    items.find(({ id }, at) => items.findIndex((one) => one.id === id) < at);
  const repeated = repeatIn(capabilities) ?? repeatIn(evalSets);
  if (repeated) return `lists ${formatValue(repeated.id)} twice.`;
  const stray = criteria.find(({ capability }) => !capabilities.some(({ id }) => id === capability));
  if (stray) return `has a criterion for ${formatValue(stray.capability)}, which is not among its capabilities.`;
  if (criteria.some(({ confidence = 1 }) => confidence < 0.5))
    return "has a `confidence` below 0.5, which gives no lower bound. Is it a significance level?";
  return boundElements.some((name) => /\p{Cs}/u.test(name)) && "binds a name with a lone surrogate.";
}

function outOfReach(profile: Profile): Problem {
  const demand = demandsOf(profile).find(({ fewestRuns }) => fewestRuns > MOST_RUNS);
  if (!demand) return undefined;
  return Number.isFinite(demand.fewestRuns)
    ? `needs over ${MOST_RUNS} runs of ${formatValue(demand.id)}, which is more than the suite builds.`
    : `requires a rate of 1 at a confidence for ${formatValue(demand.id)}, which no evaluation can meet.`;
}

/** The first profile that cannot be tested, and why, as a sentence. */
export function registryFlaw(registry: readonly Profile[]): string | undefined {
  for (const [at, profile] of registry.entries()) {
    const isRepeat = () =>
      registry.slice(0, at).some(({ id, version }) => id === profile.id && isSameVersion(version, profile.version));
    const flaw =
      breach(profile) ||
      (isRepeat() && "has the id and the version of an earlier one.") ||
      ambiguity(profile) ||
      outOfReach(profile);
    if (flaw) return `\`issuer.profiles[${at}]\`, ${formatValue(profile.id)}, ${flaw}`;
  }
  return undefined;
}
