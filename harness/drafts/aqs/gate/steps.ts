import type { TraceStep } from "../../../engine/traces/trace.ts";
import type { State } from "../linked-request.ts";

export type Tenant = "north" | "south";
export type StatementName = "first" | "successor" | "sibling" | "southern";
export type Grant = keyof typeof GRANTS;
export type Result = "succeeded" | "uncertain";
export type Finding = "succeeded" | "failed";
export type CrashPoint = "before-call" | "after-call";

export type ActionName = { tenant: Tenant; id: string };

interface Entry {
  state: State;
  /** The tick in which it was signed. */
  at: number;
  fork: boolean;
}

export type Chain = readonly Entry[];

/** A forged entry has a damaged signature, comes from an authority that is not pinned, or is signed by the issuer. */
export const FORGERS = ["damage", "stranger", "issuer"] as const;
export type Forger = (typeof FORGERS)[number];
export const DAMAGED_PARTS = ["statement", "measurement", "result"] as const;

export type Presentation = {
  tenant: Tenant;
  statement: StatementName;
  chain: Chain;
  /** The chain's last entry is not authentic. */
  forgedBy?: Forger;
  /** The envelope whose signature fails. */
  damaged?: (typeof DAMAGED_PARTS)[number];
};

export type Admission = Presentation & {
  id: string;
  grant: Grant;
  /** The id names the other action of the assignment. That makes no difference to the model. */
  otherAction?: true;
};

/** An action of tla/Qualification.tla, with its arguments. */
export type GateMove =
  | { action: "Issue"; statement: StatementName }
  | { action: "Renew" | "Suspend" | "Revoke" | "Supersede"; statement: StatementName; chain: Chain }
  | { action: "Fork"; statement: StatementName; chain: Chain; beside?: Chain }
  | { action: "Tick" | "Drift" | "Restart" }
  | ({ action: "Qualify" } & Presentation)
  | ({ action: "Admit" } & Admission)
  | ({ action: "Invoke"; result: Result } & ActionName)
  | ({ action: "Crash"; point: CrashPoint } & ActionName)
  | ({ action: "Reconcile"; finding: Finding } & ActionName)
  | ({ action: "Recall" | "InvokeChanged" } & ActionName);

/** The values of `last` in tla/Qualification.tla. */
export type QualificationStep = TraceStep & GateMove;

export const ownerOf = (statement: StatementName): Tenant => (statement === "southern" ? "south" : "north");

const STATEMENTS = {
  first: "north's statement",
  successor: "north's next statement",
  sibling: "north's statement for another candidate",
  southern: "south's statement",
};

const GRANTS = {
  exact: "authorized",
  none: "not authorized",
  "other-id": "authorized under another id",
  "other-action": "authorized for another action",
  "other-resource": "authorized for another resource",
  "other-tenant": "authorized for the other tenant",
  typed: "authorized with its arguments",
  "other-arguments": "authorized with other arguments",
  "claimed-identifier": "authorized with other arguments, whose identifier is presented",
  signed: "with valid evidence of authority",
  "no-evidence": "with no evidence of authority",
  "forged-evidence": "with forged evidence of authority",
  "expired-evidence": "with evidence of authority that expired since the start",
  "qualification-as-evidence": "with its bundle as evidence of authority",
};

export const FORGERIES = {
  damage: "has a damaged signature",
  stranger: "is a stranger's",
  issuer: "is signed by the issuer",
};

/** Four or more renewals in a row are counted. */
function describeChain(chain: Chain): string {
  const entries = chain.map(({ state, fork }) => (fork ? `forked ${state}` : state)).join(", ");
  return `[${entries.replace(/(?<!forked )QUALIFIED(, QUALIFIED){3,}/g, (run) => `${run.split(",").length} × QUALIFIED`)}]`;
}

function shown({ statement, chain, forgedBy, damaged }: Presentation): string {
  const forgery = forgedBy ? `, whose last entry ${FORGERIES[forgedBy]}` : "";
  const damage = damaged ? `, with a damaged signature on the ${damaged}` : "";
  return `${STATEMENTS[statement]} ${describeChain(chain)}${forgery}${damage}`;
}

export function describeStep(step: GateMove): string {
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
      return `${step.tenant} admits ${step.id}${step.otherAction ? " for another resource" : ""}, ${GRANTS[step.grant]}, on ${shown(step)}`;
    case "Invoke":
      return `${step.tenant} invokes ${step.id}; the provider ${step.result === "succeeded" ? "succeeds" : "times out"}`;
    case "InvokeChanged":
      return `${step.tenant} invokes ${step.id} with another amount`;
    case "Crash":
      return `${step.tenant} invokes ${step.id}; the gate dies ${step.point === "after-call" ? "after" : "before"} the call, and restarts`;
    case "Reconcile":
      return `${step.tenant} reconciles ${step.id}, with the finding that it ${step.finding}`;
    case "Recall":
      return `${step.tenant} recalls ${step.id}`;
    default:
      return `the authority signs ${describeChain(step.chain)} for ${STATEMENTS[step.statement]}`;
  }
}
