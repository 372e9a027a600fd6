// @module-tag slow
import { execFileSync, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { descendantsOutside } from "../../harness/transport/process-tree.ts";
import { startCensus } from "../support/census.ts";
import { expectWorking, fixture, open, PROCESS_TARGETS, VERIFY } from "./support.ts";

describe.each(PROCESS_TARGETS)("%s leaves no process behind", (_name, target) => {
  async function openWithChild(detached = false) {
    const census = await startCensus();
    const adapter = await open(target);
    await adapter.call(VERIFY, { act: "startChild", port: census.port, detached });
    await census.expectAlive(2);
    return { adapter, census };
  }

  async function startCarelessSuite(detached: boolean) {
    const census = await startCensus();
    const args = [target, { port: census.port, detached }].map((value) => JSON.stringify(value));
    const suite = fork(fixture("careless-suite.mjs"), args, { execArgv: [] });
    onTestFinished(() => void suite.kill());
    await once(suite, "message");
    await census.expectAlive(2);
    return { suite, census };
  }

  test("when it exits normally with a child outside its group, and other adapters keep running", async () => {
    const [mine, other] = await Promise.all([openWithChild(true), openWithChild(true)]);
    await mine.adapter.close();
    await mine.census.expectAlive(0);
    await expectWorking(other.adapter);
    await other.census.expectAlive(2);
  });

  test.each([false, true])("when it is closed in the middle of an endless loop, detached: %s", async (detached) => {
    const { adapter, census } = await openWithChild(detached);
    const stuck = adapter.call(VERIFY, { act: "loop" });
    await adapter.close();
    expect(await stuck).toMatchObject({ fault: "dead" });
    await census.expectAlive(0);
  });

  test("when it crashes", async () => {
    const { adapter, census } = await openWithChild();
    expect(await adapter.call(VERIFY, { act: "exit" })).toMatchObject({ fault: "crash" });
    await census.expectAlive(0);
  });

  test.each([
    ["exit", true],
    ["SIGINT", true],
    ["SIGHUP", true],
    ["SIGKILL", false],
  ] as const)("when the suite ends by %s, detached: %s", async (ending, detached) => {
    const { suite, census } = await startCarelessSuite(detached);
    if (ending === "exit") suite.send("exit");
    else suite.kill(ending);
    expect(await once(suite, "exit")).toEqual(ending === "exit" ? [0, null] : [null, ending]);
    await census.expectAlive(0);
  });

  test.skipIf(process.platform === "win32")(
    "when the suite is killed while it waits for the adapter to exit",
    async () => {
      const { suite, census } = await startCarelessSuite(true);
      suite.send("close and die");
      await census.expectAlive(0);
    },
  );
});

test.skipIf(process.platform === "win32")("a process that reuses a descendant's id is not mistaken for it", () => {
  const child = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => void child.kill());
  const pid = child.pid as number;
  const env = { PATH: process.env.PATH, LC_ALL: "C" };
  const started = execFileSync("ps", ["-o", "lstart=", "-p", String(pid)], { encoding: "utf8", env }).trim();
  expect(descendantsOutside(undefined, [{ pid, started }])).toMatchObject([{ pid }]);
  expect(descendantsOutside(undefined, [{ pid, started: "Thu Jan  1 00:00:00 1970" }])).toEqual([]);
});
