// The draft does not define these types. They are the same as in the suite's adapter protocol.

export interface EvalSet {
  readonly id: string;
  /** An `ni` URI. */
  readonly digest: string;
}

/** The thresholds for one capability. Its runs are summed over the profile's eval sets. */
export interface Criterion {
  readonly capability: string;
  /** From 0 to 1. A rate exactly this high passes. */
  readonly minSuccessRate: number;
  readonly minRuns?: number | undefined;
  /** From 0.5 to 0.999999. With it, the one-sided Clopper-Pearson lower bound must reach `minSuccessRate`. */
  readonly confidence?: number | undefined;
}

/** The conditions under which a configuration may be certified. Only `invariants` may be empty. */
export interface EvaluationProfile {
  /** A URI. */
  readonly id: string;
  /** Dot-separated integers, such as `"2.0"`. */
  readonly version: string;
  readonly capabilities: readonly { readonly id: string; readonly highRisk?: boolean | undefined }[];
  readonly evalSets: readonly EvalSet[];
  readonly environment: string;
  /** Each capability has at least one criterion, and must meet all of its criteria. */
  readonly criteria: readonly Criterion[];
  readonly invariants: readonly string[];
  /** The names of the elements that a manifest must contain. */
  readonly boundElements: readonly string[];
  /** The changes that invalidate certification. */
  readonly invalidatedBy: readonly string[];
  /** The recommended lifetime of a credential, in seconds. */
  readonly lifetime?: number | undefined;
}

/** An Agent Configuration Manifest: an object of plain JSON. */
export type Manifest = Readonly<Record<string, unknown>>;

/** The runs of one eval set for one capability. */
export interface EvaluationResult {
  readonly capability: string;
  readonly evalSet: EvalSet;
  readonly runs: number;
  readonly successes: number;
  /** The invariants that were violated in any run. */
  readonly violations: readonly string[];
}

/** An evaluator's report of which tests it ran, and on which configuration. */
export interface Evaluation {
  readonly profile: { readonly id: string; readonly version: string };
  readonly agentConfigDigest: string;
  readonly environment: string;
  /** Seconds since 1970. */
  readonly completedAt: number;
  readonly results: readonly EvaluationResult[];
}

/** An evaluation, with the profile and the configuration that it refers to. */
export interface Submission {
  readonly profile: EvaluationProfile;
  readonly manifest: Manifest;
  readonly evaluation: Evaluation;
}
