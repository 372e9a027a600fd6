import { createHash } from "node:crypto";
import * as v from "valibot";
import { integer, type Members, strictObject } from "../../validation.ts";
import { requireArgument } from "../input.ts";
import type { GateStore } from "./store.ts";

/** The part of `pg`'s `PoolClient` that the store uses. It is declared here so that users do not need `pg`'s types. */
export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ readonly rows: readonly unknown[] }>;
  on(event: "error", listener: (error: Error) => void): unknown;
  off(event: "error", listener: (error: Error) => void): unknown;
  release(destroy?: boolean): void;
}

/** A `Pool` of `pg` satisfies this interface. */
export interface PostgresPool {
  connect(): Promise<PostgresClient>;
}

/**
 * Timeouts in milliseconds, where 0 is none. Default: the connection's own. They are set in each transaction, so they
 * also work behind a pooler such as PgBouncer, which refuses a connection that sets them.
 */
export interface PostgresStoreOptions {
  /** `statement_timeout`, which includes the wait for a lock. */
  readonly statementTimeout?: number | undefined;
  /** `idle_in_transaction_session_timeout`, after which a frozen process loses its locks. */
  readonly idleInTransactionTimeout?: number | undefined;
}

const TIMEOUT = v.optional(integer(0, 2 ** 31 - 1));
const OPTIONS = strictObject({
  statementTimeout: TIMEOUT,
  idleInTransactionTimeout: TIMEOUT,
} satisfies Members<PostgresStoreOptions>);

// At a stricter level, the snapshot would date from before the wait for a lock. With synchronous_commit off, a commit
// that was acknowledged could be lost.
const BEGIN = `
  BEGIN ISOLATION LEVEL READ COMMITTED;
  SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`;

function beginWith({ statementTimeout, idleInTransactionTimeout }: PostgresStoreOptions): string {
  const set = (name: string, value: number | undefined) =>
    value === undefined ? "" : `; SET LOCAL ${name} = ${value}`;
  return (
    BEGIN +
    set("statement_timeout", statementTimeout) +
    set("idle_in_transaction_session_timeout", idleInTransactionTimeout)
  );
}

/** Adds the remedy to PgBouncer's refusal of a pool that has timeouts. */
function explainRefusal(cause: unknown): never {
  if (!(cause instanceof Error) || !/^unsupported startup parameter.*_timeout/.test(cause.message)) throw cause;
  throw new Error(`${cause.message}. Remove it from the pool, and give the timeouts to openPostgresStore.`, { cause });
}

/**
 * Runs `work` in a transaction that holds a lock on each name. The locks are advisory, because a row may not exist yet.
 */
export async function whileLocked<Result>(
  pool: PostgresPool,
  names: readonly string[],
  work: (client: PostgresClient) => Promise<Result>,
  begin = BEGIN,
): Promise<Result> {
  const client = await pool.connect();
  // A lost connection fails the query. It is also an event, which would end the process if no one listened.
  const ignore = () => {};
  client.on("error", ignore);
  let isCommitted = false;
  try {
    await client.query(begin);
    // Everyone locks in the same order, so there is no deadlock.
    await client.query("SELECT pg_advisory_xact_lock(id) FROM unnest($1::bigint[]) AS id", [names.map(lockOf).sort()]);
    const result = await work(client);
    await client.query("COMMIT");
    isCommitted = true;
    return result;
  } finally {
    client.off("error", ignore);
    // Closing the connection rolls back, whatever state it is in.
    client.release(!isCommitted);
  }
}

function lockOf(name: string): string {
  return createHash("sha256").update(name).digest().readBigInt64BE().toString();
}

/** The version of the stored format: the tables, the keys and records in them, and the locks that guard them. */
const VERSION = 1;

const EXISTS = "SELECT 1 FROM pg_class WHERE relname = 'aqs_gate_version' AND pg_table_is_visible(oid)";
const CREATE = `
  CREATE TABLE aqs_gate_version (version integer NOT NULL);
  INSERT INTO aqs_gate_version VALUES (${VERSION});
  CREATE TABLE aqs_gate_records (key text COLLATE "C" PRIMARY KEY, record text NOT NULL)`;
const READ = "SELECT key, record FROM aqs_gate_records WHERE key = ANY($1::text[])";
const WRITE = `
  INSERT INTO aqs_gate_records (key, record) SELECT * FROM unnest($1::text[], $2::text[])
  ON CONFLICT (key) DO UPDATE SET record = excluded.record`;

// A single `Client` also has `connect`, but concurrent transactions on it would interfere with each other.
const POOL = v.custom((value) => {
  const { connect, connection } = Object(value);
  return typeof connect === "function" && connection === undefined;
}, "must be a Pool of pg");

/**
 * A store that gates in any number of processes can share. It creates its tables if the pool's search path has none,
 * and rejects if they are of another version. The caller remains responsible for ending the pool.
 */
export async function openPostgresStore(pool: PostgresPool, options: PostgresStoreOptions = {}): Promise<GateStore> {
  requireArgument("pool", pool, POOL);
  const begin = beginWith(requireArgument("options", options, OPTIONS));
  const transact = <Result>(names: readonly string[], work: (client: PostgresClient) => Promise<Result>) =>
    whileLocked(pool, names, work, begin);
  await transact(["aqs_gate_version"], async (client) => {
    if ((await client.query(EXISTS)).rows.length === 0) await client.query(CREATE);
    await requireVersion(client);
  }).catch(explainRefusal);

  return {
    // The keys are copied, because they are read again after a wait.
    update: async ([...keys], decide) =>
      transact(keys, async (client) => {
        // The version is checked each time, because a newer release may migrate the tables while this one runs.
        await requireVersion(client);
        const rows = (await client.query(READ, [keys])).rows as readonly { key: string; record: string }[];
        const before = new Map(rows.map(({ key, record }) => [key, record]));
        const records = new Map(before);
        const result = decide(records);
        const changed = keys.filter((key) => records.has(key) && records.get(key) !== before.get(key));
        if (changed.length > 0) await client.query(WRITE, [changed, changed.map((key) => records.get(key))]);
        return result;
      }),
  };
}

async function requireVersion(client: PostgresClient): Promise<void> {
  const { rows } = await client.query("SELECT version FROM aqs_gate_version");
  if (rows.length !== 1) throw new Error(`aqs_gate_version must have one row, and has ${rows.length}`);
  const version = Number((rows[0] as { version: unknown }).version);
  if (version === VERSION) return;
  const advice = version > VERSION ? " Upgrade agent-conformance." : "";
  throw new Error(
    `The gate's tables have version ${version}, but this release supports only version ${VERSION}.${advice}`,
  );
}
