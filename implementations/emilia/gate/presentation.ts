// The members of an `emilia-v2` request that the adapter reads, once the verifier has accepted their form.
import { createHash } from "node:crypto";

export interface Envelope {
  payload: string;
}

export interface Presentation {
  tenant: string;
  bundle: Record<"test_results" | "agent_evaluation_evidence" | "qualification_status_chain", Envelope[]> & {
    qualification_status_observation?: { observed_at: string };
  };
  context: Record<"now" | "expected_assignment_digest" | "expected_qualification_policy_digest", string>;
}

interface StatusEntry extends Record<"authority_id" | "next_update" | "valid_until", string> {
  sequence: number;
}

export const sha256 = (bytes: string | Buffer) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

const bytesOf = ({ payload }: Envelope) => Buffer.from(payload, "base64");

export const payloadDigest = (envelope: Envelope) => sha256(bytesOf(envelope));

export function headOf({ bundle }: Presentation): StatusEntry {
  return JSON.parse(new TextDecoder().decode(bytesOf(bundle.qualification_status_chain.at(-1) as Envelope)));
}
