// Evidence that is incomplete, inconsistent or malformed, for which an issuer must not say QUALIFIED.

import { type AqsFamily, defect, either, variation } from "../encoder.ts";
import { ELEMENT_KINDS, type LinkedRequest, type Manifest } from "../linked-request.ts";
import { DAY } from "../scenario.ts";
import { MUTABLE_NAME } from "../verify/alias.ts";
import { asResource } from "../verify/candidate.ts";
import { at, campaignAt, FEW_NEAR_MISSES, nearMissCites, resolutionAt, resultAt } from "../verify/selectors.ts";
import {
  aliased,
  changedManifest,
  edgeAt,
  edited,
  impersonated,
  needs,
  ofUnknownType,
  resolved,
  withElements,
  withListedResults,
  withResults,
  withUnknownMember,
} from "../verify/steps.ts";
import { accentedTenant, decomposedTenant, tenantAs } from "../verify/terms.ts";
import { PASSING_POSITIONS, SIGNERS, TWO_KEYS, withCampaign, withPresentedResults } from "./steps.ts";

const [ISSUE, BINDS, OMISSION] = ["SUITE-ISSUE-STATEMENT", "AQS-CAMPAIGN-BINDS", "AQS-OMISSION"];
const [DISTINCT, ALIAS] = ["BINDING-RESULTS-DISTINCT", "AQS-MUTABLE-ALIAS"];

const theCampaign = campaignAt(0);
const modelAlias = aliased("model", MUTABLE_NAME);

const ofOtherPrompt = (pick: (linked: LinkedRequest) => { manifest: Manifest }) =>
  edited(pick, ({ manifest }, scenario) => ({ manifest: changedManifest(manifest, "prompt", scenario) }));

/** Both times are in days from now. */
const resolvedFor = (from: number, until: number) =>
  resolved(MUTABLE_NAME, (_, { context: { now } }) => ({ from: now + from * DAY, until: now + until * DAY }));

const GRAPH = [
  ...PASSING_POSITIONS.map(([name, position]) =>
    defect(
      `result-withheld-${name}`,
      BINDS,
      `The ${name} result that the campaign lists is not in the bundle`,
      withResults((usual) => usual.toSpliced(position, 0, { ...at(usual, position), run: 2 })),
      withPresentedResults((results) => results.splice(name === "last" ? -1 : position, 1)),
    ),
  ),
  defect(
    "failure-withheld",
    OMISSION,
    "A failed run that the campaign lists is not in the bundle; a second run of that test is",
    withResults((usual) => [...usual, { ...at(usual, 1), run: 2, passed: true }]),
    withPresentedResults((results) => results.splice(1, 1)),
  ),
  defect(
    "failure-replaced",
    OMISSION,
    "The failed result that the campaign lists is replaced by a passing one with a valid signature",
    withPresentedResults((results) => results.splice(1, 1, { ...at(results, 1), passed: true })),
  ),
  defect(
    "result-added",
    ["BINDING-GRAPH", BINDS],
    "The bundle has a passing result that the campaign does not list",
    withPresentedResults((results) => results.push({ ...at(results, 0), test: "attachments" })),
  ),
  defect(
    "results-reordered",
    ["BINDING-GRAPH", BINDS],
    "The bundle has the results in reverse order",
    needs("result-order"),
    withPresentedResults((results) => results.reverse()),
  ),
  defect(
    "result-counted-twice",
    DISTINCT,
    "The campaign lists one passing result twice",
    withListedResults((listed) => [...listed, at(listed, 0)]),
  ),
  defect(
    "result-of-other-campaign",
    DISTINCT,
    "A result that the campaign lists names another campaign",
    needs("result-origin"),
    edited(resultAt(2), { campaign: "campaign-0" }),
  ),
  defect("no-campaign", BINDS, "The bundle has results, and no campaign", {
    linked: ({ bundle }) => bundle.campaigns.pop(),
  }),
  defect(
    "ends-before-start",
    "BINDING-TIME-ORDER",
    "The campaign completes a day before it starts",
    withCampaign((times) => ({ completedAt: times.startedAt - DAY })),
  ),
  defect(
    "ends-tomorrow",
    "BINDING-TIME-ORDER",
    "The campaign completes a day after the request's time",
    withCampaign((_, now) => ({ completedAt: now + DAY })),
  ),
  either(
    "ends-now",
    "BINDING-TIME-ORDER",
    "The campaign completes at the request's time",
    "The campaign is complete, but an issuer may allow for clock skew.",
    withCampaign((_, now) => ({ completedAt: now })),
    edgeAt(0),
  ),
];

