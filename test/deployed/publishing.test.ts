import { expect, test } from "vitest";
import { publishing } from "../../harness/drafts/aacp/gateway/status-server.ts";

const BASE = "http://127.0.0.1:1/run";

function recorded() {
  const steps: string[] = [];
  const call = async () => ({ reply: steps.push("call") });
  const publish = (uri: string, list: string) => void steps.push(`${uri} ${list}`);
  return { steps, adapter: publishing({ call, close: async () => {} }, { base: BASE, publish }) };
}

const withList = (uri: string, list: string) => ({ statusLists: { [uri]: list } });

test("each request's lists are published just before it, so that a list can change between two requests", async () => {
  const { steps, adapter } = recorded();
  await adapter.call("aacp.verify", withList(`${BASE}/1`, "new"), [withList(`${BASE}/1`, "old")]);
  expect(steps).toEqual([`${BASE}/1 old`, "call", `${BASE}/1 new`, "call"]);
});

test.each([
  [`${BASE}-other/1`, "list"],
  [`${BASE}/../1`, "list"],
  [`${BASE}/1#part`, "list"],
  [`${BASE}/1`, "list\n"],
])("nothing is sent when %j with %j cannot be served unchanged", async (uri, list) => {
  const { steps, adapter } = recorded();
  expect(await adapter.call("aacp.verify", withList(uri, list))).toEqual({
    reply: { unsupported: expect.any(String) },
  });
  expect(steps).toEqual([]);
});
