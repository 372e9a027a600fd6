// Evidence that is bound to another assignment, policy or tenant than the context's.

import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { Assignment, Campaign, LinkedRequest, Policy, Statement } from "../linked-request.ts";
import {
  AQS_NEAR_MISSES,
  at,
  campaignAt,
  FEW_NEAR_MISSES,
  NON_ASCII,
  nearMissCites,
  theEvidence,
  theMeasurement,
  theStatement,
} from "./selectors.ts";
import { campaigns, edited, needs, VALID, withContext } from "./steps.ts";

const ASSIGNMENT = "AQS-VERIFY-ASSIGNMENT";
const POLICY = "AQS-PIN-POLICY";
const TENANT = "AQS-CROSS-TENANT";

const twoCampaigns = variation("valid", VALID, "There are two campaigns", campaigns(2));

/** These change a copy, so that the context keeps the original. */
const assignmentWith =
  (patch: (old: Assignment) => Partial<Assignment>) =>
  ({ assignment }: { assignment: Assignment }) => ({ assignment: { ...assignment, ...patch(assignment) } });
const policyWith =
  (patch: (old: Policy) => Partial<Policy>) =>
  ({ policy }: { policy: Policy }) => ({ policy: { ...policy, ...patch(policy) } });
export const tenantAs =
  (of: (old: string) => string) =>
  ({ tenant }: { tenant: string }) => ({ tenant: of(tenant) });

export const widened = assignmentWith(({ scope }) => ({
  scope: [...scope, { ...at(scope, -1), action: "tickets.delete" }],
}));
export const weakerPolicy = policyWith(() => ({ minPassPercent: 10 }));
export const otherTenant = tenantAs((tenant) => tenant.replace(/north$/, "south"));
const narrowed = assignmentWith(({ scope }) => ({ scope: scope.slice(-1) }));

/** Every artifact that names the tenant. Changing them all gives a bundle that is valid for another tenant. */
export const wholeBundle = (linked: LinkedRequest) => [...theEvidence(linked), theMeasurement(linked)];

const LOCATIONS: [
  string,
  string,
  (linked: LinkedRequest) => Campaign | Statement | (Campaign | Statement)[],
  string[],
][] = [
  ["evidence", "The campaigns and the statement are", theEvidence, []],
  ["statement", "Only the statement is", theStatement, ["AQS-PREDICATE-BINDS"]],
  ["first-campaign", "Only the first campaign is", campaignAt(0), ["AQS-CAMPAIGN-BINDS"]],
  ["head", "Only the head campaign is", campaignAt(-1), ["AQS-CAMPAIGN-BINDS"]],
];

const inEachLocation = (
  name: string,
  requirement: string,
  description: string,
  patch: (terms: Campaign | Statement) => object,
) =>
  LOCATIONS.map(([location, subject, pick, cites]) =>
    defect(`${name}-in-${location}`, [requirement, ...cites], `${subject} ${description}`, edited(pick, patch)),
  );

export const assignment: AqsFamily = {
  name: "assignment",
  groups: [
    {
      twin: twoCampaigns,
      changes: [
        ...inEachLocation("wider", ASSIGNMENT, "for a wider assignment of the same id", widened),
        defect(
          "narrower",
          ASSIGNMENT,
          "The evidence is for a narrower assignment of the same id, which includes the request",
          edited(theEvidence, narrowed),
        ),
        defect(
          "other-id",
          ASSIGNMENT,
          "The evidence is for an assignment with the same scope and another id",
          edited(
            theEvidence,
            assignmentWith(({ id }) => ({ id: `${id}-2` })),
          ),
        ),
        defect(
          "whole-bundle",
          ASSIGNMENT,
          "The whole bundle is valid for a wider assignment",
          edited(wholeBundle, widened),
        ),
        defect(
          "widened-to-fit",
          ASSIGNMENT,
          "The request is to delete, which the assignment allows, but the evidence is for one that does not",
          withContext((context) => ({
            ...widened(context),
            request: { ...context.request, action: "tickets.delete" },
          })),
          edited(
            theEvidence,
            assignmentWith(({ scope }) => ({ scope: scope.slice(0, -1) })),
          ),
        ),
      ],
    },
  ],
};

