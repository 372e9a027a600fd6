import * as v from "valibot";
import { findProblem, finiteNumber, object, STRING, TEXT } from "../validation.ts";
import { decodeJwt } from "./decode.ts";
import { AacpError } from "./errors.ts";
import {
  requireAlgorithm,
  requireNoCriticalHeader,
  requireSignature,
  requireStarted,
  requireType,
  requireUnexpired,
} from "./jwt.ts";
import type { PublicJwk } from "./options.ts";
import type { Policy } from "./policy.ts";
import { type CompressedStatusList, STATUS_BITS } from "./status-list.ts";
import { TIME } from "./values.ts";

type StatusTokenClaims = { sub: string; exp?: number; nbf?: number; status_list: CompressedStatusList };

const STATUS_TOKEN_CLAIMS = object({
  sub: TEXT,
  iat: TIME,
  exp: v.optional(TIME),
  nbf: v.optional(TIME),
  ttl: v.optional(finiteNumber("must be a positive number", Number.MIN_VALUE)),
  status_list: object({ bits: STATUS_BITS, lst: STRING }),
});

const ROOM_AROUND_LIST = 65_536;

/** Verifies the Status List Token found at `uri`, and gives its list. */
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

/** Every check of a Status List Token but those of time. */
export async function authenticateStatusToken(
  token: string,
  uri: string,
  issuerKeys: readonly PublicJwk[],
  policy: Pick<Policy, "algorithms" | "maxStatusListBytes">,
): Promise<StatusTokenClaims> {
  // A list that does not compress grows by 16/9, being in base64url twice.
  const jwt = decodeJwt(token, 2 * policy.maxStatusListBytes + ROOM_AROUND_LIST);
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
