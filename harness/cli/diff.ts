import { readReport } from "../files/read-json.ts";
import type { Report } from "../protocol/report.ts";
import { diffReports } from "../report/baseline/compare.ts";
import { sectionLines } from "../report/baseline/view.ts";
import { testedAgainst } from "../report/findings.ts";
import { tag } from "../report/terminal.ts";
import { field, printable } from "../text.ts";

function inBrief(report: Report): string {
  const { verdict, implementation, suite, seed } = report;
  const run = `suite ${suite.version}, seed ${seed}, ${testedAgainst(report)}`;
  return `${tag(verdict)} ${printable(`${implementation.name} ${implementation.version} (${run})`)}`;
}

export function diff(firstPath: string, secondPath: string, { verbose }: { verbose?: boolean }): void {
  const [first, second] = [readReport(firstPath), readReport(secondPath)];
  const { kinds, shrinkage } = diffReports(first, second);
  const shown = verbose ? Number.POSITIVE_INFINITY : undefined;
  const lines = [
    ...kinds.flatMap(({ kind, changes }) =>
      sectionLines(
        kind,
        changes.map(({ id, before = "absent", after = "absent" }) => `${id}  ${before} → ${after}`),
        shown,
      ),
    ),
    ...sectionLines(
      "smaller scope",
      shrinkage.map(({ id, detail }) => `${id} ${detail}`),
    ),
  ];
  const body = lines.length > 0 ? lines : ["  Every outcome is the same."];
  console.log([field("from", inBrief(first), 0), field("to", inBrief(second), 0), ...body].join("\n"));
  process.exitCode = kinds.some(({ kind, changes }) => kind === "broke" && changes.length > 0) ? 1 : 0;
}
