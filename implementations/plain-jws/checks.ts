// The draft's checks for plain-jws, kept as short as possible. This is an example, not a library.
import { createHash, createPublicKey, type JsonWebKey, verify } from "node:crypto";
import canonicalize from "canonicalize";
import type { Context, Manifest } from "../../harness/api/binding.ts";
import type { Jws } from "./binding.ts";

// biome-ignore lint/suspicious/noExplicitAny: a member of the wrong shape throws, and a throw is INDETERMINATE
export type Claims = Record<string, any>;

export interface Input {
  bundle: Record<"results" | "campaigns" | "status", Jws[]> &
    Record<"statement" | "measurement", Jws> & { manifest: Manifest };
  context: Omit<Context, "lastSeen"> & { lastSeen?: { sequence: number; digest: string } };
}

export class NotQualified extends Error {}

export const hash = (value: unknown) =>
  createHash("sha256")
    .update(canonicalize(value) ?? "")
    .digest("hex");
export const same = (one: unknown, other: unknown) => hash(one) === hash(other);

export function need(condition: unknown, what: string, Refusal: new (why: string) => Error = Error): asserts condition {
  if (!condition) throw new Refusal(what);
}

const SIGNERS = {
  result: ["evaluators", "evaluator"],
  campaign: ["evaluators", "evaluator"],
  statement: ["issuers", "issuer"],
  status: ["statusAuthorities", "authority"],
  measurement: ["measurers", "measurer"],
} as const;

export function open({ payload, signatures }: Jws, type: keyof typeof SIGNERS, { context }: Input): Claims {
  const claims = JSON.parse(Buffer.from(payload, "base64url").toString());
  need(claims.type === type && !claims.extension?.critical, `a ${type} of a known kind`);
  const [role, signer] = SIGNERS[type];
  const party = context[role].find(({ id }) => id === claims[signer]);
  const signers = party?.keys.filter((jwk) => {
    const key = createPublicKey({ key: jwk as unknown as JsonWebKey, format: "jwk" });
    return signatures.some((one) =>
      verify(null, Buffer.from(`${one.protected}.${payload}`), key, Buffer.from(one.signature, "base64url")),
    );
  });
  need(party && new Set(signers?.map(hash)).size >= party.threshold, `the ${type}'s signers`, NotQualified);
  return claims;
}

export function needTerms({ tenant, assignment, manifest }: Claims, { bundle, context }: Input): void {
  const expected = [context.tenant, hash(context.assignment), hash(bundle.manifest)];
  need(same([tenant, assignment, manifest], expected), "the tenant, assignment and candidate", NotQualified);
}

/** What a verifier and an issuer both check. Returns the subjects that a statement about this evidence must have. */
export function checkEvidence(input: Input, completedBy: number) {
  const { manifest } = input.bundle;
  const { policy } = input.context;
  const results = input.bundle.results.map((jws) => open(jws, "result", input));
  const campaigns = input.bundle.campaigns.map((jws) => open(jws, "campaign", input));
  const links = campaigns.map(hash);
  const listed = campaigns.flatMap((campaign) => campaign.results);
  need(same(results.map(hash).sort(), listed.toSorted()) && new Set(listed).size === listed.length, "each result once");
  need(
    campaigns.length > 0 && campaigns.every(({ previous = null }, at) => previous === (links[at - 1] ?? null)),
    "linked campaigns",
  );
  const pinned = new Set(manifest.elements.map((element) => "digest" in element && element.kind));
  const kinds = ["code", "model", "prompt", "tools", "configuration", "environment"] as const;
  need(!pinned.has(false) && kinds.every((kind) => pinned.has(kind)), "a pinned element of every kind");
  need(
    results.every((result) => result.manifest === hash(manifest)),
    "results of this candidate",
    NotQualified,
  );
  for (const campaign of campaigns) {
    needTerms(campaign, input);
    need(
      same([campaign.policy, campaign.harness, campaign.suite], [hash(policy), policy.harness, policy.suite]),
      "the policy",
      NotQualified,
    );
    need(campaign.startedAt <= campaign.completedAt && campaign.completedAt <= completedBy, "a completed campaign");
  }
  const failed = results.filter(({ passed }) => !passed);
  const broken = results.flatMap(({ violations }) => violations).some((name) => policy.invariants.includes(name));
  const rateIsMet = (results.length - failed.length) * 100 >= policy.minPassPercent * results.length;
  need(
    rateIsMet && !broken && !failed.some(({ test }) => policy.mustPass.includes(test)),
    "the policy's predicates",
    NotQualified,
  );
  const run = new Set(results.map(({ test }) => test));
  need(
    run.size > 0 && [...policy.requiredTests, ...policy.mustPass].every((test) => run.has(test)),
    "the required tests",
  );
  const subjects = { manifest: hash(manifest), head: links.at(-1), graph: hash(links) };
  return Object.entries(subjects).map(([role, digest]) => ({ role, digest }));
}
