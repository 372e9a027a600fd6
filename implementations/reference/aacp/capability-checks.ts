import { createRequire } from "node:module";
import { AacpError } from "./errors.ts";
import type { Criterion, EvalSet, EvaluationResult, Submission } from "./submission.ts";
import { isSameNi } from "./values.ts";

/** The profile's requirements for one capability, and the results that count towards them. */
export interface Tally {
  readonly evalSets: readonly EvalSet[];
  readonly criteria: readonly Criterion[];
  readonly results: readonly EvaluationResult[];
  readonly runs: number;
  readonly successes: number;
}

/** Fails one capability by throwing an AacpError. */
export type CapabilityCheck = (tally: Tally) => void;

/** The draft's "Pass Criteria" and "Nondeterministic Evaluation". */
export const CAPABILITY_CHECKS: readonly CapabilityCheck[] = [
  checkEveryEvalSetRan,
  checkRuns,
  checkSuccessRate,
  checkConfidenceBound,
];

/** The default confidence for a high-risk capability. The draft advises against a point estimate. */
const HIGH_RISK_CONFIDENCE = 0.95;

function isResultOf(set: EvalSet, { evalSet }: EvaluationResult): boolean {
  return evalSet.id === set.id && isSameNi(evalSet.digest, set.digest);
}

/** Ignores results of other eval sets. Otherwise an easy set could make up for failures in a required one. */
export function tallyCapability(id: string, { profile, evaluation }: Submission): Tally {
  const results = evaluation.results.filter(
    (result) => result.capability === id && profile.evalSets.some((set) => isResultOf(set, result)),
  );
  const isHighRisk = profile.capabilities.some((capability) => capability.id === id && capability.highRisk);
  const fallback = isHighRisk ? HIGH_RISK_CONFIDENCE : undefined;
  return {
    evalSets: profile.evalSets,
    criteria: profile.criteria
      .filter(({ capability }) => capability === id)
      .map((criterion) => ({ ...criterion, confidence: criterion.confidence ?? fallback })),
    results,
    runs: results.reduce((sum, { runs }) => sum + runs, 0),
    successes: results.reduce((sum, { successes }) => sum + successes, 0),
  };
}

export function checkEveryEvalSetRan({ evalSets, results }: Tally): void {
  const missing = evalSets.find((set) => !results.some((result) => result.runs > 0 && isResultOf(set, result)));
  if (missing) {
    throw new AacpError(
      "eval_set_missing",
      `There is no run of ${JSON.stringify(missing.id)} with the digest that the profile requires`,
    );
  }
}

export function checkRuns({ criteria, runs }: Tally): void {
  for (const { minRuns = 0 } of criteria) {
    if (runs < minRuns) throw new AacpError("too_few_runs", `There are ${runs} runs; the profile needs ${minRuns}`);
  }
}

export function checkSuccessRate({ criteria, runs, successes }: Tally): void {
  for (const { minSuccessRate } of criteria) {
    // Divide instead of multiplying: 55 / 100 equals 0.55 in floating point, but 0.55 * 100 is above 55.
    if (successes / runs < minSuccessRate) {
      throw new AacpError("rate_too_low", `${successes} successes in ${runs} runs is a rate below ${minSuccessRate}`);
    }
  }
}

export function checkConfidenceBound({ criteria, runs, successes }: Tally): void {
  for (const { minSuccessRate, confidence } of criteria) {
    if (confidence === undefined) continue;
    const bound = lowerConfidenceBound(successes, runs, confidence);
    // The comparison is negated so that NaN fails.
    if (!(bound >= minSuccessRate)) {
      throw new AacpError(
        "confidence_too_low",
        `At confidence ${confidence}, ${successes} of ${runs} gives a lower bound of ${bound}, under ${minSuccessRate}`,
      );
    }
  }
}

interface JStat {
  readonly beta: { inv(probability: number, alpha: number, beta: number): number };
}

const require = createRequire(import.meta.url);

/** The one-sided Clopper-Pearson lower bound on the rate of success. */
export function lowerConfidenceBound(successes: number, runs: number, confidence: number): number {
  if (successes === 0) return 0;
  // jstat is loaded here, so that a program that only verifies does not have to load it.
  const { beta } = require("jstat") as JStat;
  return beta.inv(1 - confidence, successes, runs - successes + 1);
}
