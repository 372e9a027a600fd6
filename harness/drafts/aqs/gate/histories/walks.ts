// Long random histories, with every action of the model enabled.
import { Seeded } from "../../../../engine/case.ts";
import type { Oracle } from "../../../../engine/histories/oracle.ts";
import { type Chain, DAMAGED_PARTS, FORGERS, type GateMove, type Grant, type StatementName } from "../steps.ts";
import { type Admit, admit, invoke, Plan, type Qualify, qualify, recall } from "./plan.ts";
import { namesIn, withProbes } from "./probes.ts";
import { foreign, forgeriesOf } from "./situations.ts";

const CALLS = 70;
const IDS = [..."abcdefghijkl"];
const STATEMENTS: StatementName[] = ["first", "southern", "sibling", "successor"];
const WRONG_GRANTS: Grant[] = ["none", "other-id", "other-action", "other-resource", "other-tenant"];

/** Where the model allows two answers, the states after both must be followed. */
const MOST_STATES = 2;

/** The number of entries that one chain gets in some walks. Sequence numbers then have two digits. */
const LONG_CHAIN = 12;

type Weighted<T> = readonly [weight: number, make: () => T];

class Walk {
  plan: Plan;
  readonly #seeded: Seeded;
  /** Each walk leaves something out, because time and restarts end a history early on some targets. */
  readonly #has: { time: boolean; restarts: boolean; longChain: boolean };
  #draws = 0;
  #calls = 0;

  constructor(oracle: Oracle, seed: string, index: number) {
    this.plan = new Plan(oracle).signed("first", "Renew").signed("southern");
    this.#seeded = new Seeded(`${seed} walk ${index}`);
    this.#has = { time: index % 2 === 1, restarts: index % 3 !== 0, longChain: index % 4 === 0 };
    while (this.#calls < CALLS) this.#try(this.#move());
  }

  #below(limit: number): number {
    return this.#seeded.below(String(this.#draws++), limit);
  }

  #one<T>(items: readonly T[]): T {
    return items[this.#below(items.length)] as T;
  }

  #weighted<T>(...choices: Weighted<T>[]): T {
    return this.#one(choices.flatMap(([weight, make]) => Array<() => T>(weight).fill(make)))();
  }

  /** A refusal for several reasons shows little, so most of those are drawn again. */
  #try(move: GateMove): void {
    const steps = this.plan.stepsOf(move);
    if (steps.length === 0 || (steps.some(({ outcome }) => outcome === "several-reasons") && this.#below(8) > 0))
      return;
    const next = this.plan.after(move);
    if (next.states.size > MOST_STATES) return;
    this.plan = next;
    if ("tenant" in move) this.#calls++;
  }

  #move(): GateMove {
    const { plan } = this;
    const statement = this.#one(plan.statements);
    const chains = plan.chainsOf(statement);
    const isGrowing = this.#has.longChain && plan.newestOf("first").length < LONG_CHAIN;
    // What ends a statement's life comes late, so that the calls before it are not all refused.
    const late = (weight: number) => (this.#calls > CALLS / 3 && !isGrowing ? weight : 0);
    const newest = chains.at(-1) as Chain;
    const isStale = newest.at(-1)?.at !== plan.now;
    const isTickDue = this.#has.time && this.#calls > ((plan.now + 1) * CALLS) / 4;
    return this.#weighted<GateMove>(
      [6, () => ({ action: "Issue", statement: this.#one(STATEMENTS) })],
      [isStale ? 60 : 10, () => plan.signing("Renew", statement, this.#one([newest, plan.newestOf(statement)]))],
      [isGrowing ? 30 : 0, () => plan.signing("Renew", "first")],
      [3, () => plan.signing("Suspend", statement)],
      [late(2), () => plan.signing("Revoke", statement)],
      [late(3), () => plan.signing("Supersede", "first")],
      [late(3), () => plan.forking(statement, this.#one(chains))],
      [isTickDue ? 15 : 0, () => ({ action: "Tick" })],
      [this.#calls > CALLS - 8 ? 4 : 0, () => ({ action: "Drift" })],
      [this.#has.restarts ? 4 : 0, () => ({ action: "Restart" })],
      [35, () => this.#presentation(qualify(statement, this.#chain(chains)))],
      [35, () => this.#presentation(this.#admission(statement, this.#chain(chains)))],
      [20, () => this.#aboutAction()],
    );
  }

  #chain(chains: readonly Chain[]): Chain {
    return this.#one(chains.slice(this.#one([-1, -1, -3, 0])));
  }

  #admission(statement: StatementName, chain: Chain): Admit {
    const plain = admit(this.#one(IDS), statement, chain);
    return this.#weighted<Admit>(
      [6, () => plain],
      [2, () => ({ ...plain, otherAction: true })],
      [1, () => ({ ...plain, grant: this.#one(WRONG_GRANTS) })],
    );
  }

  #presentation(plain: Qualify | Admit): GateMove {
    const { statement, chain } = plain;
    const forged = () => this.#one(forgeriesOf(this.plan, statement, chain));
    // A gate may treat a successor as presented even if its chain is forged, which the model does not follow.
    const isForgeable = statement !== "successor" && chain.at(-1)?.state === "QUALIFIED";
    return this.#weighted<GateMove>(
      [20, () => plain],
      [1, () => foreign(plain)],
      [1, () => ({ ...plain, damaged: this.#one(DAMAGED_PARTS) })],
      [isForgeable ? 2 : 0, () => ({ ...plain, chain: forged(), forgedBy: this.#one(FORGERS) })],
    );
  }

  #aboutAction(): GateMove {
    const admissions = this.plan.moves.filter(({ action }) => action === "Admit");
    const { tenant, id } = this.#one([...namesIn(admissions), { tenant: "south", id: this.#one(IDS) } as const]);
    return this.#one([invoke(tenant, id), invoke(tenant, id, "uncertain"), recall(tenant, id)]);
  }
}

export function walks(oracle: Oracle, seed: string, count: number): Plan[] {
  return Array.from({ length: count }, (_, index) => {
    const { plan } = new Walk(oracle, seed, index);
    const oldest = namesIn(plan.moves.filter(({ action }) => action === "Admit")).slice(0, 3);
    return withProbes(plan, { admitted: oldest, invoked: oldest, branch: "last" });
  });
}
