// The PostgreSQL store behind a real PgBouncer, which `.ci/postgres` installs.

import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { bundle, context, NOW } from "../reference-aqs/fixtures.ts";
import { type Cluster, startCluster } from "./gate-postgres/cluster.ts";

let cluster: Cluster;
let pooler: Awaited<ReturnType<Cluster["startPgBouncer"]>>;
beforeAll(async () => {
  cluster = await startCluster();
  pooler = await cluster.startPgBouncer();
}, 120_000);
afterAll(async () => {
  await pooler?.stop();
  await cluster?.stop();
}, 60_000);

function newPool(settings: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({ ...pooler.connection, ...settings });
  onTestFinished(() => pool.end());
  return pool;
}

const TIMEOUTS = { statementTimeout: 60_000, idleInTransactionTimeout: 30_000 };

test.each(["statement_timeout", "idle_in_transaction_session_timeout"])(
  "a pool with %s is refused with advice",
  async (name) => {
    await expect(aqs.openPostgresStore(newPool({ [name]: 5000 }))).rejects.toThrow(`${name}. Remove it from the pool`);
  },
);

test("with the store's own timeouts, one of many concurrent requests is admitted", async () => {
  const gate = aqs.createGate({ store: await aqs.openPostgresStore(newPool(), TIMEOUTS) });
  const { now, lastSeen, ...trust } = context;
  const admit = () => gate.admit(bundle, { ...trust, clock: () => NOW }, [{ tenant: trust.tenant, ...trust.request }]);
  const reasons = (await Promise.all(Array.from({ length: 8 }, admit))).map(({ reason }) => reason);
  expect(reasons.sort()).toEqual(["admitted", ...Array(7).fill("already_admitted")]);
});

test("the timeouts hold in the store's transactions, and for no other user of the connection", async () => {
  const pool = newPool();
  const store = await aqs.openPostgresStore(pool, TIMEOUTS);
  const settings =
    "current_setting('statement_timeout') || ' ' || current_setting('idle_in_transaction_session_timeout')";
  await pool.query(`ALTER TABLE aqs_gate_records ADD timeouts text DEFAULT ${settings}`);
  await store.update(["key"], (records) => records.set("key", "{}"));
  const { rows } = await pool.query(`SELECT timeouts, ${settings} AS later FROM aqs_gate_records WHERE key = 'key'`);
  expect(rows).toEqual([{ timeouts: "1min 30s", later: "0 0" }]);
});

test("an update uses the keys of the call", async () => {
  const store = await aqs.openPostgresStore(newPool());
  const keys = ["first"];
  const pending = store.update(keys, (records) => records.set("first", "{}"));
  keys[0] = "second";
  await pending;
  expect(await store.update(["first"], (records) => records.get("first"))).toBe("{}");
});

test("a wrong timeout is a TypeError", async () => {
  for (const options of [{ statementTimeout: "1s" }, { idleInTransactionTimeout: -1 }, { statement_timeout: 1 }]) {
    await expect(aqs.openPostgresStore(newPool(), options as never)).rejects.toThrow(TypeError);
  }
});
