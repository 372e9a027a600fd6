// The types of a bundle after its envelopes have been decoded.
import { digestJson, digestOfSubject, type Envelope, type Subject } from "../dsse.ts";
import type { Campaign, Manifest, Measurement, Resolution, Statement, StatusEntry, TestResult } from "./artifacts.ts";
import type { Form } from "./forms.ts";
import type { PinnedParty } from "./trust.ts";

/** `body` has its declared type only after FORM_CHECKS have passed. */
export interface Decoded<Predicate = unknown> {
  /** Its path in the bundle, such as `results[2]`. */
  readonly path: string;
  readonly form: Form;
  readonly envelope: Envelope;
  readonly payload: Buffer;
  readonly body: {
    readonly _type: string;
    readonly predicateType: string;
    readonly subject: readonly Subject[];
    readonly predicate: Predicate;
  };
}

/** The result of checking the signatures on an envelope. */
export interface Signing {
  /** The pinned party that the artifact names as its signer, if there is one. */
  readonly party: PinnedParty | undefined;
  /** Whether the envelope has signatures, and all of them name keys that the party does not have. */
  readonly isByOtherKeys: boolean;
  readonly hasGoodSignature: boolean;
  /** How many keys count towards the threshold. */
  readonly countedKeys: number;
}

export interface Artifact<Predicate = unknown> {
  readonly path: string;
  readonly digest: string;
  readonly subject: readonly Subject[];
  readonly predicate: Predicate;
  readonly signing: Signing;
}

/** The decoded bundle of an issuer. `manifest` has its declared type only once `checkManifestShape` has passed. */
export interface Evaluation {
  readonly manifest: Manifest;
  readonly manifestDigest: string;
  readonly results: readonly Artifact<TestResult>[];
  readonly campaigns: readonly Artifact<Campaign>[];
  readonly resolutions: readonly Artifact<Resolution>[];
  /** Every signed artifact of the bundle. */
  readonly artifacts: readonly Artifact[];
}

/** The part of a verifier's bundle that is the same for every request. */
export interface Qualification extends Evaluation {
  readonly statement: Artifact<Statement>;
}

/** The decoded bundle of a verifier. */
export interface Evidence extends Qualification {
  readonly status: readonly Artifact<StatusEntry>[];
  readonly measurement: Artifact<Measurement>;
}

export function subjectOf({ subject }: Pick<Artifact, "subject">, name: string): string | undefined {
  const found = subject.find((candidate) => candidate.name === name);
  return found && digestOfSubject(found);
}

export function campaignGraph({ previous, results }: Pick<Campaign, "previous" | "results">): string {
  return digestJson({ previous, results });
}

export function qualificationGraph({ campaigns, results }: Evaluation): string {
  const digests = (artifacts: readonly Artifact[]) => artifacts.map(({ digest }) => digest);
  return digestJson({ campaigns: digests(campaigns), results: digests(results) });
}
