import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { judgeUnanswered } from "../../harness/engine/histories/play.ts";
import { interruptible } from "../../harness/engine/interruption.ts";
import { whileFresh } from "../../harness/engine/plan.ts";
import type { CallFault } from "../../harness/transport/adapter.ts";
import { retryAfterMs } from "../../harness/transport/obstacles.ts";
import { type Rejection, startService, tokenCommand } from "./fixtures/service.ts";
import { fault, open, SHORT_TIMEOUT, temporaryFolder, usageError, VERIFY } from "./support.ts";

const ADMIT = "lifecycle.admit";
const NOW: Rejection = [429, { "retry-after": "0" }];
const endsRun = (message: RegExp) => ({ endsRun: true, message: expect.stringMatching(message) });

describe("a busy server", () => {
  const date = "Sun, 06 Nov 1994 08:49:37 GMT";

  test.each([
    ["7", 7000],
    ["Sun, 06 Nov 1994 08:49:40 GMT", 3000],
    ["Sunday, 06-Nov-94 08:49:40 GMT", 3000],
    ["Sun Nov  6 08:49:40 1994", 3000],
    ["Sun, 06 Nov 1994 08:00:00 GMT", 0],
    ["-1", undefined],
    ["Soon", undefined],
  ])("Retry-After: %s asks for %s ms, by the server's clock", (value, expected) => {
    expect(retryAfterMs({ "retry-after": value, date })).toBe(expected);
  });

  test.each<Rejection>([NOW, [429], [503, { "retry-after": date }]])("%i with %j is retried", async (...rejection) => {
    const { url, seen } = await startService({ guard: (_, count) => count === 1 && rejection });
    expect(await (await open({ url })).call(VERIFY, { n: 1 })).toEqual({ reply: { n: 1 } });
    expect(seen).toHaveLength(2);
  });

  test("a wait may be longer than the time-out", async () => {
    const { url } = await startService({ guard: (_, count) => count === 1 && [429, { "retry-after": "1" }] });
    expect(await (await open({ url }, SHORT_TIMEOUT)).call(VERIFY, {})).toEqual({ reply: {} });
  });

  test("each of many overlapping calls gets its own answer", async () => {
    const { url } = await startService({ guard: (_, count) => count % 4 !== 0 && NOW });
    const adapter = await open({ url });
    const requests = Array.from({ length: 24 }, (_, n) => ({ n }));
    const results = await Promise.all(requests.map((request) => adapter.call(VERIFY, request)));
    expect(results).toEqual(requests.map((reply) => ({ reply })));
  });

  test("a stateful call is not sent again", async () => {
    const { url, seen } = await startService({ guard: (_, count) => count === 1 && NOW });
    const adapter = await open({ url });
    expect(await adapter.call(ADMIT, {})).toEqual(fault("thrown", /429.*not sent again/));
    expect(await adapter.call(ADMIT, {})).toEqual({ reply: {} });
    expect(seen).toHaveLength(2);
  });

  test.each([
    ["0", 10],
    ["121", 1],
  ])("with Retry-After: %s for ever, the run ends after %i tries", async (value, tries) => {
    const { url, seen } = await startService({ guard: () => [429, { "retry-after": value }] });
    const adapter = await open({ url });
    for (const _ of [1, 2]) expect(await adapter.call(VERIFY, {})).toMatchObject(endsRun(/429.*--rate-limit/));
    expect(seen).toHaveLength(tries);
  });

  test("a rate limit holds a request back, and closing the adapter ends the wait", async () => {
    const { url, seen } = await startService();
    // `describe` has used the only request of the next 1,000 seconds.
    const adapter = await open({ url, rateLimit: 0.001 });
    const held = adapter.call(VERIFY, { n: 1 });
    expect(await (await open({ url, rateLimit: 50 })).call(VERIFY, { n: 2 })).toEqual({ reply: { n: 2 } });
    await adapter.close();
    expect(await held).toEqual(fault("dead", /closed/));
    expect(seen).toHaveLength(1);
  });

  test("a case that became stale during the wait is not judged", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const guard = (_: unknown, count: number) => {
      vi.setSystemTime(Date.now() + 60_000);
      return count === 1 && NOW;
    };
    const { url, seen } = await startService({ guard });
    const result = await whileFresh(await open({ url })).call(VERIFY, { now: Date.now() / 1000 - 49 * 60 });
    expect([result, seen.length]).toEqual([{ reply: { unsupported: expect.stringContaining("50 minutes") } }, 2]);
  });
});

