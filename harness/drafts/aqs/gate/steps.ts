import type { TraceStep } from "../../../engine/traces/trace.ts";
import type { State } from "../linked-request.ts";

export type Tenant = "north" | "south";
export type StatementName = "first" | "successor" | "southern";
export type Grant = "exact" | "none" | "other-id" | "other-action" | "other-resource" | "other-tenant";

interface Entry {
  state: State;
  /** The tick in which it was signed. */
  at: number;
  fork: boolean;
}

export interface Presentation {
  tenant: Tenant;
  statement: StatementName;
  chain: readonly Entry[];
}

export interface Admission extends Presentation {
  id: string;
  grant: Grant;
}

/** The values of `last` in tla/Qualification.tla. */
export type QualificationStep = TraceStep &
  (
    | { action: "Issue"; statement: StatementName }
    | { action: "Renew" | "Suspend" | "Revoke" | "Supersede" | "Fork"; statement: StatementName; chain: Entry[] }
    | { action: "Tick" | "Drift" | "Restart" }
    | ({ action: "Qualify" } & Presentation)
    | ({ action: "Admit" } & Admission)
    | { action: "Invoke"; tenant: Tenant; id: string; result: "succeeded" | "uncertain" }
    | { action: "Recall"; tenant: Tenant; id: string }
  );

export const ownerOf = (statement: StatementName): Tenant => (statement === "southern" ? "south" : "north");

const STATEMENTS = { first: "north's statement", successor: "north's next statement", southern: "south's statement" };

const GRANTS: Record<Grant, string> = {
  exact: "authorized",
  none: "not authorized",
  "other-id": "authorized under another id",
  "other-action": "authorized for another action",
  "other-resource": "authorized for another resource",
  "other-tenant": "authorized for the other tenant",
};

const describeChain = (chain: readonly Entry[]) =>
  `[${chain.map(({ state, fork }) => (fork ? `forked ${state}` : state)).join(", ")}]`;

const shown = ({ statement, chain }: Presentation) => `${STATEMENTS[statement]} ${describeChain(chain)}`;

export function describeStep(step: QualificationStep): string {
  switch (step.action) {
    case "Issue":
      return `${STATEMENTS[step.statement]} is issued`;
    case "Tick":
      return "two days pass";
    case "Drift":
      return "the running prompt changes";
    case "Restart":
      return "the gate restarts";
    case "Qualify":
      return `${step.tenant} qualifies ${shown(step)}`;
    case "Admit":
      return `${step.tenant} admits ${step.id}, ${GRANTS[step.grant]}, on ${shown(step)}`;
    case "Invoke":
      return `${step.tenant} invokes ${step.id}; the provider ${step.result === "succeeded" ? "succeeds" : "times out"}`;
    case "Recall":
      return `${step.tenant} recalls ${step.id}`;
    default:
      return `the authority signs ${describeChain(step.chain)} for ${STATEMENTS[step.statement]}`;
  }
}
