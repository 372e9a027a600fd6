// Step 5: predicate replay.

import * as v from "valibot";
import { array, object, TEXT, TEXTS } from "../../validation.ts";
import { AqsError, type AqsErrorCode, REASONS, refuse } from "../errors.ts";
import { requireArgument } from "../input.ts";
import type { Check } from "../verification.ts";
import type { Campaign, TestResult, Versioned } from "./artifacts.ts";
import type { Policy } from "./context.ts";
import type { Qualification } from "./evidence.ts";
import { RESULT, VERSIONED } from "./forms.ts";
import { POLICY } from "./trust.ts";

type Located<Predicate> = { readonly path: string; readonly predicate: Predicate };

/** The data that a policy is applied to. */
export interface Observed {
  readonly results: readonly Located<Pick<TestResult, "test" | "outcome" | "violations">>[];
  readonly campaigns: readonly Located<Pick<Campaign, "harness" | "suite">>[];
}

type HasPolicy = { readonly policy: Policy };

/** Conclusive failures come first, so that a missing test never hides one. */
export const REPLAY_CHECKS: readonly Check<Observed, HasPolicy>[] = [
  checkMustPassNotFailed,
  checkPassRate,
  checkInvariants,
  checkHarness,
  checkSuite,
  checkRequiredTestsPresent,
  checkMustPassPresent,
];

export function checkMustPassNotFailed({ results }: Observed, { policy }: HasPolicy): void {
  const mustPass = new Set(policy.mustPass);
  const invalid = results.find(({ predicate }) => predicate.outcome === "FAILED" && mustPass.has(predicate.test));
  if (invalid) refuse("test_failed", `${invalid.path} failed a test that must pass`);
}

export function checkPassRate({ results }: Observed, { policy: { minPassPercent } }: HasPolicy): void {
  const passed = results.filter(({ predicate }) => predicate.outcome === "PASSED").length;
  if (passed * 100 < minPassPercent * results.length) {
    refuse("rate_too_low", `${passed} of ${results.length} results passed, but the policy requires ${minPassPercent}%`);
  }
}

export function checkInvariants({ results }: Observed, { policy }: HasPolicy): void {
  const invariants = new Set(policy.invariants);
  const invalid = results.find(({ predicate }) => predicate.violations.some((name) => invariants.has(name)));
  if (invalid) refuse("invariant_violated", `${invalid.path} violated an invariant of the policy`);
}

export function checkHarness({ campaigns }: Observed, { policy }: HasPolicy): void {
  const invalid = campaigns.find(({ predicate }) => !isSameVersion(predicate.harness, policy.harness));
  if (invalid) refuse("harness_mismatch", `${invalid.path} did not use the policy's harness`);
}

export function checkSuite({ campaigns }: Observed, { policy }: HasPolicy): void {
  const invalid = campaigns.find(({ predicate }) => !isSameVersion(predicate.suite, policy.suite));
  if (invalid) refuse("suite_mismatch", `${invalid.path} did not use the policy's suite`);
}

function isSameVersion(one: Versioned, other: Versioned): boolean {
  return one.name === other.name && one.version === other.version;
}

export function checkRequiredTestsPresent(observed: Observed, { policy }: HasPolicy): void {
  requireResults(observed, policy.requiredTests);
}

export function checkMustPassPresent(observed: Observed, { policy }: HasPolicy): void {
  requireResults(observed, policy.mustPass);
}

function requireResults({ results }: Observed, tests: readonly string[]): void {
  const present = new Set(results.map(({ predicate }) => predicate.test));
  const missing = tests.find((test) => !present.has(test));
  if (missing) refuse("test_missing", `The policy's test ${JSON.stringify(missing)} has no result`);
}

export function checkStatementResult({ statement }: Qualification): void {
  if (statement.predicate.result !== "QUALIFIED") {
    refuse("statement_not_qualified", "The statement's own result is not QUALIFIED");
  }
}

/** A campaign as plain data. */
export interface ObservedCampaign extends Pick<Campaign, "harness" | "suite"> {
  readonly results: readonly (Pick<TestResult, "test" | "outcome"> & {
    readonly violations?: readonly string[] | undefined;
  })[];
}

/** `null`: a test that the policy requires has no result, and nothing else failed. */
export type Replay =
  | { readonly satisfied: true }
  | { readonly satisfied: false | null; readonly reason: AqsErrorCode; readonly message: string };

const RESULTS = array(object({ test: TEXT, outcome: RESULT.members.outcome, violations: v.optional(TEXTS) }), 1);
const CAMPAIGNS = array(object({ harness: VERSIONED, suite: VERSIONED, results: RESULTS }), 1);

/**
 * Checks whether campaigns meet a policy, by the rules of step 5. It does not authenticate them, so the result is not a
 * qualification.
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
