import { ISSUED_AUDITS, type IssuedAudit } from "../../harness/drafts/aacp/issue/audits.ts";
import type { Finding } from "../../harness/engine/draft.ts";
import { compact } from "../../harness/jose/token.ts";
import { credentialOf, type Draft, LIST_URI } from "./fixtures.ts";

export const AUDITS = ISSUED_AUDITS as readonly IssuedAudit[];
export const nameOf = ({ id }: { id: string }) => id.replace("aacp.issue/credential/", "");

/** What each audit finds in the last exchange of a run. */
export function findings(...run: [Draft, ...Draft[]]): Record<string, Finding> {
  const exchanges = run.map((draft, at) => ({
    id: `case-${at}`,
    request: draft.request,
    expect: draft.expect,
    reply: { credential: credentialOf(draft), statusLists: draft.list && { [LIST_URI]: compact(draft.list) } },
    answer: "issued",
  }));
  return Object.fromEntries(
    AUDITS.map((audit) => [nameOf(audit), exchanges.map(audit.start(run[0].implementation)).at(-1)]),
  );
}

export function flawed(...run: [Draft, ...Draft[]]): string[] {
  return Object.entries(findings(...run)).flatMap(([name, finding]) => (typeof finding === "object" ? [name] : []));
}
