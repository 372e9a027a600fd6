import { sign } from "node:crypto";
import type { IssueRequest } from "../../../../harness/drafts/aacp/messages.ts";
import { SCHEMES } from "../../../reference/aacp/algorithms.ts";
import type * as capabilityChecks from "../../../reference/aacp/capability-checks.ts";
import type * as claimSteps from "../../../reference/aacp/claim-steps.ts";
import type * as evaluationChecks from "../../../reference/aacp/evaluation-checks.ts";
import * as library from "../../../reference/aacp/index.ts";
import { ISSUING_STEPS, type IssuingSteps, runIssuing } from "../../../reference/aacp/issue.ts";
import type * as profileChecks from "../../../reference/aacp/profile-checks.ts";
import type { Signer } from "../../../reference/aacp/signer.ts";
import { aacp } from "../../../reference/adapter.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import { enforce, replaceSteps } from "../parts.ts";

type Replacing<Module, Prefix extends string, Step> = { [Name in keyof Module & `${Prefix}${string}`]?: Step };

/** A replaced check refuses by returning `false`. A replaced claim step may return any members. */
type Changes = Replacing<typeof profileChecks, "check", (profile: library.EvaluationProfile) => unknown> &
  Replacing<typeof evaluationChecks, "check", (submission: evaluationChecks.DigestedSubmission) => unknown> &
  Replacing<typeof capabilityChecks, "check", (tally: capabilityChecks.Tally) => unknown> &
  Replacing<typeof claimSteps, "claim", (certification: claimSteps.Certification) => object> &
  Partial<Pick<IssuingSteps, "tally" | "header" | "sign">>;

function asCheck<Given>(change: (given: Given) => unknown): (given: Given) => void {
  return (given) => enforce(change(given));
}

/** The reference issuer, with the named steps replaced. */
export function issuer(changes: Changes) {
  const steps: IssuingSteps = {
    ...ISSUING_STEPS,
    ...changes,
    profileChecks: replaceSteps(ISSUING_STEPS.profileChecks, changes, asCheck<library.EvaluationProfile>),
    evaluationChecks: replaceSteps(
      ISSUING_STEPS.evaluationChecks,
      changes,
      asCheck<evaluationChecks.DigestedSubmission>,
    ),
    capabilityChecks: replaceSteps(ISSUING_STEPS.capabilityChecks, changes, asCheck<capabilityChecks.Tally>),
    claimSteps: replaceSteps(ISSUING_STEPS.claimSteps, changes, (step: claimSteps.ClaimStep) => step),
  };
  const issueCredential: typeof library.issueCredential = (submission, options) =>
    runIssuing(steps, submission, options);
  return aacpOperations({ ...library, issueCredential }).issue;
}

/** The reference issuer, which sees these members in place of the request's own. */
export function issuerWithRequest(read: (request: IssueRequest) => Partial<IssueRequest>) {
  return (request: IssueRequest) => aacp.issue({ ...request, ...read(request) });
}

export function boundPart({ profile, manifest }: Pick<library.Submission, "profile" | "manifest">): object {
  return Object.fromEntries(Object.entries(manifest).filter(([name]) => profile.boundElements.includes(name)));
}

/** The reference's `signJwt`, as steps. */
interface Writer {
  header(header: object): string;
  claims(claims: Record<string, unknown>): string;
  encoding: BufferEncoding;
  segment(bytes: Buffer): string;
  signature(input: Buffer, signer: Signer): Buffer;
  join(segments: string[]): string;
}

export function signatureOf(input: Buffer, { alg, key }: Signer): Buffer {
  return sign(SCHEMES[alg].hash, input, { key, ...SCHEMES[alg].options });
}

const WRITER: Writer = {
  header: JSON.stringify,
  claims: JSON.stringify,
  encoding: "utf8",
  segment: (bytes) => bytes.toString("base64url"),
  signature: signatureOf,
  join: (segments) => segments.join("."),
};

/** The reference issuer, with one step of writing the token replaced. */
export function writingIssuer(changes: Partial<Writer>) {
  const steps = { ...WRITER, ...changes };
  return issuer({
    async sign(header, claims, signer) {
      const texts = [steps.header(header), steps.claims({ ...claims })];
      const signed = texts.map((text) => steps.segment(Buffer.from(text, steps.encoding)));
      return steps.join([...signed, steps.segment(steps.signature(Buffer.from(signed.join(".")), signer))]);
    },
  });
}
