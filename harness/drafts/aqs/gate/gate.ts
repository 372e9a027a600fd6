import { randomUUID } from "node:crypto";
import type { Session } from "../../../engine/draft.ts";
import type { Move } from "../../../engine/histories/oracle.ts";
import type { RoundPlayer } from "../../../engine/histories/script.ts";
import type { Player, Reply } from "../../../engine/traces/script.ts";
import type { Binding } from "../bindings/binding.ts";
import type { Scenario } from "../scenario.ts";
import { type CallName, GateInstance } from "./instance.ts";
import { Requests } from "./requests.ts";
import type { GateMove, Grant } from "./steps.ts";

const errorIn = (reply: Reply) => ("answer" in reply ? undefined : reply);

type Call = [CallName, object];

/** An error counts as a refusal of these. */
const MALFORMED_GRANTS: readonly Grant[] = ["no-evidence", "qualification-as-evidence"];

const naming = (name: CallName, reply: Reply): Reply =>
  "error" in reply ? { error: `lifecycle.${name}: ${reply.error}` } : reply;

/** Plays the model's moves of one trace or history on a new instance. That is opened for the first step. */
export class Gate implements Player, RoundPlayer {
  readonly #session: Session;
  readonly #instance: GateInstance;
  readonly #requests: Requests;
  readonly #moves: readonly GateMove[];
  /** What each move sends, if it is a call. These are built in order, because a move may change the environment. */
  readonly #calls: (Call | undefined)[] = [];
  #played = 0;

  constructor(session: Session, binding: Binding, moves: readonly Move[], edit?: (scenario: Scenario) => void) {
    // Not derived from the seed, because a server or database may have data from an earlier or concurrent run.
    const name = randomUUID();
    this.#session = session;
    this.#instance = new GateInstance(session, name);
    this.#requests = new Requests(binding, session.context, name, edit);
    this.#moves = moves as readonly GateMove[];
  }

  /** Plays the next step of its trace. */
  async play(_step: Move): Promise<Reply | undefined> {
    const [reply] = await this.playTogether(1);
    return reply;
  }

  async playTogether(count: number): Promise<(Reply | undefined)[]> {
    if (!this.#instance.isOpen) {
      const failure = errorIn(naming("open", await this.#whilePreparing(this.#instance.open())));
      if (failure) return [failure];
    }
    const first = this.#played;
    this.#played += count;
    while (this.#calls.length < this.#played) this.#prepareNext();
    if (count > 1) this.#session.adapter.batchCalls?.();
    const replies = this.#moves
      .slice(first, this.#played)
      .map((move, index) => this.#playMove(move, this.#calls[first + index]));
    return this.#whilePreparing(Promise.all(replies));
  }

  /** After the trace, sends one more step several times at once. */
  playAtOnce(step: GateMove, times: number): Promise<Reply[]> {
    const call = this.#callFor(step);
    return Promise.all(Array.from({ length: times }, () => this.#call(...call)));
  }

  end(): Promise<void> {
    return this.#instance.close();
  }

  async #playMove(move: GateMove, call: Call | undefined): Promise<Reply | undefined> {
    const reply = call && (await this.#call(...call, move.action === "Admit" && MALFORMED_GRANTS.includes(move.grant)));
    if (move.action !== "Restart" && move.action !== "Crash") return reply;
    return errorIn(await this.#call("restart", {})) ?? reply;
  }

  #prepareNext(): void {
    const move = this.#moves[this.#calls.length] as GateMove;
    this.#calls.push("tenant" in move ? this.#callFor(move) : undefined);
    if (move.action === "Issue") this.#requests.issue(move.statement);
    if (move.action === "Tick") this.#requests.ticks++;
    if (move.action === "Drift") this.#requests.drifted = true;
  }

  /** No request depends on a reply, so the next one is built while the adapter works. */
  #whilePreparing<Result>(result: Result): Result {
    const isReady = () => this.#calls.length > this.#played && this.#calls.at(-1) !== undefined;
    while (this.#calls.length < this.#moves.length && !isReady()) this.#prepareNext();
    return result;
  }

  #callFor(step: GateMove): Call {
    const requests = this.#requests;
    switch (step.action) {
      case "Qualify":
        return ["qualify", requests.qualify(step)];
      case "Admit":
        return ["admit", requests.admit(step)];
      case "Invoke":
        return ["invoke", requests.invoke(step, step.result === "succeeded" ? "succeeds" : "uncertain")];
      case "InvokeChanged":
        return ["invoke", requests.invoke(step, "succeeds", true)];
      case "Crash":
        return ["invoke", { ...requests.invoke(step, "succeeds"), crash: step.point }];
      case "Recall":
        return ["recall", requests.named(step)];
      case "Reconcile":
        return ["reconcile", { ...requests.named(step), finding: step.finding }];
      default:
        throw new Error(`${step.action} is not a call to the gate`);
    }
  }

  async #call(name: CallName, members: object, mayThrow?: boolean): Promise<Reply> {
    return naming(name, await this.#instance.call(name, members, mayThrow));
  }
}
