// The `check-log` command.
import { loadDiagnosers, loadHistoryCheckers, loadLedger } from "../drafts/index.ts";
import { LogChecker, lineProblem } from "../engine/log/check.ts";
import { lineError, nameOfInput, readJsonLines } from "../files/read-lines.ts";
import { isObject } from "../json.ts";
import type { LogLine } from "../protocol/log.ts";
import { logView } from "../report/log-view.ts";
import { UsageError } from "../usage-error.ts";
import { printableJson } from "./inspect.ts";

/** Many serializers write null for a member that has no value. */
function withoutNulls(value: unknown): unknown {
  if (!isObject(value) || !Object.values(value).includes(null)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, member]) => member !== null));
}

export async function checkLog(path: string, flags: { json?: boolean; sequential?: boolean }): Promise<void> {
  const diagnosers = await loadDiagnosers();
  const checker = new LogChecker(diagnosers, await loadHistoryCheckers(diagnosers));
  let isEmpty = true;
  for await (const { line, value } of readJsonLines(path)) {
    if (value === undefined) {
      if (isEmpty) throw lineError(path, line, "expected one JSON object on each line");
      checker.skip(line, "The last line was cut short.");
      continue;
    }
    const call = withoutNulls(isObject(value) ? { ...value, reply: withoutNulls(value.reply) } : value) as LogLine;
    const problem = lineProblem(call);
    if (problem) throw lineError(path, line, problem);
    isEmpty = false;
    // A call without a reply may have gone on after its line was written.
    const times = flags.sequential && { sent: line, answered: call.reply === undefined ? undefined : line };
    await checker.read(times ? { ...call, ...times } : call, line);
  }
  if (isEmpty) throw new UsageError(`Cannot check ${nameOfInput(path)}: it has no lines.`);
  const summary = checker.finish();
  console.log(flags.json ? printableJson(summary) : logView(summary, loadLedger()));
  process.exitCode = summary.counts.blamed > 0 ? 1 : 0;
}
