import { type BuildContext, Seeded } from "../../../engine/case.ts";
import { niName } from "../../../jose/ni.ts";
import type { Algorithm } from "../../../protocol/names.ts";
import type { Profile } from "../messages.ts";
import { DAY, validScenario } from "../verify/scenario.ts";

export type Manifest = Record<string, unknown>;

/** A profile, a configuration, and an evaluation of the one under the other that passes. */
export interface IssueScenario {
  now: number;
  agent: string;
  audience: string;
  algorithm?: Algorithm;
  /** Unless it is registered, its `id` is a stem, which the request completes from the profile's content. */
  profile: Profile;
  /** A hosted issuer's profiles, of which `profile` is one. */
  registry?: readonly Profile[];
  manifest: Manifest;
  completedAt: number;
  /** How each capability did on each eval set. With a registry, the criteria decide that instead. */
  tally: { runs: number; successes: number };
  /** The capabilities that a step has made fail, where the rest of the request is sound. */
  failed: string[];
  /** For steps that need further digests and secrets. */
  seeded: Seeded;
}

/** One low-risk capability, judged by its observed rate on one eval set. The names are those of the verifier's world. */
function ownScenario({ seed, now: realTime, algorithm, alsoTrusted }: BuildContext): IssueScenario {
  const { now, agent, trust, require, credential } = validScenario(
    { seed, now: realTime, algorithm, alsoTrusted },
    "issue",
  );
  const seeded = new Seeded(seed);
  const beside = (service: string, path: string) =>
    require.profile.replace("//profiles.", `//${service}.`).replace(/[^/]+$/, path);
  return {
    now,
    agent,
    audience: trust.audience,
    profile: {
      id: require.profile,
      version: credential.version,
      capabilities: [{ id: require.capability, highRisk: false }],
      evalSets: [{ id: beside("evals", "logs-core"), digest: niName(seeded.bytes("eval set")) }],
      environment: beside("environments", "sandbox"),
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

/** With the suite's own profile, or with one of a hosted issuer's and a manifest of just its bound elements. */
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
    // An issuer may take an evaluation that is older than the lifetime for stale.
    completedAt: Math.max(own.completedAt, now - Math.floor(lifetime / 2)),
  };
}
