import type { Context, Party } from "../../linked-request.ts";
import type { Tools } from "../binding.ts";
import { digestOf, publicKeyText, rfc3339, type TrustRole } from "./format.ts";

export interface TrustPolicy {
  keys: Record<string, string>;
  accepted_keyids: string[];
  threshold: number;
}

/** The format has no tenant, so each tenant has an assignment digest of its own. */
export function assignmentDigest({ tenant, assignment }: Pick<Context, "tenant" | "assignment">, tools: Tools): string {
  return digestOf({ tenant, assignment }, tools);
}

function trustOf(context: Context, tools: Tools): Record<TrustRole, TrustPolicy> {
  const policyOf = (parties: readonly Party[]): TrustPolicy => {
    const pinned = parties.flatMap(({ keys }) => keys);
    return {
      keys: Object.fromEntries(pinned.map(({ key, keyId }) => [keyId, publicKeyText(key, tools)])),
      accepted_keyids: pinned.filter(({ key }) => context.suites.includes(key.suite)).map(({ keyId }) => keyId),
      threshold: parties[0]?.threshold ?? 1,
    };
  };
  return {
    campaign: policyOf(context.evaluators),
    test_result: policyOf(context.evaluators),
    agent_evidence: policyOf(context.evaluators),
    qualification_statement: policyOf(context.issuers),
    qualification_status: policyOf(context.statusAuthorities),
    runtime_measurement: policyOf(context.measurers),
  };
}

/** A world's relying party pins no candidate, so it expects the manifest that is presented. */
export function contextOf(context: Context, manifestDigest: string, tools: Tools) {
  const [method] = context.measurementMethods;
  return {
    now: rfc3339(context.now),
    expected_candidate_manifest_digest: manifestDigest,
    expected_assignment_digest: assignmentDigest(context, tools),
    expected_qualification_policy_digest: digestOf(context.policy, tools),
    expected_protected_request_digest: digestOf(context.request, tools),
    expected_runtime_measurement_authority_id: context.measurers[0]?.id,
    expected_runtime_measurement_mechanism_digest: method && digestOf(method, tools),
    expected_status_authority_id: context.statusAuthorities[0]?.id,
    minimum_status_sequence: context.lastSeen?.sequence ?? 0,
    max_status_observation_age_seconds: context.maxStatusAge,
    max_runtime_measurement_age_seconds: context.maxMeasurementAge,
    minimum_model_pinning_strength: "IMMUTABLE_DIGEST",
    trust: trustOf(context, tools),
  };
}
