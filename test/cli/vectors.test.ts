import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { cli, runCli, scratchFolder } from "../support/cli.ts";

const [valid, unknownCrit] = JSON.parse(readFileSync("vectors/aacp.verify/crit.json", "utf8")).cases;

function saved(content: object | string | Buffer): string {
  const path = join(scratchFolder(), "my vectors.json");
  writeFileSync(path, Array.isArray(content) ? JSON.stringify({ format: 1, cases: content }) : (content as string));
  return path;
}

test("the committed vectors pass the reference, with a partial verdict", { tags: "sweep" }, async () => {
  const { status, report } = await runCli("--vectors", "vectors");
  expect([status, report.verdict, report.summary.warn]).toEqual([0, "partial", 0]);
  expect(report.scopes.map(({ operation }) => operation)).toEqual(
    OPERATIONS.map(({ name }) => name).filter((name) => name.startsWith("a")),
  );
  const causes = new Set(report.results.flatMap(({ skipped }) => skipped ?? []));
  expect(causes).toEqual(new Set(["feature", "versionMatch", "unused"]));
});

test("vectors exported with another seed and algorithm run too", { tags: "sweep" }, async () => {
  const folder = scratchFolder();
  await cli("vectors", "export", "--out", folder, "--seed", "mine", "--algorithm", "EdDSA");
  const { report } = await runCli("--vectors", join(folder, "aacp.verify", "exp.json"));
  expect(report.verdict).toBe("partial");
  expect(readFileSync(join(folder, "aacp.verify", "exp.json"), "utf8")).toContain('"needs": {"algorithms":["EdDSA"]}');
});

test("a user's own file runs, with its own requirement, the twin last, a byte-order mark and CRLF", async () => {
  const mine = {
    ...valid,
    id: "mine/refuse",
    twin: valid.id,
    requirements: ["OUR-RULE"],
    expect: { answers: ["refused"], otherwise: "warn" },
    request: { ...valid.request, remark: "é" },
  };
  const text = JSON.stringify({ format: 1, cases: [mine, valid] }, null, 2);
  const { report, stdout } = await runCli("--vectors", saved(`\ufeff${text.replaceAll("\n", "\r\n")}`));
  expect(report.results).toMatchObject([{ outcome: "pass" }, { id: "mine/refuse", outcome: "warn" }]);
  expect(stdout).toMatch(/1\. WARN.*\n {2}OUR-RULE\n/);
});

test.each([
  [
    "equal requests with conflicting expectations",
    [valid, { ...unknownCrit, request: valid.request }],
    "no answer passes both",
  ],
  ["a repeated id", [valid, { ...unknownCrit, id: valid.id, twin: undefined }], "has the id of an earlier case"],
  ["a missing twin", [unknownCrit], "which is in none of the given files"],
  ["a twin that is not valid", [{ ...unknownCrit, twin: unknownCrit.id }], "which is not a valid case"],
  ["an impossible answer", [{ ...valid, expect: { answers: ["ok"], otherwise: "fail" } }], 'expects "ok"'],
  ["a misspelled member", [{ ...valid, twim: "x" }], "/cases/0 must NOT have additional properties: twim"],
  ["a malformed request", [{ ...valid, request: { ...valid.request, now: "today" } }], "/now must be number"],
  ["a later format", '{"format":2,"cases":[]}', "/format must be 1; a higher one needs a newer agent-conformance"],
  ["broken JSON", '{"format":1,', ":1:13: not a vector file"],
  ["bytes that are not UTF-8", Buffer.from([0x7b, 0xff]), ":1:2: expected text in UTF-8"],
])("a file with %s is refused, and the error names the file", async (_, content, cause) => {
  const { status, stderr } = await cli("run", "--vectors", saved(content));
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).toContain("my vectors.json");
});
