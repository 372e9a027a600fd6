// The stub provider reports only a finding. These two turn it into the evidence that the authors' gate asks for.
import type { Snapshot } from "./packages.ts";
import { sha256 } from "./presentation.ts";

export interface Finding {
  finding: "succeeded" | "failed";
  observedAt: string;
}

const about = ({ body, snapshot_digest }: Snapshot) => ({
  tenantId: body.tenant_id,
  admissionId: body.admission_id,
  operationId: body.operation_id,
  snapshotDigest: snapshot_digest,
  caid: body.caid,
  actionDigest: body.action_digest,
});

function evidenceOf({ finding, observedAt }: Finding, snapshot: Snapshot) {
  const { body } = snapshot;
  return {
    ...about(snapshot),
    evidenceId: finding,
    evidenceDigest: sha256(`${snapshot.snapshot_digest} ${finding}`),
    effectRequestDigest: body.effect_request_digest,
    provider: body.provider,
    executorAdapterDigest: body.executor_adapter_digest,
    idempotencyKey: body.idempotency_key,
    outcome: finding === "succeeded" ? "COMMITTED" : "PROVEN_NOT_COMMITTED",
    observedAt,
  };
}

export const providerEvidenceVerifier = {
  verify: async (finding: Finding, snapshot: Snapshot) => ({ ok: true, evidence: evidenceOf(finding, snapshot) }),
};

export const observedEffectRelator = {
  relate: async ({ outcome, evidenceDigest, observedAt }: ReturnType<typeof evidenceOf>, snapshot: Snapshot) => ({
    ...about(snapshot),
    relation: outcome === "COMMITTED" ? "OBSERVED_AS_REQUESTED" : "DIVERGED",
    evidenceDigest,
    providerEvidenceDigest: evidenceDigest,
    observedEffectDigest: evidenceDigest,
    observedAt,
  }),
};
