import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { freePort, shareSent } from "../deployed/support.ts";
import { finished, scratchFolder } from "../support/cli.ts";
import { FAULTS, isTraced } from "./haproxy-faults.ts";

function expectPublishable(folder: string): void {
  const { results }: Report = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  expect(new Set(results.map(({ operation }) => operation))).toEqual(new Set(["aacp.verify"]));
  expect(shareSent(results)).toBeGreaterThanOrEqual(0.7);

  const failed = results.filter(({ outcome }) => ["fail", "inconclusive", "error"].includes(outcome));
  const unexplained = failed.filter((result) => !isTraced(result));
  expect(unexplained.map(({ id, generated, reason }) => [id, generated?.drawn, reason])).toEqual([]);
  const traced = Object.values(FAULTS).flatMap(({ cases }) => cases.map((id) => `aacp.verify/${id}`));
  expect(failed.map(({ id }) => id)).toEqual(expect.arrayContaining(traced));

  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(texts.join().match(/haproxy-report-|\/implementations\/haproxy/g)).toBeNull();
  expect(texts.join()).toContain("--gateway implementations/haproxy/gateway.yaml --world out/world");
}

test("HAProxy is sent 70% of the aacp.verify cases of 0.1.0, and fails only those with a known cause", async () => {
  const out = scratchFolder();
  const script = ["--import", "jiti/register", "scripts/haproxy-report.ts"];
  const flags = ["--out", out, "--status-port", await freePort()];
  const { status, stderr } = await finished(process.execPath, [...script, ...flags]);
  expect(status, stderr).toBe(0);
  expectPublishable(out);
});

test("the published report says the same", () => expectPublishable(packagePath("reports", "haproxy")));

test("the published notes have a row for each known fault", () => {
  const rows = readFileSync(packagePath("reports", "haproxy", "README.md"), "utf8").matchAll(/^\| \*\*(.+?)\*\*/gm);
  expect([...rows].map(([, name]) => name)).toEqual(Object.keys(FAULTS));
});