describe("a login", () => {
  const renewing = (url: string) =>
    open({ url, headerCommands: { "X-Token": tokenCommand(join(temporaryFolder(), "n")) } });

  test.each<Rejection>([[401], [403], [407], [302, { location: "/login" }]])(
    "%i ends the run, unless it is about one input",
    async (...rejection) => {
      const { url } = await startService({ guard: (_, count) => (count === 2 || count > 3) && rejection });
      const adapter = await open({ url });
      await adapter.call(VERIFY, {});
      const message = expect.stringContaining(String(rejection[0]));
      expect(await adapter.call(VERIFY, {})).toEqual({ fault: "thrown", message, inTransport: true });
      expect(await adapter.call(VERIFY, {})).toMatchObject(endsRun(/the login \(HTTP status/));
    },
  );

  test("that does not cover the first operation does not end the run", async () => {
    const { url } = await startService({ guard: (request) => request.url === "/aacp/verify" && [403] });
    const adapter = await open({ url });
    for (let call = 0; call < 25; call++) expect(await adapter.call(VERIFY, {})).not.toHaveProperty("endsRun");
    expect(await adapter.call("aacp.digest", {})).toEqual({ reply: {} });
  });

  test("of a gate has expired only after many refusals in a row", async () => {
    const { url } = await startService({ guard: (_, count) => (count === 2 || count > 3) && [403] });
    const adapter = await open({ url });
    const ends = [];
    for (let call = 0; call < 23; call++) ends.push("endsRun" in (await adapter.call(ADMIT, {})));
    expect(ends.indexOf(true)).toBe(22);
  });

  test("stays secret when a redirect has it in its query", async () => {
    const location = `/login?token=${encodeURIComponent("Bearer abc+SECRET/123==")}`;
    const { url } = await startService({ guard: () => [302, { location }] });
    const adapter = await open({ url, headers: { Authorization: "Bearer abc+SECRET/123==" } });
    expect(await adapter.call(VERIFY, {})).toMatchObject({
      message: expect.stringContaining("?token=[header value]`"),
    });
  });

  test("is renewed once for overlapping calls, and old values stay redacted", async () => {
    const { url, seen } = await startService({
      guard: ({ headers }) => headers["x-token"] === "token-number-1" && [401],
      reply: () => ({ reason: "token-number-1 token-number-2" }),
    });
    const adapter = await renewing(url);
    const results = await Promise.all([1, 2, 3].map(() => adapter.call(VERIFY, {})));
    expect(results).toEqual(Array(3).fill({ reply: { reason: "[header value] [header value]" } }));
    expect(seen.at(-1)?.headers["x-token"]).toBe("token-number-2");
  });

  test("is renewed after a stateful call, which is not sent again", async () => {
    const { url, seen } = await startService({
      guard: ({ headers }) => headers["x-token"] === "token-number-1" && [401],
    });
    const adapter = await renewing(url);
    expect(await adapter.call(ADMIT, {})).toEqual(fault("thrown", /401.*not sent again/));
    expect(await adapter.call(ADMIT, {})).toEqual({ reply: {} });
    expect(seen).toHaveLength(2);
  });

  test("ends the run if renewing it does not help", async () => {
    const { url, seen } = await startService({ guard: () => [401] });
    expect(await (await renewing(url)).call(VERIFY, {})).toMatchObject(endsRun(/again did not help/));
    expect(seen).toHaveLength(2);
  });

  test("that ends the run is not blamed on overlapping calls", async () => {
    const { url } = await startService({ guard: () => [401] });
    const { adapter, signal } = interruptible(await open({ url }));
    const { message: error } = (await adapter.call(ADMIT, {})) as CallFault;
    expect([signal.aborted, judgeUnanswered({ error, overlapped: true }).outcome]).toEqual([true, "error"]);
  });

  test("a command's output stays text", async () => {
    const { url, seen } = await startService();
    await (await open({ url, headerCommands: { "X-Token": "echo 0012345678901234567890e3" } })).call(VERIFY, {});
    expect(seen[0]?.headers["x-token"]).toBe("0012345678901234567890e3");
  });

  test.each([
    ["echo hush&& exit 3", /exited with status 3/],
    ["exit 0", /printed nothing/],
    ["echo hush&& echo hush", /several lines/],
  ])("the command `%s` is reported without its output", async (command, message) => {
    const { url } = await startService();
    const error = await open({ url, headerCommands: { "X-Token": command } }).catch((thrown) => thrown);
    expect(error).toMatchObject(usageError(message));
    expect(error.message).not.toContain("hush");
  });
});
