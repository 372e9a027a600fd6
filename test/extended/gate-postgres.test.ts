// The gate on a real PostgreSQL, which `.ci/postgres` installs.

import { readFileSync } from "node:fs";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { bundle } from "../reference-aqs/fixtures.ts";
import { ACTION, CONTEXT, gateContract } from "../reference-aqs/gate-contract.ts";
import { runCli } from "../support/cli.ts";
import { IS_SWEEP } from "../support/sweep.ts";
import { type Cluster, type Database, startCluster } from "./gate-postgres/cluster.ts";
import { ADAPTER } from "./gate-postgres/gate-process.ts";
import { race } from "./gate-postgres/race.ts";

let cluster: Cluster;
beforeAll(async () => {
  cluster = await startCluster();
}, 120_000);
afterAll(() => cluster?.stop(), 60_000);

async function database(settings?: string): Promise<Database> {
  const made = await cluster.newDatabase(settings);
  onTestFinished(() => made.pool.end());
  return made;
}

const released = (name: string) => readFileSync(new URL(`../fixtures/0.1.0/${name}`, import.meta.url), "utf8");

async function releasedDatabase(): Promise<Database> {
  const made = await database();
  await made.pool.query(released("gate-tables.sql"));
  return made;
}

describe("in memory", () => gateContract(async () => aqs.createMemoryStore()));

describe("on PostgreSQL", () => {
  // The store must not depend on the server's default.
  const strict = "-c default_transaction_isolation=serializable";
  gateContract(async () => aqs.openPostgresStore((await database(strict)).pool));
});

describe("the tables", () => {
  test("are created once, however many stores open at once", async () => {
    const { pool } = await database();
    await Promise.all(Array.from({ length: 10 }, () => aqs.openPostgresStore(pool)));
    expect((await pool.query("SELECT * FROM aqs_gate_version")).rows).toEqual([{ version: 1 }]);
  });

  test("of a newer version are refused, even by a store that is already open", async () => {
    const { pool } = await database();
    const gate = aqs.createGate({ store: await aqs.openPostgresStore(pool) });
    await pool.query("UPDATE aqs_gate_version SET version = 2");
    const refusal = "tables have version 2, but this release supports only version 1. Upgrade";
    await expect(aqs.openPostgresStore(pool)).rejects.toThrow(refusal);
    await expect(gate.admit(bundle, CONTEXT, [ACTION])).rejects.toThrow(refusal);
  });

  test("contain the keys and records of version 1", async () => {
    const { pool } = await database();
    const gate = aqs.createGate({ store: await aqs.openPostgresStore(pool) });
    const { statement, status } = (await gate.admit(bundle, CONTEXT, [ACTION])).qualification;
    const key = (kind: string, names: string) => `'${kind}:sha256:' || encode(sha256(${names}), 'hex')`;
    const { rows } = await pool.query(
      `SELECT record::json FROM aqs_gate_records WHERE key IN (${key("action", "$1")}, ${key("status", "$2")}) ORDER BY key`,
      ['["tenant","request"]', `["tenant","${statement}"]`],
    );
    const chain = { authority: "authority", newest: 0, state: "QUALIFIED", digests: { 0: status[0]?.digest } };
    expect(rows).toEqual([
      { record: { state: "admitted", ...ACTION, statement, admittedAt: 1_800_000_000 } },
      { record: { forked: false, chains: [chain] } },
    ]);
  });

  test("that 0.1.0 wrote keep their admissions and status, and can be reconciled", async () => {
    const gate = aqs.createGate({ store: await aqs.openPostgresStore((await releasedDatabase()).pool) });
    const { now, context, bundle, measurements } = JSON.parse(released("gate-requests.json"));
    const actionOf = (id: string) => ({ tenant: context.tenant, ...context.request, id });
    const admit = (id: string, status = bundle.status) => {
      const trust = { ...context, request: { ...context.request, id }, clock: () => now };
      return gate.admit({ ...bundle, status, measurement: measurements[id] }, trust, [actionOf(id)]);
    };
    const provider = vi.fn();
    for (const id of ["admitted", "completed", "uncertain"]) {
      expect([await gate.recall(actionOf(id)), (await admit(id)).reason]).toEqual([id, "already_admitted"]);
      expect(await gate.reconcile(actionOf(id), "failed")).toBe(id === "uncertain" ? "failed" : id);
      await gate.invoke(actionOf(id), provider);
    }
    expect(provider.mock.calls).toEqual([[actionOf("admitted")]]);
    expect((await admit("new", bundle.status.slice(0, 1))).qualification.reason).toBe("status_rolled_back");
    expect((await admit("new")).reason).toBe("admitted");
  });

  test("are written durably even where the server's default is not to", async () => {
    const { pool } = await database("-c synchronous_commit=off");
    const store = await aqs.openPostgresStore(pool);
    await pool.query("ALTER TABLE aqs_gate_records ADD commits text DEFAULT current_setting('synchronous_commit')");
    await store.update(["key"], (records) => records.set("key", "{}"));
    expect((await pool.query("SELECT commits FROM aqs_gate_records")).rows).toEqual([{ commits: "on" }]);
  });
});

