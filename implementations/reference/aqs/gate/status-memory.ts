// The history of authentic status entries that a gate has seen, and the checks against that history.
import type { AqsErrorCode } from "../errors.ts";
import type { AuthenticStatus, Qualified } from "../verification.ts";
import type { SeenChain, StatusRecord } from "./store.ts";

export const NOTHING_SEEN: StatusRecord = { forked: false, chains: [] };

/** The entries may come in any order, and from several authorities. Each authority has a chain of its own. */
export function addEntries(seen: StatusRecord, entries: readonly AuthenticStatus[]): StatusRecord {
  let { forked } = seen;
  const chains = new Map(seen.chains.map((chain) => [chain.authority, { ...chain, digests: { ...chain.digests } }]));
  for (const entry of entries) {
    const { authority, sequence, state } = entry;
    const chain = chains.get(authority) ?? { authority, newest: sequence, state, digests: {} };
    chains.set(authority, chain);
    for (const [position, digest] of positionsOf(entry)) {
      chain.digests[position] ??= digest;
      if (chain.digests[position] !== digest) forked = true;
    }
    if (!isFinal(chain.state) && (isFinal(state) || sequence > chain.newest)) chain.state = state;
    chain.newest = Math.max(chain.newest, sequence);
  }
  return { forked, chains: [...chains.values()] };
}

/** An entry also names the digest of the previous one, so a single entry can reveal a fork. */
function positionsOf({ sequence, digest, previous }: AuthenticStatus): [number, string][] {
  const own: [number, string] = [sequence, digest];
  return sequence > 0 && previous !== null ? [[sequence - 1, previous], own] : [own];
}

function isFinal(state: SeenChain["state"]): boolean {
  return state === "REVOKED" || state === "SUPERSEDED";
}

export interface Refusal {
  readonly reason: AqsErrorCode;
  readonly message: string;
}

/** Checks a bundle that qualifies by itself against a history that already includes its entries. */
export type HistoryCheck = (seen: StatusRecord, outcome: Qualified) => Refusal | undefined;

export const findFork: HistoryCheck = ({ forked }) =>
  forked ? { reason: "status_forked", message: "Two branches of the status chain have been seen" } : undefined;

export const findRollback: HistoryCheck = ({ chains }, outcome) => {
  const own = chains.find((chain) => isPresented(chain, outcome));
  if (!own || own.newest <= outcome.lastSeen.sequence) return undefined;
  const message = `The status chain ends before entry ${own.newest}, which has already been seen`;
  return { reason: "status_rolled_back", message };
};

const WITHDRAWALS = {
  SUSPENDED: "suspended",
  REVOKED: "revoked",
  SUPERSEDED: "superseded",
  EXPIRED: "status_expired",
} as const;

/** Otherwise a presenter could bypass one authority's revocation by showing the chain of another authority. */
export const findWithdrawalElsewhere: HistoryCheck = ({ chains }, outcome) => {
  const state = chains.find((chain) => chain.state !== "QUALIFIED" && !isPresented(chain, outcome))?.state;
  if (state === undefined || state === "QUALIFIED") return undefined;
  return { reason: WITHDRAWALS[state], message: `Another status authority has reported ${state}` };
};

function isPresented({ authority }: SeenChain, { status }: Qualified): boolean {
  return authority === status[0]?.authority;
}
