// Evidence of authority: a DSSE envelope in which an authority allows one exact action. The format is this project's
// own, and is specified in spec/gate-features.md.
import * as v from "valibot";
import { ANYTHING, array, type Members, object, oneOf, STRING, TEXT } from "../../validation.ts";
import { type Envelope, pae, parsePayload, requireCanonical, serialize } from "../dsse.ts";
import { TIME } from "../dsse-v1/forms.ts";
import { decodeBase64, examineEnvelope, SIGNATURE_RULES, type SignatureRules } from "../dsse-v1/signature-checks.ts";
import { readSigner, type Signer, signPayload } from "../dsse-v1/signer.ts";
import type { PinnedParty } from "../dsse-v1/trust.ts";
import { refuse } from "../errors.ts";
import { LIMITS, plainJson, requireArgument, requireBoundedJson, requireShape } from "../input.ts";
import type { Action, Authorization } from "./types.ts";

export const AUTHORITY_PAYLOAD = "application/vnd.agent-conformance.authority+json";

export interface AuthorityInput extends Authorization {
  /** Whole seconds since 1970. */
  readonly expiresAt: number;
}

export interface AuthorityClaims extends AuthorityInput {
  readonly authority: string;
}

export const ACTION: Members<Action> = { tenant: TEXT, id: TEXT, action: TEXT, resource: TEXT };

const INPUT: Members<AuthorityInput> = { ...ACTION, caid: v.optional(STRING), expiresAt: TIME };
const CLAIMS = object({ ...INPUT, authority: TEXT } satisfies Members<AuthorityClaims>);
const ENVELOPE = object({
  payloadType: oneOf(AUTHORITY_PAYLOAD),
  payload: STRING,
  signatures: array(ANYTHING, 0, LIMITS.signaturesPerEnvelope),
});

/** Signs evidence that `signer` allows one exact action. Throws a `TypeError` for an invalid argument. */
export function signAuthorityEvidence(input: AuthorityInput, signer: Signer): Envelope {
  const { caid, ...members } = requireArgument("input", input, object(INPUT));
  const ready = readSigner(signer);
  const claims = { ...members, ...(caid !== undefined && { caid }), authority: ready.id };
  requireArgument("input", claims, plainJson(CLAIMS));
  return signPayload(Buffer.from(serialize(claims)), ready, AUTHORITY_PAYLOAD);
}

/** Returns what a pinned authority has signed, whatever the action and the time. Otherwise it throws an `AqsError`. */
export function openAuthorityEvidence(
  evidence: unknown,
  authorities: ReadonlyMap<string, PinnedParty>,
  rules: SignatureRules = SIGNATURE_RULES,
): AuthorityClaims {
  requireBoundedJson("evidence", evidence);
  requireShape("evidence", evidence, ENVELOPE);
  const envelope = evidence as Envelope;
  const payload = decodeBase64(envelope.payload) ?? refuse("malformed", "evidence.payload is not base64");
  const claims = parsePayload("evidence", payload) as AuthorityClaims;
  requireCanonical("evidence", payload, claims);
  requireShape("evidence.payload", claims, CLAIMS);
  const party = authorities.get(claims.authority) ?? refuse("signer_untrusted", "The authority is not pinned");
  const { countedKeys } = examineEnvelope(rules, envelope, pae(AUTHORITY_PAYLOAD, payload), party);
  if (countedKeys < party.threshold) refuse("threshold_not_met", "Too few of the authority's keys have signed");
  return claims;
}
