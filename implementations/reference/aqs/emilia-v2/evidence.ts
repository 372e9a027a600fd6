// The types of a bundle after its envelopes have been decoded.
import { digestOfSubject, type Subject } from "../dsse.ts";
import type {
  Bundle,
  InToto,
  Measurement,
  Observation,
  Plan,
  Report,
  Statement,
  StatusEntry,
  TestResult,
} from "./artifacts.ts";

/** The result of checking the signatures on an envelope. */
export interface Signing {
  readonly areKeysKnown: boolean;
  readonly areAllGood: boolean;
  readonly meetsThreshold: boolean;
}

export interface Artifact<Body = unknown> {
  /** Its path in the bundle, such as `test_results[2]`. */
  readonly path: string;
  readonly digest: string;
  readonly body: Body;
  readonly signing: Signing;
}

/** `manifest` and `observation` have their declared types only after they have been validated. */
export interface Evidence {
  readonly manifest: Bundle["candidate_manifest"];
  readonly manifestDigest: string;
  readonly plans: readonly Artifact<InToto<Plan>>[];
  readonly results: readonly Artifact<InToto<TestResult>>[];
  readonly reports: readonly Artifact<InToto<Report>>[];
  readonly statement: Artifact<InToto<Statement>>;
  readonly status: readonly Artifact<StatusEntry>[];
  readonly observation: Observation;
  readonly measurement: Artifact<Measurement>;
  /** Every signed artifact of the bundle. */
  readonly artifacts: readonly Artifact[];
}

/** A plan with its report. `path` and `digest` belong to the report. */
export interface Campaign {
  readonly path: string;
  readonly digest: string;
  readonly plan: Plan;
  readonly report: Report;
}

/** In the order of the plans. */
export function campaignsOf({ plans, reports }: Evidence): Campaign[] {
  return plans.flatMap((plan) =>
    reports
      .filter(({ body }) => body.predicate.campaign_payload_digest === plan.digest)
      .map(({ path, digest, body }) => ({ path, digest, plan: plan.body.predicate, report: body.predicate })),
  );
}

export function subjectAt({ body }: Artifact<InToto<unknown>>, index: number): string {
  return digestOfSubject(body.subject[index] as Subject);
}
