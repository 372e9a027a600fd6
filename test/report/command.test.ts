import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cli, scratchFolder } from "../support/cli.ts";
import { MIXED } from "./reports.ts";

const VIEWS = ["badge.svg", "junit.xml", "report.html", "report.md"];

function packedCases(folder: string): string {
  const [, base64 = ""] = /application\/gzip">([^<]*)/.exec(readFileSync(join(folder, "report.html"), "utf8")) ?? [];
  return gunzipSync(Buffer.from(base64, "base64")).toString();
}

async function render(report: object) {
  const [path, out] = [join(scratchFolder(), "report.json"), scratchFolder()];
  writeFileSync(path, JSON.stringify(report));
  return { ...(await cli("report", path, "--out", out)), files: readdirSync(out).sort() };
}

test("run --out writes every view, and report adds the inputs of passing cases", async () => {
  const out = scratchFolder();
  await cli("run", "--only", "aacp.verify/crit/unknown", "--runs", "0", "--out", out);
  expect(readdirSync(out).sort()).toEqual([...VIEWS, "report.json"].sort());
  expect(packedCases(out)).not.toContain("credential.header.crit");
  expect((await cli("report", join(out, "report.json"))).status).toBe(0);
  expect(packedCases(out)).toContain("credential.header.crit");
});

test("a report of another version, with unknown requirements, is rendered", async () => {
  expect(await render(MIXED)).toMatchObject({ status: 0, files: VIEWS, stdout: expect.stringContaining("0.0.1") });
});

test("a report that is inconsistent is refused", async () => {
  const stderr = expect.stringContaining("its verdict does not follow");
  expect(await render({ ...MIXED, verdict: "conformant" })).toMatchObject({ status: 2, files: [], stderr });
});
