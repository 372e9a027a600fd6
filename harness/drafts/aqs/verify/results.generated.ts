// Generated cases about omitted results.

import fc, { type Arbitrary } from "fast-check";
import { anyIndex, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { pluralize } from "../../../text.ts";
import { type AqsChange, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { severalCampaigns } from "../generate/contents.ts";
import { type AqsDependentMutation, few, nth, rotated } from "../generate/mutations.ts";
import type { TestResult } from "../linked-request.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const OMISSION = "AQS-OMISSION";
const GRAPH = "AQS-VERIFY-GRAPH";
const MISMATCH = "AQS-GRAPH-MISMATCH";

/** This policy is met whatever is omitted, so only the digests can reveal an omission. */
const anyResults = steps.withContext(({ policy }) => ({
  policy: { ...policy, requiredTests: [], mustPass: [], minPassPercent: 0 },
}));

const shuffled = fc.nat(19).map((by) =>
  mutation(
    `the policy requires no result${by > 0 ? `; the results are rotated by ${by}` : ""}`,
    anyResults,
    steps.onScenario(({ campaigns }) => {
      for (const campaign of campaigns) campaign.results = rotated(campaign.results, by);
    }),
  ),
);

/**
 * Points the last seen entry at the status that was not signed again. Otherwise the case would have a second defect.
 */
const signedUpTo = (level: steps.Level, step: AqsStep): AqsStep[] => [
  steps.signedUpTo(level, step),
  steps.onLinked(({ bundle, context }) => {
    context.lastSeen &&= bundle.status[context.lastSeen.sequence];
  }),
];

const SIGNED_AGAIN: Record<steps.Level, string> = {
  results: "nothing is signed again",
  campaigns: "the campaigns are signed again",
  statement: "everything but the status is signed again",
  status: "everything is signed again",
};

interface Omission {
  /** Completes "The campaign …". */
  description(listed: TestResult[]): string;
  of(listed: TestResult[]): TestResult[];
}

const failure = fc.constant<Omission>({
  description: () => "loses its failing result",
  of: (listed) => listed.filter(({ passed }) => passed),
});

const range = fc.tuple(anyIndex, few(1, 20)).map(
  ([index, count]): Omission => ({
    description: ({ length }) =>
      `loses ${pluralize(Math.min(count, length - (index % length)), "result")} of ${length}, from number ${(index % length) + 1} on`,
    of: (listed) => listed.toSpliced(index % listed.length, count),
  }),
);

const failureReplaced = anyIndex.map((index): Omission => {
  const replacement = (listed: TestResult[]) =>
    pick(
      listed.filter(({ passed }) => passed),
      index,
    );
  return {
    description: (listed) => `has a copy of ${quoted(replacement(listed).test)} in place of its failing result`,
    of: (listed) => listed.map((result) => (result.passed ? result : replacement(listed))),
  };
});

function omitting(level: steps.Level, omissions: Arbitrary<Omission>): AqsStep {
  const changes = fc.tuple(anyIndex, omissions).map(
    ([index, omission]): AqsDependentMutation =>
      ({ bundle: { campaigns } }) =>
        mutation(
          `${nth("campaign", campaigns, index)} ${omission.description(pick(campaigns, index).results)}, and ${SIGNED_AGAIN[level]}`,
          ...signedUpTo(level, steps.withListedResults(omission.of, index % campaigns.length)),
        ),
  );
  return { draw: () => mutations(changes, shuffled) };
}

export const resultsWithheld = omitting("results", range);

const campaignOmitted = anyIndex.map(
  (index): AqsDependentMutation =>
    ({ bundle: { campaigns } }) =>
      mutation(
        `${nth("campaign", campaigns, index)} is not in the bundle, nor are its results`,
        ...signedUpTo(
          "campaigns",
          steps.withPresentedCampaigns((all) => all.toSpliced(index % all.length, 1)),
        ),
      ),
);

export const requiredNotRun: AqsStep = {
  ...steps.needs("policy-replay"),
  draw: () =>
    mutations(
      anyIndex.map((index) => ({ context, bundle }) => {
        const required = pick(context.policy.requiredTests, index);
        const others = (listed: TestResult[]) => listed.filter(({ test }) => test !== required);
        return mutation(
          `every party signs without the required test ${quoted(required)}`,
          ...bundle.campaigns.map((_, campaign) => steps.withListedResults(others, campaign)),
        );
      }),
      fc.constant(mutation("the policy requires 50%", steps.policy({ minPassPercent: 50 }))),
    ),
};

export const OMITTED_RESULTS: readonly AqsChange[] = [
  defect("in-bundle", [OMISSION, GRAPH], "A failing result is not in the bundle", omitting("results", failure)),
  defect(
    "in-campaign",
    [OMISSION, MISMATCH],
    "The campaigns are signed again without a failing result, but the statement is not",
    omitting("campaigns", failure),
  ),
  defect(
    "in-statement",
    "AQS-STATUS-CHAIN",
    "Everything but the status is signed again without a failing result",
    omitting("statement", failure),
  ),
  variation(
    "by-all",
    VALID,
    "Every party signs without a result that the policy does not need",
    omitting("status", failure),
  ),
  defect("required", [OMISSION, "AQS-VERIFY-REPLAY"], "Every party signs without a required test", requiredNotRun),
  defect("any-results", GRAPH, "Some results of a campaign are not in the bundle", resultsWithheld),
  defect(
    "replaced",
    [OMISSION, GRAPH],
    "A copy of a passing result replaces a failing one",
    omitting("results", failureReplaced),
  ),
  defect("whole-campaign", [GRAPH, MISMATCH], "One of several campaigns is not in the bundle", {
    sets: ["campaigns"],
    draw: () => mutations(campaignOmitted, severalCampaigns),
  }),
];
