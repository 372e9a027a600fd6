// Prints and saves a report, and compares it with a baseline.
import { join } from "node:path";
import { editionOf, isLater } from "../engine/editions.ts";
import { isInterrupted, stopReasonIn } from "../engine/interruption.ts";
import type { Ledger } from "../engine/ledger.ts";
import type { Suite } from "../engine/suite.ts";
import { isPassing } from "../engine/verdict.ts";
import { writeText, writeTogether } from "../files/write-files.ts";
import type { Report } from "../protocol/report.ts";
import { compareWithBaseline } from "../report/baseline/compare.ts";
import { readBaseline } from "../report/baseline/file.ts";
import { updatedBaseline } from "../report/baseline/update.ts";
import { baselineLines } from "../report/baseline/view.ts";
import { launcher, replayLine } from "../report/invocation.ts";
import { terminalView } from "../report/terminal.ts";
import type { ShownReport } from "../report/verdict-text.ts";
import type { Extras } from "../report/views.ts";
import { field, pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";

async function viewsOf(report: ShownReport, ledger: Ledger, extras: Extras): Promise<Record<string, string>> {
  return (await import("../report/views.ts")).viewFiles(report, ledger, extras);
}

const viewsLine = (out: string, views: object) => field("views", join(out, Object.keys(views).join(", ")));

export async function saveViews(report: ShownReport, out: string, ledger: Ledger, extras: Extras): Promise<void> {
  const views = await viewsOf(report, ledger, extras);
  writeTogether(out, views);
  console.log(viewsLine(out, views));
}

export async function saveReport(shown: ShownReport, out: string, ledger: Ledger, extras: Extras = {}): Promise<void> {
  const views = await viewsOf(shown, ledger, extras);
  const { unchecked, ...report } = shown;
  writeTogether(out, { "report.json": `${JSON.stringify(report, null, 2)}\n`, ...views });
  console.log(field("report", join(out, "report.json")));
  console.log(viewsLine(out, views));
}

export interface OutputFlags {
  out?: string;
  baseline?: string;
  updateBaseline?: boolean;
  verbose?: boolean;
}

/** Warnings that affect how the rest of the output should be read. */
function cautionLines({ interrupted, results }: Report): string[] {
  const lines = results.flatMap(({ id, answer, answeredAgain }) => {
    const change = `the adapter gave different answers to the same request: ${id} got ${answer}, then ${answeredAgain}`;
    return answeredAgain === undefined ? [] : [field("flaky", printable(change))];
  });
  if (!interrupted) return lines;
  const left = results.filter(isInterrupted).length;
  const reason = stopReasonIn(results);
  if (reason) lines.push(field("reason", printable(reason)));
  return [...lines, field("stopped", `the run was interrupted, with ${left} of ${results.length} cases unfinished`)];
}

/**
 * Returns the last step of `run` and `merge`, which prints and saves a report and sets the exit status.
 * The baseline is read immediately, so that an invalid one is reported before the run starts.
 */
export function prepareOutput({ out, baseline: path, updateBaseline: updating, verbose }: OutputFlags, source: Suite) {
  if (updating && path === undefined) throw new UsageError("--update-baseline needs --baseline FILE.");
  const file = path === undefined ? undefined : readBaseline(path, { mayBeMissing: updating });
  const { ledger } = source;

  return async (report: ShownReport): Promise<void> => {
    const compared = report.interrupted ? undefined : file;
    const update = compared && updating ? updatedBaseline(compared, report, source) : undefined;
    // An update passes the build, so its views are those of a run with the updated baseline.
    const comparison = compared && compareWithBaseline(report, (update ?? compared).baseline, source);
    console.log(
      terminalView(report, {
        ledger,
        verbose,
        comparison,
        replayLine: (result) => replayLine(report, result, launcher()),
      }),
    );
    for (const line of cautionLines(report)) console.log(line);
    if (out !== undefined) await saveReport(report, out, ledger, { comparison });
    if (file && report.interrupted) {
      console.log(field("baseline", `${file.path} was not compared or updated, because the run was interrupted`));
      process.exitCode = 1;
    } else if (file && update) {
      const { kept, added, removed, edition, text } = update;
      writeText(file.path, text);
      const entries = `${pluralize(kept + added, "entry", "entries")}, ${added} new, ${removed} removed`;
      const why = isLater(editionOf(report), edition) ? ", unchanged because this run left out newer cases" : "";
      console.log(field("baseline", `${file.path}: ${entries}; edition ${edition}${why}`));
    } else if (comparison) {
      console.log(baselineLines(comparison).join("\n"));
      process.exitCode = comparison.breaches.length > 0 ? 1 : 0;
    } else {
      process.exitCode = isPassing(report.verdict) ? 0 : 1;
    }
  };
}