test("a single client is refused", async () => {
  const client = new pg.Client((await database()).pool.options);
  await expect(aqs.openPostgresStore(client as never)).rejects.toThrow("pool must be a Pool of pg");
});

test("a connection that is lost midway rejects, admits nothing, and leaves the store usable", async () => {
  const { pool } = await database();
  const gate = aqs.createGate({ store: await aqs.openPostgresStore(pool) });
  await pool.query(`
    CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS
      $$ BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END $$;
    CREATE TRIGGER hang_up AFTER INSERT ON aqs_gate_records EXECUTE FUNCTION hang_up()`);
  await expect(gate.admit(bundle, CONTEXT, [ACTION])).rejects.toThrow("terminating connection");
  await pool.query("DROP TRIGGER hang_up ON aqs_gate_records");
  expect((await gate.admit(bundle, CONTEXT, [ACTION])).reason).toBe("admitted");
});

describe("two processes, with 32 racing admissions and kills", () => {
  const rounds = IS_SWEEP ? 200 : 30;

  test(`never admit twice in ${rounds} rounds, and lose nothing that they acknowledged`, {
    timeout: 900_000,
  }, async () => {
    const tally = await race(await database(), rounds);
    console.log(tally);
    expect(tally).toMatchObject({
      acknowledgedTwice: 0,
      writtenTwice: 0,
      lost: 0,
      neverAdmitted: 0,
      kills: rounds + rounds / 10,
    });
    expect(tally.killsInFlight).toBeGreaterThan(tally.kills / 2);
  });

  test("do admit twice on a store that checks and then acts", async () => {
    const noLocks = new URL("gate-postgres/no-locks.mjs", import.meta.url).href;
    const made = await database();
    await aqs.openPostgresStore(made.pool);
    const tally = await race(made, 10, ["--import", noLocks]);
    console.log(tally);
    expect(tally.acknowledgedTwice).toBeGreaterThan(0);
    expect(tally.writtenTwice).toBeGreaterThan(0);
  });
});

test("the durable adapter passes the suite with real kills, on tables that 0.1.0 wrote", {
  timeout: 900_000,
}, async () => {
  for (const [name, value] of Object.entries((await releasedDatabase()).env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const families = ["trace", "race", "contents/kept", "contents/crowd", "crash", "caid"];
  const stored = families.map((family) => `lifecycle.admit/${family}/*`);
  const only = (IS_SWEEP ? ["lifecycle.*"] : stored).flatMap((glob) => ["--only", glob]);
  const { report } = await runCli("--command", `"${process.execPath}" "${ADAPTER}"`, ...only);
  expect(report.results.filter(({ outcome }) => outcome !== "pass")).toEqual([]);
  expect(report.summary.pass).toBeGreaterThan(0);
});
