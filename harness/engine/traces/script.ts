import type { Expectation } from "../../protocol/vector.ts";
import type { Answer, Session } from "../draft.ts";
import type { Skip } from "../plan.ts";
import type { NoAnswer } from "../send.ts";
import { isAnswered, type Trace, type TraceStep } from "./trace.ts";

/** What came of a call. An answer is in the model's own words, so that it can be compared with a step's `answers`. */
export type Reply = (Answer & { request?: Record<string, unknown> }) | NoAnswer;

/** Acts out one trace. */
export interface Player {
  /** Gives nothing for a step without `answers`, unless it went wrong. */
  play(step: TraceStep): Promise<Reply | undefined>;
  end?(): Promise<void>;
}

/** One action in one outcome. */
export interface OutcomeInfo {
  description: string;
  /** The first decides whether a divergence fails or warns. */
  requirements: string[];
  /** The outcome of a wrong answer, if that is not for the first requirement to decide. */
  otherwise?: Expectation["otherwise"];
  /** For a refusal: the outcomes that must work for it to prove anything. To miss it is to fail open. */
  twins?: string[];
  /** An answer that fails open, under a requirement of its own. */
  excess?: { answer: string; requirement: string };
}

/** All that the replayer must know of a model. */
export interface Script {
  model: string;
  operation: string;
  binding?: string;
  /** By `kindOf`, those that get a result. Any other step is played, and a divergence in it only ends the trace. */
  outcomes: Readonly<Record<string, OutcomeInfo>>;
  describe(step: TraceStep): string;
  /** Returns a function that says why a step cannot be played on this target. The trace ends before it. */
  skipper(session: Session): (step: TraceStep) => Skip | undefined;
  /** Whether no other call may be under way beside this trace's. */
  runsAlone?(trace: Trace, session: Session): boolean;
  /** Each trace that is played has another `serial`, from which to make names of its own. */
  start(session: Session, serial: number, trace: Trace): Player;
}

export interface PlayedStep {
  step: TraceStep;
  reply?: Reply;
}

/** The steps of one trace, up to its end or to the first that leaves its path. */
export type PlayedTrace = readonly PlayedStep[];

export function diverges({ step, reply }: PlayedStep): boolean {
  return reply !== undefined && "answer" in reply && !step.answers?.includes(reply.answer);
}

export function hasDiverged(performance: PlayedTrace): boolean {
  return performance.some(diverges);
}

export async function playTrace(trace: Trace, player: Player): Promise<PlayedTrace> {
  const played: PlayedStep[] = [];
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
