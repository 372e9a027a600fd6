import { randomUUID } from "node:crypto";
import type { Session } from "../../../engine/draft.ts";
import type { Move } from "../../../engine/histories/oracle.ts";
import type { RoundPlayer } from "../../../engine/histories/script.ts";
import { readCall } from "../../../engine/send.ts";
import type { Player, Reply } from "../../../engine/traces/script.ts";
import type { Binding } from "../bindings/binding.ts";
import type { LifecycleReply } from "../messages.ts";
import type { Scenario } from "../scenario.ts";
import { Requests } from "./requests.ts";
import type { GateMove } from "./steps.ts";

export const CALLED_AGAIN = "called more than once";

/** Maps each reply to the model's answer. The draft leaves the label of a refused status to the relying party. */
export const ANSWERS = {
  open: () => "done",
  qualify: ({ result }: LifecycleReply<"qualify">) => (result === "QUALIFIED" ? "qualified" : "refused"),
  admit: ({ admitted }: LifecycleReply<"admit">) => (admitted ? "admitted" : "refused"),
  invoke: ({ calls }: LifecycleReply<"invoke">) => ["not called", "called once"][calls] ?? CALLED_AGAIN,
  recall: ({ state }: LifecycleReply<"recall">) => state,
  restart: () => "done",
};

/** Whether a restart really kills the process. */
export const isKilled = ({ adapter, context }: Session) =>
  adapter.kill !== undefined && context.features.includes("durable");

const errorIn = (reply: Reply) => ("answer" in reply ? undefined : reply);

type Call = [keyof typeof ANSWERS, object];

/** One instance of the implementation's gate, for one trace or history. It is opened for the first step. */
export class Gate implements Player, RoundPlayer {
  // Not derived from the seed, because a server or database may have data from an earlier or concurrent run.
  readonly #instance = randomUUID();
  readonly #session: Session;
  readonly #requests: Requests;
  readonly #moves: readonly GateMove[];
  /** What each move sends, if it is a call. These are built in order, because a move may change the environment. */
  readonly #calls: (Call | undefined)[] = [];
  #played = 0;
  #opened = false;
  #faultsAtOpen: number | undefined;

  constructor(session: Session, binding: Binding, moves: readonly Move[], edit?: (scenario: Scenario) => void) {
    this.#session = session;
    this.#requests = new Requests(binding, session.context, this.#instance, edit);
    this.#moves = moves as readonly GateMove[];
  }

  /** Plays the next step of its trace. */
  async play(_step: Move): Promise<Reply | undefined> {
    const [reply] = await this.playTogether(1);
    return reply;
  }

  async playTogether(count: number): Promise<(Reply | undefined)[]> {
    if (!this.#opened) {
      const failure = errorIn(await this.#whilePreparing(this.#call("open", {})));
      if (failure) return [failure];
      this.#opened = true;
      this.#faultsAtOpen = this.#session.adapter.fatalFaultCount?.();
    }
    const first = this.#played;
    this.#played += count;
    while (this.#calls.length < this.#played) this.#prepareNext();
    if (count > 1) this.#session.adapter.batchCalls?.();
    const replies = this.#calls.slice(first, this.#played).map((call, index) => {
      if (call) return this.#call(...call);
      return this.#moves[first + index]?.action === "Restart" ? this.#restart() : undefined;
    });
    return this.#whilePreparing(Promise.all(replies));
  }

  /** After the trace, sends one more step several times at once. */
  playAtOnce(step: GateMove, times: number): Promise<Reply[]> {
    const call = this.#callFor(step);
    return Promise.all(Array.from({ length: times }, () => this.#call(...call)));
  }

  async end(): Promise<void> {
    if (this.#opened) await this.#session.adapter.call("lifecycle.close", { instance: this.#instance });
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
    if (step.action === "Qualify") return ["qualify", requests.qualify(step)];
    if (step.action === "Admit") return ["admit", requests.admit(step)];
    if (step.action !== "Invoke" && step.action !== "Recall")
      throw new Error(`${step.action} is not a call to the gate`);
    const named = { tenant: requests.tenant(step.tenant), id: requests.id(step.id) };
    if (step.action === "Recall") return ["recall", named];
    return ["invoke", { ...named, provider: step.result === "succeeded" ? "succeeds" : "uncertain" }];
  }

  async #restart(): Promise<Reply | undefined> {
    if (!isKilled(this.#session)) return errorIn(await this.#call("restart", {}));
    const error = await this.#session.adapter.kill?.();
    return error === undefined ? undefined : { error };
  }

  async #call(call: keyof typeof ANSWERS, members: object): Promise<Reply> {
    const { adapter } = this.#session;
    const operation = `lifecycle.${call}` as const;
    const request = { instance: this.#instance, ...members };
    const result = await adapter.call(operation, request);
    const isAlive = !("fault" in result) || result.fault === "thrown";
    if (isAlive && this.#opened && adapter.fatalFaultCount?.() !== this.#faultsAtOpen)
      return { error: "the adapter crashed or hung during this trace, and its gate may have lost its state" };
    const read = (reply: never) => ({ answer: ANSWERS[call](reply), reason: reasonIn(reply), request });
    const reading = readCall(result, `${operation}.reply`, read);
    return "error" in reading ? { error: `${operation}: ${reading.error}` } : reading;
  }
}

export function reasonIn(reply: unknown): string | undefined {
  const { reason } = reply as { reason?: unknown };
  return typeof reason === "string" ? reason : undefined;
}