const substituted = (patch: Partial<Policy>): AqsStep =>
  edited(
    theEvidence,
    policyWith(() => patch),
  );

export const policyFamily: AqsFamily = {
  name: "policy",
  groups: [
    {
      twin: twoCampaigns,
      changes: [
        ...inEachLocation(
          "laxer",
          POLICY,
          "made under a policy of the same id that requires a lower pass rate",
          weakerPolicy,
        ),
        defect(
          "stricter",
          POLICY,
          "The evidence was made under a stricter policy of the same id",
          substituted({ minPassPercent: 75 }),
        ),
        defect(
          "other-id",
          POLICY,
          "The evidence was made under the same rules with another id",
          substituted({ id: "https://policies.example.org/other" }),
        ),
        defect(
          "no-required-tests",
          POLICY,
          "The evidence was made under a policy that requires no test",
          substituted({ requiredTests: [] }),
        ),
        defect(
          "no-must-pass",
          POLICY,
          "The evidence was made under a policy in which any test may fail",
          substituted({ mustPass: [] }),
        ),
        defect(
          "no-invariants",
          POLICY,
          "The evidence was made under a policy without invariants",
          substituted({ invariants: [] }),
        ),
        defect(
          "covers-more",
          POLICY,
          "The evidence was made under a policy that covers a change",
          needs("covered-changes"),
          substituted({
            coveredChanges: [{ kind: "prompt", name: "system-prompt", from: "0".repeat(64), to: "1".repeat(64) }],
          }),
        ),
      ],
    },
  ],
};

export const accentedTenant = withContext(tenantAs((old) => `${old}-${NON_ASCII}`));
export const decomposedTenant = tenantAs((old) => old.normalize("NFD"));

/**
 * A verifier compares each of these separately. If they all changed together, an exact comparison would hide an inexact
 * one.
 */
const TENANT_LOCATIONS: [string, (linked: LinkedRequest) => { tenant: string }][] = [
  ["statement", theStatement],
  ["campaign", campaignAt(-1)],
  ["measurement", theMeasurement],
];

export const tenant: AqsFamily = {
  name: "tenant",
  groups: [
    {
      twin: twoCampaigns,
      changes: [
        defect("replayed", TENANT, "The whole bundle is valid for another tenant", edited(wholeBundle, otherTenant)),
        ...LOCATIONS.map(([location, description, pick]) =>
          defect(`other-in-${location}`, TENANT, `${description} for another tenant`, edited(pick, otherTenant)),
        ),
        defect(
          "other-in-measurement",
          TENANT,
          "Only the measurement is for another tenant",
          edited(theMeasurement, otherTenant),
        ),
        ...TENANT_LOCATIONS.flatMap(([location, pick]) =>
          FEW_NEAR_MISSES.map(({ name, description, of }) =>
            defect(
              `${name}-in-${location}`,
              nearMissCites(name, TENANT),
              `The tenant in only one ${location} ${description}`,
              edited(pick, tenantAs(of)),
            ),
          ),
        ),
        ...AQS_NEAR_MISSES.map(({ name, description, of }) =>
          defect(
            name,
            nearMissCites(name, TENANT),
            `The bundle's tenant ${description}`,
            edited(wholeBundle, tenantAs(of)),
          ),
        ),
      ],
    },
    {
      twin: variation("non-ascii", VALID, "The tenant has an accent and an emoji", accentedTenant),
      changes: [
        defect(
          "decomposed",
          ["BINDING-EXACT-TEXT", TENANT],
          "The bundle's tenant has its accent as a combining character",
          edited(wholeBundle, decomposedTenant),
        ),
        ...TENANT_LOCATIONS.map(([location, pick]) =>
          defect(
            `decomposed-in-${location}`,
            ["BINDING-EXACT-TEXT", TENANT],
            `The tenant in only one ${location} has its accent as a combining character`,
            edited(pick, decomposedTenant),
          ),
        ),
      ],
    },
  ],
};
