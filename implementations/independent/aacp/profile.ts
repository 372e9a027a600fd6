import { isDigest } from "./digest.ts";
import { ensure, isCount, isFilled, isNumber, isText, isUri } from "./values.ts";
import { isVersion } from "./version.ts";

export interface Capability {
  id: string;
  highRisk?: boolean;
}

export interface EvalSet {
  id: string;
  digest: string;
}

export interface Criterion {
  capability: string;
  minSuccessRate: number;
  minRuns?: number;
  confidence?: number;
}

export interface Profile {
  id: string;
  version: string;
  capabilities: Capability[];
  evalSets: EvalSet[];
  environment: string;
  criteria: Criterion[];
  invariants: string[];
  boundElements: string[];
  invalidatedBy: string[];
  lifetime?: number;
}

export function criteriaFor(profile: Profile, capability: Capability): Criterion[] {
  return profile.criteria.filter((criterion) => criterion.capability === capability.id);
}

function checkCriterion({ capability, minSuccessRate, minRuns, confidence }: Criterion): void {
  ensure(isText(capability), "a criterion names no capability");
  ensure(isNumber(minSuccessRate) && minSuccessRate >= 0 && minSuccessRate <= 1, "a success rate is malformed");
  ensure(minRuns === undefined || isCount(minRuns), "a number of runs is malformed");
  ensure(confidence === undefined || (confidence > 0 && confidence < 1), "a confidence level is malformed");
}

export function checkProfile(profile: Profile): void {
  ensure(isUri(profile.id), "the profile's id is not a URI");
  ensure(isVersion(profile.version), "the profile's version is malformed");
  ensure(isText(profile.environment), "the profile names no environment");
  ensure(Array.isArray(profile.invariants), "the profile does not list its invariants");
  for (const member of ["capabilities", "evalSets", "criteria", "boundElements", "invalidatedBy"] as const) {
    ensure(isFilled(profile[member]), `the profile has no ${member}`);
  }
  for (const capability of profile.capabilities) {
    ensure(isUri(capability.id), "a capability is not a URI");
    ensure(criteriaFor(profile, capability).length > 0, "a capability has no criterion");
  }
  for (const evalSet of profile.evalSets) {
    ensure(isText(evalSet.id) && isDigest(evalSet.digest), "an eval set lacks an id or a digest");
  }
  profile.criteria.forEach(checkCriterion);
  ensure(profile.lifetime === undefined || profile.lifetime > 0, "the lifetime is not positive");
}
