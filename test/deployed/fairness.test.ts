// A correct gateway is not blamed for permitted behavior or configuration, and its secrets are not revealed.
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { gatewayDialect } from "../../harness/drafts/aacp/gateway/gateway-dialect.ts";
import { descriptionOf } from "../../harness/drafts/aacp/gateway/gateway-file.ts";
import type { GatewayFile } from "../../harness/drafts/aacp/gateway/schema.ts";
import { readWorld } from "../../harness/drafts/aacp/gateway/world-folder.ts";
import { verifyRequest } from "../../harness/drafts/aacp/verify/encoder.ts";
import { validScenario } from "../../harness/drafts/aacp/verify/scenario.ts";
import { DEFAULT_CONTEXT } from "../../harness/engine/case.ts";
import { listen } from "../../harness/transport/listen.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { runCli } from "../support/cli.ts";
import { check, idsWith, resultOf } from "../support/in-process.ts";
import { editYaml, freePort, mockGateway, newWorld } from "./support.ts";

const FIXED = { fixed: ["trust", "require"] };

test("a gateway that has cached an earlier run's lists passes with new keys", async () => {
  const port = await freePort();
  const cached: Record<string, string> = {};
  for (const folder of [await newWorld(), await newWorld()]) {
    const usual = verifyRequest(validScenario({ ...DEFAULT_CONTEXT, world: readWorld(folder) }, "policy"), []);
    const { url } = await mockGateway(async ({ headers }) => {
      const credential = String(headers.authorization).slice("Bearer ".length);
      const claims = JSON.parse(Buffer.from(credential.split(".")[1] ?? "", "base64url").toString());
      const uri: string | undefined = claims.status?.status_list.uri;
      if (uri) cached[uri] ??= await (await fetch(uri)).text();
      const now = Math.floor(Date.now() / 1000);
      return (await aacp.verify({ ...usual, credential, now, statusLists: cached })).accepted ? 200 : 403;
    });
    const flags = ["--world", folder, "--gateway", editYaml(join(folder, "gateway.yaml"), { url })];
    const { report } = await runCli(...flags, "--status-listen", port, "--only", "aacp.verify/status/revoked");
    expect(idsWith("pass", report)).toEqual(["aacp.verify/status/valid", "aacp.verify/status/revoked"]);
  }
});

test.each([
  ["cut-short", { runtimeSource: "https://p.example/node-10", secondRuntimeSource: "https://p.example/node-1" }],
  ["text-after", { runtimeSource: "kubelet", secondRuntimeSource: "kubelet-staging" }],
  ["issuer", { issuer: "https://p.example/ca", secondRuntimeSource: "https://p.example/ca" }],
])("source/%s is not a defect if it names the second source", async (name, edits) => {
  const world = readWorld(await newWorld([], edits));
  const report = await check({ "aacp.verify": aacp.verify }, FIXED, { world, only: ["aacp.verify/source/*"] });
  expect(idsWith("fail", report)).toEqual([]);
  const outcomes = [name, "other", "second"].map((id) => resultOf(`aacp.verify/source/${id}`, report)?.outcome);
  expect(outcomes).toEqual(["skip", "pass", "pass"]);
});

test("a world may not use the names that the cases use as wrong ones", async () => {
  const world = readWorld(await newWorld([], { audience: "https://other.example/api" }));
  await expect(check({ "aacp.verify": aacp.verify }, FIXED, { world })).rejects.toThrow(/`audience` is at other/);
});

test("a cookie that a parser may alter is not sent", async () => {
  const world = readWorld(await newWorld());
  const credential = { header: "Cookie", prefix: "acc=" };
  const file: GatewayFile = { format: 1, url: "http://127.0.0.1/", credential, accepted: [200], refused: [403] };
  const { write } = gatewayDialect(file, descriptionOf(file, { world }));
  const written = (text: string) => {
    const request = { credential: text, statusLists: {} };
    return write(new URL(file.url), "aacp.verify", JSON.stringify(request));
  };
  const unsupported = (why: string) => ({ reply: { unsupported: expect.stringContaining(why) } });
  expect(written("a.b.c")).toMatchObject({ headers: { Cookie: "acc=a.b.c" } });
  for (const text of ["a.b.c;", '"a.b.c"', "a%2Eb.c"]) expect(written(text)).toEqual(unsupported("cookies"));
});

test.each([403, 302])("secrets that come back with a %d stay out of the report", async (status) => {
  let count = 0;
  const server = createServer(({ url = "", headers }, response) => {
    response.writeHead(count++ === 0 ? 200 : status, { location: url }).end(`${url} ${headers["x-api-key"]}`);
  });
  const { url, close } = await listen(server, 0);
  onTestFinished(close);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("HOOK", "hush-in-path");
  vi.stubEnv("CODE", "hush-in-query");
  const world = await newWorld();
  const gateway = editYaml(join(world, "gateway.yaml"), {
    url: `${url}/\${HOOK}?code=\${CODE}`,
    headers: { "X-Api-Key": `hush-${"long".repeat(100)}` },
  });
  const { report, stdout } = await runCli("--world", world, "--gateway", gateway, "--only", "aacp.verify/form/valid");
  expect(stdout).toContain("?code=");
  expect(stdout + JSON.stringify(report)).not.toContain("hush");
});
