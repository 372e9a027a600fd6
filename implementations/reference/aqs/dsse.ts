// What both bindings take from DSSE and in-toto.

import { object, STRING } from "../validation.ts";
import { digestBytes, serialize } from "./digest.ts";
import { attempt, refuse } from "./errors.ts";
import { requireBoundedJson } from "./limits.ts";
import { requireArgument } from "./values.ts";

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

/** Compares bytes, so it also refuses bad UTF-8, repeated members and lone surrogates. */
export function requireCanonical(path: string, payload: Buffer, body: unknown): void {
  const canonical = attempt(() => Buffer.from(serialize(body)));
  if (!canonical?.equals(payload)) refuse("malformed", `${path}.payload is not in the form of RFC 8785`);
}

const HAS_PAYLOAD = object({ payload: STRING });

/**
 * The digest by which other artifacts name this one, and under which a relying party files `lastSeen`. It verifies
 * nothing. Throws a `TypeError` if there is no `payload`.
 */
export function digestEnvelope(envelope: Envelope): string {
  requireArgument("envelope", envelope, HAS_PAYLOAD);
  return digestBytes(Buffer.from(envelope.payload, "base64"));
}
