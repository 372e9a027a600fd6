// The predicates that an evaluator signs.

import * as v from "valibot";
import { isObject } from "../../json.ts";
import { array, COUNT, integer, oneOf, type Schema, strictObject } from "../../validation.ts";
import { DIGEST } from "../input.ts";
import { OUTCOMES, type Outcome } from "./artifacts.ts";
import { inOrder, isSortedByUtf8, RESOURCE, setOf, TEXT, TIME, URI } from "./values.ts";

export const BOUND = {
  candidate_manifest_digest: DIGEST,
  assignment_digest: DIGEST,
  qualification_policy_digest: DIGEST,
};

const SALTED_SET = strictObject({ scheme: oneOf("SALTED_SHA256_SET"), commitments: setOf(DIGEST, 1, 512) });
const MERKLE_TREE = strictObject({
  scheme: oneOf("MERKLE_SHA256"),
  root_digest: DIGEST,
  challenge_count: integer(1, 512),
});
const CHALLENGES = v.lazy((value) => (isObject(value) && value.scheme === "MERKLE_SHA256" ? MERKLE_TREE : SALTED_SET));

const PLAN_MEMBERS = strictObject({
  campaign_id: TEXT,
  ...BOUND,
  harness_digest: DIGEST,
  evaluator_configuration_digest: DIGEST,
  environment_digest: DIGEST,
  scenario_selection_commitment_digest: DIGEST,
  hidden_challenges: CHALLENGES,
  planned_batches: integer(1, 128),
  maximum_batches: integer(1, 128),
  attempt_ceiling: integer(1, 16),
  not_before: TIME,
  not_after: TIME,
  predecessor_campaign_payload_digest: v.nullable(DIGEST),
});
export const PLAN: Schema = v.pipe(
  PLAN_MEMBERS,
  inOrder("not_before", "<", "not_after"),
  v.check((plan) => plan.planned_batches <= plan.maximum_batches, "must not plan more batches than its maximum"),
);

const TEST_NAMES = v.optional(setOf(TEXT, 0, 4096));
export const TEST_RESULT: Schema = strictObject({
  result: oneOf("PASSED", "WARNED", "FAILED"),
  configuration: array(RESOURCE, 1, 32),
  url: v.optional(URI),
  passedTests: TEST_NAMES,
  warnedTests: TEST_NAMES,
  failedTests: TEST_NAMES,
});

const OUTCOME_MEMBERS = strictObject({
  batch: integer(1),
  attempt: integer(1),
  challenge_index: COUNT,
  challenge_commitment: DIGEST,
  challenge_proof: array(strictObject({ side: oneOf("LEFT", "RIGHT"), digest: DIGEST }), 0, 16),
  scenario_selection_commitment_digest: DIGEST,
  outcome: oneOf(...OUTCOMES),
  test_result_payload_digest: v.nullable(DIGEST),
  terminal_evidence_payload_digest: DIGEST,
  started_at: TIME,
  finished_at: TIME,
});
const OUTCOME = v.pipe(
  OUTCOME_MEMBERS,
  inOrder("started_at", "<=", "finished_at"),
  v.check(
    ({ outcome, test_result_payload_digest: cited }) => (outcome === "PASS" || outcome === "FAIL") === (cited !== null),
    "must cite a test result if, and only if, it is PASS or FAIL",
  ),
);

function isAfter(one: Outcome, other: Outcome): boolean {
  return (one.batch - other.batch || one.challenge_index - other.challenge_index || one.attempt - other.attempt) > 0;
}

const REPORT_MEMBERS = strictObject({
  campaign_payload_digest: DIGEST,
  ...BOUND,
  completed_batches: integer(1),
  issued_challenges: COUNT,
  terminal_outcomes: v.pipe(
    array(OUTCOME, 1, 4096),
    v.check(
      (all) => all.every((outcome, index) => index === 0 || isAfter(outcome, all[index - 1] as Outcome)),
      "must be sorted by batch, challenge and attempt, without duplicates",
    ),
  ),
  outcome_counts: strictObject({ PASS: COUNT, FAIL: COUNT, ABORTED: COUNT, EXPIRED: COUNT }),
  terminal_outcomes_root: DIGEST,
  measurements: v.pipe(
    array(strictObject({ name: TEXT, value: TEXT, unit: v.nullable(TEXT) }), 0, 256),
    v.check((all) => isSortedByUtf8(all.map(({ name }) => name)), "must be sorted by name, without duplicates"),
  ),
  started_at: TIME,
  completed_at: TIME,
});
export const REPORT: Schema = v.pipe(REPORT_MEMBERS, inOrder("started_at", "<=", "completed_at"));
