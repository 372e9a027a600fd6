// The steps of tla/Certification.tla.

import { memoizeByObject } from "../../../collections.ts";
import type { Graph, Trace, TraceSet, TraceStep } from "../../../engine/traces/trace.ts";

export type Configuration = "a" | "b";

interface Situation extends TraceStep {
  /** In ticks, like every time in a step. */
  now: number;
  running: Configuration;
}

/** `Issue` or `Recertify`. */
export interface CertifyStep extends Situation {
  evaluated: Configuration;
  result: "passed" | "low-score" | "violation";
}

export interface List {
  at: number;
  revoked: number[];
}

export interface RequestStep extends Situation {
  permitted: boolean;
  /** Its place among those issued, from 1. */
  credential: number;
  certified: Configuration;
  issuedAt: number;
  /** The one that comes with the request, if the credential points to a list. */
  lists: [List] | [];
}

export const isCertify = (step: TraceStep): step is CertifyStep =>
  step.action === "Issue" || step.action === "Recertify";
export const isRequest = (step: TraceStep): step is RequestStep => step.action === "Request";

const RESULTS: Readonly<Record<string, string>> = {
  passed: "passes",
  "low-score": "scores too low",
  violation: "scores well, but breaks an invariant",
};

const EVENTS: Readonly<Record<string, string>> = {
  Change: "the configuration changes",
  Tick: "16 hours pass",
  Permit: "policy permits the operation",
  Withdraw: "policy withdraws the permission",
};

function requestInWords({ credential, running, now, lists: [list] }: RequestStep): string {
  const shown = `credential ${credential} is shown, running ${running}`;
  if (!list) return shown;
  const says = list.revoked.length > 0 ? `revokes ${list.revoked.join(" and ")}` : "revokes nothing";
  return `${shown}, with ${list.at < now ? "an expired" : "an unexpired"} list that ${says}`;
}

export function inWords(step: TraceStep): string {
  if (isRequest(step)) return requestInWords(step);
  if (isCertify(step)) return `certify configuration ${step.running}, on the evaluation of ${step.evaluated}`;
  if (step.action === "Evaluate") return `an evaluation ${RESULTS[step.outcome]}`;
  if (step.action === "Revoke") return `credential ${step.credential} is revoked`;
  return EVENTS[step.action] ?? step.action;
}

// Each operation plays its own part of a trace. To it, the others' steps only change the world.

export type Part = (step: TraceStep) => TraceStep;

/** Its outcome names no result. */
const unsent = ({ answers, answer, ...step }: TraceStep): TraceStep => ({ ...step, outcome: `${step.outcome}-unsent` });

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
  const own = memoizeByObject(part);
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
