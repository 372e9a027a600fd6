import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** Where `.ci/postgres` installs it. */
const VERSIONS = "/usr/lib/postgresql";
const HOST = "127.0.0.1";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
function account(): { uid?: number; gid?: number } {
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

function untilLogged(server: ChildProcessWithoutNullStreams, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log = (log + chunk).slice(-2000);
      if (log.includes(text)) resolve();
    });
    once(server, "exit").then(() => reject(new Error(`${server.spawnfile} did not start:\n${log}`)), reject);
  });
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type Database = Awaited<ReturnType<Cluster["newDatabase"]>>;

/** A temporary cluster on the loopback address. */
export async function startCluster() {
  const bin = join(VERSIONS, String(Math.max(...readdirSync(VERSIONS).map(Number))), "bin");
  const folder = mkdtempSync(join(tmpdir(), "gate-postgres-"));
  const options = { ...account(), cwd: folder };
  chownSync(folder, options.uid ?? -1, options.gid ?? -1);
  const setUp = ["--username=gate", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(bin, "initdb"), [...setUp, folder], options);

  const port = await freePort();
  const server = spawn(join(bin, "postgres"), ["-D", folder, "-h", HOST, "-p", String(port), "-k", ""], options);
  const exited = once(server, "exit");
  await untilLogged(server, "ready to accept connections");

  const connection = { host: HOST, port, user: "gate", database: "postgres", ssl: false };
  const admin = new pg.Pool(connection);
  let count = 0;
  return {
    /** An empty schema, with a pool and an environment that point to it. The caller ends the pool. */
    async newDatabase(settings = "") {
      const schema = `gate_${count++}`;
      await admin.query(`CREATE SCHEMA ${schema}`);
      const options = `-c search_path=${schema} ${settings}`;
      const env = { PGHOST: HOST, PGPORT: String(port), PGUSER: "gate", PGDATABASE: "postgres", PGSSLMODE: "disable" };
      return { pool: new pg.Pool({ ...connection, options }), env: { ...env, PGOPTIONS: options } };
    },
    /** PgBouncer in front of the cluster, with transaction pooling on two connections. The caller stops it. */
    async startPgBouncer() {
      const own = await freePort();
      const settings = [
        "[databases]",
        `postgres = host=${HOST} port=${port} user=gate`,
        "[pgbouncer]",
        `listen_addr = ${HOST}`,
        `listen_port = ${own}`,
        "unix_socket_dir =",
        "auth_type = any",
        "pool_mode = transaction",
        "default_pool_size = 2",
      ];
      const file = join(folder, `pgbouncer-${own}.ini`);
      writeFileSync(file, settings.join("\n"), { mode: 0o644 });
      const pooler = spawn("/usr/sbin/pgbouncer", [file], options);
      const stopped = once(pooler, "exit");
      await untilLogged(pooler, "process up");
      const stop = async () => {
        pooler.kill("SIGQUIT");
        await stopped;
      };
      return { connection: { ...connection, port: own }, stop };
    },
    async stop() {
      await admin.end();
      server.kill("SIGTERM");
      // That waits for sessions to end. A session that a failed test left open must not block it.
      const impatient = setTimeout(() => server.kill("SIGINT"), 5000);
      await exited;
      clearTimeout(impatient);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
