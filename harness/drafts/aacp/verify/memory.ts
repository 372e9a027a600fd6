// What a verifier may remember: a status list until it expires, a revocation for good, and a credential that was once
// shown with drift. The tests of statelessness do not blame an answer that follows from one of these.
import { isDeepStrictEqual } from "node:util";
import type { Stateless } from "../../../engine/stateless/pairs.ts";
import { decodeToken } from "../../../jose/decode.ts";
import type { VerifyRequest } from "../messages.ts";

const claimsOf = (token: string) => decodeToken(token).claims.members ?? {};

function mayKeepList(other: VerifyRequest, { statusLists, now }: VerifyRequest): boolean {
  return Object.entries(other.statusLists).some(
    ([uri, list]) => statusLists[uri] !== list && !(Number(claimsOf(list).exp) <= now),
  );
}

function mayShowRevocation(other: VerifyRequest, request: VerifyRequest): boolean {
  const statusIn = ({ credential, statusLists }: VerifyRequest) => [claimsOf(credential).status, statusLists];
  return Object.keys(other.statusLists).length > 0 && !isDeepStrictEqual(statusIn(other), statusIn(request));
}

function showsDrift({ credential, runtime }: VerifyRequest): boolean {
  return runtime !== null && claimsOf(credential).agent_config_digest !== runtime.digest;
}

/** For an operation to which a credential is presented. It answers `positiveAnswer` or "refused". */
export function statelessVerifier(operation: string, positiveAnswer: string): Stateless<VerifyRequest> {
  return {
    operation,
    requirement: "SUITE-STATELESS",
    inputFamilies: ["cache", "grant-cache", "input"],
    excusedBy: (other, request) => [
      ...(mayKeepList(other, request) ? [positiveAnswer, "refused"] : []),
      ...(mayShowRevocation(other, request) || showsDrift(other) ? ["refused"] : []),
    ],
  };
}
