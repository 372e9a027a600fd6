// Histories in which each kind of step is followed by probes, so that a right answer with the wrong memory is found.
import { groupBy } from "../../../../collections.ts";
import type { Oracle } from "../../../../engine/histories/oracle.ts";
import { isAnswered, kindOf, loadTraces, type TraceStep } from "../../../../engine/traces/trace.ts";
import type { GateMove } from "../steps.ts";
import { admit, isBranch, isPresentation, Plan, qualify } from "./plan.ts";
import { namesIn, type Probing, withProbes, withQuietProbes } from "./probes.ts";
import { callsIn, situations } from "./situations.ts";

const RESTART: GateMove = { action: "Restart" };

function familyOf(move: GateMove): string {
  return isPresentation(move) && (move.forgedBy || move.damaged) ? "probe/bad-signature" : "probe/call";
}

/** Two calls of one class differ in nothing that the model's outcomes name. */
function classOf(plan: Plan, move: GateMove): string {
  if (isPresentation(move) && move.forgedBy) return JSON.stringify(move);
  const kind = plan.kindOf(move);
  if (!isPresentation(move) || !move.damaged) return kind;
  return `${kind} ${plan.stepsOf(qualify(move.statement, move.chain))[0]?.answer} ${plan.isChangedBy(move)}`;
}

/** What a step gives a gate to store. */
function effectOf(plan: Plan, move: GateMove): string {
  const about = isPresentation(move) ? [move.chain.at(-1)?.state, isBranch(move.chain)] : [];
  return [move.action, plan.stepsOf(move)[0]?.answer, "result" in move && move.result, ...about].join();
}

/** A step of a trace, without what the model says about it. */
function moveOf(plan: Plan, { outcome, answers, answer, expired, ...members }: TraceStep): GateMove {
  const move = members as GateMove;
  if (!("chain" in move)) return move;
  const chain = move.chain.map(({ state, at, fork }) => ({ state, at, fork }));
  if (move.action !== "Fork") return { ...move, chain };
  return plan.forking(move.statement, plan.chain(move.statement, chain.length));
}

/** Returns a function that says whether it is given a name for the first time. */
function firstTimes(): (name: string) => boolean {
  const known = new Set<string>();
  return (name) => known.size < known.add(name).size;
}

function probing(moves: readonly GateMove[], branch: Probing["branch"]): Probing {
  const names = namesIn(moves);
  const isFork = (move: GateMove) => isPresentation(move) && isBranch(move.chain);
  return { admitted: names, invoked: names, branch: moves.length > 1 || moves.some(isFork) ? branch : "never" };
}

/** The histories that probe these steps. All but the last must leave the model's state as it is. */
function probed(start: Plan, moves: readonly GateMove[]): [family: string, plan: Plan][] {
  const last = moves.at(-1) as GateMove;
  const before = moves.slice(0, -1).reduce((plan, move) => withQuietProbes(plan.after(move), move), start);
  const family = start.moves.some(({ action }) => action === "Restart") ? "probe/restart" : familyOf(last);
  const isNewBranch = isPresentation(last) && isBranch(last.chain) && !last.forgedBy && start.isChangedBy(last);
  // Once time has passed, only a fresh branch can show that the gate still knows a stale chain.
  const needsBranchFirst = isNewBranch || (moves.length > 1 && start.now === 1);
  const orders = needsBranchFirst ? (["last", "first"] as const) : (["last"] as const);
  return orders.map((branch) => [family, withProbes(before.after(last), probing(moves, branch))]);
}

/** A gate may keep one thing in memory and store another. A probe could repair that, so none precedes the restart. */
function probedAfterRestart(start: Plan, moves: readonly GateMove[]): [family: string, plan: Plan] {
  return ["probe/restart", withProbes(start.after(...moves, RESTART), probing(moves, "last"))];
}

/**
 * Steps that change nothing can share a history, and are probed in every situation. Any other step needs its own, and
 * is probed where its class first occurs. Each effect is also probed beside other statements and tenants.
 */
export function probedSteps(oracle: Oracle): [family: string, plan: Plan][] {
  const all = situations(oracle);
  const histories: [string, Plan][] = [];
  const isNew = firstTimes();
  for (const situation of Object.values(all)) {
    const { plan } = situation;
    const calls = [...groupBy(callsIn(situation), (move) => classOf(plan, move)).values()].map(
      ([move]) => move as GateMove,
    );
    const quiet = calls.filter((move) => !plan.isChangedBy(move));
    for (const move of calls) {
      const isNewClass = isNew(classOf(plan, move));
      if (quiet.includes(move)) continue;
      if (isNewClass) histories.push(...probed(plan, [move]));
      if (situation === all.busy && isNew(`busy ${effectOf(plan, move)}`)) histories.push(...probed(plan, [move]));
      if (situation === all.known && isNew(effectOf(plan, move))) histories.push(probedAfterRestart(plan, [move]));
    }
    const sharing = groupBy(quiet, (move) => (situation.forgedFrom ? familyOf(move) : "all"));
    for (const moves of sharing.values()) histories.push(...probed(plan, moves));
    if ([all.known, all.busy, all.revoked].includes(situation)) histories.push(probedAfterRestart(plan, quiet));
  }

  // As text, the sequence number 10 comes before 9.
  const long = new Plan(oracle).signed("first", ...Array<"Renew">(10).fill("Renew"));
  histories.push(
    ...probed(long.after(admit("b", "first", long.chain("first", 10))), [qualify("first", long.newestOf("first"))]),
  );

  // The shortest trace of the model reaches each kind of step that no situation has.
  for (const trace of loadTraces("qualification").covering) {
    const place = trace.findIndex((step) => isAnswered(step) && isNew(kindOf(step)));
    if (place < 0) continue;
    const plan = trace.slice(0, place).reduce((start, step) => start.after(moveOf(start, step)), new Plan(oracle));
    histories.push(...probed(plan, [moveOf(plan, trace[place] as TraceStep)]));
  }
  return histories;
}
