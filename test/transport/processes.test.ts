// @module-tag slow
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { expectWorking, fault, open, PROCESS_TARGETS, SHORT_TIMEOUT, temporaryFolder, VERIFY } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

describe.each(PROCESS_TARGETS)("%s", (_name, target) => {
  test("receives and returns any text unchanged", async () => {
    const value = `é😀\u2028\n\0\ud800${"long".repeat(100_000)}`;
    expect(await (await open(target)).call(VERIFY, { act: "echo", value })).toEqual({ reply: { value } });
  });

  test("may reply out of order", async () => {
    const adapter = await open(target);
    const results = await Promise.all(["wait", "release"].map((act) => adapter.call(VERIFY, { act })));
    expect(results).toEqual([{ reply: { value: "waited" } }, { reply: { value: "released" } }]);
  });

  test("is not restarted after it throws", async () => {
    const adapter = await open(target);
    expect(await adapter.call(VERIFY, { act: "throw", value: 1 })).toEqual(fault("thrown", /^TypeError: no such key$/));
    expect(await adapter.call(VERIFY, { act: "history", value: 2 })).toMatchObject({ reply: { seen: [1, 2] } });
  });

  test.each(["hang", "loop"])("fails only one call when it does not answer: %s", async (act) => {
    const adapter = await open(target, SHORT_TIMEOUT);
    expect(await adapter.call(VERIFY, { act })).toEqual(fault("timeout", /no reply within 700 ms/));
    await expectWorking(adapter);
  });

  test.each([
    ["exit", /exited with code 3; its log ends: giving up$/],
    ["kill", /SIGKILL|exited with code (137|1)\b/],
    ["throwLater", /TypeError: no such key$/],
    ["exhaustMemory", /out of memory/],
  ])("fails only one call when it exits: %s", async (act, cause) => {
    vi.stubEnv("NODE_OPTIONS", "--max-old-space-size=32");
    const adapter = await open(target);
    expect(await adapter.call(VERIFY, { act })).toEqual(fault("crash", cause));
    await expectWorking(adapter);
  });

  test("may flood its log, and a message shows only the last lines", async () => {
    const adapter = await open(target);
    expect(await adapter.call(VERIFY, { act: "floodLog" })).toEqual({ reply: {} });
    expect(await adapter.call(VERIFY, { act: "exit" })).toEqual(fault("crash", /ends: (chatter \| ){4}giving up$/));
  });

  test("fails only the call that crashed it when several are in flight", async () => {
    const adapter = await open(target);
    const results = await Promise.all([
      adapter.call(VERIFY, { act: "kill" }),
      adapter.call(VERIFY, { act: "history", value: "second" }, [{ act: "echo", value: "first" }]),
    ]);
    expect(results).toMatchObject([{ fault: "crash" }, { reply: { seen: ["first", "second"] } }]);
  });

  test("may take longer to start and to restart than a call may take", async () => {
    vi.stubEnv("START_UP_DELAY", String(SHORT_TIMEOUT + 100));
    const adapter = await open(target, SHORT_TIMEOUT);
    expect(await adapter.call(VERIFY, { act: "exit" })).toMatchObject({ fault: "crash" });
    await expectWorking(adapter);
  });

  test("is dead once it cannot be restarted", async () => {
    const marker = join(temporaryFolder(), "marker");
    vi.stubEnv("REFUSE_TO_START_IF", marker);
    const adapter = await open(target);
    writeFileSync(marker, "");
    expect(await adapter.call(VERIFY, { act: "exit" })).toMatchObject({ fault: "crash" });
    const dead = fault("dead", /did not come back.*the licence has run out/);
    expect(await adapter.call(VERIFY, { act: "echo" })).toEqual(dead);
    expect(await adapter.call("describe", {})).toEqual(dead);
  });
});
