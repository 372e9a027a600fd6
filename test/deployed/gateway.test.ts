// @module-tag slow
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, finished, MAIN, runCli } from "../support/cli.ts";
import { caseIdsUnder, familiesWithoutPass, resultOf, skipCauses } from "../support/in-process.ts";
import { editYaml, freePort, mockGateway, newWorld, referenceGateway } from "./support.ts";

const VALID = "aacp.verify/form/valid";
const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/;

async function gatewayFlags(edits: object, world?: string): Promise<string[]> {
  const folder = world ?? (await newWorld());
  return ["--world", folder, "--gateway", editYaml(join(folder, "gateway.yaml"), edits)];
}

const only = (...ids: string[]) => ids.flatMap((id) => ["--only", id]);

test("each value goes where the file puts it", async () => {
  const { url, seen } = await mockGateway(() => 200);
  const flags = await gatewayFlags({
    url: `${url}/logs?tenant=7`,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is how a gateway file refers to a variable
    headers: { "X-Api-Key": "${GATEWAY_KEY}" },
    method: "DELETE",
    credential: { body: "token" },
    agent: { query: "who" },
    runtime: { digest: { header: "X-Digest", prefix: "v1 " } },
  });
  const args = [MAIN, "run", ...flags, ...only(VALID)];
  const { status, stdout } = await finished(process.execPath, args, { GATEWAY_KEY: "a-long-secret" });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/fixed +trust, require, runtime.source\n/)]);
  expect(seen).toHaveLength(2);
  expect(seen[1]).toMatchObject({
    method: "DELETE",
    url: "/logs?tenant=7&who=spiffe%3A%2F%2Fagents.staging.example.org%2Ftriage",
    headers: { "x-api-key": "a-long-secret", "x-digest": expect.stringMatching(/^v1 ni:/) },
  });
  expect(JSON.parse(seen[1]?.body ?? "")).toEqual({ token: expect.stringMatching(JWT) });
});

test("a value that a header would alter is not sent, and an unlisted status is an error", async () => {
  const { url, seen } = await mockGateway((_, count) => (count <= 2 ? 200 : 500));
  const altered = ["base64url/trailing-newline", "form/json-general", "source/trailing-space", "source/zero-width"];
  const ids = [...altered, "status/undeclared-revoked"].map((name) => `aacp.verify/${name}`);
  const { report } = await runCli(...(await gatewayFlags({ url })), ...only(...ids));
  for (const id of ids) expect(resultOf(id, report)).toMatchObject({ outcome: "skip", skipped: "unsupported" });
  expect(resultOf("aacp.verify/source/valid", report)).toMatchObject({
    outcome: "error",
    detail: expect.stringMatching(/500.*neither accepted nor refused/),
  });
  expect(seen.map((one) => one.url)).toEqual(Array(5).fill("/"));
});

test.each([
  [403, /refused a valid credential.*trusts the issuer https:\/\/issuer.staging/s],
  [404, /no usable answer: HTTP status 404.*url, method/s],
])("a valid credential that gets %d stops the run", async (answer, message) => {
  const { url, seen } = await mockGateway(() => answer);
  expect(await cli("run", ...(await gatewayFlags({ url })))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(seen).toHaveLength(1);
});

test("a gateway that cannot fetch the lists is not blamed for them", async () => {
  const world = await newWorld();
  const flags = await gatewayFlags({ url: await referenceGateway(world) }, world);
  expect(await cli("run", ...flags, "--status-listen", "0")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/never fetched the list.*http:\/\/127\.0\.0\.1:/),
  });
});

test("status lists are served under --status-base, and a replay line repeats a case", async () => {
  const [world, port] = [await newWorld(), await freePort()];
  const base = `http://localhost:${port}/aacp`;
  const flags = await gatewayFlags({ url: await referenceGateway(world, base) }, world);
  const serving = ["--status-listen", port, "--status-base", `${base}/`];
  const { report } = await runCli(...flags, ...serving, ...only("aacp.verify/status*"), "--concurrency", "4");
  expect(report).toMatchObject({
    verdict: "partial",
    statusBase: expect.stringContaining(`${base}/`),
    summary: { fail: 0, warn: 0, inconclusive: 0, error: 0 },
  });
  expect(report.results.map(({ id }) => id).sort()).toEqual(caseIdsUnder("aacp.verify/status").sort());
  expect(skipCauses(report)).toEqual(["algorithm", "budget", "clock", "feature", "fixed"]);
  for (const { id, skipped, detail } of report.results)
    if (skipped === "fixed") expect(detail, id).toMatch(/^varies trust|setup --second-(key|issuer)$/);
  expect(familiesWithoutPass(report)).toEqual([]);
  const { status, stdout } = await cli("replay", "aacp.verify/status/revoked", ...report.invocation);
  expect([status, stdout]).toEqual([0, expect.stringContaining("403")]);
});

test("a mistake in the gateway file or in a flag is reported", async () => {
  const { url } = await mockGateway(() => 200);
  const wrong: [object, string[], RegExp][] = [
    [{ credential: { header: "A", query: "a" } }, [], /`credential` needs exactly one of/],
    [{ agent: { header: "authorization" } }, [], /`agent` goes into the header authorization/],
    [{ refused: [200] }, [], /200 means both/],
    [{ algorithms: ["RS256"] }, [], /no key for it/],
    [{}, ["--status-listen", "0.0.0.0:0"], /--status-base must say/],
    [{}, ["--status-base", url], /needs --status-listen/],
  ];
  for (const [edits, flags, message] of wrong) {
    const { status, stderr } = await cli("run", ...(await gatewayFlags({ url, ...edits })), ...flags);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
});
