import { decodeJwt } from "jose/jwt/decode";
import type { VerifyRequest } from "../../../harness/drafts/aacp/messages.ts";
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
