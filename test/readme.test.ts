import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { runCli, scratchFolder } from "./support/cli.ts";

const readme = readFileSync(packagePath("README.md"), "utf8");
const block = (language: string) => new RegExp(`\`\`\`${language}\n(.*?\n)\`\`\``, "s").exec(readme)?.[1] ?? "";

function run(adapter: string, ...flags: string[]) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packagePath(), join(folder, "node_modules", "agent-conformance"), "junction");
  writeFileSync(join(folder, "adapter.mjs"), adapter);
  return runCli("--module", join(folder, "adapter.mjs"), ...flags);
}

test("the README's adapter has under 30 lines, and is conformant", { tags: "slow" }, async () => {
  expect(block("js").trimEnd().split("\n").length).toBeLessThan(30);
  const { status, report } = await run(block("js"));
  expect([status, report.verdict]).toEqual([0, "conformant"]);
});

test("the README's output is that of its adapter with a clock that is a minute slow", async () => {
  const { stdout } = await run(block("js").replace("() => now", "() => now - 60"), "--only", "aacp.verify/exp/*");
  const [cause, verdict] = block("text").split("…\n");
  expect(stdout).toContain(`\n${cause}`);
  expect(stdout).toContain(`\n${verdict}`);
});
