import type { VerifyReply, VerifyRequest } from "../../harness/drafts/aacp/messages.ts";
import { checkClaims, REQUIRED_CLAIMS } from "./claims.ts";
import { type Candidate, keysFor, underAny } from "./keys.ts";
import type { Library } from "./library.ts";
import { checkStatus } from "./status.ts";

async function checkUnder(candidate: Candidate, library: Library, request: VerifyRequest): Promise<void> {
  const claims = await library.verify(request.credential, {
    ...candidate,
    typ: "aacp-cert+jwt",
    audience: request.trust.audience,
    subject: request.agent,
    requiredClaims: REQUIRED_CLAIMS,
    now: request.now,
  });
  checkClaims(claims, request);
  if (claims.status !== undefined) await checkStatus(library, claims.status, candidate.issuer, request);
}

/** `aacp.verify` on top of a JWT library. */
export async function verifyWith(library: Library, request: VerifyRequest): Promise<VerifyReply> {
  try {
    const candidates = keysFor(library.readKid(request.credential), request.trust);
    await underAny(candidates, (candidate) => checkUnder(candidate, library, request));
    return { accepted: true };
  } catch (error) {
    // Both libraries refuse some tokens with plain errors, so every exception is a denial.
    return { accepted: false, reason: (error as Error).message };
  }
}
