import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { freePort, shareSent } from "../deployed/support.ts";
import { expectAttributed } from "../support/attributions.ts";
import { finished, scratchFolder } from "../support/cli.ts";
import { IS_SWEEP } from "../support/sweep.ts";

function expectPublishable(folder: string, isSample = false): void {
  const { results, summary, implementation }: Report = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  expect(implementation.version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(new Set(results.map(({ operation }) => operation))).toEqual(new Set(["aacp.verify"]));
  expect(shareSent(results)).toBeGreaterThanOrEqual(0.7);
  expect(summary).toMatchObject({ error: 0, inconclusive: 0 });
  expectAttributed(results, "haproxy/attributions.yaml", isSample);

  const texts = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join();
  expect(texts.match(/haproxy-report-|\/implementations\/haproxy/g)).toBeNull();
  expect(texts).toContain("--gateway implementations/haproxy/gateway.yaml --world out/world");
}

test("HAProxy is sent 70% of the aacp.verify cases of 0.1.0, and fails only those with a known cause", async () => {
  const out = scratchFolder();
  const script = ["--import", "jiti/register", "scripts/haproxy-report.ts"];
  const flags = ["--out", out, "--status-port", await freePort(), ...(IS_SWEEP ? [] : ["--edition", "0.1.0"])];
  const { status, stderr } = await finished(process.execPath, [...script, ...flags]);
  expect(status, stderr).toBe(0);
  expectPublishable(out, !IS_SWEEP);
});

test.each(["2.6", "3.0"])("the published report on %s says the same", (release) =>
  expectPublishable(packagePath("reports", "haproxy", release)),
);
