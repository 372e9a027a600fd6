// @module-tag slow
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import type { Report } from "../../harness/protocol/report.ts";
import { cli, finished, MAIN, runCli, scratchFolder } from "../support/cli.ts";

const TROUBLED = ["--module", "test/fixtures/troubled.mjs"];
const ONE_PAIR = ["--only", "aacp.verify/alg/none"];

afterEach(() => vi.unstubAllEnvs());

const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

/** Starts a run, and waits until its adapter has answered `calls` calls and is stuck in a loop. */
async function stalledRun(calls: number, ...args: string[]) {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const out = scratchFolder();
  const port = (server.address() as AddressInfo).port;
  const env = { ...process.env, NO_COLOR: "1", TROUBLE: "stall", CALLS: String(calls), PORT: String(port) };
  const suite = spawn(process.execPath, [MAIN, "run", ...TROUBLED, "--timeout", "600000", "--out", out, ...args], {
    env,
  });
  onTestFinished(() => void suite.kill("SIGKILL"));
  const [stdout, exit] = [text(suite.stdout), once(suite, "exit")];
  const [socket] = (await once(server, "connection")) as [Socket];
  const adapterEnded = new Promise((resolve) => socket.on("error", () => {}).on("close", resolve));
  const path = join(out, "report.json");
  const report = (): Report => JSON.parse(readFileSync(path, "utf8"));
  return { suite, stdout, exit, adapterEnded, path, report };
}

describe("an interrupted run", () => {
  test.each(["SIGINT", "SIGTERM"] as const)("stops its adapter and accounts for every case: %s", async (signal) => {
    const baseline = join(scratchFolder(), "baseline.yaml");
    const run = await stalledRun(5, "--baseline", baseline, "--update-baseline");
    run.suite.kill(signal);
    expect(await run.exit).toEqual([1, null]);
    await run.adapterEnded;

    const { summary, results } = run.report();
    expect(run.report()).toMatchObject({ verdict: "incomplete", interrupted: true });
    expect([summary.pass, summary.error + summary.skip]).toEqual([5, results.length - 5]);
    expect(await run.stdout).toContain(`interrupted, with ${summary.error} of ${results.length} cases unfinished`);
    expect(existsSync(baseline)).toBe(false);
    const verified = await cli("verify", run.path);
    expect(verified).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ok +no planned case of edition \S+ is missing/),
    });
  });

  test("ends a long search, and treats a signal that arrives twice as one", async () => {
    const run = await stalledRun(20, "--only", "aacp.verify/generated/*", "--runs", "1000000000");
    run.suite.kill("SIGINT");
    run.suite.kill("SIGTERM");
    expect(await run.exit).toEqual([1, null]);
    expect(run.report()).toMatchObject({ verdict: "incomplete", interrupted: true });
  });

  test("exits on a second signal, and leaves no adapter", async () => {
    const run = await stalledRun(1, ...ONE_PAIR);
    const repeatSignal = setInterval(() => run.suite.kill("SIGINT"), 20);
    onTestFinished(() => clearInterval(repeatSignal));
    expect(await run.exit).toEqual([null, "SIGINT"]);
    await run.adapterEnded;
  });
});

test("an adapter whose answers change is reported as flaky, and one that is always wrong is not", async () => {
  vi.stubEnv("TROUBLE", "waver");
  const { stdout, report } = await runCli(...TROUBLED, ...ONE_PAIR);
  expect(stdout).toMatch(
    /flaky +the adapter gave different answers to the same request: \S+ got refused, then accepted/,
  );
  expect(report.results[0]).toMatchObject({ outcome: "fail", answer: "refused", answeredAgain: "accepted" });

  const steady = await runCli("--module", "test/fixtures/refuse-always.mjs", ...ONE_PAIR);
  expect(steady.report.verdict).toBe("nonconformant");
  expect(JSON.stringify(steady)).not.toMatch(/different answers|answeredAgain/);
});

test("a module that allocates too much memory outside the heap is stopped at the limit", async () => {
  vi.stubEnv("TROUBLE", "hoard");
  vi.stubEnv("AGENT_CONFORMANCE_MODULE_MIB", "200");
  const { report } = await runCli(...TROUBLED, ...ONE_PAIR);
  const stopped = {
    outcome: "error",
    detail: expect.stringContaining("out of memory: the module used more than 200 MiB"),
  };
  expect(report.results).toMatchObject([stopped, stopped]);

  vi.stubEnv("AGENT_CONFORMANCE_MODULE_MIB", "2G");
  expect(await cli("run")).toMatchObject({ status: 2, stderr: expect.stringContaining("whole number of MiB") });
});

test.skipIf(process.platform === "win32")(
  "if a view cannot be written, the old files are kept, except for the badge",
  async () => {
    const out = scratchFolder();
    await cli("run", "--out", out, "--only", "aacp.verify/crit/unknown");
    const before = contentsOf(out);
    // In blocks of 512 bytes: room for the new report.json, and not for its page.
    const limit = `ulimit -f ${Math.ceil((before["report.json"] as string).length / 512) + 2}; exec "$@"`;
    const full = await finished("sh", ["-c", limit, "sh", process.execPath, MAIN, "run", "--out", out, ...ONE_PAIR]);
    expect(full).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: Cannot write .*report\.html: .*\n$/),
    });
    expect(contentsOf(out)).toEqual({ ...before, "badge.svg": undefined });
  },
);

test("a log gets no progress bar, and no color under NO_COLOR", async () => {
  const run = (NO_COLOR: string) => finished(process.execPath, [MAIN, "run", ...ONE_PAIR], { CI: "1", NO_COLOR });
  expect(await run("")).toMatchObject({ stderr: "", stdout: expect.stringContaining("\u001b[") });
  expect(await run("1")).toMatchObject({ stderr: "", stdout: expect.stringMatching(/^PARTIAL/) });
});
