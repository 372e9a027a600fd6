// The format's limits on depth and count need no check: these schemas and the limit on payload size imply them.

import * as v from "valibot";
import { ANYTHING, array, BOOLEAN, COUNT, oneOf, type Schema, strictObject } from "../../validation.ts";
import { digestOfSubject, IN_TOTO_PAYLOAD, IN_TOTO_STATEMENT } from "../dsse.ts";
import { DIGEST } from "../input.ts";
import { type Bound, type InToto, PINNING_STRENGTHS } from "./artifacts.ts";
import type { Role } from "./context.ts";
import { BOUND, PLAN, REPORT, TEST_RESULT } from "./evaluation-schemas.ts";
import { inOrder, RESOURCE, setOf, TEXT, TIME, URI } from "./values.ts";

export interface Form {
  readonly payloadType: string;
  /** The members that identify the type of the payload. `body` does not check them. */
  readonly types: Readonly<Record<string, string>>;
  readonly body: Schema;
  /** The names of the subjects, in order, if it is an in-toto Statement. */
  readonly subjects?: readonly string[];
}

const MODEL = v.pipe(
  strictObject({
    provider: TEXT,
    identity: TEXT,
    version: TEXT,
    pinning_strength: oneOf(...PINNING_STRENGTHS),
    artifact_digest: v.nullable(DIGEST),
  }),
  v.check(
    (model) => model.pinning_strength !== "IMMUTABLE_DIGEST" || model.artifact_digest !== null,
    "must have an artifact_digest if it is IMMUTABLE_DIGEST",
  ),
);

const STATIC = strictObject({
  code_digests: setOf(DIGEST, 1, 256),
  dependency_digests: setOf(DIGEST, 0, 1024),
  prompt_template_digests: setOf(DIGEST, 1, 256),
  tool_definition_digests: setOf(DIGEST, 1, 512),
  effective_permissions_digest: DIGEST,
  retrieval_configuration_digest: DIGEST,
  builder_orchestrator_digest: DIGEST,
  model: MODEL,
});

export const MANIFEST: Schema = strictObject({
  profile: oneOf("EP-CANDIDATE-MANIFEST-v1"),
  candidate_id: TEXT,
  static: STATIC,
});

export const OBSERVATION = strictObject({
  authority_id: TEXT,
  head_payload_digest: DIGEST,
  sequence: COUNT,
  observed_at: TIME,
});

const POLICIES = v.pipe(
  array(RESOURCE, 2, 2),
  v.check(
    ([first, second]) => first?.name === "assignment" && second?.name === "qualification-policy",
    "must be assignment, then qualification-policy",
  ),
);
const STATEMENT = strictObject({
  verifier: strictObject({ id: URI, policies: POLICIES }),
  timeCreated: TIME,
  properties: setOf(TEXT, 1, 128),
});

const STATUS = strictObject({
  profile: ANYTHING,
  authority_id: TEXT,
  qualification_statement_payload_digest: DIGEST,
  ...BOUND,
  status: oneOf("QUALIFIED", "SUSPENDED", "REVOKED", "EXPIRED"),
  sequence: COUNT,
  previous_status_payload_digest: v.nullable(DIGEST),
  issued_at: TIME,
  next_update: TIME,
  valid_until: TIME,
});

const MEASUREMENT = strictObject({
  profile: ANYTHING,
  measurement_id: TEXT,
  authority_id: TEXT,
  measurement_mechanism_digest: DIGEST,
  candidate_manifest_digest: DIGEST,
  assignment_digest: DIGEST,
  protected_request_digest: DIGEST,
  dynamic_retrieval_root: DIGEST,
  memory_state_snapshot_digest: DIGEST,
  user_input_digest: DIGEST,
  measured_at: TIME,
  candidate_influence_cutoff: TIME,
  remains_in_execution_path: BOOLEAN,
  static: STATIC,
});

function inToto(predicateType: string, predicate: Schema, subjects = ["candidate-manifest"]): Form {
  const body = strictObject({ _type: ANYTHING, predicateType: ANYTHING, subject: array(RESOURCE), predicate });
  return { payloadType: IN_TOTO_PAYLOAD, types: { _type: IN_TOTO_STATEMENT, predicateType }, body, subjects };
}

function aboutItsManifest(form: Form): Form {
  const agree = ({ subject, predicate }: InToto<Bound>) =>
    subject.every((one) => digestOfSubject(one) === predicate.candidate_manifest_digest);
  return {
    ...form,
    body: v.pipe(
      form.body as Schema<InToto<Bound>>,
      v.check(agree, "must have its candidate_manifest_digest as its subject"),
    ),
  };
}

export const FORMS: Readonly<Record<Role, Form>> = {
  campaign: aboutItsManifest(inToto("https://emiliaprotocol.ai/attestation/evaluation-campaign/v1", PLAN)),
  test_result: inToto("https://in-toto.io/attestation/test-result/v0.1", TEST_RESULT),
  agent_evidence: aboutItsManifest(
    inToto("https://emiliaprotocol.ai/attestation/agent-evaluation-evidence/v1", REPORT),
  ),
  qualification_statement: inToto("https://in-toto.io/attestation/svr/v0.2", STATEMENT, [
    "candidate-manifest",
    "evaluation-campaign",
    "qualification-graph",
  ]),
  qualification_status: {
    payloadType: "application/vnd.emilia.qualification-status+json",
    types: { profile: "EP-QUALIFICATION-STATUS-v1" },
    body: v.pipe(STATUS, inOrder("issued_at", "<", "next_update"), inOrder("issued_at", "<", "valid_until")),
  },
  runtime_measurement: {
    payloadType: "application/vnd.emilia.runtime-candidate-measurement+json",
    types: { profile: "EP-RUNTIME-CANDIDATE-MEASUREMENT-v1" },
    body: v.pipe(MEASUREMENT, inOrder("measured_at", "<=", "candidate_influence_cutoff")),
  },
};
