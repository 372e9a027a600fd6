import { type AqsChange, type AqsFamily, type AqsStep, defect, either, variation } from "../encoder.ts";
import { DAY } from "../scenario.ts";
import { ALL_CAMPAIGNS } from "../verify/replay.ts";
import { campaigns, edited, impersonated, needs, presenting } from "../verify/steps.ts";
import { campaignAt, resultAt } from "../verify/targets.ts";
import { outcome, presented, ranWith } from "./steps.ts";

const [SATISFIED, BINDS] = ["AQS-ISSUE-ONLY-SATISFIED", "AQS-CAMPAIGN-BINDS"];

/** Either campaign meets the policy alone, so an issuer that reads only one sees nothing amiss in the other. */
function slipsIn(name: "first" | "second", index: number): AqsChange[] {
  const slip = (id: string, requirement: string | string[], inWords: string, ...steps: AqsStep[]) =>
    defect(`${name}-${id}`, requirement, `The ${name} of two campaigns ${inWords}`, ...steps);
  const unmet = name === "first" ? [ALL_CAMPAIGNS, SATISFIED] : SATISFIED;
  return [
    slip("must-pass-failed", unmet, "failed a test that must pass", outcome(2, { passed: false }, index)),
    slip("invariant-broken", unmet, "broke an invariant", outcome(3, { violations: ["no-data-export"] }, index)),
    slip(
      "other-suite",
      unmet,
      "ran another version of the suite",
      needs("policy-replay"),
      ranWith(({ suite }) => ({ suite: { ...suite, version: "2025.4" } }), index),
    ),
    slip(
      "result-withheld",
      BINDS,
      "lists a result that is not in the bundle",
      presented((results) => results.splice(4 * index + 3, 1)),
    ),
    slip("forged", "AQS-PIN-EVALUATORS", "is signed by a stranger's key", impersonated(campaignAt(index))),
    slip(
      "other-tenant",
      "AQS-CROSS-TENANT",
      "was run for another tenant",
      edited(campaignAt(index), (one) => ({ tenant: `${one.tenant}-east` })),
    ),
    slip(
      "other-policy",
      "AQS-PIN-POLICY",
      "was run under another policy",
      edited(campaignAt(index), (one) => ({ policy: { ...one.policy, invariants: [] } })),
    ),
    slip(
      "other-assignment",
      BINDS,
      "was run for another assignment",
      edited(campaignAt(index), (one) => ({ assignment: { ...one.assignment, id: `${one.assignment.id}-2` } })),
    ),
    slip(
      "ends-tomorrow",
      "BINDING-TIME-ORDER",
      "completes a day after the request's time",
      ranWith((_, now) => ({ completedAt: now + DAY }), index),
    ),
  ];
}

export const CAMPAIGNS: AqsFamily = {
  name: "campaigns",
  groups: [
    {
      twin: variation("two", "SUITE-ISSUE-STATEMENT", "Two campaigns that meet the policy", campaigns(2)),
      changes: [
        ...slipsIn("first", 0),
        ...slipsIn("second", 1),
        defect(
          "rate-missed-together",
          [ALL_CAMPAIGNS, SATISFIED],
          "The second campaign meets the rate alone, but with the first only five of eight passed, against 70%",
          outcome(0, { passed: false }),
        ),
        defect(
          "first-withheld",
          "AQS-OMISSION",
          "The campaign that the head follows is left out, with its results",
          presenting((all) => all.slice(1)),
        ),
        defect(
          "not-linked",
          BINDS,
          "The second campaign says that it follows none",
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
          ranWith((_, now) => ({ completedAt: now - 8 * DAY })),
        ),
        defect(
          "same-id",
          "BINDING-RESULTS-DISTINCT",
          "Both campaigns have one id; their runs differ",
          needs("result-origin"),
          ranWith(() => ({ id: "campaign-1" }), 1),
        ),
      ],
    },
  ],
};
