import type { VerifyReply, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { enforce, passes } from "../../faulty/aacp/parts.ts";
import { CHECKS, checkClaimShapes } from "../../reference/aacp/checks.ts";
import * as library from "../../reference/aacp/index.ts";
import {
  decodeJws,
  decodeJwt,
  requireAlgorithm,
  requireNoCriticalHeader,
  requireSignature,
} from "../../reference/aacp/jwt.ts";
import { runChecks } from "../../reference/aacp/verify.ts";
import { keysOfIssuer, resolvePolicy } from "../../reference/aacp/verify-options.ts";
import { aacp } from "../../reference/adapter.ts";
import { aacpOperations, verifyOptionsFor } from "../../reference/operations.ts";

/** The reference verifier, with these options in place of the request's, and with these checks. */
export function configured(options: Partial<library.VerifyOptions>, checks = CHECKS) {
  const verifyCredential: typeof library.verifyCredential = (token, given) =>
    runChecks(checks, token, { ...given, ...options });
  return aacpOperations({ ...library, verifyCredential }).verify;
}

/** The shapes stay first, since the other checks read the claims. */
export const REVERSED_CHECKS = [checkClaimShapes, ...CHECKS.filter((one) => one !== checkClaimShapes).reverse()];

/** Accepts only what is good throughout the window, where a leeway usually accepts what is good anywhere in it. */
export function wary(seconds: number) {
  return async (request: VerifyRequest): Promise<VerifyReply> => {
    const earlier = await aacp.verify({ ...request, now: request.now - seconds });
    return earlier.accepted ? aacp.verify({ ...request, now: request.now + seconds }) : earlier;
  };
}

/** Also takes a credential inside a JWS that the same issuer has signed. */
export async function verifyNested(request: VerifyRequest): Promise<VerifyReply> {
  let { credential } = request;
  const isWrapped = await passes(async () => {
    const outer = decodeJws(request.credential);
    enforce(typeof outer.header.cty === "string" && /^(?:application\/)?jwt$/i.test(outer.header.cty));
    const policy = resolvePolicy(verifyOptionsFor(request));
    credential = outer.payload.toString();
    requireNoCriticalHeader(outer);
    requireAlgorithm(outer, policy.algorithms);
    await requireSignature(outer, keysOfIssuer(policy, decodeJwt(credential, Infinity).claims.iss as string));
  });
  return aacp.verify(isWrapped ? { ...request, credential } : request);
}
