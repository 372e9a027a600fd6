import type { CredentialRule } from "../../../checker/credential/subject.ts";
import { decodeToken } from "../../../checker/token.ts";
import { loadKey } from "../../../checker/verify.ts";
import { onceEach } from "../../../once-each.ts";
import type { IssueReply, IssueRequest } from "../../../protocol/aacp-issue.ts";
import type { Audit } from "../../audit.ts";

export type IssuedAudit = Audit<IssueRequest, IssueReply>;

// Every audit reads every reply.
export const tokenIn = onceEach(({ credential }: { credential: string }) => decodeToken(credential));
const keyOf = onceEach(loadKey);

export function auditOf({ name, description, requirements, optional, check }: CredentialRule): IssuedAudit {
  return {
    id: `aacp.issue/credential/${name}`,
    operation: "aacp.issue",
    description,
    requirements,
    optional,
    start({ issuer, clock }) {
      const keys = issuer?.keys.map(keyOf);
      return ({ request, expect, reply }) => {
        // A credential that should never have been issued has failed its own case already.
        if (!issuer || !("credential" in reply) || !expect.answers.includes("issued")) return undefined;
        const listed = (request.profile.capabilities ?? []).map(({ id }) => id);
        const found = check({
          token: tokenIn(reply),
          now: request.now,
          keys,
          issuance: {
            iss: issuer.iss,
            request,
            // Certifying against mere advice warns in its own case, and must not fail here.
            certifiable: expect.otherwise === "warn" ? listed : (expect.certifiable ?? listed),
            statusLists: reply.statusLists ?? {},
            systemClock: clock === "system",
          },
        });
        return typeof found === "object" && "unchecked" in found ? undefined : found;
      };
    },
  };
}
