// The kinds of state from which steps are probed and calls are raced, and the calls that can be made in one.
import type { Oracle } from "../../../../engine/histories/oracle.ts";
import { type Chain, FORGERS, type GateMove, type StatementName } from "../steps.ts";
import { type Admit, admit, invoke, isBranch, Plan, type Qualify, qualify, recall } from "./plan.ts";
import { namesIn } from "./probes.ts";

export interface Situation {
  plan: Plan;
  /** The statement that the calls present. */
  subject: StatementName;
  /** The length of the true chain that forgeries are made from, if any are. */
  forgedFrom?: number;
}

const shown = (plan: Plan, statement: StatementName, length: number) =>
  plan.after(qualify(statement, plan.chain(statement, length)));

/** Each has chains that are older than the one that the gate knows, newer ones and a fork. The id `a` is unused. */
export function situations(oracle: Oracle) {
  const renewed = new Plan(oracle).signed("first", "Renew");
  const second = renewed.newestOf("first");
  const admitted = renewed.after(admit("b", "first", second));
  const used = admitted.after(
    ...[admit("c", "first", second), invoke("north", "c")],
    ...[admit("d", "first", second), invoke("north", "d", "uncertain")],
  );
  const withFuture = (plan: Plan) => plan.signed("first", "Renew", "Revoke").forked("first", 2);
  const neighbors = withFuture(used).signed("sibling", "Renew").signed("southern", "Renew");
  const superseded = shown(used.signed("first", "Supersede"), "first", 3).signed("successor", "Renew");
  const forked = withFuture(admitted);
  const tick: GateMove = { action: "Tick" };
  const branch = forked.chainsOf("first").filter(isBranch);
  const situation = (plan: Plan, more?: Partial<Situation>): Situation => ({ plan, subject: "first", ...more });
  return {
    known: situation(forked, { forgedFrom: 2 }),
    empty: situation(withFuture(renewed), { forgedFrom: 1 }),
    busy: situation(neighbors.after(qualify("sibling", second), admit("b", "southern", second))),
    suspended: situation(shown(admitted.signed("first", "Suspend", "Renew"), "first", 3), { forgedFrom: 3 }),
    revoked: situation(shown(admitted.signed("first", "Revoke").forked("first", 3), "first", 3)),
    superseded: situation(superseded),
    succeeded: situation(shown(superseded, "successor", 2), { subject: "successor" }),
    forked: situation(forked.after(...branch.map((chain) => qualify("first", chain)))),
    inDoubt: situation(forked.after({ ...admit("a", "first", forked.chain("first", 3)), grant: "none" })),
    later: situation(used.after(tick).signed("first", "Renew", "Renew").forked("first", 2)),
    expired: situation(used.after(tick, tick).signed("first", "Renew")),
    drifted: situation(admitted.signed("first", "Renew").after({ action: "Drift" })),
    restarted: situation(withFuture(used).after({ action: "Restart" })),
  };
}

/** The last entry of each is forged: a revocation, a renewal, a fork, and a copy of the true entry. */
export function forgeriesOf(plan: Plan, statement: StatementName, chain: Chain): Chain[] {
  const entry = { at: plan.now, fork: false };
  return [
    [...chain, { state: "REVOKED", ...entry }],
    [...chain, { state: "QUALIFIED", ...entry }],
    plan.forking(statement, chain).chain,
    chain,
  ];
}

export const foreign = <Move extends Qualify | Admit>(move: Move): Move => ({
  ...move,
  tenant: move.tenant === "north" ? "south" : "north",
});

/** Every call about the subject or a known id that has at most one thing wrong besides its chain. */
export function callsIn({ plan, subject, forgedFrom }: Situation): GateMove[] {
  const names = namesIn([...plan.moves, qualify(subject, [])]).filter(({ tenant }) => tenant === "north");
  const presentations = plan.chainsOf(subject).flatMap((chain): GateMove[] => {
    const [qualifying, admitting] = [qualify(subject, chain), admit("a", subject, chain)];
    return [
      ...[qualifying, foreign(qualifying), { ...qualifying, damaged: "statement" as const }],
      ...names.map(({ id }) => admit(id, subject, chain)),
      ...[foreign(admitting), { ...admitting, damaged: "measurement" as const }],
      { ...admitting, grant: "none" },
    ];
  });
  const forgeries = (forgedFrom ? forgeriesOf(plan, subject, plan.chain(subject, forgedFrom)) : [])
    .flatMap((chain) => [qualify(subject, chain), admit("a", subject, chain)])
    .map((move, index) => ({ ...move, forgedBy: FORGERS[(index + (forgedFrom ?? 0)) % FORGERS.length] }));
  const actions = names.flatMap(({ tenant, id }) => [
    ...[invoke(tenant, id), invoke(tenant, id, "uncertain"), invoke("south", id)],
    ...[recall(tenant, id), recall("south", id)],
  ]);
  return [...presentations, ...forgeries, ...actions];
}
