import { memoizeByObject } from "../../../collections.ts";
import type { Audit } from "../../../engine/draft.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { loadKey } from "../../../jose/verify.ts";
import { formatValue, isNonEmptyString, type JsonObject } from "../../../json.ts";
import type { IssueReply, IssueRequest } from "../messages.ts";
import { CREDENTIAL_RULES } from "../rules/credential.ts";
import type { CredentialRule } from "../rules/subject.ts";

export type IssuedAudit = Audit<IssueRequest, IssueReply>;

// Every audit reads every reply.
export const tokenIn = memoizeByObject(({ credential }: { credential: string }) => decodeToken(credential));
const keyOf = memoizeByObject(loadKey);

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

// What no single credential shows: a value that two of them must not share.

interface Distinct extends Pick<IssuedAudit, "description" | "requirements" | "optional"> {
  name: string;
  inWords: string;
  valueIn(claims: JsonObject): unknown;
  /** Two credentials with the same owner may share the value. By default that is one credential, handed out twice. */
  ownerOf?(request: IssueRequest, claims: JsonObject): string;
}

function distinct({ name, inWords, valueIn, ownerOf, ...facts }: Distinct): IssuedAudit {
  return {
    ...facts,
    id: `aacp.issue/credential/${name}`,
    operation: "aacp.issue",
    start() {
      const firstUses = new Map<string, { id: string; owner?: string }>();
      return ({ id, request, reply }) => {
        if (!("credential" in reply)) return undefined;
        const { members, text } = tokenIn(reply).claims;
        const value = members && valueIn(members);
        if (!members || !isNonEmptyString(value)) return undefined;
        const owner = ownerOf?.(request, members) ?? text;
        const first = firstUses.get(value) ?? { id, owner };
        firstUses.set(value, first);
        return first.owner === owner
          ? "ok"
          : { flaw: `${inWords} is ${formatValue(value)}, as it was for ${first.id}.` };
      };
    },
  };
}

export const DISTINCT_AUDITS = [
  distinct({
    name: "jti-unique",
    description: "No two credentials of the run have the same `jti`",
    requirements: ["JWT-UNIQUE-ID"],
    inWords: "`jti`",
    valueIn: ({ jti }) => jti,
  }),
  distinct({
    name: "evaluation-digest-distinct",
    description: "An evaluation of over 10,000 runs and a smaller one get different digests",
    requirements: ["INFER-EVALUATION-DIGEST-DISTINCT"],
    inWords: "`evaluation_digest`",
    valueIn: (claims) => claims.evaluation_digest,
    // Coarse, since what the digest covers is the issuer's choice: it may leave out what did not count.
    ownerOf: ({ evaluation: { results } }, { aacp_capabilities: certified }) =>
      String(results.some(({ capability, runs }) => runs > 10_000 && [certified].flat().includes(capability))),
  }),
  distinct({
    name: "status-entry-distinct",
    description: "No two credentials of the run have the same entry of a status list",
    requirements: ["INFER-STATUS-ENTRY-DISTINCT"],
    optional: true,
    inWords: "The status entry",
    valueIn({ status }) {
      const { uri, idx } = Object(Object(status).status_list);
      return isNonEmptyString(uri) && Number.isInteger(idx) ? `${uri} at ${idx}` : undefined;
    },
  }),
];

export const ISSUED_AUDITS: readonly Audit[] = [...CREDENTIAL_RULES.map(auditOf), ...DISTINCT_AUDITS];
