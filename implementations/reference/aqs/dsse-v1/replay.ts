import * as v from "valibot";
import { array, object, TEXT, TEXTS } from "../../validation.ts";
import { AqsError } from "../errors.ts";
import { type AqsErrorCode, REASONS } from "../reasons.ts";
import { requireArgument } from "../values.ts";
import type { Campaign, TestResult } from "./artifacts.ts";
import type { Policy } from "./context.ts";
import { RESULT, VERSIONED } from "./forms.ts";
import { REPLAY_CHECKS } from "./replay-checks.ts";
import { POLICY } from "./trust.ts";

/** A campaign as plain data. */
export interface ObservedCampaign extends Pick<Campaign, "harness" | "suite"> {
  readonly results: readonly (Pick<TestResult, "test" | "outcome"> & {
    readonly violations?: readonly string[] | undefined;
  })[];
}

/** `null`: a test that the policy asks for has no result, and nothing else failed. */
export type Replay =
  | { readonly satisfied: true }
  | { readonly satisfied: false | null; readonly reason: AqsErrorCode; readonly message: string };

const RESULTS = array(object({ test: TEXT, outcome: RESULT.members.outcome, violations: v.optional(TEXTS) }), 1);
const CAMPAIGNS = array(object({ harness: VERSIONED, suite: VERSIONED, results: RESULTS }), 1);

/**
 * Whether campaigns meet a policy, by the rules of step 5. It takes them on trust, so it is no qualification.
 *
 * Throws a `TypeError` for a wrong argument.
 */
export function replayPolicy(policy: Policy, campaigns: readonly ObservedCampaign[]): Replay {
  requireArgument("policy", policy, POLICY);
  requireArgument("campaigns", campaigns, CAMPAIGNS);
  const located = campaigns.map((predicate, index) => ({ path: `campaigns[${index}]`, predicate }));
  const results = located.flatMap(({ path, predicate }) =>
    predicate.results.map(({ test, outcome, violations = [] }, index) => {
      return { path: `${path}.results[${index}]`, predicate: { test, outcome, violations } };
    }),
  );
  try {
    for (const check of REPLAY_CHECKS) check({ campaigns: located, results }, { policy });
    return { satisfied: true };
  } catch (error) {
    if (!(error instanceof AqsError)) throw error;
    const [, disproved] = REASONS[error.code];
    return { satisfied: disproved ? false : null, reason: error.code, message: error.message };
  }
}
