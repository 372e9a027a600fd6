import type { Campaign, TestResult } from "../../linked-request.ts";
import type { Tools } from "../binding.ts";
import { digestOf, type Members, outcomesRoot, rfc3339 } from "./format.ts";

interface ProofStep {
  side: "LEFT" | "RIGHT";
  digest: string;
}

/** How a plan commits to its challenges, and how an outcome shows that it is one of them. */
export type Scheme = (commitments: string[], tools: Tools) => { plan: Members; proof(index: number): ProofStep[] };

export const commitmentSet: Scheme = (commitments) => ({
  plan: { scheme: "SALTED_SHA256_SET", commitments },
  proof: () => [],
});

export const merkleParent = (left: string, right: string, tools: Tools) => digestOf({ left, right }, tools);

/** An odd last node is paired with itself. */
export const merkleTree: Scheme = (commitments, tools) => {
  const siblings: string[][] = [];
  let level = commitments;
  while (level.length > 1) {
    const nodes = level;
    const siblingOf = (node: string, index: number) => nodes[index ^ 1] ?? node;
    siblings.push(nodes.map(siblingOf));
    level = nodes.flatMap((node, index) => (index % 2 ? [] : merkleParent(node, siblingOf(node, index), tools)));
  }
  return {
    plan: { scheme: "MERKLE_SHA256", root_digest: level[0], challenge_count: commitments.length },
    proof: (index) =>
      siblings.map((digests, height) => ({
        side: (index >> height) & 1 ? "LEFT" : "RIGHT",
        digest: digests[index >> height] as string,
      })),
  };
};

export interface Outcome {
  batch: number;
  attempt: number;
  challenge_index: number;
  challenge_commitment: string;
  challenge_proof: ProofStep[];
  scenario_selection_commitment_digest: string;
  outcome: "PASS" | "FAIL" | "ABORTED" | "EXPIRED";
  test_result_payload_digest: string | null;
  terminal_evidence_payload_digest: string;
  started_at: string;
  finished_at: string;
}

/** One challenge for each result, in one batch and with one attempt. */
export function challengesOf(campaign: Campaign, cite: (result: TestResult) => string, scheme: Scheme, tools: Tools) {
  const { id, results, startedAt, completedAt } = campaign;
  // The format treats this digest as opaque. It makes every change to a campaign produce a different plan.
  const selection = digestOf(results.map(cite), tools);
  const challenges = results
    .map((result) => ({ result, commitment: digestOf([id, result.test, result.run], tools) }))
    .sort((a, b) => (a.commitment < b.commitment ? -1 : 1));
  const { plan, proof } = scheme(
    challenges.map(({ commitment }) => commitment),
    tools,
  );
  const outcomes = challenges.map(
    ({ result, commitment }, index): Outcome => ({
      batch: 1,
      attempt: 1,
      challenge_index: index,
      challenge_commitment: commitment,
      challenge_proof: proof(index),
      scenario_selection_commitment_digest: selection,
      outcome: result.passed ? "PASS" : "FAIL",
      test_result_payload_digest: cite(result),
      terminal_evidence_payload_digest: digestOf(["transcript", commitment], tools),
      started_at: rfc3339(startedAt),
      finished_at: rfc3339(completedAt),
    }),
  );
  return { plan: { hidden_challenges: plan, scenario_selection_commitment_digest: selection }, outcomes };
}

/** The members of the evidence that are computed from its outcomes. */
export function closureOf(outcomes: readonly Outcome[], tools: Tools) {
  const counts = { PASS: 0, FAIL: 0, ABORTED: 0, EXPIRED: 0 };
  for (const { outcome } of outcomes) counts[outcome] += 1;
  return {
    completed_batches: Math.max(1, ...outcomes.map(({ batch }) => batch)),
    issued_challenges: outcomes.length,
    terminal_outcomes: outcomes,
    outcome_counts: counts,
    terminal_outcomes_root: outcomesRoot(outcomes, tools),
  };
}
