// The histories of a default run, with every edge of the model that judging them can need. A run that finds nothing
// wrong therefore needs no model checker.
import { readFileSync } from "node:fs";
import { packagePath } from "../../files/package-files.ts";
import type { Edge, TraceStep } from "../traces/trace.ts";
import { type History, INITIAL_STATES, type Model, type Move, Oracle, type Reading } from "./oracle.ts";

export interface HistorySet {
  /** By the name of their result. */
  histories: ReadonlyMap<string, readonly History[]>;
  edgesOf: Model;
}

const FORMAT = 1;

/** Each move, formula and step is written once, and is referred to by its index. */
interface HistoryFile {
  format: typeof FORMAT;
  /** The digest of everything that the file was made from. */
  source: string;
  moves: Move[];
  formulas: string[];
  steps: TraceStep[];
  /** A history is a list of rounds, and a round is a list of moves. */
  histories: Record<string, number[][][]>;
  /** For each state, lists of a formula and its edges: alternately a step and a state. */
  states: number[][][];
}

export const historyFilePath = (model: string) => packagePath("tla", "histories", `${model}.json`);

/** Gives each distinct value the next index. */
function numbering() {
  const indexes = new Map<string, number>();
  const indexOf = (value: unknown) => {
    const text = JSON.stringify(value);
    if (!indexes.has(text)) indexes.set(text, indexes.size);
    return indexes.get(text) as number;
  };
  return { indexOf, texts: () => [...indexes.keys()] };
}

/** JSON, with a line for each move, formula, step, history and state. */
export function historyFileText({ histories, edgesOf }: HistorySet, reading: Reading, source: string): string {
  const [moves, formulas, steps, states] = [numbering(), numbering(), numbering(), numbering()];
  const leaving = new Map<number, Map<string, number[]>>();
  const recording: Model = (state, formula) => {
    const [from, edges] = [states.indexOf(state), edgesOf(state, formula)];
    const pairs = edges.flatMap(({ step: { action, outcome, answers, answer }, to }) => [
      steps.indexOf({ action, outcome, answers, answer }),
      states.indexOf(to),
    ]);
    leaving.set(from, (leaving.get(from) ?? new Map()).set(formula, [formulas.indexOf(formula), ...pairs]));
    return edges;
  };
  const oracle = new Oracle(recording, reading);
  for (const history of [...histories.values()].flat())
    history.reduce((before, round) => oracle.advance(before, round).states, INITIAL_STATES);

  const list = (lines: string[]) => `[\n${lines.join(",\n")}\n]`;
  const line = (history: History) => JSON.stringify(history.map((round) => round.map(moves.indexOf)));
  const named = [...histories].map(([name, some]) => `${JSON.stringify(name)}: ${list(some.map(line))}`);
  const members = {
    format: FORMAT,
    source: JSON.stringify(source),
    moves: list(moves.texts()),
    formulas: list(formulas.texts()),
    steps: list(steps.texts()),
    histories: `{\n${named.join(",\n")}\n}`,
    states: list(states.texts().map((_, state) => JSON.stringify([...(leaving.get(state)?.values() ?? [])]))),
  };
  const lines = Object.entries(members).map(([name, text]) => `"${name}": ${text}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

export function parseHistoryFile(text: string): HistorySet & { source: string } {
  const file: HistoryFile = JSON.parse(text);
  if (file.format !== FORMAT) throw new Error(`The history file has the format ${file.format}, and not ${FORMAT}.`);
  const formulas = new Map(file.formulas.map((formula, index) => [formula, index]));
  const historyOf = (rounds: number[][]) => rounds.map((round) => round.map((index) => file.moves[index] as Move));
  return {
    source: file.source,
    histories: new Map(Object.entries(file.histories).map(([name, some]) => [name, some.map(historyOf)])),
    edgesOf(state, formula) {
      const [, ...pairs] = file.states[state]?.find(([index]) => index === formulas.get(formula)) ?? [];
      if (pairs.length === 0) throw new Error(`The history file is stale: state ${state} has no edge for ${formula}.`);
      const edgeAt = (index: number): Edge => ({
        step: file.steps[pairs[index] as number] as TraceStep,
        to: pairs[index + 1] as number,
      });
      return Array.from({ length: pairs.length / 2 }, (_, index) => edgeAt(2 * index));
    },
  };
}

const loaded = new Map<string, HistorySet>();

/** The committed histories of a model. */
export function loadHistories(model: string): HistorySet {
  const set = loaded.get(model) ?? parseHistoryFile(readFileSync(historyFilePath(model), "utf8"));
  loaded.set(model, set);
  return set;
}
