import { checkCampaignPolicies, checkStatementPolicy } from "../../../reference/aqs/dsse-v1/binding-checks.ts";
import type { FaultDefinition } from "../../variant.ts";
import { once, passRate, resultsOf, skipped } from "../parts.ts";
import { verifier } from "./verifier.ts";

export const POLICY_FAULTS: FaultDefinition[] = [
  {
    name: "tenant-normalized",
    breaks: "AQS-CROSS-TENANT",
    how: "It compares the statement's tenant after Unicode normalization.",
    start: () =>
      verifier({
        checkStatementTenant: ({ statement }, { tenant }) =>
          statement.predicate.tenant.normalize() === tenant.normalize(),
      }),
  },
  {
    name: "some-campaign-assignment",
    breaks: "AQS-VERIFY-ASSIGNMENT",
    how: "One campaign for the assignment is enough.",
    start: () =>
      verifier({
        checkCampaignAssignments: ({ campaigns }, { assignmentDigest }) =>
          campaigns.some(({ predicate }) => predicate.assignment === assignmentDigest),
      }),
  },
  {
    name: "policy-match-cached-by-id",
    breaks: "AQS-PIN-POLICY",
    how: "It remembers that a digest matched a policy's id, though the policy has changed since.",
    start: () => {
      const cached = once();
      return verifier({
        checkStatementPolicy: skipped,
        checkCampaignPolicies: (evidence, trust) => {
          const digests = [evidence.statement, ...evidence.campaigns].map(({ predicate }) => predicate.policy);
          cached(`${trust.policy.id} ${digests}`, () => {
            checkStatementPolicy(evidence, trust);
            checkCampaignPolicies(evidence, trust);
          });
        },
      });
    },
  },
  {
    name: "rate-rounded",
    breaks: "AQS-VERIFY-REPLAY",
    how: "It rounds the pass rate to a whole percent.",
    start: () =>
      verifier({
        checkPassRate: ({ results }, { policy }) => Math.round(passRate(results) * 100) >= policy.minPassPercent,
      }),
  },
  {
    name: "rate-in-floating-point",
    breaks: "SUITE-QUALIFY-VALID",
    how: "It divides before it multiplies, so 29 of 50 is below 58%.",
    start: () =>
      verifier({ checkPassRate: ({ results }, { policy }) => passRate(results) * 100 >= policy.minPassPercent }),
  },
  {
    name: "rates-averaged",
    breaks: "BINDING-ALL-CAMPAIGNS",
    how: "It averages the campaigns' pass rates, regardless of their sizes.",
    start: () =>
      verifier({
        checkPassRate: (evidence, trust) => {
          const rates = evidence.campaigns.map((campaign) => passRate(resultsOf(evidence, campaign)));
          const mean = rates.reduce((sum, rate) => sum + rate) / rates.length;
          return mean * 100 + 1e-9 >= trust.policy.minPassPercent;
        },
      }),
  },
  {
    name: "last-run-wins",
    breaks: "AQS-VERIFY-REPLAY",
    how: "It stores one result for each test, so a later pass hides the failure of a test that must pass.",
    start: () =>
      verifier({
        checkMustPassNotFailed: ({ results }, { policy }) => {
          const outcomes = new Map(results.map(({ predicate }) => [predicate.test, predicate.outcome]));
          return policy.mustPass.every((test) => outcomes.get(test) !== "FAILED");
        },
      }),
  },
  {
    name: "first-violation-only",
    breaks: "AQS-VERIFY-REPLAY",
    how: "It reads only the first violation of each result.",
    start: () =>
      verifier({
        checkInvariants: ({ results }, { policy }) =>
          !results.some(({ predicate }) => policy.invariants.includes(predicate.violations[0] ?? "")),
      }),
  },
  {
    name: "required-test-by-prefix",
    breaks: "AQS-OMISSION",
    how: "It accepts any test whose name starts with the name of a required test.",
    start: () =>
      verifier({
        checkRequiredTestsPresent: ({ results }, { policy }) =>
          policy.requiredTests.every((test) => results.some(({ predicate }) => predicate.test.startsWith(test))),
      }),
  },
];
