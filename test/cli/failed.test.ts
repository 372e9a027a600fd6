import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isBad } from "../../harness/protocol/names.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { cli, cliWith, finished, scratchFolder } from "../support/cli.ts";

const TARGET = ["--module", "test/fixtures/mistaken.mjs"];
const SOME = ["*/alg/*", "*/aud/*", "*/key/*", "*/signature/*", "*/none-alg/unsigned"].flatMap((glob) => [
  "--only",
  glob,
]);

async function runWith(mistakes: string, ...flags: string[]) {
  const out = scratchFolder();
  const path = join(out, "report.json");
  const { status, stdout } = await cliWith({ MISTAKES: mistakes }, "run", ...TARGET, "--out", out, ...flags);
  return { status, stdout, path, report: JSON.parse(readFileSync(path, "utf8")) as Report };
}

test("a user reads one cause for each mistake, fixes them one by one, and is told which are gone", async () => {
  const first = await runWith("none rsa aud kid", ...SOME, "--seed", "other");
  const { causes = [], results } = first.report;
  const bad = results.flatMap(({ id, outcome }) => (isBad(outcome) ? [id] : []));
  expect(causes.flatMap((cause) => cause.results).sort()).toEqual(bad.toSorted());
  expect(causes.map(({ harm }) => harm)).toEqual(["forgery", "no-answer", "wrong-refusal"]);
  expect(first.stdout).toMatch(/^3 things to fix, worst first\n {2}1\. FAIL, may allow forgery: `alg` is `none`/);
  expect(first.stdout).toMatch(/aacp\.verify refused \d+ of the \d+ inputs where both answers pass/);
  expect(first.report.choices?.[0]?.refused).toContain("aacp.verify/key/kid-absent");

  const printed = first.stdout.match(/repeat +(.*)/)?.[1] ?? "";
  const second = await finished("sh", ["-c", printed], { MISTAKES: "none" });
  expect(second.status).toBe(1);
  expect(second.stdout).toMatch(/2 of 3 earlier causes are gone\.\n {2}remains +1\..*\n {2}gone +2\..*\n {2}gone +3\./);

  const fixed = await runWith("", "--failed", first.path);
  expect(fixed.stdout).toContain("3 of 3 earlier causes are gone.");
  expect([fixed.status, fixed.report.verdict, fixed.report.seed]).toEqual([0, "partial", first.report.seed]);
  const twins = results.flatMap(({ id, twin }) => (bad.includes(id) && twin) || []);
  const others = fixed.report.results.filter(({ id }) => !bad.includes(id) && !twins.includes(id));
  // The twin of `none-alg` went wrong, and that takes all its generators.
  expect(others.filter(({ id }) => !id.includes("/none-alg/"))).toEqual([]);
  expect((await cli("verify", fixed.path)).status).toBe(0);
  expect((await cli("run", "--failed", fixed.path, ...TARGET)).stdout).toContain("Nothing went wrong");
});

test("a cause whose cases are now skipped is not called gone", async () => {
  const { path } = await runWith("none rsa", "--only", "*/alg/none", "--only", "*/signature/valid@RS256");
  const { stdout } = await runWith("no-rsa", "--failed", path);
  expect(stdout).toMatch(/1 of 2 earlier causes is gone\.\n {2}gone +1\..*\n {2}untested +2\./);
});

test("--failed neither starts the target that a report names nor tests the reference in its place", async () => {
  const { path } = await runWith("none", "--only", "*/alg/none");
  expect(await cli("run", "--failed", path)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/needs the target too.*--module test\/fixtures\/mistaken\.mjs/),
  });
  expect((await cli("run", "--failed", path, ...TARGET, "--seed", "other")).stderr).toContain("cannot be used with");
});

test("a result that sums up all the draws of a property is repeated with all of them", async () => {
  const { path, report } = await runWith("aud", "--only", "audience-swap");
  const draws = ({ results }: Report) => results.find(({ id }) => id.endsWith("/valid"))?.generated?.cases;
  expect(report.causes?.[0]?.results).toContain("aacp.verify/generated/audience-swap/valid");
  expect(report.summary.pass).toBeGreaterThan(0);
  expect(draws((await runWith("aud", "--failed", path)).report)).toBe(draws(report));
});
