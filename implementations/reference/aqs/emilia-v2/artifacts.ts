// The members of the format's objects that the checks read. forms.ts lists all members.
import type { Envelope, Subject } from "../dsse.ts";

/** Weakest first. */
export const PINNING_STRENGTHS = ["UNPINNABLE", "MUTABLE_ALIAS", "VERSION_PINNED", "IMMUTABLE_DIGEST"] as const;
export type PinningStrength = (typeof PINNING_STRENGTHS)[number];

export const OUTCOMES = ["PASS", "FAIL", "ABORTED", "EXPIRED"] as const;

export interface Static {
  readonly model: { readonly pinning_strength: PinningStrength; readonly artifact_digest: string | null };
}

export interface InToto<Predicate> {
  readonly subject: readonly Subject[];
  readonly predicate: Predicate;
}

export interface Bound {
  readonly candidate_manifest_digest: string;
  readonly assignment_digest: string;
  readonly qualification_policy_digest: string;
}

export type Challenges =
  | { readonly scheme: "SALTED_SHA256_SET"; readonly commitments: readonly string[] }
  | { readonly scheme: "MERKLE_SHA256"; readonly root_digest: string; readonly challenge_count: number };

/** What the format calls a campaign. It contains no results. */
export interface Plan extends Bound {
  readonly campaign_id: string;
  readonly harness_digest: string;
  readonly evaluator_configuration_digest: string;
  readonly environment_digest: string;
  readonly scenario_selection_commitment_digest: string;
  readonly hidden_challenges: Challenges;
  readonly planned_batches: number;
  readonly maximum_batches: number;
  readonly attempt_ceiling: number;
  readonly not_before: string;
  readonly not_after: string;
  readonly predecessor_campaign_payload_digest: string | null;
}

export interface TestResult {
  readonly result: "PASSED" | "WARNED" | "FAILED";
  readonly configuration: readonly Subject[];
}

export interface Outcome {
  readonly batch: number;
  readonly attempt: number;
  readonly challenge_index: number;
  readonly challenge_commitment: string;
  readonly challenge_proof: readonly { readonly side: "LEFT" | "RIGHT"; readonly digest: string }[];
  readonly scenario_selection_commitment_digest: string;
  readonly outcome: (typeof OUTCOMES)[number];
  readonly test_result_payload_digest: string | null;
  readonly started_at: string;
  readonly finished_at: string;
}

export interface Quantity {
  readonly name: string;
  readonly value: string;
  readonly unit: string | null;
}

/** What the format calls evaluation evidence: the outcomes of one plan. */
export interface Report extends Bound {
  readonly campaign_payload_digest: string;
  readonly completed_batches: number;
  readonly issued_challenges: number;
  readonly terminal_outcomes: readonly Outcome[];
  readonly outcome_counts: Readonly<Record<Outcome["outcome"], number>>;
  readonly terminal_outcomes_root: string;
  readonly measurements: readonly Quantity[];
  readonly started_at: string;
  readonly completed_at: string;
}

export interface Statement {
  readonly verifier: { readonly policies: readonly [assignment: Subject, policy: Subject] };
  readonly timeCreated: string;
  readonly properties: readonly string[];
}

export interface StatusEntry extends Bound {
  readonly authority_id: string;
  readonly qualification_statement_payload_digest: string;
  readonly status: "QUALIFIED" | "SUSPENDED" | "REVOKED" | "EXPIRED";
  readonly sequence: number;
  readonly previous_status_payload_digest: string | null;
  readonly issued_at: string;
  readonly next_update: string;
  readonly valid_until: string;
}

export interface Observation {
  readonly authority_id: string;
  readonly head_payload_digest: string;
  readonly sequence: number;
  readonly observed_at: string;
}

export interface Measurement {
  readonly authority_id: string;
  readonly measurement_mechanism_digest: string;
  readonly candidate_manifest_digest: string;
  readonly assignment_digest: string;
  readonly protected_request_digest: string;
  readonly measured_at: string;
  readonly candidate_influence_cutoff: string;
  readonly static: Static;
}

export interface Bundle {
  readonly candidate_manifest: { readonly static: Static };
  readonly campaigns: readonly Envelope[];
  readonly test_results: readonly Envelope[];
  readonly agent_evaluation_evidence: readonly Envelope[];
  readonly qualification_statement: Envelope;
  readonly qualification_status_chain: readonly Envelope[];
  readonly qualification_status_observation: Observation;
  readonly runtime_measurement: Envelope;
}
