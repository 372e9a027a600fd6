// Validates a context and converts it to the form that the checks use. An invalid context is a TypeError.
import { createPublicKey } from "node:crypto";
import * as v from "valibot";
import { allows } from "../../jwk.ts";
import { array, COUNT, integer, type Members, object, oneOf, type Schema, TEXT, TEXTS } from "../../validation.ts";
import { digestJson } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { areDistinct, DIGEST, plainJson, requireArgument } from "../input.ts";
import { keyImporter, type PublicKey, SUITES } from "../keys.ts";
import type { Context, EvidenceContext, IssuingContext, Party, Policy, PublicJwk } from "./context.ts";
import { KIND, type Role, TIME, VERSIONED } from "./forms.ts";

export interface PinnedKey extends PublicKey {
  readonly kid: string;
}

export interface PinnedParty {
  readonly threshold: number;
  readonly keys: readonly PinnedKey[];
}

/** What an evaluation is checked against, apart from the time. */
export interface Terms extends Omit<IssuingContext, "now"> {
  readonly assignmentDigest: string;
  readonly policyDigest: string;
  readonly parties: Readonly<Partial<Record<Role, ReadonlyMap<string, PinnedParty>>>>;
}

export interface IssuingTrust extends Terms, IssuingContext {}

export interface Trust extends IssuingTrust, Context {
  readonly requestDigest: string;
}

const importJwk = keyImporter((json) => createPublicKey({ key: JSON.parse(json), format: "jwk" }));

function importKey({ kty, crv, x, y }: PublicJwk): PublicKey | undefined {
  return attempt(() => importJwk(JSON.stringify({ kty, crv, x, y })));
}

const SUITE = oneOf(...SUITES);
const JWK = object({ kid: TEXT, alg: SUITE });
const PARTIES = v.pipe(
  array(object({ id: TEXT, threshold: integer(1), keys: array(JWK) })),
  v.check((parties) => areDistinct(parties.map(({ id }) => id)), "must not have duplicate ids"),
);

export const REQUEST = plainJson(object({ id: TEXT, action: TEXT, resource: TEXT }));
export const ASSIGNMENT = plainJson(object({ id: TEXT, scope: array(object({ action: TEXT, resource: TEXT })) }));
export const POLICY = plainJson(
  object({
    id: TEXT,
    harness: VERSIONED,
    suite: VERSIONED,
    requiredTests: TEXTS,
    mustPass: TEXTS,
    minPassPercent: integer(0, 100),
    invariants: TEXTS,
    coveredChanges: array(object({ kind: KIND, name: TEXT, from: DIGEST, to: DIGEST })),
  } satisfies Members<Policy>),
);

const TERMS: Members<Omit<IssuingContext, "now">> = {
  tenant: TEXT,
  assignment: ASSIGNMENT,
  policy: POLICY,
  suites: array(SUITE),
  evaluators: PARTIES,
  resolvers: PARTIES,
};
const ISSUING_CONTEXT = object({ now: TIME, ...TERMS } satisfies Members<IssuingContext>);
const EVIDENCE_CONTEXT = object({ ...TERMS, issuers: PARTIES } satisfies Members<EvidenceContext>);
const CONTEXT = object({
  now: TIME,
  ...TERMS,
  request: REQUEST,
  vocabulary: TEXTS,
  issuers: PARTIES,
  statusAuthorities: PARTIES,
  measurers: PARTIES,
  measurementMethods: TEXTS,
  maxStatusAge: COUNT,
  maxMeasurementAge: COUNT,
  lastSeen: v.nullable(object({ sequence: COUNT, digest: DIGEST })),
} satisfies Members<Context>);

export function readIssuingContext(context: IssuingContext): IssuingTrust {
  return read(context, ISSUING_CONTEXT, ["evaluators", "resolvers"]);
}

export function readEvidenceContext(context: EvidenceContext): Terms {
  return read(context, EVIDENCE_CONTEXT, ["evaluators", "resolvers", "issuers"]);
}

export function readContext(context: Context): Trust {
  const trust = read(context, CONTEXT, ["evaluators", "resolvers", "issuers", "statusAuthorities", "measurers"]);
  return Object.assign(trust, { requestDigest: digestJson(context.request) });
}

/** The result shares nothing with the context, so a gate can use it after the caller has changed that. */
function read<Given extends Omit<IssuingContext, "now">>(
  context: Given,
  schema: Schema,
  roles: readonly (Role & keyof Given)[],
): Given & Terms {
  return Object.assign(requireArgument("context", context, schema), {
    // The digests cover unknown members, which the copy lacks.
    assignmentDigest: digestJson(context.assignment),
    policyDigest: digestJson(context.policy),
    parties: Object.fromEntries(roles.map((role) => [role, pin(`context.${role}`, context[role] as readonly Party[])])),
  });
}

export function readParties(name: string, parties: readonly Party[]): Map<string, PinnedParty> {
  requireArgument(name, parties, PARTIES);
  return pin(name, parties);
}

/** A key that is marked for another use is left out, as if it were not pinned. */
function pin(name: string, parties: readonly Party[]): Map<string, PinnedParty> {
  const pinKeys = ({ keys }: Party, party: number) =>
    keys.flatMap((jwk, index) => {
      const key = importKey(jwk);
      if (key?.suite === jwk.alg) return allows(jwk, "verify") ? [{ ...key, kid: jwk.kid }] : [];
      const path = `${name}[${party}].keys[${index}]`;
      throw new TypeError(`${path} must be a public JWK of the suite that its "alg" names`);
    });
  return new Map(
    parties.map((party, index) => [party.id, { threshold: party.threshold, keys: pinKeys(party, index) }]),
  );
}
