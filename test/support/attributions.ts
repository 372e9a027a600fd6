import { expect } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { attribute, readAttributions, UNATTRIBUTED } from "../../harness/report/attributions.ts";

/**
 * Expects that every failure has a fault in the file, and, unless the run was a sample, that every fault has a
 * failure. `path` is under reports/.
 */
export function expectAttributed(results: readonly Result[], path: string, isSample = false): void {
  const file = readAttributions(packagePath("reports", path));
  const attributed = attribute(results, file);
  const unknown = attributed.find(({ whose }) => whose === UNATTRIBUTED.whose)?.failures ?? [];
  expect(
    unknown.map(({ id, fails, generated }) => [id, fails, generated?.drawn]),
    `failures that ${path} does not explain`,
  ).toEqual([]);
  if (isSample) return;
  expect(
    attributed.map(({ name }) => name),
    `the faults in ${path} that a failure shows`,
  ).toEqual(file.faults.map(({ name }) => name));
}
