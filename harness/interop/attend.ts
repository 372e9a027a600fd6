import { runSuite } from "../engine/run.ts";
import type { Suite } from "../engine/suite.ts";
import { readReport } from "../files/read-json.ts";
import type { Participant } from "../protocol/event.ts";
import { DEFAULT_TIMEOUT } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { invocationOf } from "../report/invocation.ts";
import { departuresFromPlan, inconsistencies, whyPlanIsUnknown } from "../report/soundness.ts";
import type { RedactJson } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";
import { reach } from "./reach.ts";

function handedIn(path: string, source: Suite): Report {
  const report = readReport(path);
  const [problem] = [
    ...inconsistencies(report),
    ...(whyPlanIsUnknown(report, source) ? [] : departuresFromPlan(report, source)),
  ];
  if (problem) throw new UsageError(`${path} does not hang together: ${problem}.`);
  return report;
}

/** A participant's report: the one that it handed in, or that of a run. It rejects if there can be none. */
export async function attend(
  participant: Participant,
  source: Suite,
  runs: number | undefined,
  conceal: RedactJson,
): Promise<Report> {
  const { report, module, url, command, headers = {}, timeout = DEFAULT_TIMEOUT, only, concurrency = 1 } = participant;
  if (report !== undefined) return handedIn(report, source);
  const header = Object.keys(headers).map((name) => `${name}:`);
  const invocation = invocationOf({ module, url, command, header, timeout, seed: source.seed });
  const adapter = await reach(participant, conceal);
  try {
    return (await runSuite(adapter, { ...source, only, runs, concurrency, invocation })).report;
  } finally {
    await adapter.close();
  }
}
