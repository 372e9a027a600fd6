// What a gate learns from authentic status entries, and what it then refuses.
import type { AqsErrorCode } from "../errors.ts";
import type { AuthenticStatus, Qualified } from "../verification.ts";
import type { SeenChain, StatusRecord } from "./store.ts";

export const NOTHING_SEEN: StatusRecord = { forked: false, chains: [] };

/** The entries may come in any order, and from several authorities. Each authority has a chain of its own. */
export function learn(seen: StatusRecord, entries: readonly AuthenticStatus[]): StatusRecord {
  let { forked } = seen;
  const chains = new Map(seen.chains.map((chain) => [chain.authority, { ...chain, digests: { ...chain.digests } }]));
  for (const entry of entries) {
    const { authority, sequence, state } = entry;
    const chain = chains.get(authority) ?? { authority, newest: sequence, state, digests: {} };
    chains.set(authority, chain);
    for (const [place, digest] of placesOf(entry)) {
      chain.digests[place] ??= digest;
      if (chain.digests[place] !== digest) forked = true;
    }
    if (!isFinal(chain.state) && (isFinal(state) || sequence > chain.newest)) chain.state = state;
    chain.newest = Math.max(chain.newest, sequence);
  }
  return { forked, chains: [...chains.values()] };
}

/** An entry also vouches for the one before it, so it shows a fork even when it comes alone. */
function placesOf({ sequence, digest, previous }: AuthenticStatus): [number, string][] {
  const own: [number, string] = [sequence, digest];
  return sequence > 0 && previous !== null ? [[sequence - 1, previous], own] : [own];
}

function isFinal(state: SeenChain["state"]): boolean {
  return state === "REVOKED" || state === "SUPERSEDED";
}

export interface Objection {
  readonly reason: AqsErrorCode;
  readonly message: string;
}

/** Each sees a bundle that qualifies by itself, and a record that has already learnt its entries. */
export type Objector = (seen: StatusRecord, outcome: Qualified) => Objection | undefined;

export const findFork: Objector = ({ forked }) =>
  forked ? { reason: "status_forked", message: "Two branches of the status chain have been seen" } : undefined;

export const findRollback: Objector = ({ chains }, outcome) => {
  const own = chains.find((chain) => isPresented(chain, outcome));
  if (!own || own.newest <= outcome.lastSeen.sequence) return undefined;
  const message = `The status chain ends before entry ${own.newest}, which was seen already`;
  return { reason: "status_rolled_back", message };
};

const WITHDRAWALS = {
  SUSPENDED: "suspended",
  REVOKED: "revoked",
  SUPERSEDED: "superseded",
  EXPIRED: "status_expired",
} as const;

/** Otherwise a presenter could get round one authority's revocation by showing another's chain. */
export const findWithdrawalElsewhere: Objector = ({ chains }, outcome) => {
  const state = chains.find((chain) => chain.state !== "QUALIFIED" && !isPresented(chain, outcome))?.state;
  if (state === undefined || state === "QUALIFIED") return undefined;
  return { reason: WITHDRAWALS[state], message: `Another status authority has said ${state}` };
};

function isPresented({ authority }: SeenChain, { status }: Qualified): boolean {
  return authority === status[0]?.authority;
}
