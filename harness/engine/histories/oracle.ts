// Follows a history through a model. The model may allow several answers, and overlapping calls may take effect in any
// order, so the oracle holds every state that the answers so far allow.
import type { Edge, TraceStep } from "../traces/trace.ts";

/** An action with its arguments: a call to the target, or a change to its environment. */
export interface Move {
  action: string;
  [member: string]: unknown;
}

/** Moves that are sent together. The next round begins when all of them have been answered. */
export type Round = readonly Move[];

export type History = readonly Round[];

/** The edges that leave a state and satisfy a TLA+ action formula. The initial state is 0. */
export type Model = (state: number, formula: string) => readonly Edge[];

/** How the moves of a history are read in a model. */
export interface Reading {
  formulaOf(move: Move, round: Round): string;
  /** Whether the model allows this step only with a warning. */
  isDiscouraged(step: TraceStep): boolean;
}

/** The possible states. Each has a discouraged step if it cannot be reached without one. */
export type States = ReadonlyMap<number, TraceStep | undefined>;

export const INITIAL_STATES: States = new Map([[0, undefined]]);

/** What the model does with one move of a round, in one state and one order. */
export interface Option {
  /** The place of the move in its round. */
  index: number;
  /** How many moves of the round come before it in this order. */
  depth: number;
  step: TraceStep;
  /** Whether only a discouraged step leads here. */
  isDiscouraged: boolean;
  /** Whether this order cannot continue with the answer that was given. */
  isDeadEnd: boolean;
}

export class Oracle {
  readonly #model: Model;
  readonly #reading: Reading;

  constructor(model: Model, reading: Reading) {
    this.#model = model;
    this.#reading = reading;
  }

  /**
   * Returns the states after each order of the round that gives these answers. There are none if the round is not
   * linearizable. Without `answers`, it returns the states after all the answers that the model allows.
   */
  advance(before: States, round: Round, answers?: readonly (string | undefined)[]) {
    const formulas = round.map((move) => this.#reading.formulaOf(move, round));
    const states = new Map<number, TraceStep | undefined>();
    const options: Option[] = [];
    const visit = (state: number, discouraged: TraceStep | undefined, left: readonly number[]) => {
      if (left.length === 0 && !(discouraged && states.has(state))) states.set(state, discouraged);
      for (const index of left) {
        const edges = this.#model(state, formulas[index] as string);
        const fitting = edges.filter(({ step }) => !answers || step.answer === answers[index]);
        const place = { index, depth: round.length - left.length, isDiscouraged: discouraged !== undefined };
        options.push(...edges.map(({ step }) => ({ ...place, step, isDeadEnd: fitting.length === 0 })));
        const rest = left.filter((other) => other !== index);
        for (const { step, to } of fitting)
          visit(to, discouraged ?? (this.#reading.isDiscouraged(step) ? step : undefined), rest);
      }
    };
    for (const [state, discouraged] of before) visit(state, discouraged, [...round.keys()]);
    return { states: states as States, options };
  }
}
