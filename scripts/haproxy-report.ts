// Runs the suite against HAProxy in a temporary world, and writes its folder in reports/haproxy.
// `--out DIR` writes elsewhere, `--edition` is passed on, and the variable HAPROXY names another executable.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { packagePath } from "../harness/files/package-files.ts";
import { listen } from "../harness/transport/listen.ts";
import { haproxyVersion, startHaproxy } from "../implementations/haproxy/daemon.ts";
import { publishReport } from "./publish-report.ts";

const MAIN = packagePath("dist", "harness", "cli", "main.js");
const ALGORITHMS = ["ES256", "ES384", "ES512", "RS256", "RS384", "RS512"];
const POLICY = "maxAge: 86400\nsecondRuntimeSource: https://registry.staging.example.org/agents\n";
// The replay commands contain these two values, so they must match docs/haproxy.md.
const WORLD = "out/world";
const GATEWAY = "implementations/haproxy/gateway.yaml";

const version = haproxyVersion();
const {
  out,
  edition,
  "status-port": statusPort,
} = parseArgs({
  options: {
    out: { type: "string", default: packagePath("reports", "haproxy", version.replace(/\.\d+$/, "")) },
    edition: { type: "string" },
    "status-port": { type: "string", default: "8099" },
  },
}).values;

const cwd = mkdtempSync(join(tmpdir(), "haproxy-report-"));
let stop: (() => void) | undefined;
try {
  mkdirSync(dirname(join(cwd, GATEWAY)), { recursive: true });
  writeFileSync(
    join(cwd, GATEWAY),
    readFileSync(packagePath(GATEWAY), "utf8").replace("version: unknown", `version: ${version}`),
  );
  const setup = ["setup", "--out", WORLD, "--second-key", "--second-issuer", "--algorithm", ...ALGORITHMS];
  execFileSync(process.execPath, [MAIN, ...setup], { cwd });
  appendFileSync(join(cwd, WORLD, "world.yaml"), POLICY);

  const free = await listen(createServer(), 0);
  await free.close();
  const PORT = new URL(free.url).port;
  const variables = { PORT, WORLD: join(cwd, WORLD), STATUS_BASE: `http://127.0.0.1:${statusPort}` };
  stop = startHaproxy(packagePath("implementations", "haproxy"), cwd, variables);

  const run = ["run", "--world", WORLD, "--gateway", GATEWAY, "--status-listen", statusPort, "--out", "report"];
  if (edition) run.push("--edition", edition);
  const env = { ...process.env, PORT };
  const { status } = spawnSync(process.execPath, [MAIN, ...run], { cwd, env, stdio: "inherit" });
  // Exit status 1 only reflects the verdict, which the report is meant to show.
  if (status !== 0 && status !== 1) throw new Error("The run did not take place");
  // Nobody could run the counterexamples, because their keys are about to be deleted.
  rmSync(join(cwd, "report", "counterexamples"), { recursive: true, force: true });
  await publishReport(join(cwd, "report"), packagePath("reports", "haproxy", "attributions.yaml"), out);
} finally {
  stop?.();
  rmSync(cwd, { recursive: true });
}
