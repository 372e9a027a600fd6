import { createPrivateKey, type JsonWebKey, KeyObject } from "node:crypto";
import * as v from "valibot";
import { allows } from "../../jwk.ts";
import { array, object, TEXT } from "../../validation.ts";
import { type Envelope, IN_TOTO_PAYLOAD, IN_TOTO_STATEMENT, pae, serialize, toSubject } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { LIMITS, plainJson, requireArgument } from "../input.ts";
import { type Key, signBytes, suiteOf } from "../keys.ts";
import type { Form } from "./forms.ts";

/** A private JSON Web Key. It is imported on every call. */
export interface PrivateJwk {
  readonly kid?: string | undefined;
  readonly alg?: string | undefined;
  readonly [member: string]: unknown;
}

/** An Ed25519 or P-256 key, which decides the suite. It is a `TypeError` if `use` or `key_ops` forbids signing. */
export type SigningKey = PrivateJwk | { readonly kid?: string | undefined; readonly key: KeyObject };

/** A signing party: the `id` by which contexts pin it, and one key for each signature. */
export interface Signer {
  readonly id: string;
  readonly keys: readonly SigningKey[];
}

export interface ReadySigner {
  readonly id: string;
  readonly keys: readonly (Key & { readonly kid: string | undefined })[];
}

/** An in-toto Statement before it is signed. `subjects` maps names to digests. */
export interface UnsignedArtifact<Predicate> {
  readonly form: Form<Predicate>;
  readonly subjects: Readonly<Record<string, string>>;
  readonly predicate: Predicate;
}

const SIGNER = object({ id: TEXT, keys: array(object({ kid: v.optional(TEXT) }), 1, LIMITS.signaturesPerEnvelope) });

export function readSigner(signer: Signer): ReadySigner {
  requireArgument("signer", signer, SIGNER);
  return { id: signer.id, keys: signer.keys.map((key, index) => readKey(`signer.keys[${index}]`, key)) };
}

function readKey(name: string, given: SigningKey): ReadySigner["keys"][number] {
  // Node's own error is dropped, since it may quote the key.
  const importJwk = () => createPrivateKey({ key: given as JsonWebKey, format: "jwk" });
  const key = given.key instanceof KeyObject ? given.key : attempt(importJwk);
  const suite = key?.type === "private" ? suiteOf(key) : undefined;
  if (!key || !suite) throw new TypeError(`${name} must be a private Ed25519 or P-256 key`);
  const { alg = suite } = given as PrivateJwk;
  if (alg !== suite) throw new TypeError(`${name}.alg must be ${suite}`);
  if (!allows(given, "sign")) throw new TypeError(`${name} has a "use" or "key_ops" that forbids signing`);
  return { key, suite, kid: given.kid };
}

/** Prevents signing a predicate that every verifier would refuse as malformed. */
export function requirePredicate<Predicate>(name: string, form: Form<Predicate>, predicate: Predicate): void {
  requireArgument(name, predicate, plainJson(form.predicate));
}

export function signArtifact<Predicate>(
  { form, subjects, predicate }: UnsignedArtifact<Predicate>,
  signer: ReadySigner,
): Envelope {
  const subject = Object.entries(subjects).map(([name, digest]) => toSubject(name, digest));
  const body = { _type: IN_TOTO_STATEMENT, predicateType: form.predicateType, subject, predicate };
  return signPayload(Buffer.from(serialize(body)), signer);
}

export function signPayload(payload: Buffer, { keys }: ReadySigner, payloadType = IN_TOTO_PAYLOAD): Envelope {
  const message = pae(payloadType, payload);
  const signatures = keys.map((key) => {
    // Node imports a P-256 key whose `d` is too long, and fails only when it signs.
    const sig = attempt(() => signBytes(message, key).toString("base64"));
    if (!sig) throw new TypeError("signer has a key that cannot sign");
    return key.kid === undefined ? { sig } : { keyid: key.kid, sig };
  });
  return { payloadType, payload: payload.toString("base64"), signatures };
}
