// The commands that send cases to a target: `run` and `replay`.

import { join } from "node:path";
import { DRAFTS, loadSuite, OPERATIONS } from "../drafts/index.ts";
import type { Deployment } from "../engine/case.ts";
import { type Progress, type Run, type RunOptions, runSuite } from "../engine/run.ts";
import { type Filter, operationsMatching } from "../engine/select.ts";
import { allCases, askDescription, type Suite } from "../engine/suite.ts";
import { vectorFileText } from "../engine/vectors.ts";
import { isPassing, verdictOf } from "../engine/verdict.ts";
import { readReport } from "../files/read-json.ts";
import { makeFolder, writeText } from "../files/write-files.ts";
import type { Description } from "../protocol/adapter.ts";
import type { Report } from "../protocol/report.ts";
import { failedLine, invocationOf, launcher } from "../report/invocation.ts";
import { missingInput, progressSince, repeatOf } from "../report/repeat.ts";
import { caseLines, exchangeLines, progressLines, requirementLines, tag } from "../report/terminal.ts";
import { field, pluralize, printable } from "../text.ts";
import type { Adapter } from "../transport/adapter.ts";
import type { TargetFlags } from "../transport/connect.ts";
import { UsageError } from "../usage-error.ts";
import { unknownId } from "./cases.ts";
import type { CaseFlags } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { type OutputFlags, prepareOutput } from "./output.ts";
import { withRecording } from "./record.ts";
import { hasTarget, TARGET_FLAGS, withAdapter } from "./target.ts";

/** Shows a progress bar on a terminal, but not in a log. */
async function progressBar(): Promise<Progress | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({ format: "{bar} {value}/{total} cases", clearOnComplete: true, linewrap: true });
  return { start: (total) => bar.start(total, 0), advance: () => bar.increment(), stop: () => bar.stop() };
}

type RunFlags = TargetFlags &
  CaseFlags &
  OutputFlags &
  Pick<RunOptions, "only" | "skip" | "binding" | "shard" | "duration" | "concurrency"> & {
    failed?: string;
    record?: string;
  };

const INTERRUPTING =
  "\nInterrupted: stopping the adapter and reporting the results so far. Press Ctrl-C again to exit immediately.";

function saveCounterexamples(counterexamples: Run["counterexamples"], out: string): void {
  const folder = join(out, "counterexamples");
  for (const [id, vectors] of counterexamples) {
    // Each file is self-contained, so its twin needs an id that no other file has.
    const twin = `${id}/twin`;
    const renamed = vectors.map((vector) =>
      vector.id === id ? { ...vector, twin: vector.twin && twin } : { ...vector, id: twin },
    );
    writeText(join(folder, `${id.replace("/generated/", "/")}.json`), vectorFileText(id, renamed));
  }
  if (counterexamples.size > 0)
    console.log(field("saved", `${pluralize(counterexamples.size, "vector file")} in ${folder}`));
}

/** A report may come from anyone, so the target that it names is only suggested, and never started. */
function requireTargetOf({ invocation }: Report, path: string, flags: RunFlags): void {
  const hadTarget = [...TARGET_FLAGS, "config"].some((name) => invocation.includes(`--${name}`));
  if (!hadTarget || hasTarget(flags)) return;
  throw new UsageError(
    `--failed needs the target too. The earlier run suggests: ${failedLine(path, invocation, launcher())}`,
  );
}

/** A baseline may name any case. If the filter matches no operation, the run says so with an example. */
function neededOperations({ operations }: Description, flags: Filter & OutputFlags): string[] | undefined {
  const tested = operations.filter((listed) => OPERATIONS.some(({ name }) => name === listed));
  const matching = operationsMatching(tested, flags);
  return flags.baseline === undefined && matching.length > 0 ? matching : undefined;
}

export async function run(given: RunFlags): Promise<void> {
  const earlier = given.failed === undefined ? undefined : readReport(given.failed);
  if (earlier) requireTargetOf(earlier, given.failed as string, given);
  const repeat = earlier && repeatOf(earlier);
  if (repeat?.failed.length === 0) return console.log(`Nothing went wrong in ${given.failed}, so no case was run.`);
  const flags = { ...given, ...repeat, heavy: given.heavy || repeat?.heavy, failed: repeat?.failed };

  const { out, only, skip, failed, binding, shard, runs, duration, traces, heavy, concurrency } = flags;
  if (shard && flags.seed === "random")
    throw new UsageError("All shards must use the same seed, so --seed cannot be random.");
  const choices = { only, skip, failed, binding, shard, runs, duration, traces, heavy, concurrency };

  async function runOn(adapter: Adapter, deployment: Deployment) {
    const implementation = await askDescription(adapter, DRAFTS);
    const source = await loadSuite({ ...flags, needed: neededOperations(implementation, flags) });
    const missing = earlier && missingInput(earlier, source);
    if (missing) throw new UsageError(`${given.failed} cannot be repeated: ${missing}.`);
    const output = prepareOutput(flags, source);
    // Create the folder first, so that a failure does not waste a whole run.
    if (out !== undefined) makeFolder(out);
    const options = { ...source, ...choices, ...deployment, implementation, invocation: invocationOf(flags) };
    const controls = { progress: await progressBar(), signal: interruption(INTERRUPTING) };
    return { source, output, ...(await runSuite(adapter, { ...options, ...controls })) };
  }

  const { source, output, report, counterexamples, recordFailure } = await withAdapter(flags, (adapter, deployment) =>
    withRecording(flags.record, adapter, (used) => runOn(used, deployment)),
  );
  await output(report);
  if (out !== undefined) saveCounterexamples(counterexamples, out);
  if (out !== undefined && !isPassing(report.verdict) && report.causes?.length && !flags.baseline)
    console.log(field("repeat", failedLine(join(out, "report.json"), report.invocation, launcher())));
  if (earlier) console.log(progressLines(progressSince(earlier, report, source.ledger)).join("\n"));
  if (recordFailure) throw recordFailure;
}

export async function replay(id: string, flags: TargetFlags & CaseFlags): Promise<void> {
  const source = await loadSuite({ ...flags, needed: id.split("/", 1) });
  const idsOf = (suite: Suite) => allCases(suite).map((definition) => definition.id);
  if (!idsOf(source).includes(id)) throw unknownId("case", id, idsOf(await loadSuite(flags)));
  const { runs, traces, heavy } = flags;
  const { report, executed } = await withAdapter(flags, (adapter, deployment) =>
    runSuite(adapter, { ...source, ...deployment, only: [id], runs, traces, heavy }),
  );

  const results = report.results.filter((result) => result.id === id);
  const entry = executed.find(({ definition }) => definition.id === (results[0]?.seenIn ?? id));
  const twins = report.results.filter((result) => result.id === results[0]?.twin);
  const lines = [
    ...(entry && "vector" in entry ? exchangeLines(entry.vector, entry.call) : []),
    ...results.flatMap((result) => {
      const [requirement = ""] = result.requirements;
      return [
        `${tag(result.outcome)} ${printable(requirement)}`,
        ...requirementLines(requirement, source.ledger),
        ...caseLines(result),
      ];
    }),
    ...twins.map((twin) => `  Its twin ${twin.id} was sent too: ${twin.outcome}.`),
  ];
  console.log(lines.join("\n"));
  process.exitCode = isPassing(verdictOf(results, true)) ? 0 : 1;
}
