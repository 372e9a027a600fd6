// What no single credential shows: a value that two of them must not share.
import { isText, type JsonObject, shown } from "../../../checker/json.ts";
import type { IssueRequest } from "../../../protocol/aacp-issue.ts";
import { type IssuedAudit, tokenIn } from "./rule-audit.ts";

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
        if (!members || !isText(value)) return undefined;
        const owner = ownerOf?.(request, members) ?? text;
        const first = firstUses.get(value) ?? { id, owner };
        firstUses.set(value, first);
        return first.owner === owner ? "sound" : { flaw: `${inWords} is ${shown(value)}, as it was for ${first.id}.` };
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
      return isText(uri) && Number.isInteger(idx) ? `${uri} at ${idx}` : undefined;
    },
  }),
];
