import { setTimeout as sleep } from "node:timers/promises";
import type { Adapter, CallResult } from "./adapter.ts";
import { asciiJson } from "./ascii-json.ts";
import type { Answer, Breakage, Channel, Transport } from "./channel.ts";
import { Instance, isBreakage } from "./instance.ts";
import { BREAKS_BEFORE_PROBE, MAX_BREAKS, MAX_TIMEOUTS, START_UP_MS } from "./limits.ts";

const COMEBACK_POLL_MS = 100;

type Death = { fault: "dead"; message: string };

const CLOSED: Death = { fault: "dead", message: "the adapter was closed" };

/** Such a call may have taken effect without an answer, so it is never sent again. */
const isStateful = (operation: string) => operation.startsWith("lifecycle.");

/** How one operation has fared. */
interface Health {
  operation: string;
  breaksInARow: number;
  /** In all, with those that came between two calls. */
  breaks: number;
  timeouts: number;
  lastAnswered?: string;
  /** One breakage counts once, however many calls it ends. */
  lastBroken?: Instance;
  death?: Death;
}

/** Keeps an adapter running, lays each breakage on the call that caused it, and decides when to give up. */
export class Supervisor implements Adapter {
  readonly kill: Adapter["kill"];
  readonly doubt: Adapter["doubt"];
  readonly #transport: Transport;
  readonly #timeout: number;
  readonly #health = new Map<string, Health>();
  readonly #counted = new WeakSet<Instance>();
  #instance: Instance;
  #channel: Channel | undefined;
  #pastBreakages = 0;
  #death: Death | undefined;
  /** The end of the queue of work that needs the adapter to itself. */
  #recovery: Promise<unknown> | undefined;

  constructor(transport: Transport, timeout: number, { killable = false } = {}) {
    this.#transport = { ...transport, open: (listener) => (this.#channel = transport.open(listener)) };
    this.#timeout = timeout;
    this.doubt = transport.doubt;
    this.#instance = new Instance(this.#transport);
    this.kill = killable ? () => this.#exclusively(() => this.#killAndStart()) : undefined;
  }

  /** Waits for a new instance to come up, so that no call pays for that. Gives the reason if it does not. */
  async awaitStart(): Promise<Breakage | undefined> {
    const result = await this.#instance.send("describe", "{}", Math.max(this.#timeout, START_UP_MS));
    return isBreakage(result) ? result : undefined;
  }

  async call(operation: string, request: object, before: readonly object[] = []): Promise<CallResult> {
    let requests: string[];
    try {
      requests = [...before, request].map(asciiJson);
    } catch (error) {
      return { fault: "thrown", message: `the request cannot be written as JSON: ${(error as Error).message}` };
    }
    const health = this.#healthOf(operation);

    while (this.#recovery) await this.#recovery;
    const death = this.#death ?? health.death;
    if (death) return death;

    const instance = this.#instance;
    if (!instance.breakage) {
      const result = await this.#attempt(health, requests);
      if (!isBreakage(result)) return result;
      if (instance.suspects === 1 || isStateful(operation))
        return this.#exclusively(() => this.#blame(health, result, instance));
    }
    return this.#exclusively(() => this.#callAlone(health, requests));
  }

  breakages(): number {
    return this.#pastBreakages + (this.#instance.breakage ? 1 : 0);
  }

  async close(): Promise<void> {
    this.#death = CLOSED;
    await this.#instance.stop();
    await this.#recovery;
  }

  #healthOf(operation: string): Health {
    const health = this.#health.get(operation) ?? { operation, breaksInARow: 0, breaks: 0, timeouts: 0 };
    this.#health.set(operation, health);
    return health;
  }

