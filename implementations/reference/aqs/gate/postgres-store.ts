import * as v from "valibot";
import { requireArgument } from "../values.ts";
import { type PostgresClient, type PostgresPool, whileLocked } from "./postgres-pool.ts";
import type { GateStore } from "./store.ts";

/** Covers the tables, the keys and records in them, and the locks that guard them. */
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

// A single `Client` has `connect` too, and its transactions would run into each other.
const POOL = v.custom((value) => {
  const { connect, connection } = Object(value);
  return typeof connect === "function" && connection === undefined;
}, "must be a Pool of pg");

/**
 * A store that gates in any number of processes can share. It creates its tables if the pool's search path has none,
 * and rejects if they are of another version. The pool stays the caller's to end.
 */
export async function openPostgresStore(pool: PostgresPool): Promise<GateStore> {
  requireArgument("pool", pool, POOL);
  await whileLocked(pool, ["aqs_gate_version"], async (client) => {
    if ((await client.query(EXISTS)).rows.length === 0) await client.query(CREATE);
    await requireVersion(client);
  });

  return {
    update: (keys, decide) =>
      whileLocked(pool, keys, async (client) => {
        // Each time, since a newer release may convert the tables while this one runs.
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
  throw new Error(`The gate's tables are of version ${version}, and this release knows version ${VERSION}.${advice}`);
}
