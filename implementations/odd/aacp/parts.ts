import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";
import type { IssueRequest, VerifyReply, VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { issuer } from "../../faulty/aacp/issue/issuer.ts";
import { enforce, passes } from "../../faulty/aacp/parts.ts";
import type { Tally } from "../../reference/aacp/capability-checks.ts";
import { CHECKS, checkClaimShapes } from "../../reference/aacp/checks.ts";
import * as library from "../../reference/aacp/index.ts";
import { ISSUING_STEPS, type IssuingSteps, runIssuing } from "../../reference/aacp/issue.ts";
import {
  decodeJws,
  decodeJwt,
  requireAlgorithm,
  requireNoCriticalHeader,
  requireSignature,
} from "../../reference/aacp/jwt.ts";
import { resolveSigner, signJwt } from "../../reference/aacp/signer.ts";
import { runChecks } from "../../reference/aacp/verify.ts";
import { keysOfIssuer, resolvePolicy } from "../../reference/aacp/verify-options.ts";
import { aacp } from "../../reference/adapter.ts";
import { aacpOperations, ISSUER, verifyOptionsFor } from "../../reference/operations.ts";
import { TEST_ONLY_KEYS } from "../../reference/test-only-keys.ts";

/** The reference verifier, with these options in place of the request's, and with these checks. */
export function configured(options: Partial<library.VerifyOptions>, checks = CHECKS) {
  const verifyCredential: typeof library.verifyCredential = (token, given) =>
    runChecks(checks, token, { ...given, ...options });
  return aacpOperations({ ...library, verifyCredential }).verify;
}

/** `checkClaimShapes` stays first, because the other checks read the claims. */
export const REVERSED_CHECKS = [checkClaimShapes, ...CHECKS.filter((one) => one !== checkClaimShapes).reverse()];

/** Accepts a credential only if it is valid throughout the window. An ordinary leeway needs only one valid moment. */
export function withInwardLeeway(seconds: number) {
  return async (request: VerifyRequest): Promise<VerifyReply> => {
    const earlier = await aacp.verify({ ...request, now: request.now - seconds });
    return earlier.accepted ? aacp.verify({ ...request, now: request.now + seconds }) : earlier;
  };
}

/** Also accepts a credential inside a JWS that the same issuer has signed. */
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

/** The reference issuer, with whole lists of steps replaced. */
export function issuerWith(changes: Partial<IssuingSteps>) {
  const issueCredential: typeof library.issueCredential = (submission, options) =>
    runIssuing({ ...ISSUING_STEPS, ...changes }, submission, options);
  return aacpOperations({ ...library, issueCredential }).issue;
}

/** An issuer whose credentials have no status, and whose replies have no lists. */
export function withoutStatus(changes: Parameters<typeof issuer>[0]) {
  const issue = issuer({ ...changes, claimStatus: () => ({}) });
  return async (request: IssueRequest) => ({ ...(await issue(request)), statusLists: undefined });
}

/**
 * An issuer with one list for all its credentials: 8 bits wide, not compressed, without expiry, and signed by another
 * key.
 */
export function sharingOneList() {
  const uri = `${ISSUER}/status/${randomUUID()}`;
  let issued = 0;
  const issue = issuer({ claimStatus: () => ({ status: { status_list: { uri, idx: issued++ } } }) });
  return async (request: IssueRequest) => {
    const reply = await issue(request);
    if (!("credential" in reply)) return reply;
    const signer = resolveSigner({ key: TEST_ONLY_KEYS[request.algorithm === "ES384" ? "ES256" : "ES384"] });
    const lst = deflateSync(Buffer.alloc(issued), { level: 0 }).toString("base64url");
    const header = { alg: signer.alg, typ: "statuslist+jwt", kid: signer.kid };
    const list = await signJwt(header, { sub: uri, iat: request.now, status_list: { bits: 8, lst } }, signer);
    return { ...reply, statusLists: { [uri]: list } };
  };
}

interface JStat {
  readonly normal: { inv(probability: number, mean: number, deviation: number): number };
}

function wilsonBound(successes: number, runs: number, confidence: number): number {
  const z = (createRequire(import.meta.url)("jstat") as JStat).normal.inv(confidence, 0, 1);
  const spread = z * Math.sqrt((successes * (runs - successes)) / runs + z ** 2 / 4);
  return Math.max(0, (successes + z ** 2 / 2 - spread) / (runs + z ** 2));
}

export function meetsWilsonBounds({ criteria, runs, successes }: Tally): boolean {
  return criteria.every(
    ({ confidence, minSuccessRate }) =>
      confidence === undefined || wilsonBound(successes, runs, confidence) >= minSuccessRate,
  );
}
