import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { schemaProblem } from "../harness/files/validate.ts";
import type { Report } from "../harness/protocol/report.ts";
import { attribute, readAttributions } from "../harness/report/attributions.ts";
import { checkPlan, inconsistencies } from "../harness/report/consistency.ts";
import { expectAttributed } from "./support/attributions.ts";
import { suite } from "./support/in-process.ts";
import { IS_SWEEP } from "./support/sweep.ts";

const read = (...path: string[]) => readFileSync(packagePath("reports", ...path));
const folders = readdirSync(packagePath("reports"), { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll(sep, "/"))
  .flatMap((path) => /^(.+)\/report\.html$/.exec(path)?.[1] ?? []);

function attributionsPathOf(folder: string): string {
  const [top, ...rest] = folder.split("/");
  return top === "interop" ? `interop/attributions/${rest.at(-1)}.yaml` : `${top}/attributions.yaml`;
}

describe.each(folders)("reports/%s", (folder) => {
  const bytes = folder.startsWith("interop/")
    ? gunzipSync(read(folder, "report.json.gz"))
    : read(folder, "report.json");
  const report: Report = JSON.parse(String(bytes));

  test("is valid and consistent", () => {
    expect(schemaProblem("report", report)).toBeUndefined();
    expect(inconsistencies(report)).toEqual([]);
    expect(report.summary).toMatchObject({ error: 0, inconclusive: 0 });
  });

  test.skipIf(folder.startsWith("interop/") && !IS_SWEEP)("matches its plan", { tags: "slow" }, () => {
    expect(checkPlan(report, suite)).toEqual({ mismatches: [] });
  });

  test("has no path of the machine that made it", () => {
    expect(String(bytes).match(/[ "'](\/(root|home|tmp|Users)\/[\w./-]+)/g)).toBeNull();
  });

  // These are the project's own implementations.
  if (/\/(reference|reference-aqs|independent-aqs)$/.test(folder)) return;

  test("is titled as this project's work on the other software", () => {
    expect(String(read(folder, "report.html"))).toMatch(/<title>agent-conformance's (adapter on|configuration of) /);
    expect(String(read(folder, "badge.svg"))).toMatch(/agent-conformance\S+s (adapter on|configuration of) /);
  });

  test("shows whose fault each failure is", () => {
    expectAttributed(report.results, attributionsPathOf(folder));
    const page = String(read(folder, "report.html"));
    const file = readAttributions(packagePath("reports", attributionsPathOf(folder)));
    for (const { name, whose } of attribute(report.results, file))
      expect(page.replace(/ data-label="[^"]*"/g, "")).toContain(`<strong>${name}</strong></td><td>${whose}</td>`);
    expect(page).not.toContain("not attributed");
  });
});
