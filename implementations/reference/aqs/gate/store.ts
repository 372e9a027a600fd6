// A gate's store, and the records in it.
// The keys and the records are a stored format. A change that an earlier release would misread as permission to admit
// or invoke again needs a new version of the PostgreSQL tables.
import { digestBytes } from "../dsse.ts";
import type { AuthenticStatus } from "../verification.ts";
import type { ActionState, AdmittedAction } from "./types.ts";

/**
 * A gate's persistent state. Keys are short ASCII strings, and records are JSON text. A gate never deletes a record.
 */
export interface GateStore {
  /**
   * Calls `decide` once, with the records that exist under `keys`, and stores the records that it sets under those
   * keys: all of them, or none if it throws. No other update of one of those keys may happen between the read and the
   * write, in any process. Resolves to the result of `decide` once the change is durable.
   */
  update<Result>(keys: readonly string[], decide: (records: Map<string, string>) => Result): Promise<Result>;
}

/** Creates a store whose contents are lost when the process ends. */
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

/** What has been seen of one authority's chain. */
export interface SeenChain {
  readonly authority: string;
  /** The highest sequence. */
  readonly newest: number;
  /** The state of the newest entry, unless an earlier entry had a final state. */
  readonly state: AuthenticStatus["state"];
  /**
   * The digests by sequence number. A fork may start anywhere in the chain, so the newest digest alone would not show
   * it.
   */
  readonly digests: Readonly<Record<number, string>>;
}

/** The status history of one statement for one tenant. */
export interface StatusRecord {
  readonly forked: boolean;
  readonly chains: readonly SeenChain[];
}

/** The state of one action of one tenant. */
export interface ActionRecord extends AdmittedAction {
  readonly state: Exclude<ActionState, "none">;
  /** The digest of the statement that it was admitted on. */
  readonly statement: string;
  readonly admittedAt: number;
}

/** JSON separates the names and escapes lone surrogates, which UTF-8 would merge. The digest bounds their length. */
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
