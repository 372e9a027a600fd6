import { setImmediate } from "node:timers/promises";

export type Key = string[];

export interface History {
  digests: string[];
  forked: boolean;
}

export interface Admission {
  state: "admitted" | "succeeded" | "uncertain";
  action: string;
  resource: string;
}

const encodeKey = (key: Key) => JSON.stringify(key);

/** A table in memory. Each access is asynchronous and atomic, and copies its row. */
export class Table<Row> {
  private readonly rows = new Map<string, Row>();
  private readonly locks = new Map<string, Promise<unknown>>();

  async get(key: Key): Promise<Row | undefined> {
    await setImmediate();
    return structuredClone(this.rows.get(encodeKey(key)));
  }

  async put(key: Key, row: Row): Promise<void> {
    await setImmediate();
    this.rows.set(encodeKey(key), structuredClone(row));
  }

  /** Adds a row unless the key is taken, and says whether it did. */
  async insert(key: Key, row: Row): Promise<boolean> {
    await setImmediate();
    const id = encodeKey(key);
    if (this.rows.has(id)) return false;
    this.rows.set(id, structuredClone(row));
    return true;
  }

  /** Changes a row if it meets the condition, and returns the changed row. */
  async updateIf(key: Key, condition: (row: Row) => boolean, change: Partial<Row>): Promise<Row | undefined> {
    await setImmediate();
    const row = this.rows.get(encodeKey(key));
    if (!row || !condition(row)) return undefined;
    return structuredClone(Object.assign(row, change));
  }

  /** Runs the work while no other holder of this key's lock runs. */
  async withLock<T>(key: Key, work: () => Promise<T>): Promise<T> {
    await setImmediate();
    const name = encodeKey(key);
    const result = (this.locks.get(name) ?? Promise.resolve()).then(work);
    const released = result.catch(() => undefined);
    this.locks.set(name, released);
    try {
      return await result;
    } finally {
      if (this.locks.get(name) === released) this.locks.delete(name);
    }
  }
}

export class Store {
  /** By tenant and statement digest. */
  readonly histories = new Table<History>();
  /** By tenant and action id. */
  readonly admissions = new Table<Admission>();
}
