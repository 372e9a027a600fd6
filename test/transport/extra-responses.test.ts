import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { setImmediate as nextCheck, setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { block } from "../../harness/event-loop.ts";
import { runCli } from "../support/cli.ts";
import { caseIdsUnder } from "../support/in-process.ts";
import { expectWorking, fault, fixture, open, SHORT_TIMEOUT, VERIFY } from "./support.ts";

const DESCRIPTION = { protocol: 1, name: "raw", version: "1", operations: [VERIFY] };
const REPORTED = fault("garbled", /answered one request twice/);

function response(reply: object, header = ""): string {
  const body = JSON.stringify(reply);
  return `HTTP/1.1 200 OK\r\n${header}content-length: ${body.length}\r\n\r\n${body}`;
}

const EXTRA = response({ value: "extra" });

type Act = (socket: Socket, answer: string) => void;

/** A server that writes raw bytes. `act` answers every request except `describe` and the echoes. */
async function rawServer(act: Act, ca?: string) {
  const sockets: Socket[] = [];
  const serve = (socket: Socket) => {
    let received = "";
    sockets.push(socket.setNoDelay().on("error", () => {}));
    socket.on("data", (chunk) => {
      received += chunk;
      const [head = "", body] = received.split("\r\n\r\n");
      if (body === undefined || body.length < Number(/content-length: (\d+)/i.exec(head)?.[1])) return;
      received = "";
      const { act: kind, value } = JSON.parse(body);
      if (head.startsWith("POST /describe")) socket.write(response(DESCRIPTION));
      else if (kind === "echo") socket.write(response({ value }));
      else act(socket, response({ accepted: false }));
    });
  };
  const key = readFileSync(fixture("tls", "test-only-key.pem"));
  const server = ca ? createTlsServer({ cert: ca, key }, serve) : createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http${ca ? "s" : ""}://127.0.0.1:${(server.address() as AddressInfo).port}`, sockets };
}

const inOneChunk: Act = (socket, answer) => socket.write(answer + answer);

test.each<[string, Act]>([
  ["in the same chunk as the answer", inOneChunk],
  ["after an answer that closes the connection", (socket) => socket.end(response({}, "connection: close\r\n") + EXTRA)],
])("an extra response %s fails that call, and is not used for another", async (_, act) => {
  const { url, sockets } = await rawServer(act);
  const adapter = await open({ url });
  expect(await adapter.call(VERIFY, {})).toEqual(REPORTED);
  await expectWorking(adapter);
  const before = sockets.length;
  await expectWorking(adapter);
  expect(sockets).toHaveLength(before + 1);
});

test.each([0, 30])(
  "an extra response directly after an answer that took %i ms is not used as the next answer",
  async (ms) => {
    const { url } = await rawServer(async (socket, answer) => {
      if (ms > 0) await sleep(ms);
      await nextCheck();
      socket.write(answer);
      // By then the client has read the answer, and nothing more.
      await nextCheck();
      socket.write(EXTRA);
    });
    const adapter = await open({ url });
    const results = [await adapter.call(VERIFY, {}), await adapter.call(VERIFY, { act: "echo", value: 1 })];
    expect([
      [REPORTED, { reply: { value: 1 } }],
      [{ reply: { accepted: false } }, REPORTED],
    ]).toContainEqual(results);
  },
);

test("an answer that came while the suite was busy is not a time-out", async () => {
  const { url } = await rawServer((socket, answer) =>
    setImmediate(() => {
      socket.write(answer);
      block(SHORT_TIMEOUT + 50);
    }),
  );
  expect(await (await open({ url }, SHORT_TIMEOUT)).call(VERIFY, {})).toEqual({ reply: { accepted: false } });
});

test("an extra response between calls is reported by one of the next calls", async () => {
  const { url, sockets } = await rawServer(inOneChunk);
  const adapter = await open({ url });
  await once(sockets[0]?.end(EXTRA) as Socket, "close");
  const values = [1, 2, 3];
  const results = await Promise.all(values.map((value) => adapter.call(VERIFY, { act: "echo", value })));
  expect(results).toEqual([REPORTED, { reply: { value: 2 } }, { reply: { value: 3 } }]);
});

test("a server that always answers twice gets a complete report", async () => {
  const { url } = await rawServer(inOneChunk);
  const { report } = await runCli("--url", url, "--only", "aacp.verify/aud/*");
  expect(report.verdict).toBe("incomplete");
  expect(report.results.map(({ id }) => id)).toEqual(caseIdsUnder("aacp.verify/aud/"));
  for (const result of report.results)
    expect(result).toMatchObject({ outcome: "error", detail: expect.stringContaining("answered one request twice") });
});

const CA = readFileSync(fixture("tls", "test-only-cert.pem"), "utf8");

test.each<[string, Act, string?]>([
  ["an interim response", (socket, answer) => socket.write(`HTTP/1.1 103 Early Hints\r\n\r\n${answer}`)],
  ["a line ending after the body", (socket, answer) => socket.write(`${answer}\r\n`)],
  ["a late line ending", (socket, answer) => socket.write(answer, () => setTimeout(() => socket.write("\r\n"), 20))],
  ["a body that ends when the connection closes", (socket) => socket.end('HTTP/1.0 200 OK\r\n\r\n{"accepted":false}')],
  [
    "a reset after an answer that closes the connection",
    (socket) => {
      socket.write(response({ accepted: false }, "connection: close\r\n"));
      setImmediate(() => socket.resetAndDestroy());
    },
  ],
  ["a TLS close alert", (socket, answer) => socket.write(answer, () => setTimeout(() => socket.end(), 20)), CA],
  [
    "a 408 on an idle connection",
    (socket, answer) => {
      socket.write(answer);
      void sleep(1500).then(() => socket.end("HTTP/1.1 408 Request Timeout\r\nconnection: close\r\n\r\n"));
    },
  ],
])("%s is not an extra response", async (name, act, ca) => {
  const { url, sockets } = await rawServer(act, ca);
  const adapter = await open({ url, ca: ca && fixture("tls", "test-only-cert.pem") });
  const closed = once(sockets[0] as Socket, "close");
  expect(await adapter.call(VERIFY, {})).toEqual({ reply: { accepted: false } });
  if (/late|close|idle/.test(name)) await closed;
  await expectWorking(adapter);
});

test("responses that are all one request late fail no case, although the extra one is seen only at the end", async () => {
  const accepted = response({ accepted: true });
  const refused = response({ accepted: false });
  // This imitates a correct verifier after one extra response: the last answer arrives when no request is waiting.
  let last: NodeJS.Timeout | undefined;
  const { url } = await rawServer((socket) => {
    clearTimeout(last);
    socket.write(accepted);
    last = setTimeout(() => socket.write(refused), 250);
  });
  onTestFinished(() => clearTimeout(last));
  const { report } = await runCli("--url", url, "--only", "aacp.verify/alg/none");
  expect(report.verdict).toBe("incomplete");
  expect(report.results.at(-1)).toMatchObject({ outcome: "error", detail: expect.stringContaining("request twice") });
});
