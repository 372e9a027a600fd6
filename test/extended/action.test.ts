// Needs actionlint: .ci/views installs it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../harness/files/package-files.ts";
import { cli, finished, scratchFolder } from "../support/cli.ts";

const action = parse(readFileSync(packagePath("action.yml"), "utf8"));

/** Runs the last step as a runner would. */
async function step(inputs: Record<string, string>) {
  const folder = scratchFolder();
  const files = { GITHUB_OUTPUT: join(folder, "output"), GITHUB_STEP_SUMMARY: join(folder, "summary") };
  for (const path of Object.values(files)) writeFileSync(path, "");
  const given: Record<string, string> = { out: folder, only: "aacp.verify/crit/*", runs: "0", ...inputs };
  const { run, env } = action.runs.steps.at(-1) as { run: string; env: Record<string, string> };
  const variables = Object.entries(env).map(([name, value]) => [
    name,
    given[/inputs\.(\w+)/.exec(value)?.[1] ?? ""] ?? "",
  ]);
  const environment = { ...Object.fromEntries(variables), ...files, GITHUB_ACTION_PATH: packagePath() };
  const { status } = await finished("bash", ["-c", run], environment);
  const lines = readFileSync(files.GITHUB_OUTPUT, "utf8").split("\n").filter(Boolean);
  const outputs = Object.fromEntries(lines.map((line) => line.split(/=(.*)/)));
  return { status, outputs, summary: readFileSync(files.GITHUB_STEP_SUMMARY, "utf8") };
}

test("actionlint accepts the action, through a workflow that uses it", async () => {
  const actionlint = packagePath("node_modules", ".cache", "actionlint", "bin", "actionlint");
  expect(await finished(actionlint, [".github/workflows/conformance.yml"])).toMatchObject({ status: 0, stdout: "" });
});

test("every input is passed on, and none is interpolated into a script", () => {
  const { steps } = action.runs;
  expect(Object.keys(steps.at(-1).env)).toEqual(
    Object.keys(action.inputs).map((name) => `INPUT_${name.toUpperCase()}`),
  );
  for (const { run } of steps) expect(run).not.toContain("${{");
});

test("a passing run sets every output, and its inputs stay text", async () => {
  const marker = join(scratchFolder(), "marker");
  const seed = `--x "$(touch '${marker}')"`;
  const only = ["aacp.verify/crit/unknown", "aacp.verify/crit/*"];
  const { status, outputs, summary } = await step({ seed, only: `${only.join("\n")}\n` });
  const report = JSON.parse(readFileSync(outputs.report, "utf8"));
  expect(status).toBe(0);
  expect(Object.keys(outputs)).toEqual(Object.keys(action.outputs));
  expect(outputs).toMatchObject({
    verdict: "partial",
    counts: JSON.stringify(report.summary),
    "result-digest": report.resultDigest,
  });
  expect(report).toMatchObject({ seed, selection: { only } });
  expect(existsSync(marker)).toBe(false);
  expect(summary).toContain(": partial");
});

test("a failing run keeps its status, and still has a summary and outputs", async () => {
  expect(await step({ module: "test/fixtures/accept-always.mjs" })).toMatchObject({
    status: 1,
    outputs: { verdict: "nonconformant" },
    summary: expect.stringContaining("to fix"),
  });
});

test("a run that cannot start reports nothing from an earlier one", async () => {
  const out = scratchFolder();
  writeFileSync(join(out, "report.md"), "earlier");
  expect(await step({ out, runs: "many" })).toEqual({
    status: 2,
    outputs: {},
    summary: expect.stringContaining("could not run"),
  });
});

test("a baseline that is met passes the step, and does not change the verdict", async () => {
  const module = "test/fixtures/accept-always.mjs";
  const baseline = join(scratchFolder(), "baseline.yaml");
  await cli(
    "run",
    "--module",
    module,
    "--only",
    "aacp.verify/crit/*",
    "--runs",
    "0",
    "--baseline",
    baseline,
    "--update-baseline",
  );
  expect(await step({ module, baseline })).toMatchObject({
    status: 0,
    outputs: { verdict: "nonconformant" },
    summary: expect.stringMatching(/The baseline is met\..*known things? to fix/s),
  });
});

test("args passes any flag, one argument on each line, and no shell reads it", async () => {
  const [out, marker] = [scratchFolder(), join(scratchFolder(), "marker")];
  const seed = `* $(touch '${marker}'); "a b"`;
  const { status, outputs } = await step({ args: `--timeout=4321\r\n\n  --seed\n${seed}\n--out\n${out}\n` });
  expect([status, outputs.report]).toEqual([0, join(out, "report.json")]);
  expect(JSON.parse(readFileSync(outputs.report, "utf8"))).toMatchObject({ seed, invocation: ["--timeout", "4321"] });
  expect(existsSync(marker)).toBe(false);
});

test("the summary separates new from known, with a baseline that args names", async () => {
  const [module, baseline] = ["test/fixtures/accept-always.mjs", join(scratchFolder(), "baseline.yaml")];
  await cli("run", "--module", module, "--only", "*/crit/unknown", "--baseline", baseline, "--update-baseline");
  expect(await step({ module, args: `--baseline=${baseline}` })).toMatchObject({
    status: 1,
    summary: expect.stringMatching(/The baseline is broken\..*new things? to fix.*1 known thing to fix/s),
  });
});

test("the adapter's own --baseline flag is not mistaken for the suite's", async () => {
  const { status, summary } = await step({ command: "node test/fixtures/reference-command.mjs --baseline=old" });
  expect([status, summary]).toEqual([0, expect.not.stringContaining("The baseline is")]);
});
