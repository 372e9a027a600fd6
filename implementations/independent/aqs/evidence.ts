import { digestOf } from "./canonical.ts";
import { type Artifact, readArtifacts } from "./envelope.ts";
import {
  CAMPAIGN,
  type Element,
  type IssuerContext,
  manifestShape,
  type Policy,
  REQUIRED_KINDS,
  RESOLUTION,
  RESULT,
} from "./model.ts";
import { demand, need } from "./refusal.ts";
import { distinct, isObject } from "./shape.ts";
import { isAccepted } from "./signature.ts";

export interface Evidence {
  manifest: unknown;
  results: Artifact<typeof RESULT>[];
  campaigns: Artifact<typeof CAMPAIGN>[];
  head: Artifact<typeof CAMPAIGN>;
  resolutions: Artifact<typeof RESOLUTION>[];
}

type Bound = { predicate: { tenant: string; assignment: string; policy: string } };
type Versioned = { name: string; version: string };

export function readEvidence(bundle: Record<string, unknown>): Evidence {
  need(isObject(bundle.manifest), "the manifest is missing");
  const results = readArtifacts(bundle.results, RESULT);
  const campaigns = readArtifacts(bundle.campaigns, CAMPAIGN);
  const resolutions = bundle.resolutions === undefined ? [] : readArtifacts(bundle.resolutions, RESOLUTION);
  const head = campaigns.at(-1);
  need(head, "there is no campaign");
  return { manifest: bundle.manifest, results, campaigns, head, resolutions };
}

export function isEvidenceAccepted(evidence: Evidence, { evaluators, resolvers, suites }: IssuerContext): boolean {
  const evaluated = [...evidence.results, ...evidence.campaigns];
  return (
    evaluated.every((item) => isAccepted(item, item.predicate.evaluator, evaluators, suites)) &&
    evidence.resolutions.every((item) => isAccepted(item, item.predicate.resolver, resolvers, suites))
  );
}

export function checkGraph({ campaigns, results }: Evidence): void {
  need(
    distinct(campaigns, ({ predicate }) => predicate.id),
    "two campaigns share an id",
  );
  let previous: string | null = null;
  let offset = 0;
  for (const { predicate: campaign, digest } of campaigns) {
    need(campaign.previous === previous, "a campaign does not follow the one before it");
    need(campaign.graph === digestOf({ previous, results: campaign.results }), "a campaign's graph is wrong");
    need(campaign.startedAt <= campaign.completedAt, "a campaign completes before it starts");
    const own = results.slice(offset, offset + campaign.results.length);
    const listed = campaign.results.every((expected, index) => own[index]?.digest === expected);
    need(listed, "the results are not those that a campaign lists");
    for (const { predicate: result } of own) {
      need(result.campaign === campaign.id, "a result is of another campaign");
      need(result.evaluator === campaign.evaluator, "a result is from another evaluator");
    }
    need(
      distinct(own, ({ predicate }) => `${predicate.run}/${predicate.test}`),
      "a run is counted twice",
    );
    previous = digest;
    offset += own.length;
  }
  need(offset === results.length, "a result belongs to no campaign");
}

export function graphDigest({ campaigns, results }: Evidence): string {
  return digestOf({ campaigns: campaigns.map(({ digest }) => digest), results: results.map(({ digest }) => digest) });
}

function resolveAlias(alias: string, evidence: Evidence, now: number): string {
  const resolutions = evidence.resolutions.filter(({ predicate }) => predicate.alias === alias);
  const [digest, ...others] = new Set(resolutions.map(({ subjects }) => subjects.get("resolved")));
  need(digest, "an alias is not resolved");
  need(others.length === 0, "the resolutions of an alias disagree");
  const start = evidence.campaigns.reduce((time, { predicate }) => Math.min(time, predicate.startedAt), Infinity);
  const covered = resolutions.some(({ predicate }) => predicate.from <= start && now < predicate.until);
  need(covered, "no resolution lasts from the evaluation until now");
  return digest;
}

/** Checks that everything is about the manifest, and returns its elements with each alias resolved. */
export function identifyCandidate(
  evidence: Evidence,
  others: { subjects: Map<string, string> }[],
  now: number,
): Element[] {
  const { manifest } = evidence;
  need(manifestShape(manifest), "the manifest is malformed");
  const kinds = new Set(manifest.elements.map(({ kind }) => kind));
  need(
    REQUIRED_KINDS.every((kind) => kinds.has(kind)),
    "the manifest lacks a kind of element",
  );
  const candidate = digestOf(manifest);
  for (const { subjects } of [...evidence.results, ...evidence.campaigns, ...others]) {
    demand(subjects.get("candidate-manifest") === candidate, "an artifact is about another candidate");
  }
  return manifest.elements.map((element) => ({
    kind: element.kind,
    name: element.name,
    digest: element.alias === undefined ? element.digest : resolveAlias(element.alias, evidence, now),
  }));
}

export function checkBindings(evidence: Evidence, others: Bound[], context: IssuerContext): void {
  const assignment = digestOf(context.assignment);
  const policy = digestOf(context.policy);
  for (const { predicate } of [...evidence.campaigns, ...others]) {
    demand(predicate.tenant === context.tenant, "the evidence is for another tenant");
    demand(predicate.assignment === assignment, "the evidence is for another assignment");
    demand(predicate.policy === policy, "the evidence is for another policy");
  }
  for (const resolution of evidence.resolutions) {
    demand(resolution.predicate.tenant === context.tenant, "a resolution is for another tenant");
  }
}

const sameVersion = (a: Versioned, b: Versioned) => a.name === b.name && a.version === b.version;

export function replayPolicy(evidence: Evidence, policy: Policy): void {
  const results = evidence.results.map(({ predicate }) => predicate);
  const failed = results.filter(({ outcome }) => outcome === "FAILED");
  const passed = results.length - failed.length;
  demand(!failed.some(({ test }) => policy.mustPass.includes(test)), "a test that must pass has failed");
  demand(passed * 100 >= policy.minPassPercent * results.length, "the pass rate is too low");
  const violations = new Set(results.flatMap((result) => result.violations));
  demand(!policy.invariants.some((invariant) => violations.has(invariant)), "an invariant was violated");
  for (const { predicate } of evidence.campaigns) {
    demand(sameVersion(predicate.harness, policy.harness), "a campaign used another harness");
    demand(sameVersion(predicate.suite, policy.suite), "a campaign used another suite");
  }
  const tests = new Set(results.map(({ test }) => test));
  const required = [...policy.requiredTests, ...policy.mustPass];
  need(
    required.every((test) => tests.has(test)),
    "a required test has no result",
  );
}

export function completedBy({ campaigns }: Evidence, time: number): boolean {
  return campaigns.every(({ predicate }) => predicate.completedAt <= time);
}
