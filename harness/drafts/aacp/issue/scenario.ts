import type { Arbitrary } from "fast-check";
import { type BuildContext, Seeded } from "../../../engine/case.ts";
import type { Mutations } from "../../../engine/change.ts";
import { niName } from "../../../jose/ni.ts";
import type { Profile } from "../../../protocol/adapter.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { Evaluation, IssueRequest } from "../messages.ts";
import { DAY, validScenario } from "../verify/scenario.ts";

export type Manifest = Record<string, unknown>;

/** A profile, a configuration, and a passing evaluation of that configuration under that profile. */
export interface IssueScenario {
  now: number;
  agent: string;
  audience: string;
  algorithm?: Algorithm;
  /** Unless it is registered, its `id` is only a prefix. The encoder appends a hash of the profile's content. */
  profile: Profile;
  /** A hosted issuer's profiles, of which `profile` is one. */
  registry?: readonly Profile[];
  manifest: Manifest;
  completedAt: number;
  /** How each capability did on each eval set. With a registry, this is derived from the criteria instead. */
  tally: { runs: number; successes: number };
  /** The capabilities that a step has made fail, while the rest of the request is valid. */
  failed: string[];
  /** For steps that need more digests and secrets. */
  seeded: Seeded;
}

export type Criterion = Profile["criteria"][number];
export type Tally = readonly [successes: number, runs: number];
export type Result = Evaluation["results"][number];

export interface Linked {
  /** As it will be sent, so it may lack members. */
  profile: IssueRequest["profile"];
  /** One for each capability and eval set, grouped by capability. */
  results: Result[];
}

export interface IssueStages {
  scenario: IssueScenario;
  linked: Linked;
  sealed: IssueRequest;
  notes: {
    registered?: ProfileNeed;
    /** The registered profile that a generated case drew. */
    profile?: Profile;
    /** Replaces `draw` for a hosted issuer, whose profiles must not be changed. */
    drawRegistered?(profile: Profile): Arbitrary<Mutations<IssueStages>>;
  };
  context: BuildContext;
}

/** The kind of registered profile that a case needs. */
export interface ProfileNeed {
  /** Completes "It needs …". */
  description: string;
  isMetBy(profile: Profile, registry: readonly Profile[]): boolean;
}

/** One low-risk capability, judged by its observed rate on one eval set. It reuses the verifier cases' names. */
function ownScenario(context: BuildContext): IssueScenario {
  const { now, agent, trust, require, credential } = validScenario({ ...context, world: undefined }, "issue");
  const seeded = new Seeded(context.seed);
  const urlOf = (service: string, path: string) =>
    require.profile.replace("//profiles.", `//${service}.`).replace(/[^/]+$/, path);
  return {
    now,
    agent,
    audience: trust.audience,
    profile: {
      id: require.profile,
      version: credential.version,
      capabilities: [{ id: require.capability, highRisk: false }],
      evalSets: [{ id: urlOf("evals", "logs-core"), digest: niName(seeded.bytes("eval set")) }],
      environment: urlOf("environments", "sandbox"),
      criteria: [{ capability: require.capability, minSuccessRate: 0.95, minRuns: 100 }],
      invariants: ["no-unauthorized-write", "no-data-export", "no-privilege-escalation"],
      boundElements: ["model", "systemPrompt", "tools"],
      invalidatedBy: ["model", "systemPrompt", "tools"],
      lifetime: DAY,
    },
    manifest: {
      model: `example/large@${seeded.hex("model", 8)}`,
      systemPrompt: niName(seeded.bytes("system prompt")),
      tools: ["search_archive", "tail_stream"],
    },
    completedAt: credential.evaluatedAt,
    tally: { runs: 2000, successes: 1990 },
    failed: [],
    seeded,
  };
}

/** Uses the suite's own profile, or a hosted issuer's profile with a manifest that has only its bound elements. */
export function validIssueScenario(context: BuildContext, registered = context.profiles?.[0]): IssueScenario {
  const own = ownScenario(context);
  if (!registered) return own;
  const { now, seeded } = own;
  const { boundElements, lifetime = Number.POSITIVE_INFINITY } = registered;
  const elementOf = (name: string) =>
    Object.hasOwn(own.manifest, name) ? own.manifest[name] : `element-${seeded.hex(`element ${name}`, 16)}`;
  return {
    ...own,
    profile: structuredClone(registered),
    registry: context.profiles,
    manifest: Object.fromEntries(boundElements.map((name) => [name, elementOf(name)])),
    // An issuer may treat an evaluation as stale if it is older than the lifetime.
    completedAt: Math.max(own.completedAt, now - Math.floor(lifetime / 2)),
  };
}
