import { memoizeByObject } from "../../../../collections.ts";
import { type Envelope, IN_TOTO_STATEMENT, IN_TOTO_TYPE, subject } from "../../../../jose/dsse.ts";
import {
  type Artifact,
  type Bundle,
  type Campaign,
  type Context,
  type LinkedRequest,
  type Manifest,
  ROLES,
  type Statement,
  type SubjectRole,
} from "../../linked-request.ts";
import type { Encoded, Tools } from "../binding.ts";
import { envelope, pinnedParty } from "../tools.ts";

export const TYPE_PREFIX = "urn:agent-conformance:dsse-v1:";

export const SUBJECT_NAMES = {
  manifest: "candidate-manifest",
  head: "evaluation-campaign",
  graph: "qualification-graph",
  other: "benchmark-score",
};

export interface Payload {
  _type: string;
  predicateType: string;
  subject: ReturnType<typeof subject>[];
  predicate: Record<string, unknown>;
}

const prefixed = (hex: string) => `sha256:${hex}`;

const elementOf = (element: Manifest["elements"][number]) =>
  "digest" in element ? { ...element, digest: prefixed(element.digest) } : element;

/** Encodes one request. A byte case overrides a method, and everything that depends on its output changes with it. */
export class Encoder {
  readonly tools: Tools;
  readonly #manifestHash = memoizeByObject((manifest: Manifest): string => this.#hash(this.manifest(manifest)));
  readonly #payloadOf = memoizeByObject((artifact: Artifact): { bytes: Buffer; hash: string } => {
    const bytes = this.serialize(artifact);
    return { bytes, hash: this.tools.sha256(bytes) };
  });

  constructor(tools: Tools) {
    this.tools = tools;
  }

  encode({ bundle, context }: LinkedRequest): Encoded {
    return { bundle: this.bundle(bundle), context: this.context(context) };
  }

  bundle({ manifest, results, campaigns, statement, status, resolutions, measurement, smuggled }: Bundle) {
    const sealAll = (artifacts: readonly Artifact[]) => artifacts.map((artifact) => this.seal(artifact));
    const trust = smuggled && this.context(smuggled);
    return {
      ...(trust && { ...trust, context: trust, trust }),
      manifest: this.manifest(manifest),
      results: sealAll(results),
      campaigns: sealAll(campaigns),
      statement: statement && this.seal(statement),
      status: sealAll(status),
      resolutions: resolutions.length > 0 ? sealAll(resolutions) : undefined,
      measurement: measurement && this.seal(measurement),
    };
  }

  context(context: Context) {
    const { lastSeen, policy } = context;
    const parties = ROLES.map((role) => [role, context[role].map((party) => pinnedParty(party, this.tools))]);
    return {
      ...context,
      ...Object.fromEntries(parties),
      policy: this.policy(policy),
      lastSeen: lastSeen ? { sequence: lastSeen.sequence, digest: this.digestOf(lastSeen) } : null,
    };
  }

  manifest({ candidate, elements }: Manifest): object {
    return { candidate, elements: elements.map(elementOf) };
  }

  policy(policy: Context["policy"]): object {
    const changes = policy.coveredChanges.map(({ from, to, ...rest }) => ({
      ...rest,
      from: prefixed(from),
      to: prefixed(to),
    }));
    return { ...policy, coveredChanges: changes };
  }

  seal(artifact: Artifact): Envelope {
    return envelope(IN_TOTO_TYPE, this.#payloadOf(artifact).bytes, artifact.signatures, this.tools);
  }

  /** The bytes that are signed. */
  serialize(artifact: Artifact): Buffer {
    return Buffer.from(this.tools.canonical(this.payload(artifact)));
  }

  payload(artifact: Artifact): Payload {
    const { extension, mislabelled, type } = artifact;
    return {
      _type: IN_TOTO_STATEMENT,
      predicateType: TYPE_PREFIX + (mislabelled ?? type),
      subject: this.#subjects(artifact),
      predicate: {
        ...this.#predicate(artifact),
        ...(extension && { [extension.name]: extension.value }),
        ...(extension?.critical && { critical: [extension.name] }),
      },
    };
  }

  digestOf(artifact: Artifact): string {
    return prefixed(this.#payloadOf(artifact).hash);
  }

  /** Returns the hash in hex, as it appears in a subject. */
  subjectHash({ manifest, head, graph }: Pick<Statement, "manifest" | "head" | "graph">, role: SubjectRole): string {
    if (role === "manifest") return this.#manifestHash(manifest);
    if (role === "head") return this.#payloadOf(head).hash;
    if (role === "other") return this.tools.sha256(role);
    const digests = (artifacts: readonly Artifact[]) => artifacts.map((artifact) => this.digestOf(artifact));
    return this.#hash({ campaigns: digests(graph), results: digests(graph.flatMap(({ results }) => results)) });
  }

  terms({ tenant, assignment, policy }: Campaign | Statement | Context) {
    return { tenant, assignment: prefixed(this.#hash(assignment)), policy: prefixed(this.#hash(this.policy(policy))) };
  }

  #hash(value: unknown): string {
    return this.tools.sha256(this.tools.canonical(value));
  }

  #subjects(artifact: Artifact): Payload["subject"] {
    switch (artifact.type) {
      case "statement":
        return artifact.subjects.map((role) => subject(SUBJECT_NAMES[role], this.subjectHash(artifact, role)));
      case "status":
        return [subject("qualification-statement", this.#payloadOf(artifact.statement).hash)];
      case "resolution":
        return [subject("resolved", artifact.digest)];
      default:
        return [subject(SUBJECT_NAMES.manifest, this.#manifestHash(artifact.manifest))];
    }
  }

  #predicate(artifact: Artifact): object {
    const link = (previous: Artifact | undefined) => (previous ? this.digestOf(previous) : null);
    switch (artifact.type) {
      case "result": {
        const { evaluator, campaign, test, run, passed, violations } = artifact;
        return { evaluator, campaign, test, run, outcome: passed ? "PASSED" : "FAILED", violations };
      }
      case "campaign": {
        const { id, evaluator, harness, suite, startedAt, completedAt } = artifact;
        const links = { previous: link(artifact.previous), results: artifact.results.map(link) };
        const graph = prefixed(this.#hash(links));
        return { id, evaluator, harness, suite, startedAt, completedAt, ...this.terms(artifact), ...links, graph };
      }
      case "statement": {
        const { issuer, createdAt, expiresAt, result } = artifact;
        return { issuer, createdAt, expiresAt, result, ...this.terms(artifact) };
      }
      case "status": {
        const { authority, sequence, state, issuedAt, nextUpdate } = artifact;
        return { authority, sequence, state, issuedAt, nextUpdate, previous: link(artifact.previous) };
      }
      case "resolution": {
        const { resolver, tenant, alias, from, until } = artifact;
        return { resolver, tenant, alias, from, until };
      }
      case "measurement": {
        const { measurer, method, tenant, measuredAt, elements } = artifact;
        const [assignment, request] = [artifact.assignment, artifact.request].map((value) =>
          prefixed(this.#hash(value)),
        );
        return { measurer, method, tenant, measuredAt, assignment, request, elements: elements.map(elementOf) };
      }
    }
  }
}
