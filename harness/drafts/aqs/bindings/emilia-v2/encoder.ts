import { IN_TOTO_STATEMENT } from "../../../../jose/dsse.ts";
import type {
  Artifact,
  Bundle,
  Campaign,
  Context,
  LinkedRequest,
  Manifest,
  Party,
  TestResult,
} from "../../linked-request.ts";
import type { Tools } from "../binding.ts";
import {
  assignmentDigest,
  digestOf,
  digestOfBytes,
  type Members,
  publicKeyText,
  rfc3339,
  seal,
  type TrustRole,
  TYPE_LABELS,
} from "./format.ts";
import { commitmentSet, type Outcome, type Scheme } from "./outcomes.ts";
import { type Content, contentOf, type Graph, type Links, roleAsStatement, staticOf } from "./payloads.ts";

interface TrustPolicy {
  keys: Record<string, string>;
  accepted_keyids: string[];
  threshold: number;
}

function trustOf(context: Context, tools: Tools): Record<TrustRole, TrustPolicy> {
  const policyOf = (parties: readonly Party[]): TrustPolicy => {
    const pinned = parties.flatMap(({ keys }) => keys);
    return {
      keys: Object.fromEntries(pinned.map(({ key, keyId }) => [keyId, publicKeyText(key, tools)])),
      accepted_keyids: pinned.filter(({ key }) => context.suites.includes(key.suite)).map(({ keyId }) => keyId),
      threshold: parties[0]?.threshold ?? 1,
    };
  };
  return {
    campaign: policyOf(context.evaluators),
    test_result: policyOf(context.evaluators),
    agent_evidence: policyOf(context.evaluators),
    qualification_statement: policyOf(context.issuers),
    qualification_status: policyOf(context.statusAuthorities),
    runtime_measurement: policyOf(context.measurers),
  };
}

/** A linked request does not pin a candidate, so the context expects the manifest that is presented. */
function contextOf(context: Context, manifestDigest: string, tools: Tools) {
  const [method] = context.measurementMethods;
  return {
    now: rfc3339(context.now),
    expected_candidate_manifest_digest: manifestDigest,
    expected_assignment_digest: assignmentDigest(context, tools),
    expected_qualification_policy_digest: digestOf(context.policy, tools),
    expected_protected_request_digest: digestOf(context.request, tools),
    expected_runtime_measurement_authority_id: context.measurers[0]?.id,
    expected_runtime_measurement_mechanism_digest: method && digestOf(method, tools),
    expected_status_authority_id: context.statusAuthorities[0]?.id,
    minimum_status_sequence: context.lastSeen?.sequence ?? 0,
    max_status_observation_age_seconds: context.maxStatusAge,
    max_runtime_measurement_age_seconds: context.maxMeasurementAge,
    minimum_model_pinning_strength: "IMMUTABLE_DIGEST",
    trust: trustOf(context, tools),
  };
}

/** Hooks for byte cases. Whatever depends on an edited value changes with it, as if every party had signed again. */
export interface Edits {
  scheme?: Scheme;
  manifest?(manifest: Members): void;
  outcomes?(listed: Outcome[]): Outcome[];
  /** `presented` has the digests of the bundle's results. */
  graph?(usual: Graph, presented: string[]): Graph;
  /** Edits the predicate, or the whole payload if it has no predicate. */
  members?: Partial<Record<TrustRole, (members: Members, artifact: Artifact) => void>>;
  /** Turns the canonical text into the bytes that are signed. */
  text?: Partial<Record<TrustRole, (canonical: string) => string | Buffer>>;
}

function payloadOf(role: TrustRole, { mislabelled, extension }: Artifact, { subject, members }: Content): Members {
  const label = mislabelled === "unknown" ? "https://types.example.org/unknown/v1" : TYPE_LABELS[mislabelled ?? role];
  const predicate = {
    ...members,
    ...(extension && { [extension.name]: extension.value }),
    ...(extension?.critical && { critical: [extension.name] }),
  };
  return subject
    ? { _type: IN_TOTO_STATEMENT, subject, predicateType: label, predicate }
    : { profile: label, ...predicate };
}

/** A result does not say under which harness it ran. Its campaign does, even one that is no longer in the bundle. */
function campaignFinder({ campaigns, statement }: Bundle): (result: TestResult) => Campaign | undefined {
  const known = [...campaigns, ...(statement?.type === "statement" ? statement.graph : [])];
  return (result) => known.find(({ id }) => id === result.campaign) ?? known[0];
}

function cached<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

export function encode({ bundle, context }: LinkedRequest, tools: Tools, edits: Edits = {}) {
  const manifests = new Map<Manifest, string>();
  const payloads = new Map<TrustRole, Map<Artifact, Buffer>>();

  const manifestOf = ({ candidate, elements }: Manifest): Members => {
    const written = { profile: "EP-CANDIDATE-MANIFEST-v1", candidate_id: candidate, static: staticOf(elements, tools) };
    edits.manifest?.(written);
    return written;
  };
  const serialize = (role: TrustRole, artifact: Artifact): Buffer => {
    const content = contentOf(role, artifact, links);
    edits.members?.[role]?.(content.members, artifact);
    const text = tools.canonical(payloadOf(role, artifact, content));
    return Buffer.from(edits.text?.[role]?.(text) ?? text);
  };
  const bytesOf = (role: TrustRole, artifact: Artifact): Buffer => {
    const ofRole = cached(payloads, role, () => new Map<Artifact, Buffer>());
    return cached(ofRole, artifact, () => serialize(role, artifact));
  };
  const links: Links = {
    tools,
    scheme: edits.scheme ?? commitmentSet,
    digest: (role, artifact) => digestOfBytes(bytesOf(role, artifact), tools),
    manifestDigest: (manifest) => cached(manifests, manifest, () => digestOf(manifestOf(manifest), tools)),
    campaignOf: campaignFinder(bundle),
    outcomes: edits.outcomes ?? ((listed) => listed),
    graph: (usual) =>
      edits.graph?.(
        usual,
        bundle.results.map((result) => links.digest("test_result", result)),
      ) ?? usual,
  };
  const sealed = (role: TrustRole) => (artifact: Artifact) =>
    seal(role, bytesOf(role, artifact), artifact.signatures, tools);

  const { manifest, campaigns, results, statement, status, measurement, smuggled } = bundle;
  const contextFor = (trusted: LinkedRequest["context"]) => contextOf(trusted, links.manifestDigest(manifest), tools);
  const smuggledContext = smuggled && contextFor(smuggled);
  const head = status.at(-1);
  return {
    bundle: {
      ...(smuggledContext && { ...smuggledContext, context: smuggledContext }),
      candidate_manifest: manifestOf(manifest),
      campaigns: campaigns.map(sealed("campaign")),
      test_results: results.map(sealed("test_result")),
      agent_evaluation_evidence: campaigns.map(sealed("agent_evidence")),
      qualification_statement: statement && sealed(roleAsStatement(statement))(statement),
      qualification_status_chain: status.map(sealed("qualification_status")),
      // Dated when the entry was issued, so that the observation is as old as the status.
      qualification_status_observation: head && {
        authority_id: head.authority,
        head_payload_digest: links.digest("qualification_status", head),
        sequence: head.sequence,
        observed_at: rfc3339(head.issuedAt),
      },
      runtime_measurement: measurement && sealed("runtime_measurement")(measurement),
    },
    context: contextFor(context),
  };
}

export type Written = ReturnType<typeof encode>;
