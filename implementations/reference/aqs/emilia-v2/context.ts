import type { Outcome, PinningStrength, Quantity } from "./artifacts.ts";

export const ROLES = [
  "campaign",
  "test_result",
  "agent_evidence",
  "qualification_statement",
  "qualification_status",
  "runtime_measurement",
] as const;
export type Role = (typeof ROLES)[number];

export interface TrustPolicy {
  /** Ed25519 keys by id, each a SubjectPublicKeyInfo in base64url or PEM. */
  readonly keys: Readonly<Record<string, string>>;
  readonly accepted_keyids: readonly string[];
  readonly threshold: number;
}

/** A relying party's trust inputs, as the format's authors name them. Nothing has a default. */
export interface EmiliaContext {
  /** An RFC 3339 time. */
  readonly now: string;
  readonly expected_candidate_manifest_digest: string;
  readonly expected_assignment_digest: string;
  readonly expected_qualification_policy_digest: string;
  readonly expected_protected_request_digest: string;
  readonly expected_runtime_measurement_authority_id: string;
  readonly expected_runtime_measurement_mechanism_digest: string;
  readonly expected_status_authority_id: string;
  readonly minimum_status_sequence: number;
  readonly max_status_observation_age_seconds: number;
  readonly max_runtime_measurement_age_seconds: number;
  readonly minimum_model_pinning_strength: PinningStrength;
  readonly trust: Readonly<Record<Role, TrustPolicy>>;
}

/** A campaign that has passed steps 1 to 4. */
export interface EmiliaCampaign {
  readonly id: string;
  /** Digests. */
  readonly harness: string;
  readonly environment: string;
  readonly evaluatorConfiguration: string;
  /** Every attempt, so a challenge that was tried again has several. */
  readonly outcomes: readonly {
    readonly batch: number;
    readonly challenge: number;
    readonly attempt: number;
    readonly outcome: Outcome["outcome"];
  }[];
  readonly measurements: readonly Quantity[];
}

/** Whether the campaigns, oldest first, meet the policy that has this digest. `null` means unknown. */
export type EmiliaPolicy = (campaigns: readonly EmiliaCampaign[], policyDigest: string) => boolean | null;

export interface EmiliaOptions {
  /** The format has only the policy's digest. Without this, the result is at best INDETERMINATE. */
  readonly policy?: EmiliaPolicy | undefined;
}
