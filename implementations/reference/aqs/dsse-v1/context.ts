import type { Suite } from "../keys.ts";
import type { StatusPosition } from "../verification.ts";
import type { ElementKind, Versioned } from "./artifacts.ts";

/** A public JSON Web Key. */
export interface PublicJwk {
  readonly kid: string;
  readonly alg: Suite;
  readonly [member: string]: unknown;
}

export interface Party {
  readonly id: string;
  /** How many different keys must sign. */
  readonly threshold: number;
  readonly keys: readonly PublicJwk[];
}

export interface Assignment {
  readonly id: string;
  readonly scope: readonly { readonly action: string; readonly resource: string }[];
}

export interface ProtectedRequest {
  readonly id: string;
  readonly action: string;
  readonly resource: string;
}

/** A change to one element that needs no new qualification. */
export interface CoveredChange {
  readonly kind: ElementKind;
  readonly name: string;
  readonly from: string;
  readonly to: string;
}

export interface Policy {
  readonly id: string;
  readonly harness: Versioned;
  readonly suite: Versioned;
  readonly requiredTests: readonly string[];
  readonly mustPass: readonly string[];
  readonly minPassPercent: number;
  readonly invariants: readonly string[];
  readonly coveredChanges: readonly CoveredChange[];
}

/** An issuer's trust inputs. Nothing has a default. */
export interface IssuingContext {
  /** Whole seconds since 1970. */
  readonly now: number;
  readonly tenant: string;
  readonly assignment: Assignment;
  readonly policy: Policy;
  readonly suites: readonly Suite[];
  readonly evaluators: readonly Party[];
  readonly resolvers: readonly Party[];
}

/** The trust inputs that decide on an evaluation and its statement. A `Context` or a `GateContext` has them all. */
export interface EvidenceContext extends Omit<IssuingContext, "now"> {
  readonly issuers: readonly Party[];
}

/** A relying party's trust inputs. Nothing has a default. */
export interface Context extends IssuingContext {
  readonly request: ProtectedRequest;
  /** The actions that the relying party knows. */
  readonly vocabulary: readonly string[];
  readonly issuers: readonly Party[];
  readonly statusAuthorities: readonly Party[];
  readonly measurers: readonly Party[];
  readonly measurementMethods: readonly string[];
  readonly maxStatusAge: number;
  readonly maxMeasurementAge: number;
  /** The newest entry of this statement's status that the relying party has seen. */
  readonly lastSeen: StatusPosition | null;
}
