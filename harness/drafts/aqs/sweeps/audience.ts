// What differs between a sweep for verifiers and the same sweep for issuers.
import { Seeded } from "../../../engine/case.ts";
import type { Artifact } from "../linked-request.ts";

/** A JSON document that is canonicalized and hashed. */
export type Place = Artifact["type"] | "manifest" | "policy" | "assignment" | "request";

export interface Audience {
  issues: boolean;
  /** The requirement of a valid case. */
  valid: string;
  /** The documents that its requests have. */
  places: readonly Place[];
  /** The requirement of a defect, given the one that a verifier would break. */
  cites(requirement: string): string;
}

const EVIDENCE = ["manifest", "policy", "assignment", "result", "campaign", "resolution"] as const;

export const VERIFIER: Audience = {
  issues: false,
  valid: "SUITE-QUALIFY-VALID",
  places: [...EVIDENCE, "request", "statement", "status", "measurement"],
  cites: (requirement) => requirement,
};

const SHARED = ["AQS-MUTABLE-ALIAS", "AQS-PIN-EVALUATORS", "AQS-CROSS-TENANT"];

export const ISSUER: Audience = {
  issues: true,
  valid: "SUITE-ISSUE-STATEMENT",
  places: EVIDENCE,
  cites: (requirement) =>
    requirement.startsWith("BINDING-") || SHARED.includes(requirement) ? requirement : "AQS-ISSUE-ONLY-SATISFIED",
};

/** Some of the items, for a cross product that is too large. The choice decides ids, so it depends on `key` alone. */
export function sample<T>(items: readonly T[], count: number, key: string): T[] {
  const start = new Seeded("sample").below(key, items.length);
  return [...items.slice(start), ...items.slice(0, start)].slice(0, count);
}
