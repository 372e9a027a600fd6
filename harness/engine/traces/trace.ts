import { readFileSync } from "node:fs";
import { packagePath } from "../../files/package-files.ts";

/** The value of a model's variable `last` after one transition: the action, its arguments and what may be answered. */
export interface TraceStep {
  action: string;
  /** How the action comes out in the model, such as "rolled-back". With `action`, it names a result. */
  outcome: string;
  /** The correct answers. A step without them makes no call, and only changes the environment. */
  answers?: readonly string[];
  /** The answer with which this path continues. */
  answer?: string;
  [member: string]: unknown;
}

/** A path through a model's state graph, from its initial state. */
export type Trace = readonly TraceStep[];

export interface Edge {
  step: TraceStep;
  to: number;
}

/** The edges that leave each state, ignoring the variable `last`. The initial state is 0. Equal steps are one object. */
export type Graph = readonly (readonly Edge[])[];

export interface TraceSet {
  /** The graph of each configuration, by file name. */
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

/** Each step is written once, and is referred to by its index in `steps`. */
interface TraceFile {
  format: typeof FORMAT;
  steps: TraceStep[];
  covering: number[][];
  all: number[][];
  /** For each configuration and each of its states, the edges that leave it: alternately a step and a state. */
  graphs: Record<string, number[][]>;
}

export const traceFilePath = (model: string) => packagePath("tla", "traces", `${model}.json`);

/** JSON, with a line for each step, trace and state. */
export function traceFileText({ graphs, covering, all }: TraceSet): string {
  const indexes = new Map<string, number>();
  const indexOf = (step: TraceStep) => {
    const text = JSON.stringify(step);
    if (!indexes.has(text)) indexes.set(text, indexes.size);
    return indexes.get(text);
  };
  const list = (lines: Iterable<string>) => `[\n${[...lines].join(",\n")}\n]`;
  const traces = (some: readonly Trace[]) => list(some.map((trace) => JSON.stringify(trace.map(indexOf))));
  const state = (edges: readonly Edge[]) => JSON.stringify(edges.flatMap(({ step, to }) => [indexOf(step), to]));
  const named = [...graphs].map(([name, graph]) => `${JSON.stringify(name)}: ${list(graph.map(state))}`);
  const rest = `"covering": ${traces(covering)},\n"all": ${traces(all)},\n"graphs": {\n${named.join(",\n")}\n}`;
  return `{\n"format": ${FORMAT},\n"steps": ${list(indexes.keys())},\n${rest}\n}\n`;
}

export function parseTraceFile(text: string): TraceSet {
  const file: TraceFile = JSON.parse(text);
  if (file.format !== FORMAT) throw new Error(`The trace file has the format ${file.format}, and not ${FORMAT}.`);
  const stepAt = (index: number) => {
    const step = file.steps[index];
    if (!step) throw new Error(`The trace file has no step ${index}.`);
    return step;
  };
  const edges = (pairs: number[]): Edge[] =>
    pairs.flatMap((to, index) => (index % 2 === 1 ? [{ step: stepAt(pairs[index - 1] as number), to }] : []));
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
