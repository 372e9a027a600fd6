import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { explore_init, explore_next, initSync } from "tla-checker";
import { groupBy } from "../../collections.ts";
import { packagePath } from "../../files/package-files.ts";
import { cheapestPaths, costOf, type Path, pathsToEdges, stepsOf } from "./shorten.ts";
import {
  type Edge,
  type Graph,
  isAnswered,
  isOpen,
  kindOf,
  type Trace,
  type TraceSet,
  type TraceStep,
} from "./trace.ts";

export type State = { last: unknown };

export function replyOf<Reply>(text: string): Reply {
  const reply = JSON.parse(text);
  if (!reply.ok) throw new Error(`The model cannot be explored: ${reply.error}`);
  return reply;
}

/** The model checker writes a set as an array, and wraps a sequence. In a step, both are arrays. */
const unwrapped = (_: string, value: { __tuple?: unknown } | null) => value?.__tuple ?? value;

/** Starts the checker. The model and its configuration are given as text. */
export function initialState(model: string, configuration: string): State {
  initSync({ module: readFileSync(createRequire(import.meta.url).resolve("tla-checker/tla_checker_bg.wasm")) });
  const initial = replyOf<{ states: { json: State }[] }>(explore_init(model, configuration, "{}")).states;
  const [only] = initial;
  if (only && initial.length === 1) return only.json;
  throw new Error(`A model for traces has one initial state, and not ${initial.length}.`);
}

/** Explores every reachable state. No action may read `last`. */
export function exploreGraph(model: string, configuration: string): Graph {
  const states: State[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (state: State) => {
    const key = JSON.stringify({ ...state, last: undefined });
    const index = indexes.get(key) ?? states.push(state) - 1;
    indexes.set(key, index);
    return index;
  };
  const steps = new Map<string, TraceStep>();
  const stepOf = ({ last }: State) => {
    const text = JSON.stringify(last, unwrapped);
    const step: TraceStep = steps.get(text) ?? JSON.parse(text);
    steps.set(text, step);
    return step;
  };

  const graph: Edge[][] = [];
  indexOf(initialState(model, configuration));
  for (const state of states) {
    const next = explore_next(model, configuration, "{}", JSON.stringify(state));
    const { transitions } = replyOf<{ transitions: { state: { json: State } }[] }>(next);
    const successors = new Map(transitions.map(({ state: { json } }) => [JSON.stringify(json), json]));
    graph.push([...successors.values()].map((json) => ({ step: stepOf(json), to: indexOf(json) })));
  }
  return graph;
}

/** A longer trace saves few calls, and a wrong answer in it hides more of the later steps. */
const LONG_ENOUGH = 40;

/** Where several paths to an outcome are equally short, a default run takes this many. */
const WAYS_TO_AN_OUTCOME = 4;

/** Traces that cover every edge. Each goes straight to an uncovered edge, and continues while there are more. */
function tours(graph: Graph): Trace[] {
  const left = new Set(graph.flat());
  const nextFrom = (state: number): Edge | undefined => {
    const edges = graph[state]?.filter((edge) => left.has(edge)) ?? [];
    const closed = edges.filter(({ step }) => !isOpen(step));
    return closed.find(({ to }) => to === state) ?? closed[0] ?? edges[0];
  };
  return cheapestPaths(graph).flatMap(([start = []], state) => {
    const found: Trace[] = [];
    for (let edge = nextFrom(state); edge; edge = nextFrom(state)) {
      const path = [...start];
      let end = edge;
      for (let next: Edge | undefined = edge; next; ) {
        end = next;
        path.push(end);
        left.delete(end);
        next = isOpen(end.step) || path.length >= LONG_ENOUGH ? undefined : nextFrom(end.to);
      }
      // A change to the environment shows only in a later answer.
      const witness = isAnswered(end.step) ? undefined : graph[end.to]?.find(({ step }) => isAnswered(step));
      found.push(stepsOf(witness ? [...path, witness] : path));
    }
    return found;
  });
}

/** Each outcome ends a trace of its own, so that no divergence in another can hide it. */
function shortest(graphs: readonly Graph[]): Trace[] {
  const endOf = (path: Path) => path.at(-1)?.step as TraceStep;
  const paths = graphs.flatMap(pathsToEdges).filter((path) => isAnswered(endOf(path)));
  const traces = [...groupBy(paths, (path) => kindOf(endOf(path))).values()].flatMap((ofKind) => {
    const least = ofKind.reduce((cost, path) => Math.min(cost, costOf(path)), Infinity);
    const cheapest = ofKind.filter((path) => costOf(path) === least).map(stepsOf);
    const calls = (trace: Trace) => trace.filter(isAnswered).map((step) => ({ ...step, answer: undefined }));
    const ways = [...groupBy(cheapest, (trace) => JSON.stringify(calls(trace))).values()];
    return ways.slice(0, WAYS_TO_AN_OUTCOME).map(([trace = []]) => trace);
  });
  const texts = traces.map((trace) => JSON.stringify(trace).slice(0, -1));
  return traces.filter((_, index) => !texts.some((text) => text.startsWith(`${texts[index]},`)));
}

export function cover(graphs: ReadonlyMap<string, Graph>): TraceSet {
  const each = [...graphs.values()];
  return { graphs, all: each.flatMap(tours), covering: shortest(each) };
}

/** Explores each `tla/NAME[.variant].cfg` of a model, unless a comment in it says "No traces", and covers them all. */
export function makeTraces(model: string): TraceSet {
  const name = model.replace(/^./, (first) => first.toUpperCase());
  const read = (file: string) => readFileSync(packagePath("tla", file), "utf8");
  const configurations = readdirSync(packagePath("tla"))
    .filter((file) => file.startsWith(`${name}.`) && file.endsWith(".cfg") && !read(file).includes("\\* No traces"))
    .sort();
  return cover(new Map(configurations.map((file) => [file, exploreGraph(read(`${name}.tla`), read(file))])));
}
