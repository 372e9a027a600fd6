import type {
  Artifact,
  Campaign,
  ElementKind,
  Manifest,
  Measurement,
  Statement,
  StatusEntry,
  TestResult,
} from "../../linked-request.ts";
import { DAY, HOUR } from "../../scenario.ts";
import type { Tools } from "../binding.ts";
import {
  ascending,
  assignmentDigest,
  digestOf,
  graphDigest,
  type Members,
  PROFILE_MARKER,
  resource,
  rfc3339,
  type TrustRole,
} from "./format.ts";
import { challengesOf, closureOf, type Outcome, type Scheme } from "./outcomes.ts";

type Element = Manifest["elements"][number];

const ofKind = (elements: readonly Element[], kind: ElementKind) => elements.filter((element) => element.kind === kind);

/** The name is hashed too, so that renaming is detected. An alias is written as it is, so it is not a valid digest. */
function digestsOf(elements: readonly Element[], tools: Tools): string[] {
  return ascending(elements.map((element) => ("digest" in element ? digestOf(element, tools) : element.alias)));
}

/** For a member that contains one digest. If there is no element of that kind, the member is missing. */
function digestOfKind(elements: readonly Element[], kind: ElementKind, tools: Tools): string | undefined {
  const all = ofKind(elements, kind);
  const aliased = all.find((element) => "alias" in element);
  if (aliased) return aliased.alias;
  return all.length > 0 ? digestOf(digestsOf(all, tools), tools) : undefined;
}

function modelOf(element: Element) {
  const names = { provider: "models.example.org", identity: element.name };
  return "digest" in element
    ? { ...names, version: "1", artifact_digest: `sha256:${element.digest}`, pinning_strength: "IMMUTABLE_DIGEST" }
    : { ...names, version: element.alias, artifact_digest: null, pinning_strength: "MUTABLE_ALIAS" };
}

/** The format has room for one model. The least pinned one is used, and any others become dependencies. */
export function staticOf(elements: readonly Element[], tools: Tools) {
  const rank = (element: Element) => `${"alias" in element ? 0 : 1}${element.name}`;
  const [model, ...otherModels] = ofKind(elements, "model").sort((a, b) => (rank(a) < rank(b) ? -1 : 1));
  return {
    code_digests: digestsOf(ofKind(elements, "code"), tools),
    dependency_digests: digestsOf([...ofKind(elements, "resource"), ...otherModels], tools),
    prompt_template_digests: digestsOf(ofKind(elements, "prompt"), tools),
    tool_definition_digests: digestsOf(ofKind(elements, "tools"), tools),
    effective_permissions_digest: digestOfKind(elements, "configuration", tools),
    retrieval_configuration_digest: digestOf("no retrieval", tools),
    builder_orchestrator_digest: digestOf("no orchestrator", tools),
    model: model && modelOf(model),
  };
}

export type Static = ReturnType<typeof staticOf>;

/** This format cannot resolve an alias, so a measurement repeats it. A digest instead would be a second defect. */
function measuredElements({ manifest, elements }: Measurement): Element[] {
  const aliases = manifest.elements.filter((element) => "alias" in element);
  return elements.map(
    (element) => aliases.find(({ kind, name }) => kind === element.kind && name === element.name) ?? element,
  );
}

/** A payload without its type label. One with no subject has no in-toto wrapper. */
export interface Content {
  subject?: ReturnType<typeof resource>[];
  members: Members;
}

/** The digests that a statement's graph digest covers. */
export type Graph = Record<"campaigns" | "results" | "evidence", string[]>;

/** What a payload needs to know about the rest of the bundle. */
export interface Links {
  tools: Tools;
  scheme: Scheme;
  digest(role: TrustRole, artifact: Artifact): string;
  manifestDigest(manifest: Manifest): string;
  campaignOf(result: TestResult): Campaign | undefined;
  outcomes(listed: Outcome[]): Outcome[];
  graph(usual: Graph): Graph;
}

/** An evaluation attestation that is offered as a statement is encoded as the campaign's evidence. */
export const roleAsStatement = ({ type }: Statement | Campaign): TrustRole =>
  type === "statement" ? "qualification_statement" : "agent_evidence";

const about = (manifest: Manifest, links: Links) => [resource("candidate-manifest", links.manifestDigest(manifest))];

function termsOf(artifact: Campaign | Statement, { tools, manifestDigest }: Links) {
  return {
    candidate_manifest_digest: manifestDigest(artifact.manifest),
    assignment_digest: assignmentDigest(artifact, tools),
    qualification_policy_digest: digestOf(artifact.policy, tools),
  };
}

function setupOf({ manifest, evaluator }: Campaign | TestResult, campaign: Campaign | undefined, tools: Tools) {
  return {
    environment_digest: digestOfKind(manifest.elements, "environment", tools),
    evaluator_configuration_digest: digestOf({ evaluator, suite: campaign?.suite }, tools),
    harness_digest: digestOf({ harness: campaign?.harness }, tools),
  };
}

function challenges(campaign: Campaign, { digest, scheme, tools }: Links) {
  return challengesOf(campaign, (result) => digest("test_result", result), scheme, tools);
}

