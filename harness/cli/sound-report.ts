import { readReport } from "../files/read-json.ts";
import type { Report } from "../protocol/report.ts";
import { inconsistencies } from "../report/soundness.ts";
import { UsageError } from "../usage-error.ts";

/** For a command that passes a report on, and so would lend its weight to an edit. */
export function readSoundReport(path: string): Report {
  const report = readReport(path);
  const problems = inconsistencies(report);
  if (report.results.length === 0 && report.verdict === "conformant") problems.push("it passes with no result");
  if (problems.length > 0) throw new UsageError(`${path} contradicts itself: ${problems.join("; ")}.`);
  return report;
}
