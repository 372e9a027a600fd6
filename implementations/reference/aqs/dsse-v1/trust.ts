// Validates a context and converts it to the form that the checks use. An invalid context is a TypeError.
import { createPublicKey } from "node:crypto";
import * as v from "valibot";
import { ANYTHING, array, COUNT, integer, type Members, object, oneOf, TEXT, TEXTS } from "../../validation.ts";
import { digestJson } from "../dsse.ts";
import { attempt } from "../errors.ts";
import { areDistinct, DIGEST, plainJson, requireArgument } from "../input.ts";
import { keyImporter, type PublicKey, SUITES } from "../keys.ts";
import type { Context, IssuingContext, Party, Policy, PublicJwk } from "./context.ts";
import { KIND, type Role, TIME, VERSIONED } from "./forms.ts";

export interface PinnedKey extends PublicKey {
  readonly kid: string;
}

export interface PinnedParty {
  readonly threshold: number;
  readonly keys: readonly PinnedKey[];
}

export interface IssuingTrust extends IssuingContext {
  readonly assignmentDigest: string;
  readonly policyDigest: string;
  readonly parties: Readonly<Partial<Record<Role, ReadonlyMap<string, PinnedParty>>>>;
}

export interface Trust extends IssuingTrust, Context {
  readonly requestDigest: string;
}

const importJwk = keyImporter((json) => createPublicKey({ key: JSON.parse(json), format: "jwk" }));

function importKey({ kty, crv, x, y }: PublicJwk): PublicKey | undefined {
  return attempt(() => importJwk(JSON.stringify({ kty, crv, x, y })));
}

const SUITE = oneOf(...SUITES);
const JWK = v.pipe(
  object({ kid: TEXT, alg: SUITE, kty: ANYTHING, crv: ANYTHING, x: ANYTHING, y: ANYTHING }),
  v.check((jwk) => importKey(jwk)?.suite === jwk.alg, 'must be a public JWK of the suite that its "alg" names'),
);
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

const ISSUING_MEMBERS: Members<IssuingContext> = {
  now: TIME,
  tenant: TEXT,
  assignment: ASSIGNMENT,
  policy: POLICY,
  suites: array(SUITE),
  evaluators: PARTIES,
  resolvers: PARTIES,
};
const ISSUING_CONTEXT = object(ISSUING_MEMBERS);
const CONTEXT = object({
  ...ISSUING_MEMBERS,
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
  requireArgument("context", context, ISSUING_CONTEXT);
  const parties = { evaluators: pin(context.evaluators), resolvers: pin(context.resolvers) };
  return { ...context, ...digestsOf(context), parties };
}

export function readContext(context: Context): Trust {
  requireArgument("context", context, CONTEXT);
  const parties = {
    evaluators: pin(context.evaluators),
    issuers: pin(context.issuers),
    statusAuthorities: pin(context.statusAuthorities),
    resolvers: pin(context.resolvers),
    measurers: pin(context.measurers),
  };
  return { ...context, ...digestsOf(context), requestDigest: digestJson(context.request), parties };
}

function digestsOf({ assignment, policy }: IssuingContext) {
  return { assignmentDigest: digestJson(assignment), policyDigest: digestJson(policy) };
}

function pin(parties: readonly Party[]): Map<string, PinnedParty> {
  const pinKey = (jwk: PublicJwk) => ({ ...(importKey(jwk) as PublicKey), kid: jwk.kid });
  return new Map(parties.map(({ id, threshold, keys }) => [id, { threshold, keys: keys.map(pinKey) }]));
}
