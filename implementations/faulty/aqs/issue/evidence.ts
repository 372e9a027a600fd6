import { REQUIRED_KINDS } from "../../../reference/aqs/dsse-v1/artifacts.ts";
import { checkCampaignsOver, checkCampaignTenants } from "../../../reference/aqs/dsse-v1/binding-checks.ts";
import { checkResolutionPeriods } from "../../../reference/aqs/dsse-v1/candidate-checks.ts";
import { checkCriticalMembers } from "../../../reference/aqs/dsse-v1/form-checks.ts";
import { RESULT } from "../../../reference/aqs/dsse-v1/forms.ts";
import { issueStatement } from "../../../reference/aqs/index.ts";
import type { FaultDefinition } from "../../variant.ts";
import { headOnly, listedResults, signaturesOf, skipped } from "../parts.ts";
import { issuer, issuingBy } from "./issuer.ts";

export const ISSUE_EVIDENCE_FAULTS: FaultDefinition[] = [
  {
    name: "critical-ignored",
    breaks: "BINDING-FORM",
    how: "It checks critical members on campaigns, and not on their results.",
    start: () => issuer({ checkCriticalMembers: (one) => one.form === RESULT || checkCriticalMembers(one) }),
  },
  {
    name: "first-result-signed",
    breaks: "AQS-PIN-EVALUATORS",
    how: "It checks the signature of the first result only, because the campaign lists the others.",
    start: () =>
      issuer(
        signaturesOf(({ results, campaigns, resolutions }) => [...results.slice(0, 1), ...campaigns, ...resolutions]),
      ),
  },
  {
    name: "suites-not-applied",
    breaks: "BINDING-THRESHOLD",
    how: "It counts an evaluator's key whether or not its suite is pinned.",
    start: () => issuer({ hasPinnedSuite: () => true }),
  },
  {
    name: "lineage-from-second",
    breaks: "AQS-OMISSION",
    how: "It checks the links from the second campaign on, so an older campaign that failed can be omitted.",
    start: () =>
      issuer({
        checkCampaignLineage: ({ campaigns }) =>
          campaigns.slice(1).every(({ predicate }, index) => predicate.previous === campaigns[index]?.digest),
      }),
  },
  {
    name: "unlisted-results-count",
    breaks: "BINDING-GRAPH",
    how: "It iterates over the campaigns' lists, and does not notice extra results after them.",
    start: () =>
      issuer({
        checkResultsAsListed: (evaluation) =>
          listedResults(evaluation).every((digest, index) => digest === evaluation.results[index]?.digest),
      }),
  },
  {
    name: "result-of-any-campaign",
    breaks: "BINDING-RESULTS-DISTINCT",
    how: "A result may name any campaign of the bundle.",
    start: () =>
      issuer({
        checkResultCampaigns: ({ results, campaigns }) =>
          results.every((result) => campaigns.some(({ predicate }) => predicate.id === result.predicate.campaign)),
      }),
  },
  {
    name: "environment-optional",
    breaks: "AQS-MANIFEST-ELEMENTS",
    how: "It requires only the kinds of element that are compared at runtime.",
    start: () =>
      issuer({
        checkManifestKinds: ({ manifest }) =>
          REQUIRED_KINDS.every(
            (wanted) => wanted === "environment" || manifest.elements.some(({ kind }) => kind === wanted),
          ),
      }),
  },
  {
    name: "resolution-until-completion",
    breaks: "BINDING-RESOLUTION",
    how: "It accepts a resolution that ends as soon as the campaigns have completed.",
    start: () =>
      issuer({
        checkResolutionPeriods: (evaluation, trust) => {
          const end = Math.max(...evaluation.campaigns.map(({ predicate }) => predicate.completedAt));
          checkResolutionPeriods(evaluation, { ...trust, now: end });
        },
      }),
  },
  {
    name: "only-head-is-over",
    breaks: "BINDING-TIME-ORDER",
    how: "It checks that the last campaign has completed, but not the earlier ones.",
    start: () => issuer({ checkCampaignsOver: (evaluation, trust) => checkCampaignsOver(headOnly(evaluation), trust) }),
  },
  {
    name: "unknown-members-not-hashed",
    breaks: "BINDING-DIGEST",
    how: "It reads the assignment into a record of its known members, and hashes that.",
    start: () =>
      issuingBy((bundle, context, ...rest) => {
        const { id, scope } = context.assignment;
        return issueStatement(bundle, { ...context, assignment: { id, scope } }, ...rest);
      }),
  },
  {
    name: "aliases-unchecked",
    breaks: "AQS-MUTABLE-ALIAS",
    how: "It leaves aliases to the verifier.",
    start: () => issuer({ checkAliasesResolved: skipped, checkResolutionPeriods: skipped }),
  },
  {
    name: "campaign-candidate-unchecked",
    breaks: "AQS-CAMPAIGN-BINDS",
    how: "It checks which manifest each result is about, and not which one a campaign is about.",
    start: () => issuer({ checkCampaignCandidates: skipped }),
  },
  {
    name: "only-head-tenant",
    breaks: "AQS-CROSS-TENANT",
    how: "It checks the tenant of the last campaign only.",
    start: () =>
      issuer({ checkCampaignTenants: (evaluation, trust) => checkCampaignTenants(headOnly(evaluation), trust) }),
  },
];
