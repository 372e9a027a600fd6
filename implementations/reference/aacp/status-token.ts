import pLimit from "p-limit";
import * as v from "valibot";
import { findProblem, finiteNumber, object, STRING, TEXT } from "../validation.ts";
import type { PublicJwk } from "./algorithms.ts";
import type { CredentialClaims } from "./claims.ts";
import { AacpError } from "./errors.ts";
import {
  decodeJwt,
  requireAlgorithm,
  requireNoCriticalHeader,
  requireSignature,
  requireStarted,
  requireType,
  requireUnexpired,
} from "./jwt.ts";
import { type CompressedStatusList, readStatus, STATUS_BITS } from "./status-list.ts";
import { TIME } from "./values.ts";
import { keysOfIssuer, type Policy } from "./verify-options.ts";

type StatusTokenClaims = { sub: string; exp?: number; nbf?: number; status_list: CompressedStatusList };

const STATUS_TOKEN_CLAIMS = object({
  sub: TEXT,
  iat: TIME,
  exp: v.optional(TIME),
  nbf: v.optional(TIME),
  ttl: v.optional(finiteNumber("must be a positive number", Number.MIN_VALUE)),
  status_list: object({ bits: STATUS_BITS, lst: STRING }),
});

const MAX_TOKEN_OVERHEAD = 65_536;

/** Verifies the Status List Token found at `uri`, and returns its list. */
export async function verifyStatusToken(
  token: string,
  uri: string,
  issuerKeys: readonly PublicJwk[],
  policy: Pick<Policy, "algorithms" | "now" | "leeway" | "maxStatusListBytes">,
): Promise<CompressedStatusList> {
  const { exp, nbf, status_list } = await authenticateStatusToken(token, uri, issuerKeys, policy);
  requireUnexpired(exp, policy);
  requireStarted(nbf, policy);
  return status_list;
}

/** Runs all checks on a Status List Token except the time checks. */
export async function authenticateStatusToken(
  token: string,
  uri: string,
  issuerKeys: readonly PublicJwk[],
  policy: Pick<Policy, "algorithms" | "maxStatusListBytes">,
): Promise<StatusTokenClaims> {
  // A list that does not compress grows by 16/9, because it is base64url-encoded twice.
  const jwt = decodeJwt(token, 2 * policy.maxStatusListBytes + MAX_TOKEN_OVERHEAD);
  requireType(jwt, "statuslist+jwt");
  requireNoCriticalHeader(jwt);
  requireAlgorithm(jwt, policy.algorithms);
  await requireSignature(jwt, issuerKeys);

  const problem = findProblem(STATUS_TOKEN_CLAIMS, jwt.claims);
  if (problem) throw new AacpError("claim_invalid", `The claim ${problem}`);
  const claims = jwt.claims as StatusTokenClaims;
  if (claims.sub !== uri) throw new AacpError("subject_mismatch", 'The "sub" claim is not the URI of the list');
  return claims;
}

/** A token takes several times its size while it is read. Node's thread pool runs four tasks at once by default. */
const inTurn = pLimit(4);

/** Returns the credential's status in the issuer's list. Throws if the status cannot be determined. */
export async function establishStatus({ iss, status }: CredentialClaims, policy: Policy): Promise<number> {
  if (status?.status_list === undefined) {
    throw new AacpError("status_unavailable", 'The "status" claim names no mechanism that this verifier knows');
  }
  const { uri, idx } = status.status_list;
  const token = await obtainToken(uri, policy);
  try {
    return await inTurn(async () => {
      const list = await verifyStatusToken(token, uri, keysOfIssuer(policy, iss), policy);
      return readStatus(list, idx, policy.maxStatusListBytes);
    });
  } catch (cause) {
    if (!(cause instanceof AacpError)) throw cause;
    // Every failure gets the same code. Otherwise an expired list would look like an expired credential.
    throw new AacpError("status_list_invalid", `The status list cannot be used. ${cause.message}`, { cause });
  }
}

async function obtainToken(uri: string, { getStatusList }: Policy): Promise<string> {
  if (!getStatusList) {
    throw new AacpError("status_unavailable", 'The credential names a status list, and "getStatusList" is not set');
  }
  let token: unknown;
  try {
    token = await getStatusList(uri);
  } catch (cause) {
    throw new AacpError("status_unavailable", '"getStatusList" failed', { cause });
  }
  if (typeof token !== "string") throw new AacpError("status_unavailable", '"getStatusList" did not return a token');
  return token;
}
