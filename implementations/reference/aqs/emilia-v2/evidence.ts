// A bundle once its envelopes are open.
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

/** What the signatures on an envelope come to. */
export interface Signing {
  readonly areKeysKnown: boolean;
  readonly areAllGood: boolean;
  readonly meetsThreshold: boolean;
}

export interface Artifact<Body = unknown> {
  /** Where the bundle has it, such as `test_results[2]`. */
  readonly path: string;
  readonly digest: string;
  readonly body: Body;
  readonly signing: Signing;
}

/** `manifest` and `observation` have their declared types only once their checks of shape have passed. */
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

/** A plan with its report, which `path` and `digest` are of. */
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
