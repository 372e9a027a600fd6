import { expect, onTestFinished, test, vi } from "vitest";
import type { CallResult } from "../../harness/transport/adapter.ts";
import type { ChannelListener, Transport } from "../../harness/transport/channel.ts";
import { MAX_FATAL_FAULTS, MAX_TIMEOUTS, START_UP_MS } from "../../harness/transport/limits.ts";
import { Supervisor } from "../../harness/transport/supervisor.ts";
import { fault, VERIFY } from "./support.ts";

/**
 * A fake adapter. A request's name selects its behavior, and `instances` lists the names that each instance received.
 */
async function supervise() {
  const instances: string[][] = [];
  const state = { alwaysCrashes: false, listener: undefined as ChannelListener | undefined };
  const transport: Transport = {
    label: "a fake",
    reconnectMs: 0,
    open(listener) {
      const received: string[] = [];
      instances.push(received);
      state.listener = listener;
      return {
        send(id, operation, json) {
          const { name = "" } = JSON.parse(json);
          if (operation !== "describe") received.push(name);
          const crashes = name.startsWith("crash") || (state.alwaysCrashes && operation === VERIFY);
          setImmediate(() => {
            if (crashes) listener.failed({ fault: "crash", message: name });
            else if (name === "hang") listener.failed({ fault: "timeout", message: name });
            else listener.answered(id, name === "throw" ? { fault: "thrown", message: name } : { reply: name });
          });
        },
        explainSilence: () => "",
        stop: async () => {},
      };
    },
  };
  const adapter = new Supervisor(transport, 30_000);
  await adapter.awaitStart();
  const call = (name: string, ...before: string[]) => adapter.call(VERIFY, named(name), before.map(named));
  async function inTurn(...names: string[]): Promise<string[]> {
    const kinds = [];
    for (const name of names) kinds.push(kindOf(await call(name)));
    return kinds;
  }
  const together = async (...names: string[]) => (await Promise.all(names.map((name) => call(name)))).map(kindOf);
  return { adapter, instances, state, call, inTurn, together };
}

const named = (name: string) => ({ name });
const kindOf = (result: CallResult) => ("fault" in result ? result.fault : "reply");

test("a call that crashes the adapter while it is alone in flight is not retried", async () => {
  const { instances, inTurn } = await supervise();
  expect(await inTurn("a", "crash", "b")).toEqual(["reply", "crash", "reply"]);
  expect(instances).toEqual([["a", "crash"], ["b"]]);
});

test("calls in flight are retried one at a time, before new ones", async () => {
  const { instances, call, together } = await supervise();
  const first = call("crash");
  const others = together("a", "crash 2", "b");
  expect(await first).toEqual({ fault: "crash", message: "crash" });
  expect(await call("new")).toEqual({ reply: "new" });
  expect(await others).toEqual(["reply", "crash", "reply"]);
  expect(instances).toEqual([["crash", "a", "crash 2", "b"], ["crash"], ["a", "crash 2"], ["b", "new"]]);
});

test("`before` requests are sent again with their call", async () => {
  const { instances, call } = await supervise();
  const results = await Promise.all([call("main", "first"), call("crash")]);
  expect(results.map(kindOf)).toEqual(["reply", "crash"]);
  expect(instances.at(-1)?.filter((name) => name !== "crash")).toEqual(["first", "main"]);
});

test("a fault in a `before` request is the result of the call", async () => {
  const { instances, call } = await supervise();
  expect(await call("main", "throw")).toMatchObject({ fault: "thrown" });
  expect(await call("main", "crash")).toMatchObject({ fault: "crash" });
  expect(instances).toEqual([["throw", "crash"]]);
});

test("a crash between calls does not fail any call", async () => {
  const { state, inTurn } = await supervise();
  state.listener?.failed({ fault: "crash", message: "idle" });
  expect(await inTurn("a")).toEqual(["reply"]);
});

test("throwing never causes a restart", async () => {
  const { instances, inTurn } = await supervise();
  expect(await inTurn(...Array(10).fill("throw"))).toEqual(Array(10).fill("thrown"));
  expect(instances).toHaveLength(1);
});

test.each(["inTurn", "together"] as const)(
  "a long series of harmful inputs does not make the operation dead: %s",
  async (manner) => {
    const fake = await supervise();
    await fake.call("a");
    expect(await fake[manner](...Array(10).fill("crash"), "b")).toEqual([...Array(10).fill("crash"), "reply"]);
  },
);

test("an operation is dead when, after three crashes, its last answered request crashes too", async () => {
  const { adapter, instances, state, call, inTurn } = await supervise();
  await inTurn("older", "last");
  state.alwaysCrashes = true;
  expect(await inTurn("a", "b", "c", "d")).toEqual(["crash", "crash", "crash", "dead"]);
  expect(await call("e")).toEqual(fault("dead", /3 aacp.verify calls in a row and no longer answers/));
  expect(instances.flat()).toEqual(["older", "last", "a", "b", "c", "last"]);
  expect(await adapter.call("aacp.digest", named("other"))).toEqual({ reply: "other" });
});

test.each(["inTurn", "together"] as const)(
  "an operation that never answered is dead after three crashes: %s",
  async (manner) => {
    const fake = await supervise();
    expect(await fake[manner](...Array(5).fill("crash"))).toEqual(["crash", "crash", "crash", "dead", "dead"]);
  },
);

test.each([
  ["crash", MAX_FATAL_FAULTS, /gave up on aacp.verify after the adapter failed 100 times \(crash\)/],
  ["hang", MAX_TIMEOUTS, /gave up on aacp.verify after the adapter timed out 10 times \(hang\)/],
])("an operation that answers only sometimes is dead at its limit: %s", async (name, allowed, cause) => {
  const { adapter, call, inTurn } = await supervise();
  for (let count = 0; count < allowed; count++) expect((await inTurn("a", name))[0]).toBe("reply");
  expect(await call("a")).toEqual(fault("dead", cause));
  expect(await adapter.call("aacp.digest", named("other"))).toEqual({ reply: "other" });
});

test("a fatal fault after every answer is reported, and the restarts are limited", async () => {
  const { state, call } = await supervise();
  for (let count = 0; count < MAX_FATAL_FAULTS; count++) {
    expect(await call("a")).toEqual({ reply: "a" });
    state.listener?.failed({ fault: "garbled", message: "it replied again" });
  }
  expect(await call("a")).toEqual(fault("dead", /failed 100 times \(it replied again\)/));
});

test("closing ends the calls in flight and starts nothing more", async () => {
  const { adapter, instances, inTurn, together } = await supervise();
  const inFlight = together("a", "b");
  await adapter.close();
  expect([...(await inFlight), ...(await inTurn("c"))]).toEqual(["dead", "dead", "dead"]);
  expect(instances).toHaveLength(1);
});

test("a request that cannot be written is a fault, not a rejection", async () => {
  const { adapter } = await supervise();
  expect(await adapter.call(VERIFY, { count: 1n })).toEqual(fault("thrown", /cannot be written as JSON/));
});

test.each([
  [100, START_UP_MS],
  [60_000, 60_000],
])("with a time-out of %i ms, an adapter that never starts times out after %i ms", async (timeout, allowed) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const open = () => ({ send() {}, explainSilence: () => "", stop: async () => {} });
  const started = new Supervisor({ label: "a silent adapter", reconnectMs: 0, open }, timeout).awaitStart();
  await vi.runAllTimersAsync();
  expect(await started).toEqual({ fault: "timeout", message: `no reply within ${allowed} ms` });
});
