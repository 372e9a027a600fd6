import * as v from "valibot";
import {
  array,
  BOOLEAN,
  COUNT,
  findProblem,
  finiteNumber,
  type Members,
  NON_EMPTY_ARRAY,
  object,
  TEXT,
  TEXTS,
} from "../validation.ts";
import { AacpError } from "./errors.ts";
import type { Criterion, EvaluationProfile } from "./submission.ts";
import { DIGEST, URI, VERSION } from "./values.ts";

/** Refuses by throwing an AacpError. A check may rely only on the members that earlier checks have validated. */
export type ProfileCheck = (profile: EvaluationProfile) => void;

/** The draft's "Evaluation Profiles". */
export const PROFILE_CHECKS: readonly ProfileCheck[] = [
  checkProfileMembers,
  checkCapabilityShapes,
  checkEvalSetShapes,
  checkCriterionShapes,
  checkIdsAreUnique,
  checkEveryCapabilityHasCriterion,
  checkEveryCriterionHasCapability,
];

// The items of the three lists of objects have checks of their own.
const PROFILE = object({
  id: URI,
  version: VERSION,
  capabilities: NON_EMPTY_ARRAY,
  evalSets: NON_EMPTY_ARRAY,
  environment: TEXT,
  criteria: NON_EMPTY_ARRAY,
  invariants: TEXTS,
  boundElements: array(TEXT, 1),
  invalidatedBy: array(TEXT, 1),
  lifetime: v.optional(finiteNumber("must be a finite number of seconds, 1 or more", 1)),
} satisfies Members<EvaluationProfile>);

const CAPABILITIES = array(object({ id: URI, highRisk: v.optional(BOOLEAN) }));
const EVAL_SETS = array(object({ id: TEXT, digest: DIGEST }));

const CRITERIA = array(
  object({
    capability: URI,
    minSuccessRate: finiteNumber("must be a number from 0 to 1", 0, 1),
    minRuns: v.optional(COUNT),
    // A lower value is probably a significance level. At a higher value, jstat's quantile does not converge.
    confidence: v.optional(finiteNumber("must be a number from 0.5 to 0.999999", 0.5, 0.999999)),
  } satisfies Members<Criterion>),
);

function refuseIfProblem(problem: string | undefined): void {
  if (problem) throw new AacpError("profile_invalid", `The profile is invalid. ${problem}`);
}

export function checkProfileMembers(profile: EvaluationProfile): void {
  refuseIfProblem(findProblem(PROFILE, profile));
}

export function checkCapabilityShapes({ capabilities }: EvaluationProfile): void {
  refuseIfProblem(findProblem(CAPABILITIES, capabilities, '"capabilities"'));
}

export function checkEvalSetShapes({ evalSets }: EvaluationProfile): void {
  refuseIfProblem(findProblem(EVAL_SETS, evalSets, '"evalSets"'));
}

export function checkCriterionShapes({ criteria }: EvaluationProfile): void {
  refuseIfProblem(findProblem(CRITERIA, criteria, '"criteria"'));
}

export function checkIdsAreUnique(profile: EvaluationProfile): void {
  for (const member of ["capabilities", "evalSets"] as const) {
    const ids = profile[member].map(({ id }) => id);
    if (new Set(ids).size < ids.length) refuseIfProblem(`"${member}" has a duplicate id`);
  }
}

export function checkEveryCapabilityHasCriterion({ capabilities, criteria }: EvaluationProfile): void {
  const unmatched = capabilities.find(({ id }) => !criteria.some(({ capability }) => capability === id));
  if (unmatched) refuseIfProblem(`The capability ${JSON.stringify(unmatched.id)} has no criterion`);
}

export function checkEveryCriterionHasCapability({ capabilities, criteria }: EvaluationProfile): void {
  const unmatched = criteria.find(({ capability }) => !capabilities.some(({ id }) => id === capability));
  if (unmatched)
    refuseIfProblem(`A criterion names ${JSON.stringify(unmatched.capability)}, which is not in "capabilities"`);
}
