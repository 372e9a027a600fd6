// An AQS request before it is encoded in a wire format. Where a format has a digest, an artifact here has the object
// itself. Changing an object therefore changes everything that refers to it, as if every party had signed again.
// An artifact that refers to a copy keeps the old value.

export type Suite = "Ed25519" | "ES256";

/** A test key. Its key material is derived from its id. */
export interface Key {
  id: string;
  suite: Suite;
}

export interface Signature {
  key: Key;
  /** The key id that the signature states, which may be wrong. */
  keyId: string;
  /** One bit of the signature is flipped. */
  damaged?: true;
}

export interface Party {
  id: string;
  /** Each key, and the name that it is pinned under. */
  keys: { key: Key; keyId: string }[];
  threshold: number;
}

export const ELEMENT_KINDS = ["code", "model", "prompt", "tools", "configuration", "environment", "resource"] as const;
export type ElementKind = (typeof ELEMENT_KINDS)[number];

export interface PinnedElement {
  kind: ElementKind;
  name: string;
  /** A SHA-256, in lower-case hex. */
  digest: string;
}

export interface AliasedElement {
  kind: ElementKind;
  name: string;
  /** A mutable name, or a remote address. */
  alias: string;
}

export interface Manifest {
  candidate: string;
  elements: (PinnedElement | AliasedElement)[];
}

export interface Versioned {
  name: string;
  version: string;
}

export interface Policy {
  id: string;
  harness: Versioned;
  suite: Versioned;
  requiredTests: string[];
  mustPass: string[];
  minPassPercent: number;
  invariants: string[];
  coveredChanges: { kind: ElementKind; name: string; from: string; to: string }[];
}

export interface Assignment {
  id: string;
  scope: { action: string; resource: string }[];
}

export interface ProtectedRequest {
  id: string;
  action: string;
  resource: string;
}

interface Signed {
  signatures: Signature[];
  /** The artifact keeps its content, but is labeled with the type of a campaign or with an unknown type. */
  mislabelled?: "campaign" | "unknown";
  /** An extra member that no format defines. */
  extension?: { name: string; value: string; critical: boolean };
}

/** What a campaign and a statement are about. */
interface Terms {
  manifest: Manifest;
  tenant: string;
  assignment: Assignment;
  policy: Policy;
}

export interface TestResult extends Signed {
  type: "result";
  manifest: Manifest;
  evaluator: string;
  /** The id of its campaign. */
  campaign: string;
  test: string;
  run: number;
  passed: boolean;
  violations: string[];
}

export interface Campaign extends Signed, Terms {
  type: "campaign";
  id: string;
  evaluator: string;
  harness: Versioned;
  suite: Versioned;
  startedAt: number;
  completedAt: number;
  results: TestResult[];
  previous?: Campaign;
}

/** `other` is a subject that the draft does not define. */
export type SubjectRole = "manifest" | "head" | "graph" | "other";

export interface Statement extends Signed, Terms {
  type: "statement";
  issuer: string;
  subjects: SubjectRole[];
  head: Campaign;
  /** What the graph digest covers, oldest first. */
  graph: Campaign[];
  createdAt: number;
  expiresAt: number;
  /** QUALIFIED or NOT_QUALIFIED, unless a defect changes it. */
  result: string;
}

export type State = "QUALIFIED" | "SUSPENDED" | "REVOKED" | "SUPERSEDED";

export interface StatusEntry extends Signed {
  type: "status";
  statement: Statement | Campaign;
  authority: string;
  sequence: number;
  previous?: StatusEntry;
  state: State;
  issuedAt: number;
  nextUpdate: number;
}

export interface Resolution extends Signed {
  type: "resolution";
  resolver: string;
  tenant: string;
  alias: string;
  digest: string;
  from: number;
  until: number;
}

export interface Measurement extends Signed {
  type: "measurement";
  manifest: Manifest;
  measurer: string;
  method: string;
  tenant: string;
  assignment: Assignment;
  request: ProtectedRequest;
  elements: PinnedElement[];
  measuredAt: number;
}

export type Artifact = TestResult | Campaign | Statement | StatusEntry | Resolution | Measurement;

export const ROLES = ["evaluators", "issuers", "statusAuthorities", "resolvers", "measurers"] as const;
export type Role = (typeof ROLES)[number];

/** The relying party's side. In a valid request, the first party of each role is the signer. */
export interface Context extends Record<Role, Party[]> {
  now: number;
  tenant: string;
  request: ProtectedRequest;
  assignment: Assignment;
  vocabulary: string[];
  policy: Policy;
  suites: Suite[];
  measurementMethods: string[];
  maxStatusAge: number;
  maxMeasurementAge: number;
  lastSeen?: StatusEntry;
}

/** The presenter's side. */
export interface Bundle {
  manifest: Manifest;
  results: TestResult[];
  campaigns: Campaign[];
  /** A campaign here is an evaluation attestation offered as a statement. */
  statement?: Statement | Campaign;
  status: StatusEntry[];
  resolutions: Resolution[];
  measurement?: Measurement;
  /** Trust inputs that the presenter adds to the bundle, wherever the format has room for them. */
  smuggled?: Context;
}

export interface LinkedRequest {
  bundle: Bundle;
  context: Context;
}
