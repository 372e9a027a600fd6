import { readFileSync } from "node:fs";
import { packagePath } from "../../files/package-files.ts";

/** The value of a model's variable `last` after one transition: the action, its arguments and what may be answered. */
export interface TraceStep {
  action: string;
  /** How the action comes out in the model, such as "rolled-back". With `action`, it names a result. */
  outcome: string;
  /** All that a correct implementation may answer. A step without them only changes the world. */
  answers?: readonly string[];
  /** The one of them with which this path goes on. */
  answer?: string;
  [member: string]: unknown;
}

/** A path through a model's state graph, from its initial state. */
export type Trace = readonly TraceStep[];

export interface Edge {
  step: TraceStep;
  to: number;
}

/** The edges that leave each state, where `last` is no part of a state. The initial state is 0. Equal steps are one object. */
export type Graph = readonly (readonly Edge[])[];

export interface TraceSet {
  /** By the name of its file, the graph of each configuration. */
  graphs: ReadonlyMap<string, Graph>;
  /** Together they take every transition of those graphs. */
  all: readonly Trace[];
  /** A few short ones, which take every action in every outcome. */
  covering: readonly Trace[];
}

/** The last part of the id of a step's result. */
export const kindOf = ({ action, outcome }: TraceStep) => `${action.toLowerCase()}-${outcome}`;

export const isAnswered = ({ answers }: TraceStep) => answers !== undefined;

/** Whether a correct implementation may leave the path here. */
export const isOpen = ({ answers = [] }: TraceStep) => answers.length > 1;

const FORMAT = 1;

/** Each step is written once, and is elsewhere its place in `steps`. */
interface TraceFile {
  format: typeof FORMAT;
  steps: TraceStep[];
  covering: number[][];
  all: number[][];
  /** For each configuration and each of its states, the edges that leave it: a step and a state, in turns. */
  graphs: Record<string, number[][]>;
}

export const traceFilePath = (model: string) => packagePath("tla", "traces", `${model}.json`);

/** JSON, with a line for each step, trace and state. */
export function traceFileText({ graphs, covering, all }: TraceSet): string {
  const places = new Map<string, number>();
  const placeOf = (step: TraceStep) => {
    const text = JSON.stringify(step);
    if (!places.has(text)) places.set(text, places.size);
    return places.get(text);
  };
  const list = (lines: Iterable<string>) => `[\n${[...lines].join(",\n")}\n]`;
  const traces = (some: readonly Trace[]) => list(some.map((trace) => JSON.stringify(trace.map(placeOf))));
  const state = (edges: readonly Edge[]) => JSON.stringify(edges.flatMap(({ step, to }) => [placeOf(step), to]));
  const named = [...graphs].map(([name, graph]) => `${JSON.stringify(name)}: ${list(graph.map(state))}`);
  const rest = `"covering": ${traces(covering)},\n"all": ${traces(all)},\n"graphs": {\n${named.join(",\n")}\n}`;
  return `{\n"format": ${FORMAT},\n"steps": ${list(places.keys())},\n${rest}\n}\n`;
}

export function parseTraceFile(text: string): TraceSet {
  const file: TraceFile = JSON.parse(text);
  if (file.format !== FORMAT) throw new Error(`The trace file has the format ${file.format}, and not ${FORMAT}.`);
  const stepAt = (place: number) => {
    const step = file.steps[place];
    if (!step) throw new Error(`The trace file has no step ${place}.`);
    return step;
  };
  const edges = (pairs: number[]): Edge[] =>
    pairs.flatMap((to, place) => (place % 2 === 1 ? [{ step: stepAt(pairs[place - 1] as number), to }] : []));
  return {
    graphs: new Map(Object.entries(file.graphs).map(([name, states]) => [name, states.map(edges)])),
    covering: file.covering.map((trace) => trace.map(stepAt)),
    all: file.all.map((trace) => trace.map(stepAt)),
  };
}

const loaded = new Map<string, TraceSet>();

/** The committed traces of a model. */
export function loadTraces(model: string): TraceSet {
  const traces = loaded.get(model) ?? parseTraceFile(readFileSync(traceFilePath(model), "utf8"));
  loaded.set(model, traces);
  return traces;
}
