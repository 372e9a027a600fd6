import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../harness/api/index.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { editYaml, mockGateway, newWorld } from "../deployed/support.ts";
import { cli, runCli, scratchFolder } from "../support/cli.ts";
import { startService, tlsKeys, tlsPath, tokenCommand } from "../transport/fixtures/service.ts";

const reply = aacp.verify;
const ONE_CASE = ["--only", "aacp.verify/alg/none"];
const GENERATED = ["--only", "aacp.verify/generated/*", "--runs", "3"];

test("an expired login stops the run with one cause, and saves no baseline or counterexample", async () => {
  const { url, seen } = await startService({ reply, guard: (_, count) => count > 6 && [401] });
  const out = scratchFolder();
  const baseline = ["--baseline", join(out, "baseline.yaml"), "--update-baseline"];
  const { status, stdout } = await cli("run", "--url", url, ...GENERATED, "--out", out, ...baseline);
  const report: Report = JSON.parse(readFileSync(join(out, "report.json"), "utf8"));
  expect([status, seen.length]).toEqual([1, 8]);
  expect(stdout).toMatch(/reason +the server refused the login .*401.*--header-command/);
  expect(report).toMatchObject({ verdict: "incomplete", interrupted: true });
  expect(report.causes).toHaveLength(1);
  expect(["baseline.yaml", "counterexamples"].filter((name) => existsSync(join(out, name)))).toEqual([]);

  const again = await cli("verify", join(out, "report.json"), "--rerun", "--url", url);
  expect(again).toMatchObject({ status: 2, stderr: expect.stringMatching(/stopped early.*401/) });
});

test.each([
  [502, false],
  [500, true],
])("whether an input that gets %i is a counterexample: %s", async (status, isSaved) => {
  const { url } = await startService({ reply, guard: (_, count) => count % 2 === 1 && [status] });
  const out = scratchFolder();
  expect(await cli("run", "--url", url, ...GENERATED, "--out", out)).toMatchObject({ status: 1 });
  expect(existsSync(join(out, "counterexamples"))).toBe(isSaved);
});

test("the flags reach the server, and replay lines have them without secrets", async () => {
  const tls = { ...tlsKeys(), requestCert: true, ca: tlsKeys().cert };
  const { url, seen } = await startService({ reply, tls });
  const plain = ["--ca", tlsPath("cert"), "--client-cert", tlsPath("cert"), "--client-key", tlsPath("key")];
  const target = ["--url", url, ...plain, "--rate-limit", "100"];
  const headers = ["--header", "X-Role: one", "--header", "x-role: two", "--header-command", "X-Token: echo hush"];
  const { report } = await runCli(...target, ...headers, ...ONE_CASE);
  expect(report.summary).toMatchObject({ pass: 2, error: 0 });
  expect(seen[0]?.headersDistinct).toMatchObject({ "x-role": ["one", "two"], "x-token": ["hush"] });
  expect(report.invocation).toEqual([...target, ...headers.map((word) => word.replace(/: .*/, ": …"))]);
});

test("check() renews a login", async () => {
  const { url } = await startService({ reply, guard: ({ headers }) => headers.token === "token-number-1" && [401] });
  const headerCommands = { Token: tokenCommand(join(scratchFolder(), "n")) };
  const report = await check({ url, headerCommands }, { only: ["aacp.verify/alg/none"] });
  expect(report.summary).toMatchObject({ pass: 2, error: 0 });
  expect(report.invocation).toEqual(["--url", url, "--header-command", "Token: …"]);
});

test.each([
  [429, 403, "pass"],
  [429, 429, "fail"],
  [401, 403, "pass"],
  [401, 401, "fail"],
])("with a gateway's %i, where %i is a refusal, a valid case is a %s", async (status, refused, outcome) => {
  // The preflight comes first, then the valid twin, which is turned away once, and then the defect.
  const { url, seen } = await mockGateway((_, count) => [200, status, 200][count - 1] ?? refused);
  const world = await newWorld();
  const gateway = editYaml(join(world, "gateway.yaml"), { url, refused: [refused] });
  const flags = ["--world", world, "--gateway", gateway, "--header-command", "X-Token: echo hush"];
  const { report } = await runCli(...flags, ...ONE_CASE);
  expect(report.results.find(({ id }) => id.endsWith("/valid"))?.outcome).toBe(outcome);
  expect(seen[0]?.headers["x-token"]).toBe("hush");
});
