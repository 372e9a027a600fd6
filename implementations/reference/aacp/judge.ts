import { isObject } from "../json.ts";
import { CAPABILITY_CHECKS, type CapabilityCheck, type Tally, tallyCapability } from "./capability-checks.ts";
import { checkManifestIsObject, DIGEST_STEPS, type DigestSteps, runDigest } from "./digest-steps.ts";
import { AacpError } from "./errors.ts";
import { EVALUATION_CHECKS, type EvaluationCheck } from "./evaluation-checks.ts";
import { PROFILE_CHECKS, type ProfileCheck } from "./profile-checks.ts";
import type { Submission } from "./submission.ts";

/** Which of a profile's capabilities an evaluation demonstrates, in the profile's order. */
export interface Judgement {
  readonly agentConfigDigest: string;
  readonly passed: string[];
  readonly failed: { readonly capability: string; readonly error: AacpError }[];
}

export interface JudgingSteps {
  readonly profileChecks: readonly ProfileCheck[];
  readonly digest: DigestSteps;
  readonly evaluationChecks: readonly EvaluationCheck[];
  readonly tally: (capability: string, submission: Submission) => Tally;
  readonly capabilityChecks: readonly CapabilityCheck[];
}

export const JUDGING_STEPS: JudgingSteps = {
  profileChecks: PROFILE_CHECKS,
  digest: DIGEST_STEPS,
  evaluationChecks: EVALUATION_CHECKS,
  tally: tallyCapability,
  capabilityChecks: CAPABILITY_CHECKS,
};

export function runJudging(steps: JudgingSteps, submission: Submission): Judgement {
  if (!isObject(submission)) throw new TypeError("The submission must be { profile, manifest, evaluation }");
  const { profile, manifest, evaluation } = submission;
  for (const check of steps.profileChecks) check(profile);
  // Checked here because `runDigest` would parse a string as JSON text.
  checkManifestIsObject(manifest);
  const manifestDigest = runDigest(steps.digest, manifest);
  for (const check of steps.evaluationChecks) check({ profile, manifest, evaluation, manifestDigest });

  const judgement: Judgement = { agentConfigDigest: manifestDigest, passed: [], failed: [] };
  for (const { id } of profile.capabilities) {
    const tally = steps.tally(id, submission);
    try {
      for (const check of steps.capabilityChecks) check(tally);
      judgement.passed.push(id);
    } catch (error) {
      if (!(error instanceof AacpError)) throw error;
      judgement.failed.push({ capability: id, error });
    }
  }
  return judgement;
}

/**
 * Returns the capabilities that an evaluation demonstrates, and the reason why each other one failed. `passed` may be
 * empty.
 *
 * Throws an `AacpError` if the evaluation fails as a whole: something is malformed, an invariant was violated, or it is
 * for another profile, configuration or environment.
 *
 * @example
 * const { passed, failed } = judgeEvaluation({ profile, manifest, evaluation });
 */
export function judgeEvaluation(submission: Submission): Judgement {
  return runJudging(JUDGING_STEPS, submission);
}
