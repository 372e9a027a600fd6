import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { packagePath } from "../../harness/files/package-files.ts";
import { projectOf } from "../../harness/init/project.ts";
import { finished, MAIN, scratchFolder } from "../support/cli.ts";

const WORKFLOW = ".github/workflows/conformance.yml";

const init = (folder: string, ...more: string[]) =>
  finished(process.execPath, [MAIN, "init", "--language", "python", "--operation", "aacp.verify", ...more], {}, folder);

const project = (from?: string, operation = ["aacp.verify"]) => projectOf({ language: "python", operation, from });

const suiteStep = (text = "") => parse(text).jobs.conformance.steps.find(({ env }: { env?: object }) => env);

test("init writes nothing if one of its files exists, even as a dangling link", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "conformance"));
  writeFileSync(join(folder, "conformance", "config.yaml"), "mine");
  symlinkSync("missing", join(folder, "conformance", "adapter.py"));
  const stderr = expect.stringContaining("conformance/adapter.py, conformance/config.yaml");
  expect(await init(folder)).toMatchObject({ status: 2, stderr });
  expect(readdirSync(folder, { recursive: true })).toHaveLength(3);
  expect(readFileSync(join(folder, "conformance", "config.yaml"), "utf8")).toBe("mine");
});

test("--from stays text in the printed command, the workflow and the pytest file", async () => {
  const folder = scratchFolder();
  const from = "./a 'b' \"c\" $(touch marker) `touch marker` $& \\ é: #.tgz";
  writeFileSync(join(folder, from), "");
  writeFileSync(join(folder, "npx"), '#!/bin/sh\nprintf "%s\\n" "$@"', { mode: 0o755 });
  const { stdout } = await init(folder, "--from", from);
  const step = suiteStep(readFileSync(join(folder, WORKFLOW), "utf8"));
  for (const [line, env] of [[stdout.trim().split("\n").at(-1)], [step.run, step.env]]) {
    const called = await finished("sh", ["-c", line], { ...env, PATH: `${folder}:${process.env.PATH}` }, folder);
    const guarded = /^::stop-commands::([\w-]+)\n(.*)::\1::\n$/s.exec(called.stdout)?.[2];
    expect(env ? guarded : called.stdout).toBe(`--yes\n--package=${from}\nagent-conformance\nrun\n`);
  }
  const tests = readFileSync(join(folder, "conformance", "test_conformance.py"), "utf8");
  expect(tests).toContain(JSON.stringify(`--package=${from}`));
  expect(readdirSync(folder)).not.toContain("marker");
});

test.each([
  ["agent-conformance", "no package name"],
  ["agent-conformance@0.1.0", "no package name"],
  ["missing.tgz", "not a file"],
  ["git+https://token@example.org/a.git#1", "no login"],
  ["https://example.org/a.tgz?key=1", "no query"],
  ["https://example.org/a.tgz\nrun: x", "no control character"],
  [`https://example.org/\${{github.token}}.tgz`, "no workflow expression"],
])("--from %j is refused", (from, message) => expect(() => project(from)).toThrow(message));

test("a git URL is used as given, with a note if it names no commit", () => {
  const url = "git+ssh://git@example.org/a.git";
  expect(project(`${url}#0123abc`)).toMatchObject({
    notes: [],
    next: expect.stringContaining(`--package=${url}#0123abc`),
  });
  expect(project(url).notes).toEqual([expect.stringContaining("not pinned")]);
});

test("without a source, the workflow stops before it calls npx", async () => {
  const { files, next } = project();
  const { run, env } = suiteStep(files.get(WORKFLOW));
  const stopped = await finished("/bin/sh", ["-c", run], { ...env, PATH: "" });
  expect(stopped.status).not.toBe(0);
  expect(stopped.stderr).toContain("Set it to a git URL or a tarball");
  expect(next).toMatch(/^node /);
});

test("a project that has the suite as a dependency runs that copy", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packagePath(), join(folder, "node_modules", "agent-conformance"), "junction");
  const run = "node node_modules/agent-conformance/dist/harness/cli/main.js run";
  expect((await init(folder)).stdout).toContain(`  ${run}\n`);
  const { steps } = parse(readFileSync(join(folder, WORKFLOW), "utf8")).jobs.conformance;
  expect(steps.slice(3, 5)).toMatchObject([{ run: "npm ci" }, { run: expect.stringContaining(`\n${run} `) }]);
});

test("each operation is declared once, and an unknown one is named", () => {
  const adapter = project(undefined, ["lifecycle.open", "lifecycle.admit"]).files.get("conformance/adapter.py");
  expect(adapter?.match(/^def /gm)).toHaveLength(7);
  expect(() => project(undefined, ["aacp.verfy"])).toThrow('no operation "aacp.verfy". Choose from aacp.verify');
});
