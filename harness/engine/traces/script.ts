import type { Description } from "../../protocol/adapter.ts";
import type { Operation } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import type { Adapter } from "../../transport/adapter.ts";
import type { BuildContext, CaseFacts } from "../case.ts";
import type { Ledger } from "../ledger.ts";
import type { Skip } from "../plan.ts";
import { isAnswered, type ModelName, type Step, type Trace } from "./trace.ts";

export interface Stage {
  adapter: Adapter;
  implementation: Description;
  context: BuildContext;
  ledger: Ledger;
  /** The ids of the results that are wanted. */
  chosen: ReadonlySet<string>;
  traces: "default" | "all";
  concurrency: number;
}

/** Drives one operation along a model's traces. */
export interface Replay {
  operation: Operation;
  binding?: string;
  /** One entry for each result, the same whichever traces are replayed. */
  facts: readonly CaseFacts[];
  /** Gives a result for each of its facts that is chosen. */
  run(stage: Stage): Promise<Result[]>;
}

/** What came of a call. An answer is in the model's own words, so that it can be compared with a step's `answers`. */
export type Reply = { answer: string; reason?: string; request?: object } | { error: string } | { unsupported: string };

/** Acts out one trace. */
export interface Player {
  /** Gives nothing for a step without `answers`, unless it went wrong. */
  play(step: Step): Promise<Reply | undefined>;
  end?(): Promise<void>;
}

/** One action in one outcome. */
export interface OutcomeFacts {
  description: string;
  /** The first decides whether a divergence fails or warns. */
  requirements: string[];
  /** For a refusal: the outcomes that must work for it to prove anything. To miss it is to fail open. */
  twins?: string[];
  /** An answer that fails open, under a requirement of its own. */
  excess?: { answer: string; requirement: string };
}

/** All that the replayer must know of a model. */
export interface Script {
  model: ModelName;
  operation: Operation;
  binding?: string;
  /** By `kindOf`, those that get a result. Any other step is played, and a divergence in it only ends the trace. */
  outcomes: Readonly<Record<string, OutcomeFacts>>;
  inWords(step: Step): string;
  /** Why this step cannot be played here. The trace ends before it. */
  unfit?(step: Step, stage: Stage): Skip | undefined;
  /** Whether no other call may be under way beside this trace's. */
  runsAlone?(trace: Trace, stage: Stage): boolean;
  /** Each trace that is played has another `serial`, from which to make names of its own. */
  start(stage: Stage, serial: number, trace: Trace): Player;
}

export interface Played {
  step: Step;
  reply?: Reply;
}

/** The steps of one trace, up to its end or to the first that leaves its path. */
export type Performance = readonly Played[];

export function diverges({ step, reply }: Played): boolean {
  return reply !== undefined && "answer" in reply && !step.answers?.includes(reply.answer);
}

export function hasDiverged(performance: Performance): boolean {
  return performance.some(diverges);
}

export async function perform(trace: Trace, player: Player): Promise<Performance> {
  const played: Played[] = [];
  for (const [place, step] of trace.entries()) {
    const reply = await player.play(step);
    // Trouble in a step that has no result of its own is laid on the one that it keeps from being asked.
    const charged = reply && !isAnswered(step) ? (trace.slice(place).find(isAnswered) ?? step) : step;
    played.push({ step: charged, reply });
    if (reply && !("answer" in reply && reply.answer === step.answer)) break;
  }
  await player.end?.();
  return played;
}
