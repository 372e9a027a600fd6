import { checkCampaignPolicies } from "../../../reference/aqs/dsse-v1/binding-checks.ts";
import { checkInvariants } from "../../../reference/aqs/dsse-v1/replay.ts";
import type { FaultDefinition } from "../../variant.ts";
import { headOnly, resultsOf } from "../parts.ts";
import { issuer } from "./issuer.ts";

export const ISSUE_POLICY_FAULTS: FaultDefinition[] = [
  {
    name: "tenant-in-any-case",
    breaks: "BINDING-EXACT-TEXT",
    how: "It compares tenants without regard to case.",
    start: () =>
      issuer({
        checkCampaignTenants: ({ campaigns }, { tenant }) =>
          campaigns.every(({ predicate }) => predicate.tenant.toLowerCase() === tenant.toLowerCase()),
      }),
  },
  {
    name: "only-head-policy",
    breaks: "AQS-PIN-POLICY",
    how: "It checks the policy of the last campaign only.",
    start: () =>
      issuer({ checkCampaignPolicies: (evaluation, trust) => checkCampaignPolicies(headOnly(evaluation), trust) }),
  },
  {
    name: "only-head-results",
    breaks: "BINDING-ALL-CAMPAIGNS",
    how: "It looks for violated invariants in the results of the last campaign only.",
    start: () =>
      issuer({
        checkInvariants: (evaluation, trust) => {
          const { campaigns } = headOnly(evaluation);
          checkInvariants({ campaigns, results: campaigns.flatMap((head) => resultsOf(evaluation, head)) }, trust);
        },
      }),
  },
  {
    name: "passes-needed-rounded-down",
    breaks: "AQS-ISSUE-ONLY-SATISFIED",
    how: "It rounds down the number of passes that the rate needs.",
    start: () =>
      issuer({
        checkPassRate: ({ results }, { policy }) =>
          results.filter(({ predicate }) => predicate.outcome === "PASSED").length >=
          Math.floor((results.length * policy.minPassPercent) / 100),
      }),
  },
  {
    name: "violations-of-failures-only",
    breaks: "AQS-ISSUE-ONLY-SATISFIED",
    how: "It looks for violated invariants only in runs that failed.",
    start: () =>
      issuer({
        checkInvariants: ({ campaigns, results }, trust) =>
          checkInvariants(
            { campaigns, results: results.filter(({ predicate }) => predicate.outcome === "FAILED") },
            trust,
          ),
      }),
  },
  {
    name: "suite-version-prefix",
    breaks: "AQS-ISSUE-ONLY-SATISFIED",
    how: "It accepts any version of the suite that starts with the policy's.",
    start: () =>
      issuer({
        checkSuite: ({ campaigns }, { policy: { suite } }) =>
          campaigns.every(
            ({ predicate }) => predicate.suite.name === suite.name && predicate.suite.version.startsWith(suite.version),
          ),
      }),
  },
];
