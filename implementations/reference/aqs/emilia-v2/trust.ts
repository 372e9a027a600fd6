// Validates a context and converts it to the form that the checks use. An invalid context is a TypeError.
import { createPublicKey } from "node:crypto";
import * as v from "valibot";
import { isObject } from "../../json.ts";
import { array, COUNT, FUNCTION, integer, type Members, oneOf, strictObject } from "../../validation.ts";
import { areDistinct, DIGEST, requireArgument } from "../input.ts";
import { keyImporter, type PublicKey } from "../keys.ts";
import { PINNING_STRENGTHS } from "./artifacts.ts";
import { type EmiliaContext, type EmiliaOptions, ROLES, type TrustPolicy } from "./context.ts";
import { decodeStrictly, KEYID, parseTime, TEXT, TIME } from "./values.ts";

export interface Trust extends Omit<EmiliaContext, "now">, EmiliaOptions {
  /** In milliseconds. */
  readonly now: number;
}

const SPKI_BYTES = 44;
const MAX_KEY_BYTES = 8192;

export const importKey = keyImporter((encoded) => {
  if (encoded.includes("-----BEGIN")) return createPublicKey(encoded);
  const key = decodeStrictly(encoded, "base64url");
  if (key?.length !== SPKI_BYTES) throw new TypeError("The key is not an Ed25519 SubjectPublicKeyInfo");
  return createPublicKey({ key, format: "der", type: "spki" });
});

function isKey(value: unknown): boolean {
  return (
    typeof value === "string" && Buffer.byteLength(value) <= MAX_KEY_BYTES && importKey(value)?.suite === "Ed25519"
  );
}

const KEYIDS = array(KEYID, 1, 256);
// Not `v.record`, which skips ids such as "constructor".
const KEYS = v.pipe(
  v.custom<TrustPolicy["keys"]>(
    (keys) => isObject(keys) && v.is(KEYIDS, Object.keys(keys)) && Object.values(keys).every(isKey),
    "must map 1 to 256 ids to Ed25519 keys",
  ),
  v.check(
    (keys) => areDistinct(Object.values(keys).map((key) => (importKey(key) as PublicKey).material)),
    "must not have duplicate keys",
  ),
);

const TRUST_POLICY = v.pipe(
  strictObject({
    keys: KEYS,
    accepted_keyids: v.pipe(
      KEYIDS,
      v.check((ids) => areDistinct(ids), "must not have duplicate ids"),
    ),
    threshold: integer(1, 8),
  }),
  v.check(
    ({ keys, accepted_keyids: ids, threshold }) =>
      ids.length >= threshold && ids.every((id) => Object.hasOwn(keys, id)),
    "must accept only the ids of its keys, and at least as many as its threshold",
  ),
);

const CONTEXT = strictObject({
  now: TIME,
  expected_candidate_manifest_digest: DIGEST,
  expected_assignment_digest: DIGEST,
  expected_qualification_policy_digest: DIGEST,
  expected_protected_request_digest: DIGEST,
  expected_runtime_measurement_authority_id: TEXT,
  expected_runtime_measurement_mechanism_digest: DIGEST,
  expected_status_authority_id: TEXT,
  minimum_status_sequence: COUNT,
  max_status_observation_age_seconds: COUNT,
  max_runtime_measurement_age_seconds: COUNT,
  minimum_model_pinning_strength: oneOf(...PINNING_STRENGTHS),
  trust: strictObject(Object.fromEntries(ROLES.map((role) => [role, TRUST_POLICY]))),
} satisfies Members<EmiliaContext>);

const OPTIONS = strictObject({ policy: v.optional(FUNCTION) });

export function readContext(context: EmiliaContext, options: EmiliaOptions): Trust {
  requireArgument("context", context, CONTEXT);
  requireArgument("options", options, OPTIONS);
  return { ...context, now: parseTime(context.now), policy: options.policy };
}
