import type { Key, LinkedRequest, Signature } from "../linked-request.ts";
import type { Fact } from "./facts.ts";

/** The two members of a request, in a binding's form. */
export interface Encoded {
  bundle: unknown;
  context: unknown;
}

export interface PublicJwk {
  kty: string;
  [member: string]: unknown;
}

/** Helpers that the suite gives a binding, so that it needs no dependencies and writes the same bytes on every run. */
export interface Tools {
  /** Returns 64 bytes: an Ed25519 signature, or an ES256 signature as r followed by s. */
  sign(signature: Signature, message: Uint8Array): Buffer;
  /** Checks a signature against a public Ed25519 or P-256 key. */
  verify(key: PublicJwk, message: Uint8Array, signature: Uint8Array): boolean;
  /** The public key, without `kid` or `alg`. */
  publicJwk(key: Key): PublicJwk;
  /** Serializes a value according to RFC 8785. */
  canonical(value: unknown): string;
  /** Returns the hash in lowercase hex. */
  sha256(content: string | Uint8Array): string;
}

/** A case that tests the encoding of one binding. */
export interface ByteCase {
  /**
   * Part of the case's id, `aqs.verify/bytes/NAME@BINDING`, so it must never change. It has the same characters as a
   * binding's name, and `valid` is reserved.
   */
  name: string;
  description: string;
  /** A defect must not qualify, and a variation must. For `latitude`, any answer conforms. */
  kind: "defect" | "variation" | "latitude";
  /** For `latitude`: why any answer conforms. */
  because?: string;
  /** Requirement ids. The default is BINDING-FORM. */
  requirements?: readonly string[];
  /** For a defect that the draft calls missing or unsupported input. */
  label?: "INDETERMINATE";
  /** For a case close to a time limit: the seconds between them. A declared leeway may then allow any answer. */
  edge?: number;
  /** Receives its own valid linked request, and may modify it. */
  encode(linked: LinkedRequest, tools: Tools): Encoded;
}

/** The values that a statement must bind, as the binding writes them. */
export interface Bound {
  manifest: string;
  head: string;
  graph: string;
  policy: string;
  assignment: string;
  /** Absent if the binding includes the tenant in the assignment. */
  tenant?: string;
}

/** An issued statement, decoded but not checked. A missing member is undefined. */
export interface DecodedStatement {
  /** One sentence for each way in which its encoding violates the binding. */
  flaws: string[];
  /** Whether one of the given keys signed it. */
  signed: boolean;
  /** In the statement's order, including duplicates. */
  subjects: { role: "manifest" | "head" | "graph" | "other"; digest: unknown }[];
  policy: unknown;
  assignment: unknown;
  tenant?: unknown;
  issuer: unknown;
  /** In seconds since 1970. */
  createdAt: unknown;
  expiresAt: unknown;
  result: unknown;
}

export interface Issuing {
  /** Encodes the request for `aqs.issue`, which leaves out the statement, status and measurement. */
  encode(linked: LinkedRequest, tools: Tools): Encoded;
  bound(linked: LinkedRequest, tools: Tools): Bound;
  /** If the value is not a statement at all, throws an error whose message says why. */
  decode(statement: unknown, issuerKeys: readonly PublicJwk[], tools: Tools): DecodedStatement;
}

/** A wire format of AQS. */
export interface Binding {
  /** The version of this interface. */
  format: 1;
  /** What an adapter lists in `bindings`, and the end of each case's id. Only letters, digits, `.`, `_` and `-`. */
  name: string;
  /** What the format can carry. */
  facts: readonly Fact[];
  /** Encodes the request as it is, including any defects. It must be pure, and must not modify its argument. */
  encode(linked: LinkedRequest, tools: Tools): Encoded;
  /** If the format has stricter rules than the draft, this makes a valid request follow them, before any defect. */
  conform?(linked: LinkedRequest): void;
  byteCases?: readonly ByteCase[];
  /** Without it, `aqs.issue` is not tested in this binding. */
  issuing?: Issuing;
}
