import type { Needs } from "../../protocol/vector.ts";
import type { Session } from "../draft.ts";
import type { Skip } from "../plan.ts";
import type { OutcomeInfo, Reply } from "../traces/script.ts";
import type { History, Move, Oracle, Reading } from "./oracle.ts";

/** Plays the rounds of one history, in order. */
export interface RoundPlayer {
  /** Sends the next `count` moves together. A move that is not a call has no reply, unless it went wrong. */
  playTogether(count: number): Promise<(Reply | undefined)[]>;
  end(): Promise<void>;
}

/** The histories that share one result. */
export interface Family {
  description: string;
  /** What a pass counts for. A wrong answer cites the requirements of its own step instead. */
  requirements: string[];
  needs?: Needs;
}

/** What is needed to play histories and to judge them by a model. */
export interface HistoryScript extends Reading {
  model: string;
  operation: string;
  binding?: string;
  /** By the part of the result's id that follows the operation. */
  families: Readonly<Record<string, Family>>;
  /** The requirements of each step of the model, by `kindOf`. */
  outcomes: Readonly<Record<string, OutcomeInfo>>;
  /** A requirement that explains better than the step's own why something valid was refused after these moves. */
  causeOfRefusal?(moves: readonly Move[]): string | undefined;
  /** The histories that `--traces all` adds to the stored ones of a family. */
  moreOf(family: string, oracle: Oracle, seed: string): History[];
  describe(move: Move): string;
  /** Returns a function that says why a move cannot be played on this target. The history ends before it. */
  skipper(session: Session): (move: Move) => Skip | undefined;
  /** Whether the move stops the whole adapter. That is slow, and no other history may be in progress. */
  isDisruptive(move: Move, session: Session): boolean;
  start(session: Session, history: History): RoundPlayer;
}
