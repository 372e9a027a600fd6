import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { runCli, scratchFolder } from "./support/cli.ts";

test("the README's adapter has under 30 lines, and is conformant", { tags: "slow" }, async () => {
  const adapter = readFileSync("README.md", "utf8").match(/```js\n(.*?)\n```/s)?.[1] ?? "";
  expect(adapter.split("\n").length).toBeLessThan(30);

  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packagePath(), join(folder, "node_modules", "agent-conformance"), "junction");
  writeFileSync(join(folder, "adapter.mjs"), adapter);
  const { status, report } = await runCli("--module", join(folder, "adapter.mjs"));
  expect([status, report.verdict]).toEqual([0, "conformant"]);
});
