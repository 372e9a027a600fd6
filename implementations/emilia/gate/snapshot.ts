// Writes an admission as the authors' gate takes it: a snapshot, and the decisions that it composes.
import type { LifecycleRequest } from "../../../harness/drafts/aqs/messages.ts";
import { admissions, caids, type Decision, type Reference, type Snapshot, verifier } from "./packages.ts";
import { headOf, type Presentation, payloadDigest, sha256 } from "./presentation.ts";

export type Admit = LifecycleRequest<"admit"> & Presentation;
type Authorization = Admit["authorizations"][number];

/** What a decision is about. The composition compares both members with the snapshot's. */
export interface Subject {
  caid: string;
  actionDigest: string;
}

/** Stands for each piece of evidence or configuration that a snapshot must name and the suite does not have. */
const PLACEHOLDER = sha256("agent-conformance");

export const TRUST = {
  trust_epoch: 0,
  trust_configuration_digest: PLACEHOLDER,
  configuration_epoch: 0,
  configuration_digest: PLACEHOLDER,
};

/** The store takes only some ASCII names. Any other is hashed, as is one that could be mistaken for such a hash. */
function identifier(name: string): string {
  const fits = /^[a-zA-Z0-9][\w:.@/+-]{0,511}$/.test(name) && !name.startsWith("name:");
  return fits ? name : `name:${sha256(JSON.stringify(name))}`;
}

export function referenceTo(tenant: string, id: string): Reference {
  return { tenant_id: identifier(tenant), admission_id: identifier(id) };
}

/** The action or its object cannot be identified. */
export class InvalidAction extends Error {}

function caidOf(object: unknown, definitions: unknown): string {
  const computed = caids.computeCaid(object, { suite: "jcs-sha256", definitions });
  if ("refusals" in computed) throw new InvalidAction(computed.refusals.join(", "));
  return computed.caid;
}

const UNTYPED = { action_type: "agent-conformance.request.1" };

/** Every snapshot needs a CAID, so an action without an object gets one that covers its names. */
export function subjectOf({ tenant, id, action, resource, caid }: Authorization): Subject {
  const names = { tenant, id, action, resource };
  return { caid: caid ?? caidOf({ ...UNTYPED, ...names }, [UNTYPED]), actionDigest: sha256(JSON.stringify(names)) };
}

export function subjectOfRequest({ tenant, action, actionTypes }: Admit, object: string | undefined): Subject {
  return subjectOf({
    tenant,
    ...action,
    ...(object !== undefined && { caid: caidOf(JSON.parse(object), actionTypes) }),
  });
}

/** The suite has no AEB or AEC evidence, so both always allow the requested action. */
export function decisionsOn(qualification: Decision, requested: Subject, authorized: Subject | undefined) {
  const evidence = { decision: "allow", requirementId: "none", evidenceDigest: PLACEHOLDER, ...requested };
  const localPolicy = {
    decision: authorized ? "allow" : "deny",
    policyId: "authorizations",
    policyDigest: PLACEHOLDER,
    evidenceDigest: PLACEHOLDER,
    ...(authorized ?? requested),
  };
  return { qualification, aeb: evidence, aec: evidence, localPolicy };
}

/** The admission lasts as long as its status entry. */
export function snapshotOf(request: Admit, { payload_digests: digests }: Decision, subject: Subject): Snapshot {
  const { tenant, action, bundle, context } = request;
  const reference = referenceTo(tenant, action.id);
  const id = reference.admission_id;
  const head = headOf(request);
  const expires_at = Date.parse(head.next_update) < Date.parse(head.valid_until) ? head.next_update : head.valid_until;
  const payloads = {
    candidate_manifest: [digests.candidate_manifest],
    runtime_measurement: [digests.runtime_measurement],
    test_result: bundle.test_results.map(payloadDigest),
    agent_evaluation_evidence: bundle.agent_evaluation_evidence.map(payloadDigest),
    qualification_statement: [digests.qualification_statement],
    qualification_status: [digests.qualification_status_head],
    ...Object.fromEntries(["aeb", "aec", "local_policy", "authorization"].map((role) => [role, [PLACEHOLDER]])),
  };
  const inputs = Object.entries(payloads).flatMap(([role, all]) =>
    all.map((payload_digest) => ({
      role,
      payload_digest,
      artifact_type: role,
      subject: id,
      verifier_id: "adapter",
      profile_digest: PLACEHOLDER,
      trust_configuration_digest: PLACEHOLDER,
      valid_until: expires_at,
    })),
  );
  return admissions.createAdmissionSnapshot({
    ...reference,
    ...TRUST,
    operation_id: id,
    idempotency_key: id,
    caid: subject.caid,
    action_digest: subject.actionDigest,
    // This is how the binding names a request, so the composition can compare it with the one that was measured.
    effect_request_digest: verifier.qualificationPayloadDigest(action),
    candidate_manifest_digest: digests.candidate_manifest,
    runtime_measurement_digest: digests.runtime_measurement,
    assignment_digest: context.expected_assignment_digest,
    qualification_policy_digest: context.expected_qualification_policy_digest,
    test_result_payload_digests: payloads.test_result,
    agent_evaluation_evidence_payload_digests: payloads.agent_evaluation_evidence,
    qualification_statement_payload_digest: digests.qualification_statement,
    qualification_status: {
      authority_id: identifier(head.authority_id),
      sequence: head.sequence,
      head_payload_digest: digests.qualification_status_head,
      observed_at: bundle.qualification_status_observation?.observed_at,
      expires_at,
    },
    candidate_custody: {
      request_construction: "EXECUTOR_ADAPTER",
      mutation_credential_custody: "EXECUTOR_ADAPTER",
      enforcement_placement: "ACTUATOR",
      evidence_digest: PLACEHOLDER,
    },
    provider: { provider_id: "stub", account_id: "stub", environment: "test" },
    executor_adapter_digest: PLACEHOLDER,
    authorization_policy_digest: PLACEHOLDER,
    inputs,
    resource_reservations: [
      { kind: "provider_operation", resource_id: id, reservation_id: id, digest: PLACEHOLDER, expires_at },
    ],
    admitted_at: context.now,
    expires_at,
  });
}
