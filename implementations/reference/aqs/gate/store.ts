import { digestBytes } from "../dsse.ts";
import type { AuthenticStatus } from "../verification.ts";
import type { Action, ActionState } from "./types.ts";

/** Where a gate keeps what must outlive it. Keys are short ASCII, and records are JSON text. A gate deletes none. */
export interface GateStore {
  /**
   * Calls `decide` once, with the records that exist under `keys`, and keeps what it sets there: all of it, or nothing
   * if it throws. No other update of one of those keys may come between the reading and the writing, in any process.
   * Gives what `decide` gave, once the change is durable.
   */
  update<Result>(keys: readonly string[], decide: (records: Map<string, string>) => Result): Promise<Result>;
}

/** Lasts as long as the process. */
export function createMemoryStore(): GateStore {
  const kept = new Map<string, string>();
  const copy = (keys: readonly string[], from: Map<string, string>, to: Map<string, string>) => {
    for (const key of keys) {
      const record = from.get(key);
      if (record !== undefined) to.set(key, record);
    }
  };
  return {
    async update(keys, decide) {
      const records = new Map<string, string>();
      copy(keys, kept, records);
      const result = decide(records);
      copy(keys, records, kept);
      return result;
    },
  };
}

// The keys and the records are a stored format. A change to either needs a new version of the PostgreSQL tables.

/** What has been seen of one authority's chain. */
export interface SeenChain {
  readonly authority: string;
  /** The highest sequence. */
  readonly newest: number;
  /** The newest entry's, unless some entry had a final one. */
  readonly state: AuthenticStatus["state"];
  /** By sequence. A fork may part from the chain anywhere, so the newest digest alone would not show it. */
  readonly digests: Readonly<Record<number, string>>;
}

/** For one tenant and statement. */
export interface StatusRecord {
  readonly forked: boolean;
  readonly chains: readonly SeenChain[];
}

/** For one tenant and action id. */
export interface ActionRecord extends Action {
  readonly state: Exclude<ActionState, "none">;
  /** The digest of the statement that it was admitted on. */
  readonly statement: string;
  readonly admittedAt: number;
}

/** JSON keeps the names apart, and escapes lone surrogates, which UTF-8 would merge. The digest bounds their length. */
export function keyOf(kind: string, ...names: readonly string[]): string {
  return `${kind}:${digestBytes(JSON.stringify(names))}`;
}

export function read<Stored>(records: ReadonlyMap<string, string>, key: string): Stored | undefined {
  const text = records.get(key);
  return text === undefined ? undefined : (JSON.parse(text) as Stored);
}

export function write(records: Map<string, string>, key: string, record: StatusRecord | ActionRecord): void {
  records.set(key, JSON.stringify(record));
}
