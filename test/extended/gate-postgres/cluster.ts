import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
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
  await new Promise<void>((resolve, reject) => {
    let log = "";
    server.stderr.on("data", (chunk) => {
      log = (log + chunk).slice(-2000);
      if (log.includes("ready to accept connections")) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
  });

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
