import { type Certification, CLAIM_STEPS, type ClaimStep, ISSUE_OPTIONS, type IssueOptions } from "./claim-steps.ts";
import type { CredentialClaims } from "./claims.ts";
import { AacpError } from "./errors.ts";
import { JUDGING_STEPS, type Judgement, type JudgingSteps, runJudging } from "./judge.ts";
import { readClock, readOptions } from "./options.ts";
import { resolveSigner, type Signer, signJwt } from "./signer.ts";
import type { Submission } from "./submission.ts";

export interface IssuedCredential {
  /** The signed JWT. */
  readonly credential: string;
  readonly claims: CredentialClaims;
  /** The profile's capabilities that the credential leaves out, and why. */
  readonly failed: Judgement["failed"];
}

/** Refuses to issue by throwing an AacpError. */
export type IssueCheck = (certification: Certification) => void;

export interface IssuingSteps extends JudgingSteps {
  readonly issueChecks: readonly IssueCheck[];
  readonly claimSteps: readonly ClaimStep[];
  readonly header: (signer: Signer) => object;
  readonly sign: typeof signJwt;
}

/** The draft's "Certification Procedure". */
export const ISSUING_STEPS: IssuingSteps = {
  ...JUDGING_STEPS,
  issueChecks: [checkEvaluationIsOver, checkSomethingPassed],
  claimSteps: CLAIM_STEPS,
  header: credentialHeader,
  sign: signJwt,
};

export async function runIssuing(
  steps: IssuingSteps,
  submission: Submission,
  given: IssueOptions,
): Promise<IssuedCredential> {
  const options = readOptions(given, ISSUE_OPTIONS);
  const signer = resolveSigner(options);
  const now = readClock(options.clock);
  const judgement = runJudging(steps, submission);
  const { profile, manifest, evaluation } = submission;
  const certification = { profile, manifest, evaluation, judgement, options, now };
  for (const check of steps.issueChecks) check(certification);
  const claims: CredentialClaims = Object.assign({}, ...steps.claimSteps.map((step) => step(certification)));
  return { credential: await steps.sign(steps.header(signer), claims, signer), claims, failed: judgement.failed };
}

/** A time in the future, such as one in milliseconds, would pass every verifier's `maxAge` check. */
export function checkEvaluationIsOver({ evaluation: { completedAt }, now, options }: Certification): void {
  if (completedAt > now + (options.leeway ?? 0)) {
    throw new AacpError("evaluation_invalid", `The evaluation completes at ${completedAt}; it is now ${now}`);
  }
}

export function checkSomethingPassed({ judgement: { passed, failed } }: Certification): void {
  const [first] = failed;
  if (first && passed.length === 0) throw first.error;
}

export function credentialHeader({ alg, kid }: Signer): object {
  return { alg, typ: "aacp-cert+jwt", kid };
}

/**
 * Judges an evaluation, and signs an Agent Certification Credential for the capabilities that passed. The caller has
 * made sure that the evaluation comes from an evaluator that it trusts. `jti` is a random UUID, and `evaluation_digest`
 * covers the RFC 8785 form of `evaluation`.
 *
 * Rejects with an `AacpError` if nothing can be certified; if no capability passed, that is the first one's error.
 * Rejects with a `TypeError` if the options are wrong.
 *
 * @example
 * const { credential } = await issueCredential({ profile, manifest, evaluation }, { issuer, key, agent, audience });
 */
export function issueCredential(submission: Submission, options: IssueOptions): Promise<IssuedCredential> {
  return runIssuing(ISSUING_STEPS, submission, options);
}
