import type { Binding } from "../drafts/aqs/bindings/binding.ts";
import { suiteVersion } from "../files/package-files.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Report, Result, Selection } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import { judgeAudit } from "./audit.ts";
import type { Deployment } from "./case.ts";
import { askDescription, declarationOf, recordOf, requireFit } from "./declaration.ts";
import { interruptible, neverReached, until } from "./interruption.ts";
import { judge } from "./judge.ts";
import type { Ledger } from "./ledger.ts";
import { contextFor, plan, settler, whileFresh } from "./plan.ts";
import { markUnsteady, withoutDoubtfulMisses } from "./recheck.ts";
import { type Budget, search } from "./search/search.ts";
import { type Filter, factsIn, outline, type Suite } from "./select.ts";
import { type Executed, execute } from "./send.ts";
import { conclusions, formatGaps } from "./verdict.ts";

export interface Progress {
  start(total: number): void;
  advance(): void;
  stop(): void;
}

export interface RunOptions extends Filter, Suite, Budget, Deployment {
  /** Whether the cases come from vector files, and so are not the whole suite. */
  fromVectors?: boolean;
  /** Those that the suite knows. */
  bindings: readonly Binding[];
  /** The one to test, of those that the adapter declares. */
  binding?: string;
  traces?: "default" | "all";
  shard?: Selection["shard"];
  /** Kept in the report, for replay lines. */
  invocation?: string[];
  ledger: Ledger;
  seed: string;
  concurrency: number;
  progress?: Progress;
  /** Stops the adapter and ends the run early. What has no answer by then is an error. */
  signal?: AbortSignal;
}

export interface Run {
  report: Report;
  /** The fixed cases, and the smallest generated case of each result that was missed. */
  executed: Executed[];
  /** By result id, the vectors that repeat a generated miss. */
  counterexamples: Map<string, Vector[]>;
}

/** A run in which nothing was answered must not pass for a partial one. */
function requireSomeCase(results: readonly Result[], applicable: Suite): void {
  if (results.some(({ outcome }) => outcome !== "skip")) return;
  const [first] = results;
  const none = factsIn(applicable).length > 0 ? "The filters leave none." : "None is for an operation of the adapter.";
  const cause = first ? `All that were chosen are skipped, as is ${first.id}: ${first.detail}.` : none;
  throw new UsageError(`There is no case to execute. ${cause}`);
}

export async function runSuite(target: Adapter, options: RunOptions): Promise<Run> {
  const started = new Date();
  const { ledger, concurrency, progress, signal, seed, runs = DEFAULT_RUNS, duration, traces = "default" } = options;
  const stoppable = signal ? interruptible(target, signal) : target;
  const implementation = await askDescription(stoppable);
  const declared = declarationOf(implementation);
  const adapter = declared.clock === "system" ? whileFresh(stoppable) : stoppable;
  const startTime = Math.floor(started.getTime() / 1000);
  if (options.world) requireFit(options.world, declared);
  const context = contextFor(declared, seed, startTime, options);
  const { only = [], skip = [], binding, shard, fromVectors = false, invocation = [] } = options;
  const selection = { only: [...only], skip: [...skip], binding, vectors: fromVectors, shard };
  const { bindings, applicable, ids, chosen, reported } = outline(options, declared, selection, runs);

  const setting = { declared, context, ledger, bindings };
  const settle = settler(applicable.cases, setting);
  const onDraw = progress?.advance;
  progress?.start(chosen.cases.length + chosen.properties.length * runs);
  const executed = await execute(until(signal, plan(chosen.cases, settle)), adapter, concurrency, progress?.advance);
  // An audit speaks of all the replies, so it cannot be judged by some.
  const { audits, properties } = signal?.aborted ? { audits: [], properties: [] } : chosen;
  const bench = { adapter, settle, leeway: declared.leeway };
  const searched = await search(properties, ids, setting, bench, { runs, duration, concurrency, onDraw, signal });
  const stage = { adapter, implementation, context, ledger, chosen: ids, traces, concurrency };
  const replayed: Result[] = [];
  for (const replay of until(signal, chosen.replays)) {
    const results = await replay.run(stage);
    // Of traces that were cut short, only what went wrong is known.
    replayed.push(...results.filter(({ outcome, fails }) => !signal?.aborted || fails || outcome === "error"));
  }
  progress?.stop();

  const missed = searched.findings.flatMap(({ result, smallest }) =>
    smallest ? [{ id: result.id, ...smallest }] : [],
  );
  const exchanges = [...executed, ...missed.map(({ sent }) => sent)];
  const judged = [...judge(executed, declared), ...searched.findings.map(({ result }) => result), ...replayed];
  const sentResults = await markUnsteady(judged, exchanges, adapter, bindings);
  // A shard may well get nothing but skipped cases.
  if (!shard && !signal?.aborted) requireSomeCase(sentResults, applicable);
  const audited = audits.map((audit) => judgeAudit(audit, executed, implementation, ledger));
  const results = await withoutDoubtfulMisses([...sentResults, ...audited], adapter);
  if (signal?.aborted) results.push(...neverReached(chosen, ids, results));
  const found = { implementation, ...reported, formatGaps: formatGaps(bindings, results, executed) };
  const report: Report = {
    format: 1,
    suite: { name: "agent-conformance", version: suiteVersion() },
    ...conclusions({ ...found, results }),
    ...found,
    ...{ seed, now: context.now && startTime, invocation, selection, traces },
    ...recordOf(options),
    runs: Math.max(runs, searched.runs),
    properties: searched.summaries,
    timing: { startedAt: started.toISOString(), milliseconds: Date.now() - started.getTime() },
    results,
  };
  return {
    report,
    executed: exchanges,
    counterexamples: new Map(
      missed.filter(({ vectors }) => vectors.length > 0).map(({ id, vectors }) => [id, vectors]),
    ),
  };
}
