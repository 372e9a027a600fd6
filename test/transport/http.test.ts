import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startUnrulyServer } from "./fixtures/unruly-server.ts";
import { expectWorking, fault, fixture, open, SHORT_TIMEOUT, usageError, VERIFY } from "./support.ts";

async function openServer(timeout?: number) {
  const server = await startUnrulyServer();
  return { server, adapter: await open({ url: server.url }, timeout) };
}

test.each([
  ["", "/aacp/verify"],
  ["/", "/aacp/verify"],
  ["/v1/suite/", "/v1/suite/aacp/verify"],
  ["/v1?tenant=a", "/v1/aacp/verify?tenant=a"],
])("posts ASCII JSON and the extra headers under the base path %j, on one connection", async (base, url) => {
  const server = await startUnrulyServer();
  const adapter = await open({ url: server.url + base, headers: { Authorization: "Bearer test" } });
  expect(await adapter.call(VERIFY, { value: "é" })).toEqual({ reply: { value: "é" } });
  const headers = { authorization: "Bearer test", "content-type": "application/json", "content-length": "18" };
  expect(server.received.at(-1)?.request).toMatchObject({ method: "POST", url, headers });
  expect(server.received.at(-1)?.body).toBe(String.raw`{"value":"\u00e9"}`);
  expect(server.usedSockets.size).toBe(1);
});

test.each([
  [201, /201 Created/],
  [500, /500 Internal Server Error: `try later`/],
  [503, /503 Service Unavailable/],
])("status %i is an error, and is not retried", async (status, cause) => {
  const { server, adapter } = await openServer();
  expect(await adapter.call(VERIFY, { act: "status", status })).toEqual(fault("thrown", cause));
  await expectWorking(adapter);
  expect(server.received.map(({ request }) => request.url)).toEqual(["/describe", "/aacp/verify", "/aacp/verify"]);
});

test.each([
  ["hang", "timeout", /no reply within 700 ms$/],
  ["trickle", "timeout", /began but did not end/],
  ["endless", "garbled", /over 16 MiB/],
  ["html", "garbled", /not JSON: `<h1>Welcome/],
  ["empty", "garbled", /empty/],
  ["notHttp", "garbled", /not HTTP/],
  ["reset", "crash", /ECONNRESET/],
  ["cutShort", "crash", /lost during the response/],
] as const)("%s fails only one of several calls in flight", async (act, kind, cause) => {
  const { adapter } = await openServer(kind === "timeout" ? SHORT_TIMEOUT : undefined);
  const results = await Promise.all([{ value: 1 }, { act }, { value: 3 }].map((each) => adapter.call(VERIFY, each)));
  expect(results).toEqual([{ reply: { value: 1 } }, fault(kind, cause), { reply: { value: 3 } }]);
  await expectWorking(adapter);
});

test("a stale connection is not blamed on the adapter", async () => {
  const { server, adapter } = await openServer();
  expect(await adapter.call(VERIFY, { act: "dropIfReused" })).toEqual({ reply: {} });
  expect(server.usedSockets.size).toBe(2);
});

test("waits for a server that is restarted", async () => {
  const { server, adapter } = await openServer();
  expect(await adapter.call(VERIFY, { act: "shutDown" })).toEqual(fault("crash", /was reset.*ECONNREFUSED/));
  await Promise.all([expectWorking(adapter), sleep(200).then(() => startUnrulyServer(server.port))]);
});

test("a server that stays unreachable is dead", async () => {
  const { adapter } = await openServer();
  expect(await adapter.call(VERIFY, { act: "shutDown" })).toMatchObject({ fault: "crash" });
  expect(await adapter.call(VERIFY, {})).toEqual(fault("dead", /did not come back.*ECONNREFUSED/));
});

test("reports a refused connection without showing the URL's password", async () => {
  const server = await startUnrulyServer();
  server.stop();
  const url = server.url.replace("//", "//user:secret@");
  await expect(open({ url })).rejects.toMatchObject(usageError(/^(?!.*secret).*ECONNREFUSED/));
});

test("rejects a bad URL or header before it connects", async () => {
  const { url, port, received } = await startUnrulyServer();
  for (const bad of [`127.0.0.1:${port}`, `ftp://127.0.0.1:${port}`]) {
    await expect(open({ url: bad })).rejects.toMatchObject(usageError(/not an http:\/\/ or https:\/\/ URL/));
  }
  await expect(open({ url, headers: { "a b": "c" } })).rejects.toMatchObject(usageError(/header "a b"/));
  await expect(open({ url, headers: { a: "b\nc" } })).rejects.toMatchObject(usageError(/header "a"/));
  expect(received).toEqual([]);
});

test("uses HTTPS, but only with a server that it trusts", async () => {
  const certificate = fixture("tls", "test-only-cert.pem");
  const tls = { cert: readFileSync(certificate), key: readFileSync(fixture("tls", "test-only-key.pem")) };
  const server = createServer(tls, (_request, response) => response.end('{"name":"secure"}'));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const target = { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}` };

  await expect(open(target)).rejects.toMatchObject(usageError(/self.signed certificate/));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [fixture("describe-target.mjs"), JSON.stringify(target)],
    { env: { ...process.env, NODE_EXTRA_CA_CERTS: certificate } },
  );
  expect(JSON.parse(stdout)).toEqual({ reply: { name: "secure" } });
});

test("a header value that a server echoes is redacted", async () => {
  const server = await startUnrulyServer();
  const adapter = await open({ url: server.url, headers: { "X-Key": "try later" } });
  const result = await adapter.call(VERIFY, { act: "status", status: 500 });
  expect(result).toEqual(fault("thrown", /500 Internal Server Error: `\[header value\]`/));
});
