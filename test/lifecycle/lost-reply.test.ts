import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { runSuite } from "../../harness/engine/run.ts";
import { eitherGate, handlerOf } from "../../implementations/odd/aqs/gate-parts.ts";
import { describe as reference } from "../../implementations/reference/adapter.ts";
import { suite } from "../support/in-process.ts";
import { open } from "../transport/support.ts";

/** A correct gate, whose reply to the `nth` call of one operation is lost after the call has taken effect. */
async function losing(operation: string, nth: number) {
  const [handle, lost, bodies] = [handlerOf(eitherGate), { body: "" }, [] as string[]];
  const server = createServer(async (request, response) => {
    const [call, body] = [request.url?.slice(1).replace("/", ".") ?? "", await json(request)];
    const reply = call === "describe" ? reference : await handle(body as never, call);
    if (call !== operation || bodies.push(JSON.stringify(body)) !== nth)
      return void response.end(JSON.stringify(reply));
    lost.body = JSON.stringify(body);
    request.socket.resetAndDestroy();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const adapter = await open({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` });
  return { adapter, timesSent: () => bodies.filter((body) => body === lost.body).length };
}

test.for([
  ["lifecycle.admit", "trace/admit-valid"],
  ["lifecycle.admit", "contents/valid"],
  ["lifecycle.admit", "clock/*"],
  ["lifecycle.invoke", "caid/valid"],
  ["lifecycle.invoke", "crash/reconcile"],
])("a lost reply to %s in %s is an error, and the call is not sent again", async ([operation = "", result]) => {
  const { adapter, timesSent } = await losing(operation, 1);
  const only = [`lifecycle.admit/${result}@dsse-v1`];
  const { report } = await runSuite(adapter, { ...suite, cases: [], audits: [], properties: [], only });
  expect(report).toMatchObject({ verdict: "incomplete", summary: { fail: 0, warn: 0 } });
  expect(timesSent()).toBe(1);
});

test.for(["lifecycle.admit", "lifecycle.invoke"])("a lost reply to %s in a race fails nobody", async (operation) => {
  const { adapter } = await losing(operation, 2);
  const only = ["lifecycle.admit/race/*@dsse-v1"];
  const { report } = await runSuite(adapter, { ...suite, cases: [], audits: [], properties: [], only });
  expect(report).toMatchObject({ verdict: "incomplete", summary: { fail: 0 } });
});
