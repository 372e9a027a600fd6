// One run, from the adapter's description to the report.

import { suiteVersion } from "../files/package-files.ts";
import type { Description } from "../protocol/adapter.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Report, Result, Selection } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import type { Adapter } from "../transport/adapter.ts";
import { UsageError } from "../usage-error.ts";
import { contextFor, type Deployment, isHeavy } from "./case.ts";
import { causesOf } from "./causes/causes.ts";
import { choicesOf } from "./choices.ts";
import { explainClockCases } from "./clock/explain.ts";
import { declarationOf } from "./declaration.ts";
import type { Replay, Session, Tests } from "./draft.ts";
import { interruptible, neverReached, until, withStopReason } from "./interruption.ts";
import { judgeAudits, judgeFixedCases } from "./judge.ts";
import { runLargeCases } from "./large.ts";
import { planAll, planner, whileFresh } from "./plan.ts";
import { excuseMisattributedAnswers, markFlaky } from "./recheck.ts";
import { Revisions } from "./revisions.ts";
import { type Budget, search } from "./search/search.ts";
import { type Filter, selectCases } from "./select.ts";
import { type Executed, sendAll } from "./send.ts";
import { allCases, askDescription, type Suite } from "./suite.ts";
import { conclusions, formatGaps } from "./verdict.ts";

export interface Progress {
  start(total: number): void;
  advance(): void;
  stop(): void;
}

export interface RunOptions extends Suite, Filter, Budget, Deployment {
  /** The adapter's description, if it was already asked for. */
  implementation?: Description;
  /** The one to test, of those that the adapter declares. */
  binding?: string;
  traces?: "default" | "all";
  shard?: Selection["shard"];
  /** Kept in the report, for replay lines. */
  invocation?: string[];
  /** By default, calls overlap only in the tests of overlapping calls. With 1, those are skipped. */
  concurrency?: number;
  progress?: Progress;
  /** Stops the adapter and ends the run early. What has no answer by then is an error. */
  signal?: AbortSignal;
}

export interface Run {
  report: Report;
  /** The fixed cases, and the smallest generated case of each result that failed. */
  executed: Executed[];
  /** By result id, the vectors that repeat a generated failure. */
  counterexamples: Map<string, Vector[]>;
}

/** A run in which nothing was answered must not be reported as partial. */
function requireSomeCase(results: readonly Result[], applicable: Tests): void {
  if (results.some(({ outcome }) => outcome !== "skip")) return;
  const [first] = results;
  const none =
    allCases(applicable).length > 0 ? "The filters exclude every case." : "No case is for an operation of the adapter.";
  const cause = first ? `All the chosen cases are skipped. For example, ${first.id}: ${first.detail}.` : none;
  throw new UsageError(`There is no case to execute. ${cause}`);
}

/** What a report keeps of a deployment. It contains no key material. */
function recordOf({ world, statusBase, heavy }: Deployment): Pick<Report, "world" | "statusBase" | "heavy"> {
  return {
    world: world && { ...world, keys: world.keys.map(({ kid, alg, role }) => ({ kid, alg, role })) },
    statusBase,
    heavy: heavy || undefined,
  };
}

async function replayAll(replays: readonly Replay[], session: Session, signal?: AbortSignal): Promise<Result[]> {
  const results: Result[] = [];
  // What may exhaust the target comes last.
  const weight = ({ cases }: Replay) => Number(cases.some(isHeavy));
  for (const replay of until(
    signal,
    replays.toSorted((one, other) => weight(one) - weight(other)),
  )) {
    const own = await replay.run(session);
    // If the traces were cut short, only what went wrong is known.
    results.push(...own.filter(({ outcome, fails }) => !signal?.aborted || fails || outcome === "error"));
  }
  return results;
}

