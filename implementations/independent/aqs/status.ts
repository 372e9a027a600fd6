import { type Artifact, readArtifact, readArtifacts } from "./envelope.ts";
import { type Context, STATEMENT, STATUS } from "./model.ts";
import { demand, need } from "./refusal.ts";
import { isObject } from "./shape.ts";
import { isAccepted } from "./signature.ts";

export type Entry = Artifact<typeof STATUS>;

export interface Chain {
  statement: string;
  entries: Entry[];
}

const FINAL_STATES = ["REVOKED", "SUPERSEDED"];

export function isChainAccepted(entries: Entry[], { statusAuthorities, suites }: Context): boolean {
  return entries.every((entry) => isAccepted(entry, entry.predicate.authority, statusAuthorities, suites));
}

/** Checks that the entries form one whole chain for the statement, and returns the last. */
function checkLinks({ statement, entries }: Chain): Entry {
  let before: Entry | undefined;
  for (const [position, entry] of entries.entries()) {
    const { authority, sequence, previous, issuedAt } = entry.predicate;
    need(entry.subjects.get("qualification-statement") === statement, "a status is about another statement");
    need(sequence === position, "a status is out of sequence");
    need(previous === (before?.digest ?? null), "a status does not link to its predecessor");
    if (before) {
      need(authority === before.predicate.authority, "the status chain changes authority");
      need(issuedAt >= before.predicate.issuedAt, "a status is older than its predecessor");
    }
    before = entry;
  }
  need(before, "there is no status");
  return before;
}

export function checkStatus(chain: Chain, { lastSeen, now, maxStatusAge }: Context): void {
  const { state, issuedAt, nextUpdate } = checkLinks(chain).predicate;
  if (lastSeen) {
    demand(chain.entries[lastSeen.sequence]?.digest === lastSeen.digest, "the chain lacks the last status seen");
  }
  demand(state === "QUALIFIED", `the status is ${state}`);
  const ended = chain.entries.some(({ predicate }) => FINAL_STATES.includes(predicate.state));
  demand(!ended, "the qualification has ended");
  need(issuedAt <= now, "the status is dated in the future");
  need(now < nextUpdate, "the status is due for an update");
  need(now - issuedAt <= maxStatusAge, "the status is too old");
}

/** The bundle's status chain if it is authentic, whatever it says and whatever else is wrong with the bundle. */
export function authenticChain(bundle: unknown, context: Context): Chain | undefined {
  if (!isObject(bundle)) return undefined;
  try {
    const statement = readArtifact(bundle.statement, STATEMENT).digest;
    const chain = { statement, entries: readArtifacts(bundle.status, STATUS) };
    checkLinks(chain);
    return isChainAccepted(chain.entries, context) ? chain : undefined;
  } catch {
    return undefined;
  }
}
