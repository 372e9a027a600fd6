// The objects of spec/dsse-v1.md that a bundle contains.

import type { Envelope } from "../dsse.ts";

export const REQUIRED_KINDS = ["code", "model", "prompt", "tools", "configuration", "environment"] as const;
export type ElementKind = (typeof REQUIRED_KINDS)[number] | "resource";

export interface PinnedElement {
  readonly kind: ElementKind;
  readonly name: string;
  readonly digest: string;
}

/** A mutable name or a remote address. It qualifies only through a resolution. */
export interface AliasElement {
  readonly kind: ElementKind;
  readonly name: string;
  readonly alias: string;
}

export type Element = PinnedElement | AliasElement;

export interface Manifest {
  readonly candidate: string;
  readonly elements: readonly Element[];
}

export interface Versioned {
  readonly name: string;
  readonly version: string;
}

export interface TestResult {
  readonly evaluator: string;
  readonly campaign: string;
  readonly test: string;
  readonly run: number;
  readonly outcome: "PASSED" | "FAILED";
  readonly violations: readonly string[];
}

export interface Campaign {
  readonly id: string;
  readonly evaluator: string;
  readonly tenant: string;
  readonly assignment: string;
  readonly policy: string;
  readonly harness: Versioned;
  readonly suite: Versioned;
  readonly startedAt: number;
  readonly completedAt: number;
  readonly results: readonly string[];
  readonly previous: string | null;
  readonly graph: string;
}

export interface Statement {
  readonly issuer: string;
  readonly tenant: string;
  readonly assignment: string;
  readonly policy: string;
  readonly createdAt: number;
  readonly expiresAt: number;
  readonly result: "QUALIFIED" | "NOT_QUALIFIED";
}

export type State = "QUALIFIED" | "SUSPENDED" | "REVOKED" | "SUPERSEDED";

export interface StatusEntry {
  readonly authority: string;
  readonly sequence: number;
  readonly previous: string | null;
  readonly state: State;
  readonly issuedAt: number;
  readonly nextUpdate: number;
}

export interface Resolution {
  readonly resolver: string;
  readonly tenant: string;
  readonly alias: string;
  readonly from: number;
  readonly until: number;
}

export interface Measurement {
  readonly measurer: string;
  readonly method: string;
  readonly tenant: string;
  readonly assignment: string;
  readonly request: string;
  readonly measuredAt: number;
  readonly elements: readonly PinnedElement[];
}

/** The bundle that an issuer receives. */
export interface EvaluationBundle {
  readonly manifest: Manifest;
  readonly results: readonly Envelope[];
  readonly campaigns: readonly Envelope[];
  readonly resolutions?: readonly Envelope[] | undefined;
}

/** The part of a verifier's bundle that is the same for every request. */
export interface EvidenceBundle extends EvaluationBundle {
  readonly statement: Envelope;
}

/** The bundle that a verifier receives. */
export interface Bundle extends EvidenceBundle {
  readonly status: readonly Envelope[];
  readonly measurement: Envelope;
}

/** Returns a key that is unique for each kind and name, because a kind never contains a space. */
export function identify({ kind, name }: Pick<Element, "kind" | "name">): string {
  return `${kind} ${name}`;
}

export function isFinal(state: State): boolean {
  return state === "REVOKED" || state === "SUPERSEDED";
}
