// The parts of DSSE and in-toto that both bindings use, and their digests.

import { hash } from "node:crypto";
import canonicalize from "canonicalize";
import { object, STRING } from "../validation.ts";
import { attempt, refuse } from "./errors.ts";
import { requireArgument, requireBoundedJson } from "./input.ts";

export const IN_TOTO_PAYLOAD = "application/vnd.in-toto+json";
export const IN_TOTO_STATEMENT = "https://in-toto.io/Statement/v1";

export interface Signature {
  readonly keyid?: string;
  readonly sig: string;
}

export interface Envelope {
  readonly payloadType: string;
  readonly payload: string;
  readonly signatures: readonly Signature[];
}

/** DSSE's pre-authentication encoding: the bytes that are signed. */
export function pae(payloadType: string, payload: Uint8Array): Buffer {
  const prefix = `DSSEv1 ${Buffer.byteLength(payloadType)} ${payloadType} ${payload.length} `;
  return Buffer.concat([Buffer.from(prefix), payload]);
}

export function parsePayload(path: string, payload: Buffer): unknown {
  const body: unknown = attempt(() => JSON.parse(payload.toString()));
  if (body === undefined) refuse("malformed", `${path}.payload is not JSON`);
  requireBoundedJson(`${path}.payload`, body);
  return body;
}

/** Compares bytes, so it also refuses invalid UTF-8, duplicate keys and lone surrogates. */
export function requireCanonical(path: string, payload: Buffer, body: unknown): void {
  const canonical = attempt(() => Buffer.from(serialize(body)));
  if (!canonical?.equals(payload)) refuse("malformed", `${path}.payload is not canonical JSON (RFC 8785)`);
}

const HAS_PAYLOAD = object({ payload: STRING });

/**
 * Returns the digest by which other artifacts refer to this one, and under which a relying party stores `lastSeen`. It
 * verifies nothing. Throws a `TypeError` if there is no `payload`.
 */
export function digestEnvelope(envelope: Envelope): string {
  requireArgument("envelope", envelope, HAS_PAYLOAD);
  return digestBytes(Buffer.from(envelope.payload, "base64"));
}

const PREFIX = "sha256:";

/** An in-toto resource descriptor. */
export interface Subject {
  readonly name: string;
  readonly digest: { readonly sha256: string };
}

export function digestBytes(content: Uint8Array | string): string {
  return PREFIX + hash("sha256", content, "hex");
}

/** Serializes a value as RFC 8785 specifies. The value must be plain JSON. */
export function serialize(value: unknown): string {
  // A parsed payload is already sorted, and JSON.stringify is several times faster. But JSON.stringify escapes a lone
  // surrogate, so such a value goes to canonicalize, which throws.
  const text = isSorted(value) ? JSON.stringify(value) : undefined;
  return text === undefined || text.includes("\\ud") ? (canonicalize(value) as string) : text;
}

function isSorted(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isSorted);
  const areNamesSorted = Object.keys(value).every(
    (name, index, names) => index === 0 || (names[index - 1] as string) < name,
  );
  return areNamesSorted && Object.values(value).every(isSorted);
}

export function digestJson(value: unknown): string {
  return digestBytes(serialize(value));
}

export function toSubject(name: string, digest: string): Subject {
  return { name, digest: { sha256: digest.slice(PREFIX.length) } };
}

export function digestOfSubject({ digest }: Subject): string {
  return PREFIX + digest.sha256;
}
