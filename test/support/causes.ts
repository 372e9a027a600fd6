import { expect } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { attributions, readCauses, UNATTRIBUTED } from "../../harness/report/causes.ts";

/**
 * Expects that every failure has a cause in the file, and, unless the run was a sample, that every cause has a
 * failure. `path` is under reports/.
 */
export function expectAttributed(results: readonly Result[], path: string, isSample = false): void {
  const file = readCauses(packagePath("reports", path));
  const attributed = attributions(results, file);
  const unknown = attributed.find(({ whose }) => whose === UNATTRIBUTED.whose)?.failures ?? [];
  expect(
    unknown.map(({ id, fails, generated }) => [id, fails, generated?.drawn]),
    `failures that ${path} does not explain`,
  ).toEqual([]);
  if (isSample) return;
  expect(
    attributed.map(({ name }) => name),
    `the causes in ${path} that a failure shows`,
  ).toEqual(file.causes.map(({ name }) => name));
}
