import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { expect, test, vi } from "vitest";
import { applyConfig } from "../../harness/cli/config.ts";
import { program } from "../../harness/cli/program.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { invocationOf, replayLine } from "../../harness/report/invocation.ts";
import { cli, finished, MAIN, scratchFolder } from "../support/cli.ts";

function saved(text: string, name = "config.yaml"): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

/** The flags that a command ends up with. */
function flagsOf(path: string, args: string[] = [], name = "run", extend = (_: Command) => {}) {
  const command = program().commands.find((each) => each.name() === name) as Command;
  extend(command);
  command.parseOptions(["--config", path, ...args]);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    applyConfig(command);
  } finally {
    log.mockRestore();
  }
  return command.opts();
}

const SERVICE = `url: https://one.example
header: "Authorization: secret"
status-listen: 8099
timeout: 500
only: [a, b]
shard: 1/2
heavy: true
verbose: false
runs: 3
seed: mine
`;

test("each member is read by its flag's parser", () => {
  const path = saved(SERVICE);
  expect(flagsOf(path)).toEqual({
    config: path,
    targetFile: path,
    url: "https://one.example",
    header: ["Authorization: secret"],
    statusListen: { host: "127.0.0.1", port: 8099 },
    timeout: 500,
    only: ["a", "b"],
    shard: { index: 1, of: 2 },
    heavy: true,
    runs: 3,
    seed: "mine",
  });
});

test("a new flag is a member without any other change", () => {
  const extend = (run: Command) => void run.option("--new-flag <n>", "", Number).option("--no-other");
  expect(flagsOf(saved("new-flag: 4\nno-other: true"), [], "run", extend)).toMatchObject({ newFlag: 4, other: false });
});

test("a byte-order mark, CRLF and JSON make no difference", () => {
  for (const path of [
    saved("\uFEFFruns: 3\r\nseed: mine\r\n"),
    saved('\uFEFF{"runs": 3,\r\n"seed": "mine"}', "a.json"),
  ])
    expect(flagsOf(path)).toMatchObject({ runs: 3, seed: "mine" });
  expect(flagsOf(saved("# Nothing yet.\n"))).toMatchObject({ seed: "default" });
});

test("a flag replaces its member, even with the default value, and drops those that it excludes", () => {
  const flags = flagsOf(saved(SERVICE), ["--only", "c", "--seed", "default", "--duration", "1"]);
  expect(flags).toMatchObject({ only: ["c"], seed: "default", duration: 1, url: "https://one.example" });
  expect([flags.runs, flags.shard]).toEqual([undefined, undefined]);
});

test.each(["url", "module", "command", "gateway"])("--%s replaces the target and its credentials", (name) => {
  const { url, header, statusListen, timeout, runs } = flagsOf(saved(SERVICE), [`--${name}`, "other"]);
  expect([url, header, statusListen]).toEqual([name === "url" ? "other" : undefined, undefined, undefined]);
  expect([timeout, runs]).toEqual([500, 3]);
});

test.each([SERVICE, "url: https://one.example/?key=secret", "command: KEY=secret start"])(
  "a replay line names the file that has its target's secret",
  (text) => {
    const path = saved(text);
    const invocation = invocationOf(flagsOf(path) as never);
    expect(invocation.slice(0, 2)).toEqual(["--config", path]);
    const line = replayLine({ invocation, seed: "default", traces: "default" }, { id: "a" });
    expect(line).toContain("--seed default");
    expect(line).not.toMatch(/secret|…/);
    expect(invocationOf(flagsOf(path, ["--url", "other"]) as never)).toContain("--no-config");
  },
);

test("replay takes only the members that are its flags", () => {
  const { url, seed, only } = flagsOf(saved(SERVICE), [], "replay");
  expect([url, seed, only]).toEqual(["https://one.example", "mine", undefined]);
});

test.each([
  ["runs: 1\ncomand: x", ':2:1: unknown member "comand"'],
  ["update-baseline: true", 'unknown member "update-baseline"'],
  ["config: other.yaml", 'unknown member "config"'],
  ["runs: many", '"runs" is invalid. It must be a whole number'],
  ["traces: some", '"traces" is invalid. Allowed choices are default, all'],
  ["heavy: yes", '"heavy" is invalid. It must be true or false'],
  ["seed: 007", '"seed" is invalid. It must be text'],
  ["header:\n  - Name: value", '"header" is invalid. It must be text'],
  ["out: [a, b]", '"out" is invalid. It must be one value'],
  ["out:", '"out" is invalid. It needs a value'],
  ["module: a\ncommand: b", '"command" is invalid. It cannot be used with "module"'],
  ["- runs", "not a configuration file"],
])("%j is refused", async (text, message) => {
  expect(await cli("run", "--config", saved(text))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("a named file must exist", async () => {
  const missing = join(scratchFolder(), "missing.yaml");
  expect(await cli("run", "--config", missing)).toMatchObject({ status: 2, stderr: expect.stringContaining(missing) });
});

test("the default file serves run, replay and run --failed, and printed commands do not depend on it", {
  tags: "slow",
}, async () => {
  const folder = scratchFolder();
  const config = join(folder, "conformance", "config.yaml");
  const shell = (line: string) => finished("sh", ["-c", line], { MAIN }, folder);
  const id = "aacp.verify/crit/unknown";
  const module = packagePath("test", "fixtures", "accept-always.mjs");
  mkdirSync(join(folder, "conformance"));
  writeFileSync(config, `module: ${JSON.stringify(module)}\nonly: ${id}\nruns: 0\nout: out\n`);

  const first = await shell('node "$MAIN" run');
  expect([first.status, first.stdout.split("\n")[0]]).toEqual([1, "  config     conformance/config.yaml"]);
  expect(JSON.parse(readFileSync(join(folder, "out", "report.json"), "utf8")).selection.only).toEqual([id]);
  expect((await shell(`node "$MAIN" replay ${id}`)).status).toBe(1);
  expect((await shell('node "$MAIN" run --failed out/report.json')).status).toBe(1);

  writeFileSync(config, "out: out\nruns: many\n");
  const replayed = await shell(/^ +replay +(.*)$/m.exec(first.stdout)?.[1] ?? "");
  expect(replayed).toMatchObject({ status: 1, stdout: expect.stringContaining(id) });

  const hasBadge = () => existsSync(join(folder, "out", "badge.svg"));
  expect([hasBadge(), (await shell('node "$MAIN" run')).status, hasBadge()]).toEqual([true, 2, false]);
});

test("an adapter's own conformance/config.yaml does not stop a command line of 0.1.0", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "conformance"));
  writeFileSync(join(folder, "conformance", "config.yaml"), "issuer: https://issuer.example\n");
  const { status, stdout } = await finished(process.execPath, [MAIN, "run", "--only", "*/alg/none"], {}, folder);
  expect([status, stdout]).toEqual([0, expect.stringContaining("is ignored")]);
});
