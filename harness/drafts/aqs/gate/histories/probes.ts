// The calls that tell the model's states apart: the characterization set of the W method. A probe can itself change
// what the gate remembers, so those that change least come first.
import { groupBy } from "../../../../collections.ts";
import { type GateMove, ownerOf, type StatementName, type Tenant } from "../steps.ts";
import { admit, invoke, isBranch, type Plan, type Qualify, qualify, recall } from "./plan.ts";

interface Name {
  tenant: Tenant;
  id: string;
}

/** The actions that these moves name. The bundle of a `qualify` is made for the id `a`. */
export function namesIn(moves: readonly GateMove[]): Name[] {
  const names = moves.flatMap((move) =>
    "tenant" in move ? [{ tenant: move.tenant, id: "id" in move ? move.id : "a" }] : [],
  );
  return [...groupBy(names, ({ tenant, id }) => `${tenant} ${id}`).values()].map(([name]) => name as Name);
}

export function statementsIn(moves: readonly GateMove[]): StatementName[] {
  return [...new Set(moves.flatMap((move) => ("tenant" in move && "statement" in move ? [move.statement] : [])))];
}

/** The outcomes in which nothing but its memory makes a gate refuse. */
const REMEMBERED = /rolled-back|cut-off|branch|fork/;

const isRefusedFromMemory = (plan: Plan, probe: Qualify) =>
  plan.stepsOf(probe).some(({ outcome }) => REMEMBERED.test(outcome));

const isAccepted = (plan: Plan, probe: Qualify) => plan.stepsOf(probe).every(({ answer }) => answer === "qualified");

/** Only a fresh chain that ends in QUALIFIED has an answer that depends on memory. The last few are enough. */
function presentable(plan: Plan, statement: StatementName, branch: boolean): Qualify[] {
  const { now } = plan;
  return plan
    .chainsOf(statement)
    .filter((chain) => chain.at(-1)?.state === "QUALIFIED" && chain.at(-1)?.at === now && isBranch(chain) === branch)
    .slice(-4)
    .map((chain) => qualify(statement, chain));
}

/**
 * The longest chain that must be refused shows that nothing was forgotten. The shortest that must be accepted shows
 * that nothing was added.
 */
function statusProbes(plan: Plan, statement: StatementName, branch = false): Qualify[] {
  const candidates = presentable(plan, statement, branch);
  const accepted = candidates.find((probe) => isAccepted(plan, probe));
  const shorter = accepted ? candidates.slice(0, candidates.indexOf(accepted)) : candidates;
  return [shorter.findLast((probe) => isRefusedFromMemory(plan, probe)), accepted].filter((probe) => !!probe);
}

function withStatusProbes(start: Plan, statements: readonly StatementName[], branch = false): Plan {
  return statements.reduce((plan, statement) => plan.after(...statusProbes(plan, statement, branch)), start);
}

/** `recall` does not show whether an id can be admitted, so that is tried with a statement that qualifies. */
function withAdmission(plan: Plan, { tenant, id }: Name): Plan {
  const own = plan.statements.filter((statement) => ownerOf(statement) === tenant);
  for (const statement of own) {
    const usable = presentable(plan, statement, false).find((probe) => isAccepted(plan, probe));
    if (usable) return plan.after(admit(id, statement, usable.chain));
  }
  const spare = tenant === "north" ? "sibling" : "southern";
  return own.includes(spare) ? plan : withAdmission(plan.signed(spare), { tenant, id });
}

/** Probes of what a later move could repair. They leave the model's state as it is, so that such a move can follow. */
export function withQuietProbes(plan: Plan, move: GateMove): Plan {
  const recalls = "id" in move ? [recall(move.tenant, move.id)] : [];
  const refused = statementsIn([move])
    .flatMap((statement) => statusProbes(plan, statement))
    .filter((probe) => !isAccepted(plan, probe) && !plan.isChangedBy(probe));
  return plan.after(...recalls, ...refused);
}

export interface Probing {
  /** The actions that are admitted, besides being recalled. */
  admitted: readonly Name[];
  invoked: readonly Name[];
  /** When the second branch of a fork is shown. Showing either branch spoils the probes of the other. */
  branch: "first" | "last" | "never";
}

/** Adds probes of every action and statement that the history has named. */
export function withProbes(start: Plan, { admitted, invoked, branch }: Probing): Plan {
  const statements = statementsIn(start.moves);
  let plan = start.after(...namesIn(start.moves).map(({ tenant, id }) => recall(tenant, id)));
  if (branch === "first") plan = withStatusProbes(plan, statements, true);
  plan = withStatusProbes(plan, statements);
  plan = admitted.reduce(withAdmission, plan);
  plan = plan.after(...invoked.map(({ tenant, id }) => invoke(tenant, id)));
  return branch === "last" ? withStatusProbes(plan, statements, true) : plan;
}
