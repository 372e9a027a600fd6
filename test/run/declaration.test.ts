import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, runCli, scratchFolder } from "../support/cli.ts";

test("a stored registry is checked only by the commands that make cases from it", async () => {
  const hosted = ["--module", "implementations/hosted-issuer/adapter.ts"];
  const { report } = await runCli(...hosted, "--only", "aacp.issue/registry/first-fails");
  for (const profile of report.implementation.issuer?.profiles ?? []) profile.version = "v2";
  const path = join(scratchFolder(), "report.json");
  writeFileSync(path, JSON.stringify(report));
  for (const command of ["verify", "report"]) {
    const stderr = expect.stringMatching(/^error: The report's `issuer.profiles\[0\]`.* breaks AACP-VERSION-GRAMMAR/);
    expect(await cli(command, path)).toMatchObject({ status: 2, stderr });
  }
  expect(await cli("diff", path, path)).toMatchObject({ status: 0, stderr: "" });
});
