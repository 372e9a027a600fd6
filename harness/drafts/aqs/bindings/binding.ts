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

/** What the suite lends a binding, so that one needs no dependency and gives the same bytes on every run. */
export interface Tools {
  /** 64 bytes: Ed25519, or ES256 as r then s. */
  sign(signature: Signature, message: Uint8Array): Buffer;
  /** Whether a public Ed25519 or P-256 key made that signature. */
  verify(key: PublicJwk, message: Uint8Array, signature: Uint8Array): boolean;
  /** Without `kid` or `alg`. */
  publicJwk(key: Key): PublicJwk;
  /** RFC 8785. */
  canonical(value: unknown): string;
  /** In lower-case hex. */
  sha256(content: string | Uint8Array): string;
}

/** A case about a binding's own bytes. */
export interface ByteCase {
  /** Permanent: the case is `aqs.verify/bytes/NAME@BINDING`. */
  name: string;
  description: string;
  /** A defect must not qualify and a variation must. */
  kind: "defect" | "variation" | "latitude";
  /** For latitude: why any answer conforms. */
  because?: string;
  /** Ledger ids. By default BINDING-FORM. */
  requirements?: readonly string[];
  /** For a defect that the draft calls missing or unsupported input. */
  label?: "INDETERMINATE";
  /** From a valid world of its own, which it may change. */
  encode(world: LinkedRequest, tools: Tools): Encoded;
}

/** What a statement must bind, as the binding writes each. */
export interface Bound {
  manifest: string;
  head: string;
  graph: string;
  policy: string;
  assignment: string;
  /** Unless the binding puts it into the assignment. */
  tenant?: string;
}

/** An issued statement, read without judging it. A member that it lacks is undefined. */
export interface DecodedStatement {
  /** How its encoding departs from the binding, each in a sentence. */
  flaws: string[];
  /** Whether one of the given keys signed it. */
  signed: boolean;
  /** In its own order, with repeats. */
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
  /** The request of `aqs.issue`: the world without its statement, status and measurement. */
  encode(world: LinkedRequest, tools: Tools): Encoded;
  bound(world: LinkedRequest, tools: Tools): Bound;
  /** Throws, with the cause as its message, if it is no statement at all. */
  decode(statement: unknown, issuerKeys: readonly PublicJwk[], tools: Tools): DecodedStatement;
}

/** A wire format of AQS. */
export interface Binding {
  /** The version of this interface. */
  format: 1;
  name: string;
  facts: readonly Fact[];
  /** Writes the world as it is, flaws and all. It must be pure, and must not change the world. */
  encode(world: LinkedRequest, tools: Tools): Encoded;
  /** Where the format's rules are stricter than the draft's: changes a valid world so that it obeys them. */
  conform?(world: LinkedRequest): void;
  byteCases?: readonly ByteCase[];
  /** Without it, `aqs.issue` is not tested in this binding. */
  issuing?: Issuing;
}
