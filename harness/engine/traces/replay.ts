import type { Result } from "../../protocol/report.ts";
import type { CaseInfo } from "../case.ts";
import type { Answer, Replay, Session } from "../draft.ts";
import { type Judgement, judgeAnswer, judgeNoAnswer, judgeRefusal, resultOf, truncate } from "../judge.ts";
import type { Ledger } from "../ledger.ts";
import type { Skip } from "../plan.ts";
import { inPool } from "../send.ts";
import {
  diverges,
  expectationOf,
  type OutcomeInfo,
  type PlayedStep,
  type PlayedTrace,
  playTrace,
  type Reply,
  type Script,
} from "./script.ts";
import { shortener } from "./shorten.ts";
import { isOpen, kindOf, loadTraces, type Trace, type TraceSet, type TraceStep } from "./trace.ts";

/** The counts for one action in one outcome, over all traces. */
export interface Tally {
  /** The traces that reached it and got an answer. */
  traces: number;
  missed: number;
  errors: string[];
  unsupported?: string;
  /** The shortest trace that diverges here. */
  divergence?: PlayedTrace;
  /** Why a trace was stopped before it. */
  skipped?: Skip;
  /** Whether a trace came to an end before it, other than by an allowed answer. */
  hidden?: boolean;
}

export class Tallies {
  readonly #byKind = new Map<string, Tally>();

  of(kind: string): Tally {
    const tally = this.#byKind.get(kind) ?? { traces: 0, missed: 0, errors: [] };
    this.#byKind.set(kind, tally);
    return tally;
  }

  /** `planned` is the whole trace. Its steps that were not played never fail. */
  count(played: PlayedTrace, planned: readonly TraceStep[]): void {
    const answered = played.filter(({ reply }) => reply && "answer" in reply);
    for (const kind of new Set(answered.map(({ step }) => kindOf(step)))) this.of(kind).traces++;

    const end = played.at(-1);
    if (!end?.reply) return;
    const tally = this.of(kindOf(end.step));
    const later = planned.slice(played.length).map((step) => this.of(kindOf(step)));
    if ("unsupported" in end.reply) {
      for (const each of [tally, ...later]) each.unsupported ??= end.reply.unsupported;
      return;
    }
    if ("error" in end.reply) tally.errors.push(end.reply.error);
    else if (diverges(end)) {
      tally.missed++;
      if (played.length < (tally.divergence?.length ?? Infinity)) tally.divergence = played;
    } else if (isOpen(end.step)) return;
    for (const each of later) each.hidden = true;
  }
}

function judgeDivergence(divergence: PlayedTrace, info: OutcomeInfo, ledger: Ledger): Judgement {
  const { step, reply } = divergence.at(-1) as PlayedStep;
  const given = reply as Extract<Reply, Answer>;
  return { ...judgeAnswer(expectationOf(step, given.answer, info, ledger), given), request: given.request };
}

function judgeUnreached({ unsupported, skipped, hidden }: Tally): Judgement {
  if (unsupported !== undefined) return judgeNoAnswer({ unsupported });
  if (hidden) return { outcome: "inconclusive", detail: "Every trace to this step went wrong before it." };
  if (skipped) return { outcome: "skip", skipped: skipped.cause, detail: skipped.detail };
  return { outcome: "skip", skipped: "unused", detail: "an allowed answer ended every trace before it" };
}

/** A refusal counts if each of its twins was answered correctly at least once. */
function judgeAgreement({ twins = [] }: OutcomeInfo, tallies: Tallies): Judgement {
  const broken = twins.find((twin) => tallies.of(twin).traces === tallies.of(twin).missed);
  if (broken === undefined) return judgeRefusal("accepted");
  return judgeRefusal(tallies.of(broken).unsupported === undefined ? "refused" : "unsupported", broken);
}

