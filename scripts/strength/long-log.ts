// Pipes a long log into `check-log`, and prints that process's time and peak memory.
// Usage, after `npm run strength -- --list`: node out/compiled/scripts/strength/long-log.js [LINES]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pipeline } from "node:stream/promises";
import { verifyRequest } from "../../harness/drafts/aacp/verify/encoder.ts";
import { validScenario } from "../../harness/drafts/aacp/verify/scenario.ts";
import { dsseV1 } from "../../harness/drafts/aqs/bindings/dsse-v1/index.ts";
import { Requests } from "../../harness/drafts/aqs/gate/requests.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { describe } from "../../implementations/reference/adapter.ts";

const LINES = Number(process.argv[2] ?? 1_000_000);
const CREDENTIALS = 1000;
const VERIFICATIONS_PER_ACTION = 27;
const ACTIONS_PER_STATEMENT = 500;

/** One in twenty is presented by another agent, and refused. */
const verifications = Array.from({ length: CREDENTIALS }, (_, index) => {
  const request = verifyRequest(validScenario(DEFAULT_CONTEXT, String(index)), []);
  const accepted = index % 20 > 0;
  return { op: "aacp.verify", request: accepted ? request : { ...request, agent: "other" }, reply: { accepted } };
});

/** One gate, which is never closed, admits, invokes and recalls a new action between the verifications. */
function* calls(): Generator<object> {
  yield { op: "describe", request: {}, reply: describe };
  for (let [statement, verified] = [0, 0]; ; statement++) {
    const requests = new Requests(dsseV1, DEFAULT_CONTEXT, `s${statement}`);
    for (let action = 0; action < ACTIONS_PER_STATEMENT; action++) {
      const name = { tenant: "north", id: String(action) } as const;
      const chain = [{ state: "QUALIFIED", at: 0, fork: false }] as const;
      const admission = requests.admit({ ...name, statement: "first", chain, grant: "exact" });
      yield { op: "lifecycle.admit", request: admission, reply: { admitted: true } };
      yield { op: "lifecycle.invoke", request: requests.invoke(name, "succeeds"), reply: { calls: 1 } };
      yield { op: "lifecycle.recall", request: requests.named(name), reply: { state: "succeeded" } };
      for (let count = 0; count < VERIFICATIONS_PER_ACTION; count++)
        yield verifications[verified++ % CREDENTIALS] as object;
    }
  }
}

let bytes = 0;

function* lines(): Generator<string> {
  let sent = 0;
  for (const call of calls()) {
    const line = `${JSON.stringify({ ...call, sent, answered: sent + 2.5 })}\n`;
    bytes += line.length;
    yield line;
    if (++sent === LINES) return;
  }
}

const REPORT_USAGE = `process.on("exit", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log("CPU seconds:", Math.round((userCPUTime + systemCPUTime) / 1e6), "Peak MiB:", maxRSS >> 10);
});`;

const main = packagePath("dist", "harness", "cli", "main.js");
const args = ["--import", `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, main, "check-log", "-"];
const child = spawn(process.execPath, args, { stdio: ["pipe", "inherit", "inherit"] });
const [[status]] = await Promise.all([once(child, "exit"), pipeline(lines(), child.stdin)]);
console.log(`Input MiB: ${Math.round(bytes / 2 ** 20)} Elapsed seconds: ${Math.round(process.uptime())}`);
process.exitCode = status;
