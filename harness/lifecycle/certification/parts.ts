// Each operation plays its own part of a trace. To it, the others' steps only change the world.
import { onceEach } from "../../once-each.ts";
import type { Graph, Step, Trace, TraceSet } from "../trace.ts";
import { isCertify, isRequest } from "./steps.ts";

export type Part = (step: Step) => Step;

/** Its outcome names no result. */
const unsent = ({ answers, answer, ...step }: Step): Step => ({ ...step, outcome: `${step.outcome}-unsent` });

export const issuerPart: Part = (step) => (isRequest(step) ? unsent(step) : step);

export const authorizerPart: Part = (step) => (isCertify(step) ? unsent(step) : step);

/** A verifier is asked just where the evidence alone decides. */
export const verifierPart: Part = (step) => {
  if (!isRequest(step)) return authorizerPart(step);
  if (!step.permitted) return unsent(step);
  const inItsWords = (answer = "") => (answer === "granted" ? "accepted" : answer);
  const outcome = step.outcome === "permitted-since" ? "valid" : step.outcome;
  return { ...step, outcome, answers: step.answers?.map(inItsWords), answer: inItsWords(step.answer) };
};

export function tracesOf(part: Part, whole: TraceSet): TraceSet {
  const own = onceEach(part);
  // Traces that differ only after the last call, or in what is not sent, are the same to this operation.
  const distinct = (traces: readonly Trace[]) => {
    const byCalls = new Map<string, Trace>();
    for (const trace of traces.map((steps) => steps.map(own))) {
      const calls = JSON.stringify(trace.filter(({ answers }) => answers));
      if (!byCalls.has(calls)) byCalls.set(calls, trace);
    }
    return [...byCalls.values()];
  };
  const ownGraph = (graph: Graph) => graph.map((edges) => edges.map(({ step, to }) => ({ step: own(step), to })));
  // A default run reads only the few that cover.
  return {
    covering: distinct(whole.covering),
    get all() {
      return distinct(whole.all);
    },
    get graphs() {
      return new Map([...whole.graphs].map(([name, graph]) => [name, ownGraph(graph)]));
    },
  };
}
