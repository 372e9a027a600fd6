// Histories in which two different calls are sent together, and probes follow.
import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../../../collections.ts";
import type { Move, Oracle } from "../../../../engine/histories/oracle.ts";
import type { GateMove } from "../steps.ts";
import { admit, invoke, isBranch, isPresentation, Plan, qualify, recall } from "./plan.ts";
import { namesIn, withProbes } from "./probes.ts";

type Pair = [GateMove, GateMove];

function callsAfter(plan: Plan): GateMove[] {
  const renewed = plan.chain("first", 2);
  return [
    ...plan.chainsOf("first").flatMap((chain) => [qualify("first", chain), admit("a", "first", chain)]),
    ...(["sibling", "southern"] as const).flatMap((other) => [qualify(other, renewed), admit("a", other, renewed)]),
    admit("b", "first", renewed),
    admit("e", "first", plan.chain("first", 3)),
    { ...admit("a", "first", renewed), otherAction: true },
    { ...admit("e", "first", renewed), grant: "none" },
    ...["a", "b"].flatMap((id) => [invoke("north", id), recall("north", id)]),
    invoke("north", "b", "uncertain"),
  ];
}

const isSuccess = (plan: Plan, move: GateMove) =>
  plan.isChangedBy(move) && plan.stepsOf(move).every(({ answer }) => answer !== "refused");

/** Whether the answers that a call may get depend on whether its rival comes first. */
function isAffected(plan: Plan, move: GateMove, rival: GateMove): boolean {
  const [alone, second] = [plan, plan.after(rival)].map((before) => before.stepsOf(move)[0]?.answers?.join());
  return alone !== second;
}

/** Pairs of one class have the same things in common, and their calls affect each other in the same way. */
function classOf(plan: Plan, pair: Pair): string {
  const [one, other]: [Move, Move] = pair;
  const shares = (member: string) => member in one && one[member] === other[member] && one.tenant === other.tenant;
  const isOtherAction =
    shares("id") && one.otherAction !== other.otherAction && isDeepStrictEqual(one.chain, other.chain);
  const part = (move: GateMove, rival: GateMove) =>
    [move.action, isAffected(plan, move, rival) && plan.after(rival).stepsOf(move)[0]?.outcome].join();
  const parts = [part(pair[0], pair[1]), part(pair[1], pair[0])].sort();
  return [one.tenant === other.tenant, shares("statement"), shares("id"), isOtherAction, ...parts].join(" ");
}

function familyOf(pair: Pair): string {
  const actions = pair.map(({ action }) => action);
  if (actions.includes("Recall")) return "overlap/with-recall";
  if (actions.includes("Invoke")) return "overlap/with-invoke";
  return `overlap/${actions.sort().join("-").toLowerCase()}`;
}

/** Each class is raced by the pair in which most calls succeed, because those have most to lose. */
function racesAfter(plan: Plan, calls: GateMove[], leastSuccesses: number): [family: string, plan: Plan][] {
  const successesIn = (pair: Pair) => pair.filter((move) => isSuccess(plan, move)).length;
  const pairs = calls
    .flatMap((one, index) => calls.slice(index + 1).map((other): Pair => [one, other]))
    .filter((pair) => successesIn(pair) >= leastSuccesses)
    .sort((one, other) => successesIn(other) - successesIn(one));
  return [...groupBy(pairs, (pair) => classOf(plan, pair)).values()].flatMap(([first]) => {
    const pair = first as Pair;
    const named = (...actions: string[]) => namesIn(pair.filter(({ action }) => actions.includes(action)));
    const branch = pair.some((move) => isPresentation(move) && isBranch(move.chain)) ? "last" : "never";
    // To save calls, a pair is also sent in reverse only if its order changes an answer.
    const isOrdered = isAffected(plan, ...pair) || isAffected(plan, pair[1], pair[0]);
    return (isOrdered ? [pair, pair.toReversed()] : [pair]).map((round): [string, Plan] => [
      familyOf(pair),
      withProbes(plan.together(...round), { admitted: named("Admit"), invoked: named("Invoke"), branch }),
    ]);
  });
}

export function overlaps(oracle: Oracle): [family: string, plan: Plan][] {
  const signed = new Plan(oracle).signed("first", "Renew", "Renew", "Revoke").forked("first", 2);
  const empty = signed.signed("sibling", "Renew").signed("southern", "Renew");
  const oldest = empty.chain("first", 1);
  const known = empty.after(admit("b", "first", oldest));
  const several = known.after(admit("c", "first", oldest), admit("b", "southern", oldest));
  const invocations = [invoke("north", "b"), invoke("north", "c", "uncertain"), invoke("south", "b", "uncertain")];
  return [
    ...racesAfter(known, callsAfter(known), 1),
    // A gate may lock a record that exists, and still race to create one.
    ...racesAfter(empty, callsAfter(empty), 2),
    ...racesAfter(several, invocations, 2),
  ];
}
