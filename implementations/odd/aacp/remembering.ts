import { decodeJwt } from "jose/jwt/decode";
import type { VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
import { decodeToken } from "../../../harness/jose/decode.ts";
import { aacp } from "../../reference/adapter.ts";

/** A verifier that keeps the list of an accepted credential until that list expires, and a revocation for good. */
export function rememberingVerifier() {
  const lists = new Map<string, string>();
  const revoked = new Set<string>();
  return async (request: VerifyRequest) => {
    if (revoked.has(request.credential)) return { accepted: false, reason: "it was revoked" };
    const unexpired = [...lists].filter(([, list]) => request.now < (decodeJwt(list).exp ?? 0));
    const statusLists = { ...request.statusLists, ...Object.fromEntries(unexpired) };
    const reply = await aacp.verify({ ...request, statusLists });
    if (reply.accepted) for (const uri of Object.keys(request.statusLists)) lists.set(uri, statusLists[uri] as string);
    else if (/revoked/.test(reply.reason ?? "")) revoked.add(request.credential);
    return reply;
  };
}

/** A verifier that requires a new credential once it has seen the configuration change, even if that is undone. */
export function recertifyingVerifier() {
  const invalidated = new Set<string>();
  return async (request: VerifyRequest) => {
    const { credential, runtime } = request;
    if (invalidated.has(credential)) return { accepted: false, reason: "its configuration has changed" };
    const reply = await aacp.verify(request);
    if (reply.accepted || !runtime) return reply;
    if (await isValidButForDrift(request, runtime.source)) invalidated.add(credential);
    return reply;
  };
}

async function isValidButForDrift(request: VerifyRequest, source: string): Promise<boolean> {
  const digest = String(decodeToken(request.credential).claims.members?.agent_config_digest);
  return (await aacp.verify({ ...request, runtime: { source, digest } })).accepted;
}