export async function runSuite(target: Adapter, options: RunOptions): Promise<Run> {
  const started = new Date();
  const { drafts, ledger, operations, concurrency = 1, progress, seed, duration } = options;
  const { runs = DEFAULT_RUNS, traces = "default", only = [], skip = [], binding, shard, invocation = [] } = options;
  const { adapter: stoppable, signal } = interruptible(target, options.signal);
  const implementation = options.implementation ?? (await askDescription(stoppable, drafts));
  const startTime = Math.floor(started.getTime() / 1000);
  const context = contextFor(declarationOf(implementation), seed, startTime, options);
  for (const draft of drafts) draft.checkContext?.(context);
  const adapter = context.clock === "system" ? whileFresh(stoppable) : stoppable;

  const failed = options.failed && [...options.failed];
  const selection = { only: [...only], skip: [...skip], failed, binding, vectors: options.fromVectors, shard };
  const { gaps, applicable, ids, chosen, reported } = selectCases(options, context, selection, runs);
  const session: Session = {
    ...options,
    ...{ adapter, implementation, context, applicable, chosen: ids, traces, concurrency },
    mayOverlap: options.concurrency !== 1,
  };

  const onDone = progress?.advance;
  progress?.start(chosen.cases.length + chosen.properties.length * runs);
  const ordinary = chosen.cases.filter((definition) => !isHeavy(definition));
  const fixed = await sendAll(until(signal, planAll(ordinary, planner(session))), adapter, concurrency, onDone);
  // An audit is about all the replies, so it cannot be judged by some of them.
  const { audits, properties } = signal.aborted ? { audits: [], properties: [] } : chosen;
  const searched = await search(properties, session, { runs, duration, onDone, signal });
  const replayed = await replayAll(chosen.replays, session, signal);

  const smallest = searched.results.flatMap(({ result, smallest }) => (smallest ? [{ ...smallest, ...result }] : []));
  const executed = [...fixed, ...smallest.map(({ sent }) => sent)];
  const generated = searched.results.map(({ result }) => result);
  const judged = [
    ...explainClockCases(judgeFixedCases(fixed, context.leeway), fixed, context),
    ...generated,
    ...replayed,
  ];
  const sentResults = await markFlaky(judged, executed, adapter);
  // An audit names the first case that shows its fault, and a baseline needs to know whether an old case does.
  const oldestFirst = options.editions.oldestFirst(fixed, ({ definition }) => definition.id);
  const audited = judgeAudits(audits, oldestFirst, implementation, ledger);
  const all = await excuseMisattributedAnswers([...sentResults, ...audited], adapter);
  const large = await runLargeCases(chosen.cases, fixed, session, { onDone, signal });
  progress?.stop();
  executed.push(...large.executed);
  all.push(...large.results);
  // A shard may contain only skipped cases.
  if (!shard && !signal.aborted) requireSomeCase([...sentResults, ...large.results], applicable);
  if (signal.aborted) all.push(...neverReached(chosen, ids, all));
  const revisions = new Revisions(options, context);
  const results = all.map((result) => revisions.result(withStopReason(result, signal)));

  const { drafts: tested, ...planned } = reported;
  const found = { implementation, ...planned, formatGaps: formatGaps(gaps, results, fixed) };
  const report: Report = {
    format: 1,
    suite: { name: "agent-conformance", version: suiteVersion() },
    edition: options.edition,
    drafts: tested,
    ...conclusions({ ...found, results }, operations),
    causes: causesOf(results, options),
    choices: choicesOf(results, operations),
    ...found,
    ...{ seed, now: context.now && startTime, invocation, selection, traces },
    ...recordOf(options),
    runs: Math.max(runs, searched.runs),
    properties: searched.summaries,
    timing: { startedAt: started.toISOString(), milliseconds: Date.now() - started.getTime() },
    results,
  };
  const saved = smallest.filter(({ vectors }) => vectors.length > 0);
  return { report, executed, counterexamples: new Map(saved.map(({ id, vectors }) => [id, vectors])) };
}
