// Says which action of tla/Qualification.tla each move is.
import { tla } from "../../../../engine/histories/checker.ts";
import type { Reading, Round } from "../../../../engine/histories/oracle.ts";
import type { Chain, GateMove } from "../steps.ts";

const applied = (action: string, ...values: unknown[]) => `${action}(${values.map(tla).join(", ")})`;

/** `Next` takes an action only for a chain that was signed, and the action itself does not check that. */
const ifSigned = (statement: string, chain: Chain, formula: string) =>
  `${tla(chain)} \\in signed[${tla(statement)}] /\\ (${formula})`;

function formulaOf(move: GateMove, round: readonly GateMove[]): string {
  const orIfOverlapping = (alone: string, other: string) => (round.length > 1 ? `${alone} \\/ ${other}` : alone);
  switch (move.action) {
    case "Issue":
      return applied("Issue", move.statement);
    case "Tick":
    case "Drift":
    case "Restart":
      return move.action;
    case "Qualify":
    case "Admit": {
      const { action, tenant, statement, chain } = move;
      if (move.forgedBy) return applied("Forge", action, statement, chain);
      if (move.damaged) return ifSigned(statement, chain, applied("Damage", action, statement, chain));
      const alone = applied(action, tenant, statement, chain, ...(action === "Admit" ? [move.id, move.grant] : []));
      return ifSigned(statement, chain, orIfOverlapping(alone, applied("GiveWay", action, statement, chain)));
    }
    case "Invoke":
      return orIfOverlapping(applied("Invoke", move.tenant, move.id, move.result), "InvokeGivesWay");
    case "InvokeChanged":
      return applied("InvokeChanged", move.tenant, move.id);
    case "Crash":
      return applied("Crash", move.tenant, move.id, move.point);
    case "Reconcile":
      return applied("Reconcile", move.tenant, move.id, move.finding);
    case "Recall": {
      const { tenant, id } = move;
      const isInvoked = round.some((other) => other.action === "Invoke" && other.tenant === tenant && other.id === id);
      const alone = applied("Recall", tenant, id);
      return isInvoked ? `${alone} \\/ ${applied("RecallInFlight", tenant, id)}` : alone;
    }
    default: {
      const { action, statement, chain } = move;
      const from = move.action === "Fork" ? move.beside : chain.slice(0, -1);
      return ifSigned(statement, from ?? [], `now = ${chain.at(-1)?.at} /\\ ${applied(action, statement, from)}`);
    }
  }
}

export const READING: Reading = {
  formulaOf: (move, round: Round) => formulaOf(move as GateMove, round as readonly GateMove[]),
  isDiscouraged: ({ outcome }) => outcome === "withdrawal-dropped",
};
