// The reference gate on PostgreSQL, for `--command`. PGHOST, PGDATABASE and the other PG variables select the database.
// Use a scratch database.
import { createInterface } from "node:readline";
import pg from "pg";
import type { Description } from "../../harness/protocol/adapter.ts";
import { createGate } from "./aqs/gate/gate.ts";
import { openPostgresStore } from "./aqs/gate/postgres-store.ts";
import { type GateStore, keyOf } from "./aqs/gate/store.ts";
import { GATE_FEATURES, LIFECYCLE_CALLS, lifecycleOperations } from "./lifecycle-operations.ts";

const describe: Description = {
  protocol: 1,
  name: "agent-conformance-reference-postgres",
  version: "0.2.0",
  operations: LIFECYCLE_CALLS,
  features: ["durable", ...GATE_FEATURES],
  bindings: ["dsse-v1"],
};

const pool = new pg.Pool({ allowExitOnIdle: true });
pool.on("error", (error) => console.error(`An idle connection failed: ${error.message}`));
const shared = await openPostgresStore(pool);

// All instances share the tables. An open instance has a record under its own key, and that key is the prefix of all
// its other keys.
const prefixOf = (instance: string) => keyOf("instance", instance);

function within(prefix: string): GateStore {
  const whole = (key: string) => `${prefix}/${key}`;
  return {
    update: (keys, decide) =>
      shared.update(keys.map(whole), (records) => {
        const own = new Map([...records].map(([key, record]) => [key.slice(whole("").length), record]));
        const result = decide(own);
        for (const [key, record] of own) records.set(whole(key), record);
        return result;
      }),
  };
}

async function close(instance: string): Promise<void> {
  await pool.query("DELETE FROM aqs_gate_records WHERE starts_with(key, $1)", [prefixOf(instance)]);
}

const lifecycle = lifecycleOperations((store) => createGate({ store }), {
  async open(instance) {
    await close(instance);
    const key = prefixOf(instance);
    await shared.update([key], (records) => records.set(key, "{}"));
  },
  async storeOf(instance) {
    const key = prefixOf(instance);
    const { rowCount } = await pool.query("SELECT 1 FROM aqs_gate_records WHERE key = $1", [key]);
    return rowCount ? within(key) : undefined;
  },
  close,
});

const handlers = new Map<string, (request: never) => unknown>([
  ["describe", () => describe],
  ...Object.entries(lifecycle).map(([call, handle]) => [`lifecycle.${call}`, handle] as const),
]);

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, op, request } = JSON.parse(line) as { id: number; op: string; request: never };
  try {
    const handle = handlers.get(op);
    if (!handle) throw new Error(`There is no operation ${op}`);
    console.log(JSON.stringify({ id, reply: await handle(request) }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: String(error) }));
  }
});
