import canonicalize from "canonicalize";
import { AacpError } from "./errors.ts";
import { PROFILE_CHECKS } from "./profile-checks.ts";
import type { EvaluationProfile } from "./submission.ts";
import { compareVersions, parseNi } from "./values.ts";

/**
 * Returns the value if it is a valid Evaluation Profile. Otherwise throws an `AacpError` that describes the first
 * problem. Unknown members are ignored.
 *
 * @example
 * const profile = validateProfile(JSON.parse(text));
 */
export function validateProfile(value: unknown): EvaluationProfile {
  const profile = value as EvaluationProfile;
  for (const check of PROFILE_CHECKS) check(profile);
  return profile;
}

/** The members that decide whether an evaluation passes. Each is normalized to a list whose order does not matter. */
const VERSIONED_CONTENT: Record<string, (profile: EvaluationProfile) => readonly unknown[]> = {
  capabilities: ({ capabilities }) => capabilities.map(({ id, highRisk = false }) => [id, highRisk]),
  evalSets: ({ evalSets }) => evalSets.map(({ id, digest }) => [id, parseNi(digest)]),
  environment: ({ environment }) => [environment],
  // The whole criterion is compared, because it may have extra members that only its author applies.
  criteria: ({ criteria }) => criteria.map(canonicalCriterion),
  invariants: ({ invariants }) => invariants,
  boundElements: ({ boundElements }) => boundElements,
};

function canonicalCriterion(criterion: object): string | undefined {
  try {
    return canonicalize(criterion);
  } catch (cause) {
    throw new AacpError("profile_invalid", "The profile is invalid. A criterion has no RFC 8785 form", { cause });
  }
}

function asSet(items: readonly unknown[]): string {
  return [...new Set(items.map((item) => JSON.stringify(item)))].sort().join();
}

/**
 * Throws an `AacpError` unless `next` may succeed `previous`. The version must never decrease, and must increase when
 * the capabilities, eval sets, environment, criteria, invariants or bound elements change. `2.0` equals `2`.
 * Reordering a list is not a change, but changing an unknown member of a criterion is.
 */
export function validateProfileChange(previous: EvaluationProfile, next: EvaluationProfile): void {
  validateProfile(previous);
  validateProfile(next);
  if (previous.id !== next.id) throw new AacpError("profile_mismatch", "The two profiles have different identifiers");

  const order = compareVersions(next.version, previous.version);
  // Verifiers ask for a minimum, so a lower number would rank the new content below the old.
  if (order < 0) throw new AacpError("version_not_raised", `The version ${next.version} is below ${previous.version}`);
  const changed = Object.entries(VERSIONED_CONTENT)
    .filter(([, contentOf]) => asSet(contentOf(previous)) !== asSet(contentOf(next)))
    .map(([name]) => `"${name}"`);
  if (order === 0 && changed.length > 0) {
    throw new AacpError(
      "version_not_raised",
      `A change to ${changed.join(", ")} needs a version above ${previous.version}`,
    );
  }
}
