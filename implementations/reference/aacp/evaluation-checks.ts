import { findNonJson } from "../json.ts";
import { array, findProblem, integer, type Members, object, TEXT, TEXTS } from "../validation.ts";
import { AacpError } from "./errors.ts";
import type { Evaluation, EvaluationResult, Submission } from "./submission.ts";
import { compareVersions, DIGEST, isSameNi, TIME, VERSION } from "./values.ts";

/** A submission whose profile is valid and whose manifest has been digested. */
export interface DigestedSubmission extends Submission {
  readonly manifestDigest: string;
}

/** Fails the whole evaluation by throwing an AacpError. */
export type EvaluationCheck = (submission: DigestedSubmission) => void;

/** The rules of the draft's "Certification Procedure" that apply to a whole evaluation. */
export const EVALUATION_CHECKS: readonly EvaluationCheck[] = [
  checkBoundElements,
  checkEvaluationShapes,
  checkEvaluationIsJson,
  checkCounts,
  checkEvaluatedProfile,
  checkEvaluatedVersion,
  checkEvaluatedConfiguration,
  checkEnvironment,
  checkInvariants,
];

/** The limit on the total of all results. It keeps sums exact, and keeps the confidence bound in its tested range. */
const MAX_RUNS = 1_000_000_000;

const RESULT = object({
  capability: TEXT,
  evalSet: object({ id: TEXT, digest: DIGEST }),
  runs: integer(0, MAX_RUNS),
  successes: integer(0, MAX_RUNS),
  violations: TEXTS,
} satisfies Members<EvaluationResult>);

const EVALUATION = object({
  profile: object({ id: TEXT, version: VERSION }),
  agentConfigDigest: DIGEST,
  environment: TEXT,
  completedAt: TIME,
  results: array(RESULT),
} satisfies Members<Evaluation>);

function refuseIfProblem(problem: string | undefined): void {
  if (problem) throw new AacpError("evaluation_invalid", `The evaluation is invalid. ${problem}`);
}

export function checkBoundElements({ profile, manifest }: Pick<Submission, "profile" | "manifest">): void {
  const missing = profile.boundElements.find((name) => !Object.hasOwn(manifest, name));
  if (missing !== undefined) {
    throw new AacpError(
      "bound_element_missing",
      `The manifest is missing the bound element ${JSON.stringify(missing)}`,
    );
  }
}

export function checkEvaluationShapes({ evaluation }: DigestedSubmission): void {
  refuseIfProblem(findProblem(EVALUATION, evaluation));
}

/** `evaluation_digest` covers the whole evaluation, including unknown members. */
export function checkEvaluationIsJson({ evaluation }: DigestedSubmission): void {
  const problem = findNonJson(evaluation);
  if (problem) refuseIfProblem(`It has ${problem}`);
}

export function checkCounts({ evaluation: { results } }: DigestedSubmission): void {
  if (results.some(({ runs, successes }) => successes > runs)) refuseIfProblem("A result has more successes than runs");
  if (results.reduce((sum, { runs }) => sum + runs, 0) > MAX_RUNS)
    refuseIfProblem(`It has over ${MAX_RUNS} runs in total`);
}

export function checkEvaluatedProfile({ profile, evaluation }: DigestedSubmission): void {
  if (evaluation.profile.id !== profile.id) {
    throw new AacpError("profile_mismatch", `The evaluation is not for the profile ${JSON.stringify(profile.id)}`);
  }
}

export function checkEvaluatedVersion({ profile, evaluation }: DigestedSubmission): void {
  if (compareVersions(evaluation.profile.version, profile.version) !== 0) {
    throw new AacpError("version_mismatch", `The evaluation is not for version ${profile.version} of the profile`);
  }
}

export function checkEvaluatedConfiguration({ manifestDigest, evaluation }: DigestedSubmission): void {
  if (!isSameNi(evaluation.agentConfigDigest, manifestDigest)) {
    throw new AacpError("configuration_mismatch", "The evaluation is not for the configuration in this manifest");
  }
}

export function checkEnvironment({ profile, evaluation }: DigestedSubmission): void {
  if (evaluation.environment !== profile.environment) {
    throw new AacpError("environment_mismatch", "The evaluation did not run in the profile's environment");
  }
}

/** Any result counts, even one for a capability or an eval set that the profile does not have. */
export function checkInvariants({ evaluation }: DigestedSubmission): void {
  const [broken] = evaluation.results.flatMap(({ violations }) => violations);
  if (broken !== undefined) {
    throw new AacpError("invariant_violated", `A run violated the invariant ${JSON.stringify(broken)}`);
  }
}
