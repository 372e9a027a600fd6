import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MODELS } from "../../harness/drafts/index.ts";
import { cover, exploreGraph, makeTraces } from "../../harness/engine/traces/explore.ts";
import {
  type Edge,
  type Graph,
  isAnswered,
  kindOf,
  loadTraces,
  parseTraceFile,
  type Trace,
  traceFilePath,
  traceFileText,
} from "../../harness/engine/traces/trace.ts";

/** The edges of a trace, or none if it is not a path in this graph. */
function edgesOf(trace: Trace, graph: Graph): Edge[] {
  const path: Edge[] = [];
  for (const step of trace) {
    const edge = graph[path.at(-1)?.to ?? 0]?.find((leaving) => leaving.step === step);
    if (!edge) return [];
    path.push(edge);
  }
  return path;
}

describe.each(MODELS)("the %s traces", (model) => {
  test("are what `npm run generate` writes", { tags: "slow" }, () => {
    expect(traceFileText(makeTraces(model)) === readFileSync(traceFilePath(model), "utf8")).toBe(true);
  });

  test("are paths, and take every transition", () => {
    const { graphs, all, covering } = loadTraces(model);
    const each = [...graphs.values()];
    const notPaths = [...all, ...covering].filter((trace) => each.every((graph) => edgesOf(trace, graph).length === 0));
    expect(notPaths).toEqual([]);
    const taken = new Set(each.flatMap((graph) => all.flatMap((trace) => edgesOf(trace, graph))));
    expect(taken.size).toBe(each.flat(2).length);
  });

  test("take every answered action in every outcome by default", () => {
    const { all, covering } = loadTraces(model);
    const kindsIn = (traces: readonly Trace[]) => new Set(traces.flat().filter(isAnswered).map(kindOf));
    expect(kindsIn(covering)).toEqual(kindsIn(all));
  });
});

const COUNTER = `---- MODULE Counter ----
EXTENDS Naturals
VARIABLES n, last
Init == n = 0 /\\ last = [action |-> "Init", outcome |-> "done"]
Add == n < 2 /\\ n' = n + 1 /\\ last' = [action |-> "Add", outcome |-> "done", by |-> <<1>>]
Ask == n' = n /\\ last' = [action |-> "Ask", outcome |-> IF n = 2 THEN "full" ELSE "room", answers |-> {"x"}, answer |-> "x"]
Next == Add \\/ Ask
====`;

test("`last` is the label of an edge, and not part of a state", () => {
  const graph = exploreGraph(COUNTER, "INIT Init\nNEXT Next");
  expect(graph.map((edges) => edges.map(({ step, to }) => `${kindOf(step)} ${to}`))).toEqual([
    ["add-done 1", "ask-room 0"],
    ["add-done 2", "ask-room 1"],
    ["ask-full 2"],
  ]);
  expect(graph[0]?.[0]?.step).toEqual({ action: "Add", outcome: "done", by: [1] });
  const traces = cover(new Map([["Counter.cfg", graph]]));
  expect(traces.covering.map((trace) => trace.map(kindOf))).toEqual([
    ["ask-room"],
    ["add-done", "add-done", "ask-full"],
  ]);
  expect(parseTraceFile(traceFileText(traces))).toEqual(traces);
});

test("a model that cannot be explored, and a file of another format, are refused with the cause", () => {
  expect(() => exploreGraph(COUNTER.replace("n + 1", "n + m"), "INIT Init\nNEXT Next")).toThrow(/explored: .*m/);
  expect(() => parseTraceFile('{"format": 2}')).toThrow("format 2");
});
