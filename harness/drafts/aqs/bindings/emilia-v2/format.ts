import { createPublicKey, type KeyObject } from "node:crypto";
import { type Envelope, IN_TOTO_TYPE, subject } from "../../../../jose/dsse.ts";
import type { Context, Key, Signature } from "../../linked-request.ts";
import type { Tools } from "../binding.ts";
import { envelope } from "../tools.ts";

/** Each signed artifact has a trust role of its own. */
const PAYLOAD_TYPES = {
  campaign: IN_TOTO_TYPE,
  test_result: IN_TOTO_TYPE,
  agent_evidence: IN_TOTO_TYPE,
  qualification_statement: IN_TOTO_TYPE,
  qualification_status: "application/vnd.emilia.qualification-status+json",
  runtime_measurement: "application/vnd.emilia.runtime-candidate-measurement+json",
};
export type TrustRole = keyof typeof PAYLOAD_TYPES;

/** The `predicateType` of an in-toto payload, and the `profile` of any other. */
export const TYPE_LABELS: Record<TrustRole, string> = {
  campaign: "https://emiliaprotocol.ai/attestation/evaluation-campaign/v1",
  test_result: "https://in-toto.io/attestation/test-result/v0.1",
  agent_evidence: "https://emiliaprotocol.ai/attestation/agent-evaluation-evidence/v1",
  qualification_statement: "https://in-toto.io/attestation/svr/v0.2",
  qualification_status: "EP-QUALIFICATION-STATUS-v1",
  runtime_measurement: "EP-RUNTIME-CANDIDATE-MEASUREMENT-v1",
};

export const PROFILE_MARKER = "EMILIA_GATE_QUALIFICATION_V2";

export type Members = Record<string, unknown>;

export const digestOfBytes = (bytes: string | Uint8Array, tools: Tools) => `sha256:${tools.sha256(bytes)}`;

export const digestOf = (value: unknown, tools: Tools) => digestOfBytes(tools.canonical(value), tools);

export const resource = (name: string, digest: string) => subject(name, digest.replace("sha256:", ""));

export const rfc3339 = (seconds: number) => new Date(seconds * 1000).toISOString().replace(".000Z", "Z");

/** Sorts by UTF-8 bytes, as the format orders a set. Duplicates are kept, because they may be the case's defect. */
export function ascending(texts: readonly string[]): string[] {
  return texts.toSorted((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** The format has no tenant, so each tenant has an assignment digest of its own. */
export function assignmentDigest({ tenant, assignment }: Pick<Context, "tenant" | "assignment">, tools: Tools): string {
  return digestOf({ tenant, assignment }, tools);
}

export function outcomesRoot(outcomes: readonly unknown[], tools: Tools): string {
  return digestOf({ profile: "EP-TERMINAL-OUTCOMES-v1", outcomes }, tools);
}

export function graphDigest(campaigns: string[], results: string[], evidence: string[], tools: Tools): string {
  const graph = {
    profile: "EP-QUALIFICATION-GRAPH-v1",
    campaign_payload_digests: campaigns,
    test_result_payload_digests: ascending(results),
    agent_evaluation_evidence_payload_digests: evidence,
  };
  return digestOf(graph, tools);
}

export function seal(role: TrustRole, payload: Buffer, signatures: readonly Signature[], tools: Tools): Envelope {
  return envelope(PAYLOAD_TYPES[role], payload, signatures, tools);
}

export function publicKeyOf(key: Key, tools: Tools): KeyObject {
  return createPublicKey({ key: tools.publicJwk(key), format: "jwk" });
}

export function publicKeyText(key: Key, tools: Tools): string {
  return publicKeyOf(key, tools).export({ type: "spki", format: "der" }).toString("base64url");
}
