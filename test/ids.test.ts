import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linesOfRelease, readReleasedIds, retiredIds } from "../harness/engine/releases.ts";
import { packagePath, suiteVersion } from "../harness/files/package-files.ts";
import { finished, scratchFolder } from "./support/cli.ts";
import { suite } from "./support/in-process.ts";

const current = new Set([...suite.ledger.keys(), ...suite.knownIds]);
const { since, releases } = readReleasedIds();

test("every released id is still there, or stands in spec/retired-ids.json", () => {
  expect(since.get("aacp.verify/alg/none")).toBe("0.1.0");
  expect([...since.keys()].filter((id) => !current.has(id) && !retiredIds().has(id))).toEqual([]);
});

test("a retired id was released, has a reason, and is not in use again", () => {
  expect([...retiredIds()].filter(([id, reason]) => !since.has(id) || !reason || current.has(id))).toEqual([]);
});

test("`npm run generate` has recorded this version's ids", () => {
  expect([...releases]).toContain(suiteVersion());
});

test("no id has a space, which would split it in the record", () => {
  expect([...current].filter((id) => /\s/.test(id))).toEqual([]);
});

test("a release records only the ids that it adds, and only once", () => {
  const ids = ["JWS-CRIT", "JWS-NEW", "aacp.verify/alg/none", "aacp.verify/alg/one", "aacp.verify/alg/two@ES256"];
  expect(linesOfRelease("99.0.0", ids)).toEqual(["99.0.0 - JWS-NEW", "99.0.0 aacp.verify/alg/ one two@ES256"]);
  expect(linesOfRelease("99.0.0", ["JWS-CRIT"])).toEqual(["99.0.0"]);
  expect(linesOfRelease("0.1.0", ids)).toEqual([]);
});

const KEPT = "aacp.verify/crit/unknown";
const GONE = "aacp.verify/crit/gone";

/** A copy of the package that has retired two ids, and has `aacp.verify/alg/none` as a case yet to be released. */
function laterRelease() {
  const root = scratchFolder();
  for (const name of ["package.json", "dist", "spec"]) cpSync(packagePath(name), join(root, name), { recursive: true });
  for (const name of ["node_modules", "schemas", "tla"]) symlinkSync(packagePath(name), join(root, name), "junction");
  const retired = { [GONE]: "It blamed a correct verifier.", "AQS-GONE": "The draft dropped it." };
  writeFileSync(join(root, "spec", "retired-ids.json"), JSON.stringify({ format: 1, retired }));
  const record = "format 1\n0.1.0 - AQS-GONE\n0.1.0 aacp.verify/crit/ gone\n0.2.0 aacp.verify/crit/ unknown\n";
  writeFileSync(join(root, "spec", "released-ids.txt"), record);
  return (...args: string[]) => finished(process.execPath, [join(root, "dist", "harness", "cli", "main.js"), ...args]);
}

test.each([
  [KEPT, /since +0\.2\.0/],
  ["aacp.verify/alg/none", /since +unreleased/],
  [GONE, /retired +It blamed a correct verifier\.\n +since +0\.1\.0/],
  ["aqs-gone", /^AQS-GONE\n.*retired +The draft dropped it/],
])("explain %s follows the record", async (id, words) => {
  expect(await laterRelease()("explain", id)).toMatchObject({ status: 0, stdout: expect.stringMatching(words) });
});

test("replay says why a case was retired", async () => {
  const { status, stderr } = await laterRelease()("replay", GONE);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${GONE} is retired. It blamed a correct verifier.`)]);
});

test("a retired id breaks no baseline, and an update drops it", async () => {
  const cli = laterRelease();
  const path = join(scratchFolder(), "baseline.yaml");
  const run = (...flags: string[]) => cli("run", "--only", KEPT, "--runs", "0", "--baseline", path, ...flags);
  await run("--update-baseline");
  const empty = readFileSync(path, "utf8");
  writeFileSync(path, empty.replace("known: {}", "known:"));
  appendFileSync(path, `  ${GONE}: { outcome: fail }\n  format-gap/AQS-GONE@gone: { outcome: gap }\n`);
  expect(await run()).toMatchObject({ status: 0, stdout: expect.stringContaining("BASELINE MET") });
  expect((await run("--update-baseline")).stdout).toContain("0 entries, 0 new, 2 removed");
});
