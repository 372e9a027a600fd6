import { findNonJson } from "../json.ts";
import { array, findProblem, integer, type Members, object, TEXT, TEXTS } from "../validation.ts";
import { AacpError } from "./errors.ts";
import type { Evaluation, EvaluationResult, Submission } from "./submission.ts";
import { compareVersions, DIGEST, isSameNi, TIME, VERSION } from "./values.ts";

/** A submission whose profile is valid and whose manifest has been digested. */
export interface Dossier extends Submission {
  readonly manifestDigest: string;
}

/** Fails the whole evaluation by throwing an AacpError. */
export type EvaluationCheck = (dossier: Dossier) => void;

/** What the draft's "Certification Procedure" asks of an evaluation as a whole. */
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

/** In all results together. It keeps sums exact, and the confidence bound within the range where it was tested. */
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

function refuseFor(fault: string | undefined): void {
  if (fault) throw new AacpError("evaluation_invalid", `The evaluation is invalid. ${fault}`);
}

export function checkBoundElements({ profile, manifest }: Pick<Submission, "profile" | "manifest">): void {
  const missing = profile.boundElements.find((name) => !Object.hasOwn(manifest, name));
  if (missing !== undefined) {
    throw new AacpError("bound_element_missing", `The manifest lacks the bound element ${JSON.stringify(missing)}`);
  }
}

export function checkEvaluationShapes({ evaluation }: Dossier): void {
  refuseFor(findProblem(EVALUATION, evaluation));
}

/** `evaluation_digest` covers all of it, unknown members included. */
export function checkEvaluationIsJson({ evaluation }: Dossier): void {
  const fault = findNonJson(evaluation);
  if (fault) refuseFor(`It has ${fault}`);
}

export function checkCounts({ evaluation: { results } }: Dossier): void {
  if (results.some(({ runs, successes }) => successes > runs)) refuseFor("A result has more successes than runs");
  if (results.reduce((sum, { runs }) => sum + runs, 0) > MAX_RUNS) refuseFor(`It has over ${MAX_RUNS} runs in all`);
}

export function checkEvaluatedProfile({ profile, evaluation }: Dossier): void {
  if (evaluation.profile.id !== profile.id) {
    throw new AacpError("profile_mismatch", `The evaluation is not of the profile ${JSON.stringify(profile.id)}`);
  }
}

export function checkEvaluatedVersion({ profile, evaluation }: Dossier): void {
  if (compareVersions(evaluation.profile.version, profile.version) !== 0) {
    throw new AacpError("version_mismatch", `The evaluation is not of version ${profile.version} of the profile`);
  }
}

export function checkEvaluatedConfiguration({ manifestDigest, evaluation }: Dossier): void {
  if (!isSameNi(evaluation.agentConfigDigest, manifestDigest)) {
    throw new AacpError("configuration_mismatch", "The evaluation is not of the configuration in this manifest");
  }
}

export function checkEnvironment({ profile, evaluation }: Dossier): void {
  if (evaluation.environment !== profile.environment) {
    throw new AacpError("environment_mismatch", "The evaluation did not run in the profile's environment");
  }
}

/** Any result counts, even one for a capability or an eval set that the profile does not have. */
export function checkInvariants({ evaluation }: Dossier): void {
  const [broken] = evaluation.results.flatMap(({ violations }) => violations);
  if (broken !== undefined) {
    throw new AacpError("invariant_violated", `A run broke the invariant ${JSON.stringify(broken)}`);
  }
}
