import { canonicalize, digestBytes } from "./canonical.ts";
import { statementShape } from "./model.ts";
import { need } from "./refusal.ts";
import { type Fields, isObject, type Members, record } from "./shape.ts";
import type { Signed } from "./signature.ts";

export const PAYLOAD_TYPE = "application/vnd.in-toto+json";
export const PREDICATE_PREFIX = "urn:agent-conformance:dsse-v1:";

export interface Kind<M extends Members = Members> {
  type: string;
  subjects: string[];
  members: M;
}

export interface Artifact<K extends Kind> extends Signed {
  digest: string;
  subjects: Map<string, string>;
  predicate: Fields<K["members"]>;
}

function decodeBase64(value: unknown): Buffer | undefined {
  if (typeof value !== "string" || !/^[A-Za-z0-9+/_-]*={0,2}$/.test(value)) return undefined;
  const complete = value.endsWith("=") ? value.length % 4 === 0 : value.length % 4 !== 1;
  return complete ? Buffer.from(value, "base64") : undefined;
}

export function preAuthenticationEncoding(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

function parsePayload(payload: Buffer): unknown {
  const parsed: unknown = JSON.parse(payload.toString("utf8"));
  need(payload.equals(Buffer.from(canonicalize(parsed))), "a payload is not canonical");
  return parsed;
}

/** Decodes an envelope and checks its form. It does not check the signatures. */
export function readArtifact<K extends Kind>(envelope: unknown, kind: K): Artifact<K> {
  need(isObject(envelope), `a ${kind.type} is missing`);
  need(envelope.payloadType === PAYLOAD_TYPE, "a payload type is unknown");
  need(Array.isArray(envelope.signatures), "an envelope has no signatures");
  const payload = decodeBase64(envelope.payload);
  need(payload, "a payload is not base64");
  const body = parsePayload(payload);
  need(statementShape(body), "a payload is not an in-toto statement");
  need(body.predicateType === PREDICATE_PREFIX + kind.type, `an envelope is not a ${kind.type}`);

  const { predicate, subject } = body;
  const understood = (predicate.critical ?? []).every((name) => Object.hasOwn(kind.members, name));
  need(understood, "a critical member is unknown");
  need(record(kind.members)(predicate), `a ${kind.type} is malformed`);

  const subjects = new Map(subject.map(({ name, digest }) => [name, `sha256:${digest.sha256}`]));
  const exact = subject.length === kind.subjects.length && kind.subjects.every((name) => subjects.has(name));
  need(exact, `a ${kind.type} has the wrong subjects`);

  return {
    digest: digestBytes(payload),
    subjects,
    predicate: predicate as Fields<K["members"]>,
    signedBytes: preAuthenticationEncoding(payload),
    signatures: envelope.signatures.flatMap((entry) => decodeBase64(entry?.sig) ?? []),
  };
}

export function readArtifacts<K extends Kind>(envelopes: unknown, kind: K): Artifact<K>[] {
  need(Array.isArray(envelopes), `the list of each ${kind.type} is missing`);
  return envelopes.map((envelope) => readArtifact(envelope, kind));
}
