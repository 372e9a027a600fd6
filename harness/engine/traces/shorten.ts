import { hasDiverged, type PlayedTrace } from "./script.ts";
import { type Edge, type Graph, isAnswered, isOpen, kindOf, type Trace, type TraceStep } from "./trace.ts";

/** A step where an implementation may leave the path costs most. Calls come next, and other steps cost least. */
export function costOf(path: readonly Pick<Edge, "step">[]): number {
  return path.reduce((cost, { step }) => cost + (isOpen(step) ? 10_000 : isAnswered(step) ? 100 : 1), 0);
}

export type Path = readonly Edge[];

/** For each state, the cheapest ways to it from the initial state: one for each answered action that can come last. */
export function cheapestPaths(graph: Graph): Path[][] {
  const lastCall = (path: Path) => path.findLast(({ step }) => isAnswered(step))?.step.action;
  const best: Path[][] = graph.map((_, state) => (state === 0 ? [[]] : []));
  const waiting: [number, Path][] = [[0, []]];
  for (const [state, path] of waiting) {
    for (const edge of graph[state] ?? []) {
      const longer = [...path, edge];
      const known = best[edge.to] ?? [];
      const gain = known[0] ? costOf(known[0]) - costOf(longer) : 1;
      if (gain < 0 || (gain === 0 && known.some((other) => lastCall(other) === lastCall(longer)))) continue;
      best[edge.to] = gain > 0 ? [longer] : [...known, longer];
      waiting.push([edge.to, longer]);
    }
  }
  return best;
}

/** For each edge, the cheapest paths that end with it. */
export function pathsToEdges(graph: Graph): Path[] {
  return cheapestPaths(graph).flatMap((paths, state) =>
    paths.flatMap((path) => (graph[state] ?? []).map((edge) => [...path, edge])),
  );
}

export const stepsOf = (path: Path) => path.map(({ step }) => step);

/** The steps that may be played to shorten one divergence. */
const BUDGET = 600;

/** Of the shortest paths to an outcome, how many are tried before the trace itself is cut. */
const SHORTCUTS = 12;

function isPath(trace: Trace, graph: Graph): boolean {
  let states = [0];
  for (const step of trace) {
    const edges = states.flatMap((state) => graph[state]?.filter((edge) => edge.step === step) ?? []);
    states = [...new Set(edges.map(({ to }) => to))];
  }
  return states.length > 0;
}

/** The trace without one run of steps before its last, the longest runs first. */
function* cuts(trace: Trace): Generator<Trace> {
  for (let length = trace.length - 1; length > 0; length--)
    for (let start = 0; start + length < trace.length; start++) yield trace.toSpliced(start, length);
}

/** Returns a function that looks for a shorter path through the graphs that diverges in the same outcome. */
export function shortener(graphs: readonly Graph[], play: (trace: Trace) => Promise<PlayedTrace>) {
  const kindAtEnd = (path: PlayedTrace) => kindOf(path.at(-1)?.step as TraceStep);
  let direct: ReturnType<typeof pathsToEdges> | undefined;

  return async (found: PlayedTrace): Promise<PlayedTrace> => {
    const kind = kindAtEnd(found);
    let shortest = found;
    let budget = BUDGET;
    const improves = async (candidates: Iterable<Trace>) => {
      for (const trace of candidates) {
        if (budget < trace.length || !graphs.some((graph) => isPath(trace, graph))) continue;
        budget -= trace.length;
        const played = await play(trace);
        if (!hasDiverged(played) || kindAtEnd(played) !== kind) continue;
        shortest = played;
        return true;
      }
      return false;
    };

    direct ??= graphs.flatMap(pathsToEdges).sort((one, other) => costOf(one) - costOf(other));
    const shortcuts = direct.filter((path) => path.length < found.length && kindAtEnd(path) === kind);
    await improves(shortcuts.slice(0, SHORTCUTS).map(stepsOf));
    while (await improves(cuts(shortest.map(({ step }) => step))));
    return shortest;
  };
}
