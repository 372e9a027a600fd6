import type { Operation } from "../protocol/names.ts";
import type { Skip } from "../run/plan.ts";
import type { Stage } from "../run/replay.ts";
import type { ModelName, Step, Trace } from "./trace.ts";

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
