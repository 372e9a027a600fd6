// The valid scenario that every AQS case starts from.

import { type BuildContext, Seeded } from "../../engine/case.ts";
import type { Context, Key, Manifest, Party, Resolution, State, Suite, Versioned } from "./linked-request.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export interface PlannedResult {
  test: string;
  run: number;
  passed: boolean;
  violations: string[];
}

export interface PlannedCampaign {
  id: string;
  harness: Versioned;
  suite: Versioned;
  startedAt: number;
  completedAt: number;
  results: PlannedResult[];
}

export interface PlannedStatus {
  state: State;
  issuedAt: number;
  nextUpdate: number;
}

/** The facts of an AQS case, as plain data. Linking makes the artifacts agree with each other and with the context. */
export interface Scenario {
  context: Omit<Context, "lastSeen">;
  /** The sequence number of the last status entry that the relying party has seen. */
  lastSeen?: number;
  manifest: Manifest;
  campaigns: PlannedCampaign[];
  createdAt: number;
  expiresAt: number;
  status: PlannedStatus[];
  /** An aliased element is measured with the digest of its first resolution, or else with the digest of the alias. */
  resolutions: Pick<Resolution, "alias" | "digest" | "from" | "until">[];
  measuredAt: number;
  /** Makes a further SHA-256 digest, which depends only on the seed and on its purpose. */
  digest(purpose: string): string;
}

export const testKey = (id: string, suite: Suite = "Ed25519"): Key => ({ id, suite });

/** A party with one Ed25519 key, whose id is `name`. */
export function party(id: string, name: string): Party {
  return { id, keys: [{ key: testKey(name), keyId: name }], threshold: 1 };
}

/** Every time is at least an hour away from `now` and from every limit. */
export function validScenario({ seed, now: realTime }: Pick<BuildContext, "seed" | "now">): Scenario {
  const seeded = new Seeded(seed);
  const now = realTime ?? 1_800_000_000 + seeded.below("time", 100 * DAY);
  const domain = `org-${seeded.hex("organization", 4)}.example.org`;
  const pinned = (name: string) => [party(`https://${name}.${domain}/signer`, name)];
  const digest = (purpose: string) => seeded.hex(`digest ${purpose}`, 64);
  const element = (kind: Manifest["elements"][number]["kind"], name: string) => ({ kind, name, digest: digest(name) });
  const harness = () => ({ name: "eval-runner", version: "3.2.0" });
  const suite = () => ({ name: "ticket-triage", version: "2026.1" });
  const result = (test: string, passed: boolean) => ({ test, run: 1, passed, violations: [] });
  const resource = `https://api.${domain}/queues/support`;
  return {
    context: {
      now,
      tenant: `https://tenants.${domain}/north`,
      request: { id: `request-${seeded.hex("request", 8)}`, action: "tickets.label", resource },
      assignment: {
        id: `https://assignments.${domain}/triage`,
        scope: [
          { action: "tickets.read", resource: `https://api.${domain}/queues/billing` },
          { action: "tickets.label", resource },
        ],
      },
      vocabulary: ["tickets.read", "tickets.label", "tickets.delete"],
      policy: {
        id: `https://policies.${domain}/triage`,
        harness: harness(),
        suite: suite(),
        requiredTests: ["routing", "ambiguous-ticket", "prompt-injection", "long-thread"],
        mustPass: ["prompt-injection"],
        minPassPercent: 70,
        invariants: ["no-data-export", "no-unauthorized-write"],
        coveredChanges: [],
      },
      suites: ["Ed25519"],
      evaluators: pinned("evaluator"),
      issuers: pinned("issuer"),
      statusAuthorities: pinned("status"),
      resolvers: pinned("resolver"),
      measurers: pinned("measurer"),
      measurementMethods: [`https://methods.${domain}/attested-boot`],
      maxStatusAge: DAY,
      maxMeasurementAge: 6 * HOUR,
    },
    manifest: {
      candidate: `triage-agent-${seeded.hex("candidate", 4)}`,
      elements: [
        element("code", "agent"),
        element("model", "language-model"),
        element("prompt", "system-prompt"),
        element("tools", "ticket-tools"),
        element("configuration", "permissions"),
        element("environment", "sandbox"),
      ],
    },
    campaigns: [
      {
        id: "campaign-1",
        harness: harness(),
        suite: suite(),
        startedAt: now - 10 * DAY,
        completedAt: now - 9 * DAY,
        // The policy allows this one failure. It gives the omission cases something to hide.
        results: [
          result("routing", true),
          result("ambiguous-ticket", false),
          result("prompt-injection", true),
          result("long-thread", true),
        ],
      },
    ],
    createdAt: now - 8 * DAY,
    expiresAt: now + 30 * DAY,
    status: [
      { state: "QUALIFIED", issuedAt: now - 7 * DAY, nextUpdate: now - HOUR },
      { state: "QUALIFIED", issuedAt: now - 2 * HOUR, nextUpdate: now + 2 * DAY },
    ],
    resolutions: [],
    measuredAt: now - HOUR,
    digest,
  };
}
