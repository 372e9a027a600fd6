// Loads the authors' code, and declares the parts of it that the adapter uses.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { QualifyReply } from "../../../harness/drafts/aqs/messages.ts";

export interface Decision {
  decision: QualifyReply["result"];
  reason: string;
  candidate_match: string;
  payload_digests: Record<
    "candidate_manifest" | "runtime_measurement" | "qualification_statement" | "qualification_status_head",
    string | null
  >;
}

export interface Reference {
  tenant_id: string;
  admission_id: string;
}

export interface Snapshot {
  snapshot_digest: string;
  body: Reference &
    Record<"operation_id" | "caid" | "action_digest" | "effect_request_digest" | "idempotency_key", string> &
    Record<
      "runtime_measurement_digest" | "qualification_statement_payload_digest" | "executor_adapter_digest",
      string
    > & {
      provider: object;
      qualification_status: { authority_id: string; expires_at: string };
    };
}

export type Reservation = { ok: true } | { ok: false; reason: string };

export type State = "RESERVED" | "RELEASED" | "INVOKING" | "INDETERMINATE" | "COMMITTED" | "PROVEN_NOT_COMMITTED";

export interface Store {
  reserve(snapshot: Snapshot): Promise<Reservation>;
  read(reference: Reference): Promise<{ state: State } | null>;
}

export interface Composition {
  snapshot: Snapshot;
  qualification: object;
}

export interface Orchestrator {
  execute(input: Composition): Promise<{ status: string; reason?: string }>;
  reconcile(reference: Reference): Promise<unknown>;
}

const path = process.env.EMILIA_GATE;
if (!path) throw new Error("Set EMILIA_GATE to the path of the folder packages/gate");

const folder = pathToFileURL(`${path}/`);
const load = (file: string) => import(new URL(file, folder).href);

export const { version }: { version: string } = JSON.parse(readFileSync(new URL("package.json", folder), "utf8"));

export const verifier: {
  evaluateQualification(bundle: unknown, context: unknown): Decision;
  qualificationPayloadDigest(value: unknown): string;
} = await load("../verify/dist/gate-qualification.js");

export const caids: {
  computeCaid(object: unknown, options: object): { caid: string } | { refusals: string[] };
} = await load("../verify/vendor/caid.mjs");

export const admissions: {
  ADMISSION_CURRENTNESS_VERSION: string;
  AdmissionStoreValidationError: new () => Error;
  createAdmissionSnapshot(input: object): Snapshot;
  createMemoryAdmissionStore(options: object): Store;
} = await load("dist/admission-store.js");

export const orchestration: {
  GateQualificationV2: new (options: object) => Orchestrator;
  composeQualificationDecisionV2(input: Composition): { allow: boolean; reasons: string[] };
  createMemoryInvocationAuthorityCustodyV2(): object;
} = await load("dist/gate-qualification-v2.js");
