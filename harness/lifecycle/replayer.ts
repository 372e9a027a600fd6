import type { CaseFacts } from "../cases/case.ts";
import type { Result } from "../protocol/report.ts";
import { resultOf } from "../run/judge.ts";
import { inPool } from "../run/pool.ts";
import type { Replay, Stage } from "../run/replay.ts";
import { type Performance, perform } from "./perform.ts";
import type { Script } from "./script.ts";
import { shortener } from "./shorten.ts";
import { judgeOutcome, Tallies } from "./tally.ts";
import { kindOf, type Step, type Trace, type TraceSet } from "./trace.ts";
import { loadTraces } from "./trace-file.ts";

/** After so many errors in one outcome, traces stop short of it: each may cost a time-out. */
const ENOUGH_ERRORS = 3;

function traceResultId({ operation, binding }: Pick<Script, "operation" | "binding">, kind: string): string {
  return `${operation}/trace/${kind}${binding === undefined ? "" : `@${binding}`}`;
}

function factsOf(script: Script): Map<string, CaseFacts> {
  const { operation, binding, outcomes } = script;
  return new Map(
    Object.entries(outcomes).map(([kind, { description, requirements, twins }]) => [
      kind,
      {
        id: traceResultId(script, kind),
        ...{ operation, binding, description, requirements },
        // A twin under another operation is played, but is not this replay's to report.
        twin: twins?.filter((twin) => twin in outcomes).map((twin) => traceResultId(script, twin))[0],
      },
    ]),
  );
}

async function replay(script: Script, set: TraceSet, kinds: readonly string[], stage: Stage): Promise<Tallies> {
  const wanted = new Set(kinds.flatMap((kind) => [kind, ...(script.outcomes[kind]?.twins ?? [])]));
  const tallies = new Tallies();
  const unfit = (step: Step) => script.unfit?.(step, stage);
  const isHopeless = (step: Step) => tallies.of(kindOf(step)).errors.length >= ENOUGH_ERRORS;
  let serial = 0;
  const play = (trace: Trace): Promise<Performance> => perform(trace, script.start(stage, serial++, trace));

  const playable = (whole: Trace): Trace => {
    const stop = whole.find((step) => unfit(step) || isHopeless(step));
    const length = stop ? whole.indexOf(stop) : whole.length;
    const skip = stop && unfit(stop);
    for (const step of whole.slice(length))
      Object.assign(tallies.of(kindOf(step)), skip ? { unfit: skip } : { hidden: true });
    const fit = whole.slice(0, length);
    return fit.slice(0, fit.findLastIndex((step) => wanted.has(kindOf(step))) + 1);
  };
  const playAndCount = async (whole: Trace) => {
    const trace = playable(whole);
    if (trace.length > 0) tallies.count(await play(trace), trace);
  };

  const traces = stage.traces === "all" ? [...set.covering, ...set.all] : set.covering;
  const alone = new Set(traces.filter((trace) => script.runsAlone?.(trace, stage)));
  const together = traces.filter((trace) => !alone.has(trace));
  await inPool(together, stage.concurrency, playAndCount);
  await inPool(alone, 1, playAndCount);

  // Those of a default run are as short as the graph allows.
  if (stage.traces !== "all") return tallies;
  const shorten = shortener([...set.graphs.values()], async (trace) => (trace.some(unfit) ? [] : play(trace)));
  for (const tally of kinds.map((kind) => tallies.of(kind))) tally.divergence &&= await shorten(tally.divergence);
  return tallies;
}

/** Replays a model's traces, with one result for each outcome of the script. */
export function replayOf(script: Script, traces = () => loadTraces(script.model)): Replay {
  const facts = factsOf(script);
  return {
    operation: script.operation,
    binding: script.binding,
    facts: [...facts.values()],
    async run(stage): Promise<Result[]> {
      const chosen = [...facts].filter(([, { id }]) => stage.chosen.has(id));
      const kinds = chosen.map(([kind]) => kind);
      const tallies = await replay(script, traces(), kinds, stage);
      return chosen.map(([kind, known]) => resultOf(known, judgeOutcome(kind, tallies, script, stage.ledger)));
    },
  };
}