export function judgeOutcome(kind: string, tallies: Tallies, script: Script, ledger: Ledger): Judgement {
  const info = script.outcomes[kind] as OutcomeInfo;
  const tally = tallies.of(kind);
  const { traces, missed, divergence } = tally;
  const [error] = tally.errors;
  if (divergence) {
    const steps = divergence.map(({ step, reply }) => ({
      step: script.describe(step),
      model: step.answers?.join(" or ") ?? "",
      implementation: reply && "answer" in reply ? truncate(reply.answer) : "",
    }));
    return { ...judgeDivergence(divergence, info, ledger), replayed: { traces, missed, steps } };
  }
  const replayed = { traces, missed };
  if (error !== undefined) return { ...judgeNoAnswer({ error }), replayed };
  return traces === 0 ? judgeUnreached(tally) : { ...judgeAgreement(info, tallies), replayed };
}

/** After this many errors in one outcome, traces stop before it, because each error may cost a time-out. */
const ENOUGH_ERRORS = 3;

function traceResultId({ operation, binding }: Pick<Script, "operation" | "binding">, kind: string): string {
  return `${operation}/trace/${kind}${binding === undefined ? "" : `@${binding}`}`;
}

function casesOf(script: Script): Map<string, CaseInfo> {
  const { operation, binding, outcomes } = script;
  return new Map(
    Object.entries(outcomes).map(([kind, { description, requirements, twins }]) => [
      kind,
      {
        id: traceResultId(script, kind),
        ...{ operation, binding, description, requirements },
        // A twin under another operation is played, but another replay reports it.
        twin: twins?.filter((twin) => twin in outcomes).map((twin) => traceResultId(script, twin))[0],
      },
    ]),
  );
}

async function replay(script: Script, set: TraceSet, kinds: readonly string[], session: Session): Promise<Tallies> {
  const wanted = new Set(kinds.flatMap((kind) => [kind, ...(script.outcomes[kind]?.twins ?? [])]));
  const tallies = new Tallies();
  const skipOfStep = script.skipper(session);
  const keepsFailing = (step: TraceStep) => tallies.of(kindOf(step)).errors.length >= ENOUGH_ERRORS;
  let serial = 0;
  const play = (trace: Trace): Promise<PlayedTrace> => playTrace(trace, script.start(session, serial++, trace));

  const playable = (whole: Trace): Trace => {
    const stop = whole.find((step) => skipOfStep(step) || keepsFailing(step));
    const length = stop ? whole.indexOf(stop) : whole.length;
    const skip = stop && skipOfStep(stop);
    for (const step of whole.slice(length))
      Object.assign(tallies.of(kindOf(step)), skip ? { skipped: skip } : { hidden: true });
    const start = whole.slice(0, length);
    return start.slice(0, start.findLastIndex((step) => wanted.has(kindOf(step))) + 1);
  };
  const playAndCount = async (whole: Trace) => {
    const trace = playable(whole);
    if (trace.length > 0) tallies.count(await play(trace), trace);
  };

  const traces = session.traces === "all" ? [...set.covering, ...set.all] : set.covering;
  const alone = new Set(traces.filter((trace) => script.runsAlone?.(trace, session)));
  const together = traces.filter((trace) => !alone.has(trace));
  await inPool(together, session.concurrency, playAndCount);
  await inPool(alone, 1, playAndCount);

  // The traces of a default run are as short as the graph allows.
  if (session.traces !== "all") return tallies;
  const shorten = shortener([...set.graphs.values()], async (trace) => (trace.some(skipOfStep) ? [] : play(trace)));
  for (const tally of kinds.map((kind) => tallies.of(kind))) tally.divergence &&= await shorten(tally.divergence);
  return tallies;
}

/** Replays a model's traces, with one result for each outcome of the script. */
export function replayOf(script: Script, traces = () => loadTraces(script.model)): Replay {
  const info = casesOf(script);
  return {
    operation: script.operation,
    binding: script.binding,
    cases: [...info.values()],
    async run(session): Promise<Result[]> {
      const chosen = [...info].filter(([, { id }]) => session.chosen.has(id));
      const kinds = chosen.map(([kind]) => kind);
      const tallies = await replay(script, traces(), kinds, session);
      return chosen.map(([kind, known]) => resultOf(known, judgeOutcome(kind, tallies, script, session.ledger)));
    },
  };
}
