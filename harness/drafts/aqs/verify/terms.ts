import { type AqsFamily, type AqsStep, defect, variation } from "../encoder.ts";
import type { Assignment, Campaign, LinkedRequest, Policy, Statement } from "../linked-request.ts";
import { agreed, campaigns, edited, needs, VALID } from "./steps.ts";
import {
  at,
  campaignAt,
  LOOSE_MATCHES,
  LOOSEST_MATCHES,
  NON_ASCII,
  theEvidence,
  theMeasurement,
  theStatement,
} from "./targets.ts";

const ASSIGNMENT = "AQS-VERIFY-ASSIGNMENT";
const POLICY = "AQS-PIN-POLICY";
const TENANT = "AQS-CROSS-TENANT";

const twoCampaigns = variation("valid", VALID, "There are two campaigns", campaigns(2));

/** Each changes a copy, so that the context keeps its own. */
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
export const laxPolicy = policyWith(() => ({ minPassPercent: 10 }));
export const otherTenant = tenantAs((tenant) => tenant.replace(/north$/, "south"));
const narrowed = assignmentWith(({ scope }) => ({ scope: scope.slice(-1) }));

/** All that names the tenant, as in a bundle that is valid for another. */
export const wholeBundle = (world: LinkedRequest) => [...theEvidence(world), theMeasurement(world)];

const HOLDERS: [string, string, (world: LinkedRequest) => Campaign | Statement | (Campaign | Statement)[], string[]][] =
  [
    ["evidence", "The campaigns and the statement are", theEvidence, []],
    ["statement", "The statement alone is", theStatement, ["AQS-PREDICATE-BINDS"]],
    ["first-campaign", "The first campaign alone is", campaignAt(0), ["AQS-CAMPAIGN-BINDS"]],
    ["head", "The head campaign alone is", campaignAt(-1), ["AQS-CAMPAIGN-BINDS"]],
  ];

const inEachHolder = (
  name: string,
  requirement: string,
  inWords: string,
  patch: (terms: Campaign | Statement) => object,
) =>
  HOLDERS.map(([holder, holderInWords, pick, cites]) =>
    defect(`${name}-in-${holder}`, [requirement, ...cites], `${holderInWords} ${inWords}`, edited(pick, patch)),
  );

export const assignment: AqsFamily = {
  name: "assignment",
  groups: [
    {
      twin: twoCampaigns,
      changes: [
        ...inEachHolder("wider", ASSIGNMENT, "for a wider assignment of the same id", widened),
        defect(
          "narrower",
          ASSIGNMENT,
          "The evidence is for a narrower assignment of the same id, which holds the request",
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
          agreed((context) => ({ ...widened(context), request: { ...context.request, action: "tickets.delete" } })),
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
        ...inEachHolder("laxer", POLICY, "made under a policy of the same id that asks for a lower rate", laxPolicy),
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

export const accentedTenant = agreed(tenantAs((old) => `${old}-${NON_ASCII}`));
export const decomposedTenant = tenantAs((old) => old.normalize("NFD"));

/** Each is compared by itself, so one loose comparison hides behind the others when all change together. */
const TENANT_HOLDERS: [string, (world: LinkedRequest) => { tenant: string }][] = [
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
        ...HOLDERS.map(([holder, inWords, pick]) =>
          defect(`other-in-${holder}`, TENANT, `${inWords} for another tenant`, edited(pick, otherTenant)),
        ),
        defect(
          "other-in-measurement",
          TENANT,
          "The measurement alone is for another tenant",
          edited(theMeasurement, otherTenant),
        ),
        ...TENANT_HOLDERS.flatMap(([holder, pick]) =>
          LOOSEST_MATCHES.map(({ name, description: inWords, of }) =>
            defect(
              `${name}-in-${holder}`,
              TENANT,
              `The tenant of one ${holder} alone ${inWords}`,
              edited(pick, tenantAs(of)),
            ),
          ),
        ),
        ...LOOSE_MATCHES.map(({ name, description: inWords, of }) =>
          defect(name, TENANT, `The bundle's tenant ${inWords}`, edited(wholeBundle, tenantAs(of))),
        ),
      ],
    },
    {
      twin: variation("non-ascii", VALID, "The tenant has an accent and an emoji", accentedTenant),
      changes: [
        defect(
          "decomposed",
          TENANT,
          "The bundle's tenant has its accent as a separate character",
          edited(wholeBundle, decomposedTenant),
        ),
        ...TENANT_HOLDERS.map(([holder, pick]) =>
          defect(
            `decomposed-in-${holder}`,
            TENANT,
            `The tenant of one ${holder} alone has its accent as a separate character`,
            edited(pick, decomposedTenant),
          ),
        ),
      ],
    },
  ],
};
