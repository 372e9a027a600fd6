import type { Expectation } from "../../protocol/vector.ts";
import type { Answer, Session } from "../draft.ts";
import type { Expected } from "../judge.ts";
import { type Ledger, severityOf } from "../ledger.ts";
import type { Skip } from "../plan.ts";
import type { NoAnswer } from "../send.ts";
import { isAnswered, type Trace, type TraceStep } from "./trace.ts";

/** The result of a call. An answer is in the model's own words, so that it can be compared with a step's `answers`. */
export type Reply = (Answer & { request?: Record<string, unknown> }) | NoAnswer;

/** Plays the steps of one trace. */
export interface Player {
  /** Returns nothing for a step without `answers`, unless it went wrong. */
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
  /** For a refusal: the outcomes that must work for it to prove anything. A wrong answer fails open. */
  twins?: string[];
  /** An answer that fails open, under a requirement of its own. */
  excess?: { answer: string; requirement: string };
}

/** What a wrong answer to a step is judged against. */
export function expectationOf(step: TraceStep, answer: string, info: OutcomeInfo, ledger: Ledger): Expected {
  const answers = [...(step.answers ?? [])];
  const excess = info.excess?.answer === answer ? info.excess.requirement : undefined;
  const requirements = excess ? [excess] : info.requirements;
  const expect = { answers, otherwise: info.otherwise ?? severityOf(requirements, ledger) };
  return { expect, requirements, refusals: info.twins || excess ? answers : [] };
}

/** What is needed to replay the traces of a model. */
export interface Script {
  model: string;
  operation: string;
  binding?: string;
  /** The outcomes that get a result, by `kindOf`. Any other step is played, and a divergence in it only ends the trace. */
  outcomes: Readonly<Record<string, OutcomeInfo>>;
  describe(step: TraceStep): string;
  /** Returns a function that says why a step cannot be played on this target. The trace ends before it. */
  skipper(session: Session): (step: TraceStep) => Skip | undefined;
  /** Whether the trace must run while no other call is in flight. */
  runsAlone?(trace: Trace, session: Session): boolean;
  /** Each played trace has a different `serial`, from which it makes its own names. */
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

export function hasDiverged(played: PlayedTrace): boolean {
  return played.some(diverges);
}

export async function playTrace(trace: Trace, player: Player): Promise<PlayedTrace> {
  const played: PlayedStep[] = [];
  for (const [index, step] of trace.entries()) {
    const reply = await player.play(step);
    // An error in a step that has no result is reported for the next step that has one.
    const reported = reply && !isAnswered(step) ? (trace.slice(index).find(isAnswered) ?? step) : step;
    played.push({ step: reported, reply });
    if (reply && !("answer" in reply && reply.answer === step.answer)) break;
  }
  await player.end?.();
  return played;
}
