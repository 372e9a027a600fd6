// The steps of tla/Certification.tla.

import { memoizeByObject } from "../../../collections.ts";
import type { Graph, Trace, TraceSet, TraceStep } from "../../../engine/traces/trace.ts";

export type Configuration = "a" | "b";

interface StepWithState extends TraceStep {
  /** In ticks, like every time in a step. */
  now: number;
  running: Configuration;
}

/** `Issue` or `Recertify`. */
export interface CertifyStep extends StepWithState {
  evaluated: Configuration;
  result: "passed" | "low-score" | "violation";
}

export interface List {
  at: number;
  revoked: number[];
}

export interface RequestStep extends StepWithState {
  permitted: boolean;
  /** The credential's number, counted from 1 in the order of issue. */
  credential: number;
  certified: Configuration;
  issuedAt: number;
  /** The status list that comes with the request, if the credential points to a list. */
  lists: [List] | [];
}

export const isCertify = (step: TraceStep): step is CertifyStep =>
  step.action === "Issue" || step.action === "Recertify";
export const isRequest = (step: TraceStep): step is RequestStep => step.action === "Request";

const RESULTS: Readonly<Record<string, string>> = {
  passed: "passes",
  "low-score": "scores too low",
  violation: "scores well, but violates an invariant",
};

const EVENTS: Readonly<Record<string, string>> = {
  Change: "the configuration changes",
  Tick: "16 hours pass",
  Permit: "policy permits the operation",
  Withdraw: "policy withdraws the permission",
};

function describeRequest({ credential, running, now, lists: [list] }: RequestStep): string {
  const presented = `credential ${credential} is presented while configuration ${running} runs`;
  if (!list) return presented;
  const revocations = list.revoked.length > 0 ? `revokes ${list.revoked.join(" and ")}` : "revokes nothing";
  return `${presented}, with ${list.at < now ? "an expired" : "an unexpired"} list that ${revocations}`;
}

export function describeStep(step: TraceStep): string {
  if (isRequest(step)) return describeRequest(step);
  if (isCertify(step)) return `certify configuration ${step.running}, using the evaluation of ${step.evaluated}`;
  if (step.action === "Evaluate") return `an evaluation ${RESULTS[step.outcome]}`;
  if (step.action === "Revoke") return `credential ${step.credential} is revoked`;
  return EVENTS[step.action] ?? step.action;
}

// Each operation has its own view of a trace, in which the other operations' steps change the state but send nothing.

export type StepView = (step: TraceStep) => TraceStep;

/** A step that is not sent. Its outcome is renamed so that it belongs to no result. */
const unsent = ({ answers, answer, ...step }: TraceStep): TraceStep => ({ ...step, outcome: `${step.outcome}-unsent` });

export const issuerView: StepView = (step) => (isRequest(step) ? unsent(step) : step);

export const authorizerView: StepView = (step) => (isCertify(step) ? unsent(step) : step);

/** A verifier is called only where the evidence alone decides the answer. */
export const verifierView: StepView = (step) => {
  if (!isRequest(step)) return authorizerView(step);
  if (!step.permitted) return unsent(step);
  const asVerifierAnswer = (answer = "") => (answer === "granted" ? "accepted" : answer);
  const outcome = step.outcome === "permitted-since" ? "valid" : step.outcome;
  return { ...step, outcome, answers: step.answers?.map(asVerifierAnswer), answer: asVerifierAnswer(step.answer) };
};

export function tracesOf(view: StepView, whole: TraceSet): TraceSet {
  const viewOf = memoizeByObject(view);
  // Traces that differ only after the last call, or in what is not sent, are the same to this operation.
  const distinct = (traces: readonly Trace[]) => {
    const byCalls = new Map<string, Trace>();
    for (const trace of traces.map((steps) => steps.map(viewOf))) {
      const calls = JSON.stringify(trace.filter(({ answers }) => answers));
      if (!byCalls.has(calls)) byCalls.set(calls, trace);
    }
    return [...byCalls.values()];
  };
  const viewOfGraph = (graph: Graph) => graph.map((edges) => edges.map(({ step, to }) => ({ step: viewOf(step), to })));
  // A default run reads only the covering traces, so the rest is computed on demand.
  return {
    covering: distinct(whole.covering),
    get all() {
      return distinct(whole.all);
    },
    get graphs() {
      return new Map([...whole.graphs].map(([name, graph]) => [name, viewOfGraph(graph)]));
    },
  };
}