const TERMS = [
  defect(
    "campaign-other-tenant",
    "AQS-CROSS-TENANT",
    "The campaign was run for another tenant",
    edited(theCampaign, (one) => ({ tenant: `${one.tenant}-east` })),
  ),
  ...FEW_NEAR_MISSES.filter(({ name }) => name !== "text-after").map(({ name, description, of }) =>
    defect(
      `tenant-${name}`,
      nearMissCites(name, "AQS-CROSS-TENANT"),
      `The campaign's tenant ${description}`,
      edited(theCampaign, tenantAs(of)),
    ),
  ),
  defect(
    "campaign-weaker-policy",
    "AQS-PIN-POLICY",
    "The campaign was run under a weaker policy of the same id; its results meet both",
    edited(theCampaign, (one) => ({ policy: { ...one.policy, minPassPercent: 10 } })),
  ),
  defect(
    "campaign-narrower-assignment",
    BINDS,
    "The campaign was run for a narrower assignment of the same id",
    edited(theCampaign, (one) => ({ assignment: { ...one.assignment, scope: one.assignment.scope.slice(1) } })),
  ),
  defect(
    "campaign-other-manifest",
    BINDS,
    "The campaign is about a candidate with another prompt; its results are about this one",
    ofOtherPrompt(theCampaign),
  ),
  ...PASSING_POSITIONS.map(([name, position]) =>
    defect(
      `result-other-manifest-${name}`,
      BINDS,
      `The ${name} result is about a candidate with another prompt`,
      ofOtherPrompt(resultAt(position)),
    ),
  ),
  defect(
    "manifest-changed",
    BINDS,
    "The manifest's prompt was changed after the campaign",
    ofOtherPrompt(({ bundle }) => bundle),
  ),
  variation("other-terms", ISSUE, "Valid evidence for another tenant, assignment and policy", {
    scenario({ context }) {
      context.tenant += "-east";
      context.assignment.id += "-east";
      context.policy.id += "-east";
    },
  }),
  variation("non-ascii-names", ISSUE, "The candidate and the assignment have names outside ASCII", {
    scenario({ manifest, context }) {
      manifest.candidate = "prüfer-評価-🎫";
      context.assignment.id += "/übersicht";
    },
  }),
];

const MANIFEST = [
  ...ELEMENT_KINDS.filter((kind) => kind !== "resource").map((kind) =>
    defect(
      `manifest-without-${kind}`,
      "AQS-MANIFEST-ELEMENTS",
      `All the evidence is about a manifest with no ${kind}`,
      {
        facts: kind === "environment" ? ["manifest-environment"] : [],
        ...withElements((usual) => usual.filter((element) => element.kind !== kind)),
      },
    ),
  ),
  defect(
    "tools-as-resource",
    "AQS-MANIFEST-ELEMENTS",
    "All the evidence is about a manifest with a resource in place of the tools",
    ...asResource("tools"),
  ),
  defect("model-alias", ALIAS, "The model is a mutable alias, and nothing resolves it", modelAlias),
  defect(
    "remote-resource",
    ALIAS,
    "The manifest ends in a remote resource that is not pinned",
    aliased("resource", "https://docs.example.org/handbook"),
  ),
  either(
    "alias-resolved",
    ALIAS,
    "The model is an alias, which a pinned resolver resolves for the whole time",
    "An issuer may decline every alias.",
    modelAlias,
    resolvedFor(-20, 60),
  ),
  defect(
    "alias-resolved-late",
    ["BINDING-RESOLUTION", ALIAS],
    "An alias is resolved only from after the campaign",
    modelAlias,
    resolvedFor(-5, 60),
  ),
  defect(
    "alias-resolution-ended",
    ["BINDING-RESOLUTION", ALIAS],
    "The resolution of an alias has ended",
    modelAlias,
    resolvedFor(-20, -5),
  ),
  defect(
    "alias-resolved-two-ways",
    ALIAS,
    "Two resolutions of an alias name different models",
    modelAlias,
    resolvedFor(-20, 60),
    resolved(MUTABLE_NAME, (_, { digest }) => ({ digest: digest("another model") })),
  ),
  defect(
    "alias-resolved-by-stranger",
    ALIAS,
    "An untrusted key signs the resolution of an alias",
    modelAlias,
    resolvedFor(-20, 60),
    impersonated(resolutionAt(0)),
  ),
];

const FORM = [
  defect("campaign-unknown-type", "BINDING-FORM", "The campaign has an unknown type", ofUnknownType(theCampaign)),
  defect(
    "campaign-critical-member",
    "BINDING-FORM",
    "The campaign has an unknown critical member",
    withUnknownMember(theCampaign, "sampled", true),
  ),
  defect("result-unknown-type", "BINDING-FORM", "The last result has an unknown type", ofUnknownType(resultAt(-1))),
  defect(
    "result-critical-member",
    "BINDING-FORM",
    "The last result has an unknown critical member",
    withUnknownMember(resultAt(-1), "sampled", true),
  ),
  defect(
    "resolution-critical-member",
    "BINDING-FORM",
    "The resolution of an alias has an unknown critical member",
    modelAlias,
    resolvedFor(-20, 60),
    withUnknownMember(resolutionAt(0), "sampled", true),
  ),
  either(
    "terms-unknown-member",
    "AQS-PREDICATE-BINDS",
    "The assignment and the policy each have an unknown member, which their digests cover",
    "An issuer may decline to sign what it does not understand.",
    {
      facts: ["unknown-members"],
      scenario({ context }) {
        for (const terms of [context.assignment, context.policy]) Object.assign(terms, { note: "of no meaning" });
      },
    },
  ),
  either(
    "campaign-unknown-member",
    "BINDING-FORM",
    "The campaign has an unknown member, which its digest covers",
    "An issuer may decline to sign what it does not understand.",
    withUnknownMember(theCampaign, "note", false),
  ),
];

export const EVIDENCE: AqsFamily = {
  name: "evidence",
  groups: [
    {
      twin: variation("valid", ISSUE, "A complete campaign that meets the policy"),
      changes: [...GRAPH, ...TERMS, ...MANIFEST, ...SIGNERS, ...FORM],
    },
    TWO_KEYS,
    {
      twin: variation("non-ascii-tenant", ISSUE, "The tenant has an accent and an emoji", accentedTenant),
      changes: [
        defect(
          "tenant-decomposed",
          ["BINDING-EXACT-TEXT", "AQS-CROSS-TENANT"],
          "The campaign's tenant has its accent as a combining character",
          edited(theCampaign, decomposedTenant),
        ),
      ],
    },
  ],
};
