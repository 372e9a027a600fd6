import { digestJson } from "../../../reference/aqs/dsse.ts";
import { statementSubjects } from "../../../reference/aqs/dsse-v1/issue.ts";
import { signArtifact, signPayload } from "../../../reference/aqs/dsse-v1/signer.ts";
import type { FaultDefinition } from "../../variant.ts";
import { issuer, issuerWithResult, withPredicate } from "./issuer.ts";

export const ISSUE_STATEMENT_FAULTS: FaultDefinition[] = [
  {
    name: "head-by-completion",
    breaks: "AQS-THREE-SUBJECTS",
    how: "It names the campaign that completed last as the head, and not the last of the chain.",
    start: () =>
      issuer({
        subjects: (evaluation) => {
          const head = evaluation.campaigns.reduce((one, next) =>
            one.predicate.completedAt > next.predicate.completedAt ? one : next,
          );
          return { ...statementSubjects(evaluation), "evaluation-campaign": head.digest };
        },
      }),
  },
  {
    name: "assignment-digest-of-known-members",
    breaks: "AQS-PREDICATE-BINDS",
    how: "It digests the assignment as it parsed it, without unknown members.",
    start: () => withPredicate((_, { assignment: { id, scope } }) => ({ assignment: digestJson({ id, scope }) })),
  },
  {
    name: "expiry-left-to-resolutions",
    breaks: "AQS-STATEMENT-EXPIRY",
    how: "It writes no expiry for a candidate with an alias, since the resolution has one.",
    start: () => withPredicate(({ resolutions }) => resolutions.length > 0 && { expiresAt: undefined }),
  },
  {
    name: "indeterminate-stated",
    breaks: "AQS-CLOSED-RESULT",
    how: "When a required test has no result, it signs a statement that says INDETERMINATE.",
    start: () => issuerWithResult("test_missing", "INDETERMINATE"),
  },
  {
    name: "negative-statement-unsigned",
    breaks: "SUITE-STATEMENT-SIGNED",
    how: "When the rate is too low it writes NOT_QUALIFIED, and does not sign that.",
    start: () => issuerWithResult("rate_too_low", "NOT_QUALIFIED", (envelope) => ({ ...envelope, signatures: [] })),
  },
  {
    name: "non-ascii-escaped",
    breaks: "BINDING-FORM",
    how: "It escapes every non-ASCII character in the payload, as Python's json does.",
    start: () =>
      issuer({
        signArtifact: (unsigned, signer) => {
          const text = Buffer.from(signArtifact(unsigned, signer).payload, "base64").toString();
          const escaped = text.replace(
            /[\u0080-\uffff]/g,
            (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
          );
          return signPayload(Buffer.from(escaped), signer);
        },
      }),
  },
  {
    name: "payload-as-text",
    breaks: "AQS-EXACT-BYTES",
    how: "It puts the payload into the envelope as JSON text, and not in base64.",
    start: () =>
      issuer({
        signArtifact: (unsigned, signer) => {
          const envelope = signArtifact(unsigned, signer);
          return { ...envelope, payload: Buffer.from(envelope.payload, "base64").toString() };
        },
      }),
  },
  {
    name: "signature-unpadded",
    breaks: "BINDING-FORM",
    how: "It writes its signature without padding, as JOSE libraries do.",
    start: () =>
      issuer({
        signArtifact: (unsigned, signer) => {
          const envelope = signArtifact(unsigned, signer);
          return {
            ...envelope,
            signatures: envelope.signatures.map((one) => ({ ...one, sig: one.sig.replace(/=+$/, "") })),
          };
        },
      }),
  },
];
