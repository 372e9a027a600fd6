// The cases of `aqs.issue` that have two campaigns, and its generated cases.

import { type AqsChange, type AqsFamily, type AqsStep, defect, either, variation } from "../encoder.ts";
import { LOCATIONS, withOtherTerms } from "../generate/artifacts.ts";
import { DAY } from "../scenario.ts";
import { unresolvedAlias } from "../verify/alias.generated.ts";
import { invariantBroken, mustPassFailed, rateMissed } from "../verify/replay.generated.ts";
import { ALL_CAMPAIGNS } from "../verify/replay.ts";
import { requiredNotRun, resultsWithheld } from "../verify/results.generated.ts";
import { campaignAt, resultAt } from "../verify/selectors.ts";
import { substitutedIn } from "../verify/signer.generated.ts";
import { campaigns, edited, impersonated, needs, withPresentedCampaigns } from "../verify/steps.ts";
import { widerAssignment } from "../verify/terms-assignment.generated.ts";
import { otherTenant } from "../verify/terms-tenant.generated.ts";
import { withCampaign, withPresentedResults, withResult } from "./steps.ts";

const [SATISFIED, BINDS] = ["AQS-ISSUE-ONLY-SATISFIED", "AQS-CAMPAIGN-BINDS"];

/** Each campaign meets the policy by itself, so an issuer that reads only one of them misses a defect in the other. */
function defectsIn(name: "first" | "second", index: number): AqsChange[] {
  const inCampaign = (id: string, requirement: string | string[], description: string, ...steps: AqsStep[]) =>
    defect(`${name}-${id}`, requirement, `The ${name} of two campaigns ${description}`, ...steps);
  const unmet = name === "first" ? [ALL_CAMPAIGNS, SATISFIED] : SATISFIED;
  return [
    inCampaign("must-pass-failed", unmet, "failed a test that must pass", withResult(2, { passed: false }, index)),
    inCampaign(
      "invariant-broken",
      unmet,
      "violated an invariant",
      withResult(3, { violations: ["no-data-export"] }, index),
    ),
    inCampaign(
      "other-suite",
      unmet,
      "ran another version of the suite",
      needs("policy-replay"),
      withCampaign(({ suite }) => ({ suite: { ...suite, version: "2025.4" } }), index),
    ),
    inCampaign(
      "result-withheld",
      BINDS,
      "lists a result that is not in the bundle",
      withPresentedResults((results) => results.splice(4 * index + 3, 1)),
    ),
    inCampaign("forged", "AQS-PIN-EVALUATORS", "is signed by an untrusted key", impersonated(campaignAt(index))),
    inCampaign(
      "other-tenant",
      "AQS-CROSS-TENANT",
      "was run for another tenant",
      edited(campaignAt(index), (one) => ({ tenant: `${one.tenant}-east` })),
    ),
    inCampaign(
      "other-policy",
      "AQS-PIN-POLICY",
      "was run under another policy",
      edited(campaignAt(index), (one) => ({ policy: { ...one.policy, invariants: [] } })),
    ),
    inCampaign(
      "other-assignment",
      BINDS,
      "was run for another assignment",
      edited(campaignAt(index), (one) => ({ assignment: { ...one.assignment, id: `${one.assignment.id}-2` } })),
    ),
    inCampaign(
      "ends-tomorrow",
      "BINDING-TIME-ORDER",
      "completes a day after the request's time",
      withCampaign((_, now) => ({ completedAt: now + DAY }), index),
    ),
  ];
}

export const CAMPAIGNS: AqsFamily = {
  name: "campaigns",
  groups: [
    {
      twin: variation("two", "SUITE-ISSUE-STATEMENT", "Two campaigns that meet the policy", campaigns(2)),
      changes: [
        ...defectsIn("first", 0),
        ...defectsIn("second", 1),
        defect(
          "rate-missed-together",
          [ALL_CAMPAIGNS, SATISFIED],
          "The second campaign meets the required 70% by itself, but only five of eight results passed in both together",
          withResult(0, { passed: false }),
        ),
        defect(
          "first-withheld",
          "AQS-OMISSION",
          "The campaign that the head follows is left out, with its results",
          withPresentedCampaigns((all) => all.slice(1)),
        ),
        defect(
          "not-linked",
          ["BINDING-GRAPH", BINDS],
          "The second campaign names no predecessor",
          edited(campaignAt(1), { previous: undefined }),
        ),
        defect(
          "result-of-sibling",
          "BINDING-RESULTS-DISTINCT",
          "A result that the second campaign lists names the first",
          needs("result-origin"),
          edited(resultAt(-1), { campaign: "campaign-1" }),
        ),
        either(
          "first-completes-last",
          "AQS-THREE-SUBJECTS",
          "The first campaign completes after the second, which is still the head",
          "An issuer may decline campaigns that overlap.",
          withCampaign((_, now) => ({ completedAt: now - 8 * DAY })),
        ),
        defect(
          "same-id",
          "BINDING-RESULTS-DISTINCT",
          "Both campaigns have the same id; their runs differ",
          needs("result-origin"),
          withCampaign(() => ({ id: "campaign-1" }), 1),
        ),
      ],
    },
  ],
};

/** The generated cases, which reuse the steps of those of `aqs.verify`. */
export const FAILING_CAMPAIGN: readonly AqsChange[] = [
  defect(
    "rate-missed",
    [ALL_CAMPAIGNS, SATISFIED],
    "The required pass rate is the lowest that the results do not meet",
    rateMissed,
  ),
  defect(
    "must-pass-failed",
    [ALL_CAMPAIGNS, SATISFIED],
    "The pass rate is met, but a test that must pass failed once",
    mustPassFailed,
  ),
  defect("invariant-broken", [ALL_CAMPAIGNS, SATISFIED], "A result violated an invariant", invariantBroken),
  defect("required-not-run", "AQS-OMISSION", "The campaigns are signed without a required test", requiredNotRun),
  defect("results-withheld", BINDS, "A campaign lists results that are not in the bundle", resultsWithheld),
  defect(
    "forged",
    ["BINDING-THRESHOLD", "AQS-PIN-EVALUATORS"],
    "A campaign or a result is signed with a key that is not its evaluator's",
    substitutedIn("evaluators"),
  ),
  defect("unresolved-alias", "AQS-MUTABLE-ALIAS", "An element is a mutable alias, with no resolution", unresolvedAlias),
  defect(
    "other-tenant",
    ["BINDING-EXACT-TEXT", "AQS-CROSS-TENANT"],
    "A campaign is for another tenant",
    withOtherTerms(LOCATIONS.campaign, otherTenant),
  ),
  defect(
    "wider-assignment",
    BINDS,
    "A campaign is for a wider assignment",
    withOtherTerms(LOCATIONS.campaign, widerAssignment),
  ),
];
