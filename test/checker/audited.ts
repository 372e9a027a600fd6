import { ISSUED_AUDITS, type IssuedAudit } from "../../harness/drafts/aacp/issue/audits.ts";
import type { Finding } from "../../harness/engine/draft.ts";
import { compact } from "../../harness/jose/token.ts";
import { credentialOf, type Fixture, LIST_URI } from "./fixtures.ts";

export const AUDITS = ISSUED_AUDITS as readonly IssuedAudit[];
export const nameOf = ({ id }: { id: string }) => id.replace("aacp.issue/credential/", "");

/** What each audit finds in the last exchange of a run. */
export function findings(...run: [Fixture, ...Fixture[]]): Record<string, Finding> {
  const exchanges = run.map((fixture, at) => ({
    id: `case-${at}`,
    request: fixture.request,
    expect: fixture.expect,
    reply: { credential: credentialOf(fixture), statusLists: fixture.list && { [LIST_URI]: compact(fixture.list) } },
    answer: "issued",
  }));
  return Object.fromEntries(
    AUDITS.map((audit) => [nameOf(audit), exchanges.map(audit.start(run[0].implementation)).at(-1)]),
  );
}

export function failedAudits(...run: [Fixture, ...Fixture[]]): string[] {
  return Object.entries(findings(...run)).flatMap(([name, finding]) => (typeof finding === "object" ? [name] : []));
}