function result(result: TestResult, links: Links): Content {
  const { manifest, campaign, test, run, passed, violations } = result;
  const setup = setupOf(result, links.campaignOf(result), links.tools);
  const members = {
    result: passed ? "PASSED" : "FAILED",
    configuration: [
      ...(setup.environment_digest ? [resource("environment", setup.environment_digest)] : []),
      resource("evaluator-configuration", setup.evaluator_configuration_digest),
      resource("harness", setup.harness_digest),
    ],
    // Only this name distinguishes one result from another.
    [passed ? "passedTests" : "failedTests"]: [`${campaign}/${test}/${run}`],
    ...(violations.length > 0 && { warnedTests: ascending([...new Set(violations)]) }),
  };
  return { subject: about(manifest, links), members };
}

function plan(campaign: Campaign, links: Links): Content {
  const { id, manifest, previous, startedAt, completedAt } = campaign;
  const members = {
    campaign_id: id,
    ...termsOf(campaign, links),
    ...setupOf(campaign, campaign, links.tools),
    ...challenges(campaign, links).plan,
    ...{ planned_batches: 1, maximum_batches: 1, attempt_ceiling: 1 },
    not_before: rfc3339(startedAt - HOUR),
    not_after: rfc3339(completedAt + HOUR),
    predecessor_campaign_payload_digest: previous ? links.digest("campaign", previous) : null,
  };
  return { subject: about(manifest, links), members };
}

const outcomesOf = (campaign: Campaign, links: Links) => links.outcomes(challenges(campaign, links).outcomes);

function evidence(campaign: Campaign, links: Links): Content {
  const members = {
    campaign_payload_digest: links.digest("campaign", campaign),
    ...termsOf(campaign, links),
    ...closureOf(outcomesOf(campaign, links), links.tools),
    measurements: [],
    started_at: rfc3339(campaign.startedAt),
    completed_at: rfc3339(campaign.completedAt),
  };
  return { subject: about(campaign.manifest, links), members };
}

function statement(statement: Statement, links: Links): Content {
  const { head, graph, issuer, createdAt } = statement;
  const terms = termsOf(statement, links);
  const digests = (role: TrustRole) => graph.map((campaign) => links.digest(role, campaign));
  const cited = graph
    .flatMap((campaign) => outcomesOf(campaign, links))
    .flatMap((outcome) => outcome.test_result_payload_digest ?? []);
  const covered = links.graph({ campaigns: digests("campaign"), results: cited, evidence: digests("agent_evidence") });
  const wholeGraph = graphDigest(covered.campaigns, covered.results, covered.evidence, links.tools);
  const subjects = {
    manifest: resource("candidate-manifest", terms.candidate_manifest_digest),
    head: resource("evaluation-campaign", links.digest("campaign", head)),
    graph: resource("qualification-graph", wholeGraph),
    other: resource("benchmark-score", digestOf("other", links.tools)),
  };
  const policies = [
    resource("assignment", terms.assignment_digest),
    resource("qualification-policy", terms.qualification_policy_digest),
  ];
  return {
    subject: statement.subjects.map((role) => subjects[role]),
    members: { verifier: { id: issuer, policies }, timeCreated: rfc3339(createdAt), properties: [PROFILE_MARKER] },
  };
}

function status({ statement, authority, sequence, previous, state, issuedAt, nextUpdate }: StatusEntry, links: Links) {
  const members = {
    authority_id: authority,
    qualification_statement_payload_digest: links.digest(roleAsStatement(statement), statement),
    ...termsOf(statement, links),
    status: state === "SUPERSEDED" ? "EXPIRED" : state,
    sequence,
    previous_status_payload_digest: previous ? links.digest("qualification_status", previous) : null,
    issued_at: rfc3339(issuedAt),
    next_update: rfc3339(nextUpdate),
    // Long after `next_update`, so that it has no effect. The authority sets it, and it is not the statement's expiry.
    valid_until: rfc3339(nextUpdate + 365 * DAY),
  };
  return { members };
}

function measurement(measurement: Measurement, { tools, manifestDigest }: Links): Content {
  const { manifest, measurer, method, request, measuredAt } = measurement;
  const running: Static = staticOf(measuredElements(measurement), tools);
  const members = {
    measurement_id: "measurement-1",
    authority_id: measurer,
    measurement_mechanism_digest: digestOf(method, tools),
    candidate_manifest_digest: manifestDigest(manifest),
    assignment_digest: assignmentDigest(measurement, tools),
    protected_request_digest: digestOf(request, tools),
    dynamic_retrieval_root: digestOf("retrieved", tools),
    memory_state_snapshot_digest: digestOf("memory", tools),
    user_input_digest: digestOf("input", tools),
    measured_at: rfc3339(measuredAt),
    candidate_influence_cutoff: rfc3339(measuredAt),
    remains_in_execution_path: false,
    static: running,
  };
  return { members };
}

/** A campaign is written twice, as its plan and as its evidence, and the role says which. */
export function contentOf(role: TrustRole, artifact: Artifact, links: Links): Content {
  switch (artifact.type) {
    case "result":
      return result(artifact, links);
    case "campaign":
      return (role === "campaign" ? plan : evidence)(artifact, links);
    case "statement":
      return statement(artifact, links);
    case "status":
      return status(artifact, links);
    case "measurement":
      return measurement(artifact, links);
    case "resolution":
      throw new Error("emilia-v2 has no resolutions");
  }
}
