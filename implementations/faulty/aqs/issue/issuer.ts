import type { Statement } from "../../../reference/aqs/dsse-v1/artifacts.ts";
import type { Evaluation } from "../../../reference/aqs/dsse-v1/evidence.ts";
import { ISSUING_STEPS, type IssuingSteps, runIssuing } from "../../../reference/aqs/dsse-v1/issue.ts";
import { signArtifact } from "../../../reference/aqs/dsse-v1/signer.ts";
import type { IssuingTrust } from "../../../reference/aqs/dsse-v1/trust.ts";
import * as library from "../../../reference/aqs/index.ts";
import { aqsOperations } from "../../../reference/aqs-operations.ts";
import { type Changes, opening, replaceSteps } from "../parts.ts";

type Writing = Partial<Pick<IssuingSteps, "subjects" | "predicate" | "signArtifact">>;
type Issue = typeof library.issueStatement;

export function issuingBy(issueStatement: Issue) {
  return aqsOperations(() => ({ ...library, issueStatement })).issue;
}

/** The reference issuer, with the named checks, rules and steps of writing replaced. */
export function issuer(changes: Changes<Evaluation, IssuingTrust> & Writing) {
  const steps = { ...ISSUING_STEPS, ...opening(changes), checks: replaceSteps(ISSUING_STEPS.checks, changes) };
  return issuingBy((...given) => runIssuing(steps, ...given));
}

/** The reference issuer, with some members of its predicate replaced. One that is undefined is left out. */
export function withPredicate(change: (evaluation: Evaluation, trust: IssuingTrust) => object | false) {
  return issuingBy((...given) => {
    let members: object | false = false;
    const note = (evaluation: Evaluation, trust: IssuingTrust) => {
      members = change(evaluation, trust);
    };
    const steps: IssuingSteps = {
      ...ISSUING_STEPS,
      checks: [...ISSUING_STEPS.checks, note],
      signArtifact: (unsigned, signer) =>
        signArtifact({ ...unsigned, predicate: { ...unsigned.predicate, ...members } }, signer),
    };
    return runIssuing(steps, ...given);
  });
}

/** The reference issuer, except that instead of refusing for this reason, it writes a statement with this result. */
export function issuerWithResult(
  reason: library.AqsErrorCode,
  result: string,
  finish = (one: library.Envelope) => one,
) {
  const steps: IssuingSteps = {
    ...ISSUING_STEPS,
    checks: [],
    predicate: (...given) => ({ ...ISSUING_STEPS.predicate(...given), result: result as Statement["result"] }),
  };
  return issuingBy((...given) => {
    try {
      return library.issueStatement(...given);
    } catch (error) {
      if (error instanceof library.AqsError && error.code === reason) return finish(runIssuing(steps, ...given));
      throw error;
    }
  });
}
