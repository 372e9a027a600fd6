import { LRUCache } from "lru-cache";
import { memoizeByObject } from "../../../collections.ts";
import type { Audit } from "../../../engine/draft.ts";
import { decodeToken } from "../../../jose/decode.ts";
import { loadKey } from "../../../jose/verify.ts";
import { formatValue, isNonEmptyString, type JsonObject } from "../../../json.ts";
import type { IssueReply, IssueRequest } from "../messages.ts";
import type { CredentialRule } from "../rules/credential.ts";
import { CREDENTIAL_RULES } from "../rules/index.ts";

export type IssuedAudit = Audit<IssueRequest, IssueReply>;

// Every audit reads every reply, so each token and key is decoded only once.
const tokenIn = memoizeByObject(({ credential }: { credential: string }) => decodeToken(credential));
const keyOf = memoizeByObject(loadKey);

function auditOf({ name, description, requirements, optional, check }: CredentialRule): IssuedAudit {
  return {
    id: `aacp.issue/credential/${name}`,
    operation: "aacp.issue",
    description,
    requirements,
    optional,
    start({ issuer, clock }) {
      const keys = issuer?.keys.map(keyOf);
      return ({ request, expect, reply }) => {
        // A credential that should never have been issued has already failed its own case.
        if (!issuer || !("credential" in reply) || !expect.answers.includes("issued")) return undefined;
        const listed = (request.profile.capabilities ?? []).map(({ id }) => id);
        const found = check({
          token: tokenIn(reply),
          now: request.now,
          keys,
          issuance: {
            iss: issuer.iss,
            request,
            // Certifying against a recommendation is only a warning in its own case, so it must not fail here.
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

// These audits compare credentials with each other: each looks for a value that two of them must not share.

/** Keeps a long search from using more and more memory. */
const REMEMBERED_VALUES = 10_000;

interface DistinctValue extends Pick<IssuedAudit, "description" | "requirements" | "optional"> {
  name: string;
  /** How a message refers to the value. */
  label: string;
  valueIn(claims: JsonObject): unknown;
  /** Credentials in the same group may share the value. By default, only those with identical claims are. */
  groupOf?(request: IssueRequest, claims: JsonObject): string;
}

function distinct({ name, label, valueIn, groupOf, ...info }: DistinctValue): IssuedAudit {
  return {
    ...info,
    id: `aacp.issue/credential/${name}`,
    operation: "aacp.issue",
    start() {
      const firstUses = new LRUCache<string, { id: string; group?: string }>({ max: REMEMBERED_VALUES });
      return ({ id, request, reply }) => {
        if (!("credential" in reply)) return undefined;
        const { members, text } = tokenIn(reply).claims;
        const value = members && valueIn(members);
        if (!members || !isNonEmptyString(value)) return undefined;
        const group = groupOf?.(request, members) ?? text;
        const first = firstUses.get(value) ?? { id, group };
        firstUses.set(value, first);
        return first.group === group
          ? "ok"
          : { problem: `${label} is ${formatValue(value)}, the same as in ${first.id}.` };
      };
    },
  };
}

const DISTINCT_AUDITS = [
  distinct({
    name: "jti-unique",
    description: "No two credentials of the run have the same `jti`",
    requirements: ["JWT-UNIQUE-ID"],
    label: "`jti`",
    valueIn: ({ jti }) => jti,
  }),
  distinct({
    name: "evaluation-digest-distinct",
    description: "An evaluation of more than 10,000 runs and a smaller one get different digests",
    requirements: ["INFER-EVALUATION-DIGEST-DISTINCT"],
    label: "`evaluation_digest`",
    valueIn: (claims) => claims.evaluation_digest,
    // There are only two groups, because the issuer chooses what the digest covers. It may leave out unused results.
    groupOf: ({ evaluation: { results } }, { aacp_capabilities: certified }) =>
      String(results.some(({ capability, runs }) => runs > 10_000 && [certified].flat().includes(capability))),
  }),
  distinct({
    name: "status-entry-distinct",
    description: "No two credentials of the run have the same entry of a status list",
    requirements: ["INFER-STATUS-ENTRY-DISTINCT"],
    optional: true,
    label: "The status entry",
    valueIn({ status }) {
      const { uri, idx } = Object(Object(status).status_list);
      return isNonEmptyString(uri) && Number.isInteger(idx) ? `${uri} at ${idx}` : undefined;
    },
  }),
];

export const ISSUED_AUDITS: readonly Audit[] = [...CREDENTIAL_RULES.map(auditOf), ...DISTINCT_AUDITS];