  #exclusively<T>(work: () => Promise<T>): Promise<T> {
    const turn: Promise<T> = Promise.resolve(this.#recovery)
      .then(work)
      .finally(() => {
        if (this.#recovery === turn) this.#recovery = undefined;
      });
    this.#recovery = turn;
    return turn;
  }

  /** Sends the requests in order to the present instance, up to the first fault. */
  async #attempt(health: Health, requests: readonly string[]): Promise<Answer | Breakage> {
    const instance = this.#instance;
    let answer: Answer = { reply: undefined };
    for (const request of requests) {
      const result = await instance.send(health.operation, request, this.#timeout);
      if (isBreakage(result)) return result;
      health.lastAnswered = request;
      answer = result;
      if ("fault" in answer) break;
    }
    health.breaksInARow = 0;
    return answer;
  }

  async #callAlone(health: Health, requests: readonly string[]): Promise<CallResult> {
    this.#countBreakage(health, this.#instance);
    const death = health.death ?? (await this.#restartIfBroken());
    if (death) return death;
    const result = await this.#attempt(health, requests);
    return isBreakage(result) ? this.#blame(health, result, this.#instance) : result;
  }

  async #blame(health: Health, breakage: Breakage, broken: Instance): Promise<CallResult> {
    if (this.#death) return this.#death;
    if (health.lastBroken !== broken) health.breaksInARow++;
    health.lastBroken = broken;
    this.#countBreakage(health, broken);
    if (health.death || health.breaksInARow < BREAKS_BEFORE_PROBE) return breakage;
    const run = `the adapter broke on ${BREAKS_BEFORE_PROBE} ${health.operation} calls in a row`;
    if (isStateful(health.operation)) {
      health.death = { fault: "dead", message: `${run} (${breakage.message})` };
    } else if (!(await this.#stillAnswers(health))) {
      const evidence = health.lastAnswered ? "no longer answers one that it had answered" : "never answered one";
      health.death = { fault: "dead", message: `${run} and ${evidence} (${breakage.message})` };
    }
    return breakage;
  }

  #countBreakage(health: Health, instance: Instance): void {
    const { breakage } = instance;
    if (!breakage || this.#counted.has(instance)) return;
    this.#counted.add(instance);
    health.breaks++;
    if (breakage.fault === "timeout") health.timeouts++;
    if (health.timeouts < MAX_TIMEOUTS && health.breaks < MAX_BREAKS) return;
    const toll = health.timeouts < MAX_TIMEOUTS ? `broke ${MAX_BREAKS} times` : `timed out ${MAX_TIMEOUTS} times`;
    const message = `${health.operation} was given up after the adapter ${toll} (${breakage.message})`;
    health.death ??= { fault: "dead", message };
  }

  /** Tells a run of hostile inputs from an operation that no longer works. */
  async #stillAnswers(health: Health): Promise<boolean> {
    if (health.lastAnswered === undefined || (await this.#restartIfBroken())) return false;
    return !isBreakage(await this.#attempt(health, [health.lastAnswered]));
  }

  async #killAndStart(): Promise<string | undefined> {
    const earlier = this.#death ?? (await this.#restartIfBroken());
    if (earlier) return earlier.message;
    await this.#channel?.stop(0);
    await this.#instance.stop();
    if (this.#death) return CLOSED.message;
    this.#instance = new Instance(this.#transport);
    const failure = await this.awaitStart();
    return failure && `the adapter did not come back after it was killed (${failure.message})`;
  }

  async #restartIfBroken(): Promise<Death | undefined> {
    const cause = this.#instance.breakage;
    if (!cause) return undefined;
    const deadline = performance.now() + this.#transport.comebackMs;
    while (true) {
      await this.#instance.stop();
      if (this.#death) return this.#death;
      this.#pastBreakages++;
      this.#instance = new Instance(this.#transport);
      const failure = await this.awaitStart();
      if (!failure) return undefined;
      if (failure.fault === "crash" && performance.now() < deadline) {
        await sleep(COMEBACK_POLL_MS);
      } else {
        const message = `the adapter broke (${cause.message}) and did not come back (${failure.message})`;
        this.#death ??= { fault: "dead", message };
      }
    }
  }
}
