import { sameDigest } from "./digest.ts";
import { type Capability, type Criterion, criteriaFor, type EvalSet, type Profile } from "./profile.ts";
import { ensure, isCount } from "./values.ts";

const SMALL_SAMPLE = 1000;
const DEFAULT_CONFIDENCE = 0.95;

interface Tally {
  runs: number;
  successes: number;
}

interface Result extends Tally {
  capability: string;
  evalSet: EvalSet;
  violations: string[];
}

export interface Evaluation {
  profile: { id: string; version: string };
  agentConfigDigest: string;
  environment: string;
  completedAt: number;
  results: Result[];
}

/** Abramowitz and Stegun, 26.2.23. The error is below 0.00045. */
function normalQuantile(probability: number): number {
  if (probability < 0.5) return -normalQuantile(1 - probability);
  const t = Math.sqrt(-2 * Math.log(1 - probability));
  return t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

/** The one-sided Wilson score bound. */
function lowerBound({ runs, successes }: Tally, confidence: number): number {
  const z = normalQuantile(confidence);
  const center = successes + (z * z) / 2;
  const margin = z * Math.sqrt((successes * (runs - successes)) / runs + (z * z) / 4);
  return Math.max(0, (center - margin) / (runs + z * z));
}

function meets(tally: Tally, criterion: Criterion, capability: Capability): boolean {
  if (tally.runs === 0 || tally.runs < (criterion.minRuns ?? 0)) return false;
  const needsCaution = capability.highRisk && tally.runs < SMALL_SAMPLE;
  const confidence = criterion.confidence ?? (needsCaution ? DEFAULT_CONFIDENCE : undefined);
  const rate = confidence === undefined ? tally.successes / tally.runs : lowerBound(tally, confidence);
  return rate >= criterion.minSuccessRate;
}

function isResultOf(result: Result, evalSet: EvalSet): boolean {
  return result.evalSet.id === evalSet.id && sameDigest(result.evalSet.digest, evalSet.digest);
}

function passes(capability: Capability, profile: Profile, results: Result[]): boolean {
  const own = results.filter((result) => result.capability === capability.id);
  const counted = own.filter((result) => profile.evalSets.some((evalSet) => isResultOf(result, evalSet)));
  const complete = profile.evalSets.every((evalSet) => counted.some((result) => isResultOf(result, evalSet)));
  const tally = { runs: 0, successes: 0 };
  for (const result of counted) {
    tally.runs += result.runs;
    tally.successes += result.successes;
  }
  return complete && criteriaFor(profile, capability).every((criterion) => meets(tally, criterion, capability));
}

export function checkEvaluation(evaluation: Evaluation, profile: Profile, configuration: string): void {
  ensure(evaluation.profile.id === profile.id, "the evaluation is of another profile");
  ensure(evaluation.profile.version === profile.version, "the evaluation is of another profile version");
  ensure(sameDigest(evaluation.agentConfigDigest, configuration), "the evaluation is of another configuration");
  ensure(evaluation.environment === profile.environment, "the evaluation ran in another environment");
  for (const { runs, successes, violations } of evaluation.results) {
    ensure(isCount(runs) && isCount(successes) && successes <= runs, "a result has impossible counts");
    ensure(!violations.some((name) => profile.invariants.includes(name)), "an invariant was violated");
  }
}

export function passedCapabilities(evaluation: Evaluation, profile: Profile): string[] {
  const passed = profile.capabilities.filter((capability) => passes(capability, profile, evaluation.results));
  return [...new Set(passed.map((capability) => capability.id))];
}
