import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { QualifyReply, QualifyRequest } from "../../harness/drafts/aqs/messages.ts";
import type { Description } from "../../harness/protocol/adapter.ts";

interface Decision {
  decision: QualifyReply["result"];
  reason: string;
  verification: string;
  acceptance: string;
  candidate_match: string;
  assignment_scope: string;
}

interface Verifier {
  evaluateQualification(bundle: unknown, context: unknown): Decision;
}

const path = process.env.EMILIA_VERIFIER;
if (!path) throw new Error("Set EMILIA_VERIFIER to the path of packages/verify/dist/gate-qualification.js");

const entry = pathToFileURL(path);
const { evaluateQualification }: Verifier = await import(entry.href);
const { version } = JSON.parse(readFileSync(new URL("../package.json", entry), "utf8"));

export const describe: Description = {
  protocol: 1,
  name: "agent-conformance's adapter on emilia-protocol evaluateQualification",
  version,
  operations: ["aqs.verify"],
  bindings: ["emilia-v2"],
  note: "The agent-conformance project wrote this adapter, not the verifier's authors. It passes each request on unchanged, and only renames the labels of the decision.",
};

/** Any other label, such as UNKNOWN or STALE, establishes nothing. */
function claim(label: string, holds: string, fails: string): boolean | null {
  if (label === holds) return true;
  return label === fails ? false : null;
}

export const aqs = {
  verify({ bundle, context }: QualifyRequest): QualifyReply {
    const decided = evaluateQualification(bundle, context);
    return {
      result: decided.decision,
      reason: decided.reason,
      // The verifier has no label for SATISFIED.
      claims: {
        VERIFIED: claim(decided.verification, "VERIFIED", "NOT_VERIFIED"),
        ACCEPTED: claim(decided.acceptance, "ACCEPTED", "NOT_ACCEPTED"),
        EXACT_MATCH: claim(decided.candidate_match, "EXACT_MATCH", "MISMATCH"),
        IN_SCOPE: claim(decided.assignment_scope, "IN_SCOPE", "OUT_OF_SCOPE"),
      },
    };
  },
};
