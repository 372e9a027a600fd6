import { expect, onTestFinished, test } from "vitest";
import type { Adapter, CallResult } from "../../harness/transport/adapter.ts";
import { serveAdapter } from "../../harness/transport/http-server.ts";
import { MAX_MESSAGE_BYTES } from "../../harness/transport/limits.ts";
import { expectWorking, MODULE, open, usageError, VERIFY } from "./support.ts";

async function serveModule() {
  const adapter = await open(MODULE);
  const server = await serveAdapter(adapter, 0);
  onTestFinished(() => server.close());
  const post = (path: string, body: string) => fetch(server.url + path, { method: "POST", body });
  return { adapter, server, post };
}

test("serves an adapter to the HTTP transport, on the loopback address", async () => {
  const { server } = await serveModule();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const client = await open({ url: server.url });
  expect(await client.call("describe", {})).toMatchObject({ reply: { operations: [VERIFY] } });
  await expectWorking(client);
});

test("a fault is a 500 with a JSON error, and the server keeps running", async () => {
  const { post } = await serveModule();
  const crashed = await post("/aacp/verify", '{"act":"exit"}');
  expect(crashed.status).toBe(500);
  expect(await crashed.json()).toEqual({ fault: "crash", error: expect.stringContaining("code 3") });
  expect(await (await post("/aacp/verify", '{"act":"echo","value":1}')).json()).toEqual({ value: 1 });
});

test("exposes only the listed operations", async () => {
  const { post } = await serveModule();
  for (const path of ["/", "/aacp", "/aacp/unlisted", "/aacp/constructor", "/aacp.verify", "/aacp/verify/call"]) {
    expect((await post(path, "{}")).status, path).toBe(404);
  }
});

test("rejects other methods and bad bodies", async () => {
  const { server, post } = await serveModule();
  const got = await fetch(`${server.url}/describe`);
  expect([got.status, got.headers.get("allow")]).toEqual([405, "POST"]);
  for (const body of ["", "{", "[]", "null"]) expect((await post("/aacp/verify", body)).status, body).toBe(400);
  expect((await post("/aacp/verify", " ".repeat(MAX_MESSAGE_BYTES + 1))).status).toBe(413);
  expect((await post("/describe", "{}")).status).toBe(200);
});

test("a port that is in use or out of range is a usage error", async () => {
  const { adapter, server } = await serveModule();
  await expect(serveAdapter(adapter, Number(new URL(server.url).port))).rejects.toMatchObject(usageError(/in use/));
  await expect(serveAdapter(adapter, 70_000)).rejects.toMatchObject(usageError(/port 70000/));
});

test.each<[CallResult, RegExp]>([
  [{ fault: "thrown", message: "not ready" }, /not ready/],
  [{ reply: null }, /no list of `operations`/],
])("does not serve an adapter whose description is %j", async (described, cause) => {
  const adapter: Adapter = { call: async () => described, close: async () => {} };
  await expect(serveAdapter(adapter, 0)).rejects.toMatchObject(usageError(cause));
});
