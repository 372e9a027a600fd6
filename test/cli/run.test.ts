import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { loadSuite } from "../../harness/drafts/index.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { schemaProblem } from "../../harness/files/validate.ts";
import { cli, finished, MAIN, runCli } from "../support/cli.ts";

const fixture = (name: string) => `test/fixtures/${name}.mjs`;
const planned = allCases(await loadSuite({ seed: "default" }));
const verifyCases = planned.filter(({ operation }) => operation === "aacp.verify").length;

test("the reference is conformant, with the same results over all three transports", { tags: "slow" }, async () => {
  const server = spawn(process.execPath, [MAIN, "serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  const [url] = await once(createInterface({ input: server.stdout }), "line");

  const asModule = await runCli();
  expect(asModule).toMatchObject({ status: 0, report: { verdict: "conformant", summary: { warn: 0 } } });
  expect(asModule.stdout).toMatch(/^CONFORMANT agent-conformance-reference/);
  expect(schemaProblem("report", asModule.report)).toBeUndefined();
  // Every operation, with the cases whose bytes a transport is most likely to corrupt.
  const sample = [
    "aacp.verify/json/*",
    "aacp.authorize/grant-lookalike/*",
    "aacp.digest/*",
    "aacp.issue/manifest/*",
    "aqs.verify/bytes/*",
  ];
  const only = [
    ...sample,
    "aqs.issue/canonical/*",
    "aqs.issue/overlap/*",
    "*/crowd/one-id*",
    "*/race/*",
    "*/trace/invoke-*",
  ].flatMap((glob) => ["--only", glob]);
  const outcomes = new Map(asModule.report.results.map(({ id, outcome }) => [id, outcome]));
  for (const target of [
    ["--url", url, "--concurrency", "8"],
    ["--command", `node ${fixture("reference-command")}`],
  ]) {
    const { status, report } = await runCli(...target, ...only);
    expect([status, report.scopes.length]).toEqual([0, asModule.report.scopes.length]);
    expect(report.results.filter(({ id, outcome }) => outcome !== outcomes.get(id))).toEqual([]);
  }
});

test.each([
  ["accept", "nonconformant"],
  ["refuse", "nonconformant"],
  ["throw", "incomplete"],
  ["hang", "incomplete"],
])(
  "an adapter that does nothing but %s exits 1 as %s, with every case accounted for",
  { tags: "slow" },
  async (name, verdict) => {
    const { status, report } = await runCli(
      "--module",
      fixture(`${name}-always`),
      "--timeout",
      name === "hang" ? "200" : "10000",
    );
    expect([status, report.verdict, report.results.length]).toEqual([1, verdict, verifyCases]);
  },
);

test("an adapter that exits loses only the case it was on, with other calls in flight", async () => {
  const { report } = await runCli(
    "--module",
    fixture("exits-on-none"),
    "--concurrency",
    "8",
    "--only",
    "aacp.verify/alg/*",
  );
  expect(report.results.filter(({ outcome }) => outcome !== "pass")).toMatchObject([
    { id: "aacp.verify/alg/none-capitalized", outcome: "error" },
  ]);
});

describe("the terminal", () => {
  test("explains a failure, and its replay command repeats just that case", async () => {
    const { stdout } = await cli(
      "run",
      "--module",
      fixture("accept-always"),
      "--only",
      "*/exp/zero",
      "--seed",
      "random",
    );
    for (const part of [
      "1. FAIL, allows what it must refuse: `exp` is 0",
      "AACP-VERIFY-EXP",
      "accepted; expected refused: fails open",
      "checks the expiration time",
      'AACP, "Certification Validation"',
    ]) {
      expect(stdout).toContain(part);
    }
    const line = stdout.match(/replay +(.*)/)?.[1] ?? "";
    expect(line).toContain(`--seed ${stdout.match(/ {2}seed +(\w+)/)?.[1]}`);
    const replayed = await finished("sh", ["-c", line]);
    expect(replayed.status).toBe(1);
    for (const part of ['"credential": "eyJ', '"exp":0', '{"accepted":true}', "FAIL AACP-VERIFY-EXP"])
      expect(replayed.stdout).toContain(part);
  });

  test("escapes control characters in an adapter's text", async () => {
    const { stdout } = await cli("run", "--module", fixture("refuse-always"), "--only", "*/alg/none");
    expect(stdout).toContain('"no\\u001b[2J\\nCONFORMANT"');
  });
});

test("--header reaches the server, and its value reaches no output", async () => {
  const server = createServer((request, response) => {
    const description = { protocol: 1, name: "guarded", version: "1", operations: ["aacp.verify"] };
    response.statusCode = request.headers.authorization === "Bearer a:secret" ? 200 : 401;
    response.end(JSON.stringify(request.url === "/describe" ? description : { accepted: true }));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const target = ["--url", `http://127.0.0.1:${(server.address() as AddressInfo).port}`, "--only", "*/alg/none"];

  const result = await runCli(...target, "--header", "Authorization: Bearer a:secret");
  expect(result.report.summary).toMatchObject({ pass: 1, fail: 1 });
  expect(JSON.stringify(result)).not.toContain("a:secret");
  expect(await cli("run", ...target)).toMatchObject({ status: 2, stderr: expect.stringContaining("401") });
});

test("a filter keeps the twin, and makes the verdict partial", async () => {
  const { status, report } = await runCli(
    "--only",
    "aacp.verify/crit/unknown*",
    "--skip",
    "*/unknown-*",
    "--skip",
    "*/valid",
  );
  expect(report.results.map(({ id }) => id)).toEqual(["aacp.verify/crit/valid", "aacp.verify/crit/unknown"]);
  expect([status, report.verdict]).toEqual([0, "partial"]);
});

test.each([
  [["run", "--only", "alg/none"], "No case of the adapter's operations matches alg/none"],
  [["run", "--only", "lifecycle.qualify/*"], "as in 'aacp.verify/*'"],
  [["run", "--skip", "*"], "no case to execute. The filters exclude every case"],
  [["run", "--module", fixture("unsupported-always"), "--only", "*/crit/*"], "not written yet"],
  [["run", "--module", fixture("accept-always"), "--only", "*@PS512"], "needs the algorithm PS512"],
  [["run", "--module", "no-such-adapter.mjs"], "no-such-adapter.mjs"],
  [["run", "--module", "a", "--url", "http://127.0.0.1"], "cannot be used with"],
  [["run", "--header", "A: b"], "--header needs --url"],
  [["run", "--timeout", "soon"], "whole number"],
  [["run", "--out", "package.json/out"], "Cannot make the folder package.json/out"],
  [["replay", "alg/none-spaced"], "Did you mean aacp.verify/alg/none-spaced?"],
  [["explain", "nothing-like-it"], "No requirement or case has the id"],
])("%j exits 2 and names the cause", async (args, cause) => {
  const { status, stderr } = await cli(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
