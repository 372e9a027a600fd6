import { INITIAL_STATES, type Oracle, type States } from "../../../../engine/histories/oracle.ts";
import { kindOf, type TraceStep } from "../../../../engine/traces/trace.ts";
import { type Chain, type GateMove, ownerOf, type Result, type StatementName, type Tenant } from "../steps.ts";

export type Qualify = Extract<GateMove, { action: "Qualify" }>;
export type Admit = Extract<GateMove, { action: "Admit" }>;

const SIGNS = { Renew: "QUALIFIED", Suspend: "SUSPENDED", Revoke: "REVOKED", Supersede: "SUPERSEDED" } as const;
export type Signing = keyof typeof SIGNS;

export function qualify(statement: StatementName, chain: Chain): Qualify {
  return { action: "Qualify", tenant: ownerOf(statement), statement, chain };
}

export function admit(id: string, statement: StatementName, chain: Chain): Admit {
  return { ...qualify(statement, chain), action: "Admit", id, grant: "exact" };
}

export function invoke(tenant: Tenant, id: string, result: Result = "succeeded"): GateMove {
  return { action: "Invoke", tenant, id, result };
}

export const recall = (tenant: Tenant, id: string): GateMove => ({ action: "Recall", tenant, id });

export const isPresentation = (move: GateMove) => move.action === "Qualify" || move.action === "Admit";

export const isBranch = (chain: Chain) => chain.some(({ fork }) => fork);

/** A history that is being made, with the states in which a correct gate may then be. It never changes. */
export class Plan {
  readonly history: readonly (readonly GateMove[])[];
  readonly states: States;
  readonly #oracle: Oracle;

  constructor(oracle: Oracle, history: Plan["history"] = [], states = INITIAL_STATES) {
    this.#oracle = oracle;
    this.history = history;
    this.states = states;
  }

  get moves(): GateMove[] {
    return this.history.flat();
  }

  get now(): number {
    return this.moves.filter(({ action }) => action === "Tick").length;
  }

  get statements(): StatementName[] {
    return this.moves.flatMap((move) => (move.action === "Issue" ? [move.statement] : []));
  }

  /** The chains that were signed, in that order. */
  chainsOf(statement: StatementName): Chain[] {
    let at = 0;
    return this.moves.flatMap((move): Chain[] => {
      if (move.action === "Tick") at++;
      if (!("statement" in move) || move.statement !== statement || isPresentation(move)) return [];
      return [move.action === "Issue" ? [{ state: "QUALIFIED", at, fork: false }] : move.chain];
    });
  }

  /** The chain that was signed last, not counting the second branch of a fork. */
  newestOf(statement: StatementName): Chain {
    return this.chainsOf(statement).findLast((chain) => !isBranch(chain)) ?? [];
  }

  /** What the model may do with this move next. There is nothing if the move is not enabled. */
  stepsOf(move: GateMove): TraceStep[] {
    return this.#oracle.advance(this.states, [move]).options.map(({ step }) => step);
  }

  kindOf(move: GateMove): string {
    return [...new Set(this.stepsOf(move).map(kindOf))].sort().join(" ");
  }

  isChangedBy(move: GateMove): boolean {
    return [...this.after(move).states.keys()].some((state) => !this.states.has(state));
  }

  /** Adds moves that are sent at the same time. */
  together(...round: GateMove[]): Plan {
    const { states, options } = this.#oracle.advance(this.states, round);
    if (states.size === 0) throw new Error(`The model cannot take the step ${JSON.stringify(round)}.`);
    // A binding that has no expiry cannot play such a move.
    const isExpired = (place: number) => options.some(({ index, step }) => index === place && step.expired);
    const marked = round.map((move, place) => (isExpired(place) ? { ...move, expired: true } : move));
    return new Plan(this.#oracle, [...this.history, marked], states);
  }

  /** Adds moves that are sent one after another. */
  after(...moves: GateMove[]): Plan {
    return moves.reduce((plan: Plan, move) => plan.together(move), this);
  }

  signing(action: Signing, statement: StatementName, from = this.newestOf(statement)): GateMove {
    return { action, statement, chain: [...from, { state: SIGNS[action], at: this.now, fork: false }] };
  }

  /** The authority signs another last entry for a chain. */
  forking(statement: StatementName, beside: Chain): GateMove & { chain: Chain } {
    const chain = beside.with(-1, { state: "QUALIFIED", at: this.now, fork: true });
    return { action: "Fork", statement, chain, beside };
  }

  /** Issues the statement if that has not happened, and adds these entries to its chain. */
  signed(statement: StatementName, ...entries: Signing[]): Plan {
    const issued = this.statements.includes(statement) ? this : this.after({ action: "Issue", statement });
    return entries.reduce((plan: Plan, action) => plan.after(plan.signing(action, statement)), issued);
  }

  /** The signed chain of this length on the first branch. */
  chain(statement: StatementName, length: number): Chain {
    return this.newestOf(statement).slice(0, length);
  }

  forked(statement: StatementName, length: number): Plan {
    return this.after(this.forking(statement, this.chain(statement, length)));
  }
}
