import { once } from "node:events";
import { createServer } from "node:http";
import { createServer as createTcpServer } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { inProcess } from "../../harness/transport/in-process.ts";
import { Supervisor } from "../../harness/transport/supervisor.ts";
import { fault, open, VERIFY } from "./support.ts";

afterEach(() => vi.useRealTimers());

const TIMEOUT = 1000;

/** Serves the newest call first, and needs most of the time-out for each. It never answers `hang`. */
function slowQueue() {
  const waiting = [];
  setInterval(() => waiting.pop()?.(), 0.6 * TIMEOUT);
  return (request) => new Promise((resolve) => request.hang || waiting.push(() => resolve(request)));
}

const ADAPTERS = {
  "in this process": (serve) => inProcess({ describe: {}, aacp: { verify: serve } }, { timeout: TIMEOUT }),
  supervised: (serve) => {
    const open = (listener) => ({
      send: (id, _, json) => void serve(JSON.parse(json)).then((reply) => listener.answered(id, { reply })),
      explainSilence: () => "",
      stop: async () => {},
    });
    return new Supervisor({ label: "a queue", reconnectMs: 0, open }, TIMEOUT);
  },
};

test.each(Object.keys(ADAPTERS))("time in the queue of an adapter %s is not a hang, but a hang is", async (name) => {
  vi.useFakeTimers();
  const adapter = ADAPTERS[name](slowQueue());
  const requests = Array.from({ length: 16 }, (_, value) => ({ value }));
  const calls = Promise.all([{ hang: true }, ...requests].map((request) => adapter.call(VERIFY, request)));
  await vi.advanceTimersByTimeAsync(12 * TIMEOUT);
  expect(await calls).toEqual([fault("timeout", /within 1000 ms/), ...requests.map((reply) => ({ reply }))]);
});

test("a server that serves one connection at a time, and keeps it alive, answers overlapping calls", async () => {
  const http = createServer({ keepAliveTimeout: 0 }, (request, response) => request.pipe(response));
  let turn = Promise.resolve();
  const server = createTcpServer({ pauseOnConnect: true }, (socket) => {
    turn = turn.then(async () => {
      http.emit("connection", socket);
      await once(socket.resume(), "close");
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const adapter = await open({ url: `http://127.0.0.1:${server.address().port}` });
  const requests = Array.from({ length: 6 }, (_, value) => ({ value }));
  for (const _ of [1, 2]) {
    const results = await Promise.all(requests.map((request) => adapter.call(VERIFY, request)));
    expect(results).toEqual(requests.map((reply) => ({ reply })));
  }
  expect(adapter.fatalFaultCount()).toBe(0);
});
