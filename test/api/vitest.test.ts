import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { finished, runCli, scratchFolder } from "../support/cli.ts";

const ADAPTER = `
export const describe = { protocol: 1, name: "refuser", version: "1", operations: ["aacp.digest"] };
export const aacp = { digest: () => ({ refused: "not implemented" }) };`;

const ONLY = "aacp.digest/order/*";

const TEST_FILE = `
import { conformance } from "agent-conformance/vitest";
import * as adapter from "./adapter.mjs";
conformance({ adapter }, { baseline: "baseline.yaml", only: ["${ONLY}"], runs: 0 });`;

test("the known failures of a baseline pass in vitest", { tags: "slow" }, async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(packagePath(), join(folder, "node_modules", "agent-conformance"), "junction");
  writeFileSync(join(folder, "adapter.mjs"), ADAPTER);
  writeFileSync(join(folder, "conformance.test.mjs"), TEST_FILE);
  const { report } = await runCli(
    ...["--module", join(folder, "adapter.mjs"), "--only", ONLY, "--runs", "0"],
    ...["--baseline", join(folder, "baseline.yaml"), "--update-baseline"],
  );
  expect(report.verdict).toBe("nonconformant");

  const vitest = packagePath("node_modules", "vitest", "vitest.mjs");
  const { status, stdout } = await finished(process.execPath, [vitest, "run"], {}, folder);
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(new RegExp(`Tests +${report.results.length} passed`));
});
