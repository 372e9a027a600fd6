import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { schemaProblem } from "../harness/files/validate.ts";
import { inconsistencies } from "../harness/report/consistency.ts";

const paths = readdirSync(packagePath("reports"), { recursive: true, encoding: "utf8" });

test.each(paths.filter((path) => /\breport\.json(\.gz)?$/.test(path)))("reports/%s is valid and consistent", (path) => {
  const bytes = readFileSync(packagePath("reports", path));
  const report = JSON.parse(String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes));
  expect(schemaProblem("report", report)).toBeUndefined();
  expect(inconsistencies(report)).toEqual([]);
});
