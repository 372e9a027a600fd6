import { editionOf } from "../engine/editions.ts";
import { isInterrupted } from "../engine/interruption.ts";
import type { Suite } from "../engine/suite.ts";
import { isPassing } from "../engine/verdict.ts";
import type { Report } from "../protocol/report.ts";
import { compareWithBaseline } from "../report/baseline/compare.ts";
import { readBaseline, updateBaseline } from "../report/baseline/file.ts";
import { baselineLines } from "../report/baseline/view.ts";
import { launcher } from "../report/invocation.ts";
import { replayLine } from "../report/replay-line.ts";
import { terminalView } from "../report/terminal.ts";
import { field, pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { saveReport } from "./save-report.ts";

export interface ConcludingFlags {
  out?: string;
  baseline?: string;
  updateBaseline?: boolean;
  verbose?: boolean;
}

/** What changes how all the rest is to be read. */
function cautionLines({ interrupted, results }: Report): string[] {
  const lines = results.flatMap(({ id, answer, answeredAgain }) => {
    const change = `the adapter answers differently each time: ${id} came back ${answer}, then ${answeredAgain}`;
    return answeredAgain === undefined ? [] : [field("unsteady", printable(change))];
  });
  if (!interrupted) return lines;
  const left = results.filter(isInterrupted).length;
  return [...lines, field("stopped", `the run was interrupted, with ${left} of ${results.length} cases unfinished`)];
}

/** Reads the baseline at once, so that a wrong one stops a run before it is spent. Gives what ends `run` and `merge`. */
export function concluder({ out, baseline: path, updateBaseline: updating, verbose }: ConcludingFlags, source: Suite) {
  if (updating && path === undefined) throw new UsageError("--update-baseline needs --baseline FILE.");
  const file = path === undefined ? undefined : readBaseline(path, { mayBeMissing: updating });
  const { ledger } = source;

  return async (report: Report): Promise<void> => {
    const comparison =
      file && !updating && !report.interrupted ? compareWithBaseline(report, file.baseline, source) : undefined;
    // With a baseline, only what is new needs reading.
    const hidden = verbose ? undefined : comparison?.covered;
    console.log(
      terminalView(report, { ledger, verbose, hidden, replayLine: (result) => replayLine(report, result, launcher()) }),
    );
    for (const line of cautionLines(report)) console.log(line);
    if (out !== undefined) await saveReport(report, out, ledger);
    if (file && report.interrupted) {
      console.log(field("baseline", `${file.path} is neither compared nor updated after an interruption`));
      process.exitCode = 1;
    } else if (file && updating) {
      const { kept, added, removed } = updateBaseline(file, report, source.knownIds);
      console.log(
        field(
          "baseline",
          `${file.path}: ${pluralize(kept + added, "entry", "entries")}, ${added} new, ${removed} removed; edition ${editionOf(report)}`,
        ),
      );
    } else if (comparison) {
      console.log(baselineLines(comparison).join("\n"));
      process.exitCode = comparison.breaches.length > 0 ? 1 : 0;
    } else {
      process.exitCode = isPassing(report.verdict) ? 0 : 1;
    }
  };
}
