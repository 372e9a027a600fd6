import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSuite, OPERATIONS } from "../../harness/drafts/index.ts";
import { operationsMatching } from "../../harness/engine/select.ts";
import { allCases } from "../../harness/engine/suite.ts";
import { cli, scratchFolder } from "../support/cli.ts";

const NAMES = OPERATIONS.map(({ name }) => name);
const whole = allCases(await loadSuite({ seed: "default" }));

test.each(NAMES)("%s has the same cases in the same order when it is loaded alone", async (name) => {
  const alone = allCases(await loadSuite({ seed: "default", needed: [name] }));
  const idsIn = (cases: typeof whole) => cases.filter(({ operation }) => operation === name).map(({ id }) => id);
  expect(idsIn(alone)).toEqual(idsIn(whole));
  expect(idsIn(whole).filter((id) => !id.startsWith(`${name}/`))).toEqual([]);
  expect(alone.length).toBeLessThan(whole.length);
});

test.each([
  [{}, NAMES],
  [{ only: ["*/trace/*"] }, NAMES],
  [{ only: ["none-alg"] }, NAMES],
  [{ only: ["aqs.*"] }, ["aqs.verify", "aqs.issue"]],
  [{ only: ["aacp.?igest/*", "aqs.issue/policy/valid"] }, [...NAMES.slice(0, 4), "aqs.issue"]],
  [{ failed: ["aacp.digest/plain/valid"] }, ["aacp.digest"]],
])("the filter %j needs %j", (filter, needed) => {
  expect(operationsMatching(NAMES, filter)).toEqual(needed);
});

test("a run of one whole operation out of several is partial, and has the plan that the whole suite gives", async () => {
  const out = scratchFolder();
  const { stdout } = await cli("run", "--only", "aacp.digest/*", "--out", out);
  expect(stdout).toMatch(/^PARTIAL/);
  expect(await cli("verify", join(out, "report.json"))).toMatchObject({ status: 0 });
});
