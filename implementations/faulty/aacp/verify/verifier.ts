import * as v from "valibot";
import type { VerifyRequest } from "../../../../harness/drafts/aacp/messages.ts";
import type * as checks from "../../../reference/aacp/checks.ts";
import { CHECKS, type Check, type Credential } from "../../../reference/aacp/checks.ts";
import { CLAIM_SCHEMAS } from "../../../reference/aacp/claims.ts";
import * as library from "../../../reference/aacp/index.ts";
import * as jwt from "../../../reference/aacp/jwt.ts";
import { decodeJwt, type Jwt } from "../../../reference/aacp/jwt.ts";
import {
  type CompressedStatusList,
  inflateStatusList,
  type PackedStatuses,
  STATUS_BITS,
  statusAt,
} from "../../../reference/aacp/status-list.ts";
import { runChecks } from "../../../reference/aacp/verify.ts";
import { keysOfIssuer, type Policy } from "../../../reference/aacp/verify-options.ts";
import { isObject, isString } from "../../../reference/json.ts";
import { aacpOperations } from "../../../reference/operations.ts";
import { enforce, refuse, replaceSteps } from "../parts.ts";

/** Replaces a check. It refuses by returning `false` or by throwing. */
export type Step<Request = VerifyRequest> = (credential: Credential, policy: Policy, request: Request) => unknown;
export type Changes<Request = VerifyRequest> = { [Name in Exclude<keyof typeof checks, "CHECKS">]?: Step<Request> };

export function asCheck<Request>(request: Request): (step: Step<Request>) => Check {
  return (step) => async (credential, policy) => enforce(await step(credential, policy, request));
}

/** The reference verifier, with the named checks replaced. */
export function verifier(changes: Changes) {
  return (request: VerifyRequest) => {
    const steps = replaceSteps(CHECKS, changes, asCheck(request));
    const verifyCredential: typeof library.verifyCredential = (token, options) => runChecks(steps, token, options);
    return aacpOperations({ ...library, verifyCredential }).verify(request);
  };
}

/** A `checkClaimShapes` with other tests for some claims. */
export function shapes(tests: { [Name in keyof typeof CLAIM_SCHEMAS]?: (claim: unknown) => boolean }): Step {
  return ({ claims }) =>
    Object.entries(CLAIM_SCHEMAS).every(
      ([name, schema]) => tests[name as keyof typeof tests]?.(claims[name]) ?? v.is(schema, claims[name]),
    );
}

export function withHeader(credential: Credential, members: object): Credential {
  return { ...credential, header: { ...credential.header, ...members } };
}

export const everyKey = ({ issuers }: Policy) => issuers.flatMap(({ keys }) => keys);

type ListClaims = { sub: string; iat: number; exp?: number; nbf?: number; ttl?: number };
type ListToken = Jwt & { claims: ListClaims & { status_list: CompressedStatusList } };
type ListCheck = (list: ListToken, policy: Policy, credential: Credential, uri: string) => unknown;

function isWellFormed({ claims: { sub, iat, exp = 0, nbf = 0, ttl = 1, status_list } }: ListToken): boolean {
  const hasList = isObject(status_list) && v.is(STATUS_BITS, status_list.bits) && isString(status_list.lst);
  return hasList && isString(sub) && [iat, exp, nbf, ttl].every(Number.isFinite) && ttl > 0;
}

// The reference has these checks in one function. They are listed here so that each can be replaced.
const LIST_CHECKS = {
  type: (list) => jwt.requireType(list, "statuslist+jwt"),
  critical: (list) => jwt.requireNoCriticalHeader(list),
  algorithm: (list, { algorithms }) => jwt.requireAlgorithm(list, algorithms),
  signature: (list, policy, { claims }) => jwt.requireSignature(list, keysOfIssuer(policy, claims.iss)),
  form: isWellFormed,
  subject: ({ claims }, _, __, uri) => claims.sub === uri,
  expiry: ({ claims }, policy) => jwt.requireUnexpired(claims.exp, policy),
  started: ({ claims }, policy) => jwt.requireStarted(claims.nbf, policy),
} satisfies Record<string, ListCheck>;

interface StatusSteps extends Partial<Record<keyof typeof LIST_CHECKS, ListCheck>> {
  inflate?(list: CompressedStatusList, maxBytes: number): PackedStatuses | Promise<PackedStatuses>;
  read?(statuses: PackedStatuses, index: number): number;
  isValid?(status: number): boolean;
}

/** The reference verifier, with one step of reading a status list replaced. */
export function statusVerifier(steps: StatusSteps) {
  const { inflate = inflateStatusList, read = statusAt, isValid = (status) => status === 0, ...changes } = steps;
  return verifier({
    async checkStatus(credential, policy, { statusLists }) {
      if (credential.claims.status === undefined) return true;
      const { uri, idx } = credential.claims.status.status_list ?? refuse();
      const list = decodeJwt(statusLists[uri], Infinity) as ListToken;
      for (const check of Object.values<ListCheck>({ ...LIST_CHECKS, ...changes })) {
        enforce(await check(list, policy, credential, uri));
      }
      return isValid(read(await inflate(list.claims.status_list, policy.maxStatusListBytes), idx));
    },
  });
}
