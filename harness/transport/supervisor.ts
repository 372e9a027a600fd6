import { setTimeout as sleep } from "node:timers/promises";
import { asciiJson } from "../json.ts";
import type { Adapter, CallResult } from "./adapter.ts";
import {
  type Answer,
  type Channel,
  type FatalFault,
  Instance,
  isFatalFault,
  isStateful,
  type Transport,
} from "./channel.ts";
import { FATAL_FAULTS_BEFORE_PROBE, MAX_FATAL_FAULTS, MAX_TIMEOUTS, START_UP_MS } from "./limits.ts";

const RECONNECT_POLL_MS = 100;

type DeadResult = { fault: "dead"; message: string };

const CLOSED: DeadResult = { fault: "dead", message: "the adapter was closed" };

/** The history of one operation's faults. */
interface Health {
  operation: string;
  consecutiveFatalFaults: number;
  /** The total, including faults that happened between calls. */
  fatalFaults: number;
  timeouts: number;
  lastAnswered?: string;
  /** A fatal fault counts once, however many calls it ends. */
  lastFailed?: Instance;
  dead?: DeadResult;
}

/** Keeps an adapter running, attributes each fatal fault to the call that caused it, and decides when to give up. */
export class Supervisor implements Adapter {
  readonly kill: Adapter["kill"];
  readonly checkResponseOrder: Adapter["checkResponseOrder"];
  readonly #transport: Transport;
  readonly #timeout: number;
  readonly #health = new Map<string, Health>();
  readonly #counted = new WeakSet<Instance>();
  #instance: Instance;
  #channel: Channel | undefined;
  #pastFatalFaults = 0;
  #dead: DeadResult | undefined;
  /** The last item in the queue of work that needs exclusive use of the adapter. */
  #recovery: Promise<unknown> | undefined;

  constructor(transport: Transport, timeout: number, { killable = false } = {}) {
    this.#transport = { ...transport, open: (listener) => (this.#channel = transport.open(listener)) };
    this.#timeout = timeout;
    this.checkResponseOrder = transport.checkResponseOrder;
    this.#instance = new Instance(this.#transport);
    this.kill = killable ? () => this.#exclusively(() => this.#killAndStart()) : undefined;
  }

  /**
   * Waits for a new instance to start, so that start-up does not count toward a call's time-out. Returns the fault if
   * it does not start.
   */
  async awaitStart(): Promise<FatalFault | undefined> {
    const result = await this.#instance.send("describe", "{}", Math.max(this.#timeout, START_UP_MS));
    return isFatalFault(result) ? result : undefined;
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
    const dead = this.#dead ?? health.dead;
    if (dead) return dead;

    const instance = this.#instance;
    if (!instance.fatalFault) {
      const result = await this.#attempt(health, requests);
      if (!isFatalFault(result)) return result;
      if (instance.inFlightAtFault === 1 || isStateful(operation))
        return this.#exclusively(() => this.#blame(health, result, instance));
    }
    return this.#exclusively(() => this.#callAlone(health, requests));
  }

  batchCalls(): void {
    this.#channel?.batchCalls?.();
  }

  fatalFaultCount(): number {
    return this.#pastFatalFaults + (this.#instance.fatalFault ? 1 : 0);
  }

  async close(): Promise<void> {
    this.#dead = CLOSED;
    await this.#instance.stop();
    await this.#recovery;
  }

  #healthOf(operation: string): Health {
    const health = this.#health.get(operation) ?? { operation, consecutiveFatalFaults: 0, fatalFaults: 0, timeouts: 0 };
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

  /** Sends the requests in order to the current instance, and stops at the first fault. */
  async #attempt(health: Health, requests: readonly string[]): Promise<Answer | FatalFault> {
    const instance = this.#instance;
    let answer: Answer = { reply: undefined };
    for (const request of requests) {
      const result = await instance.send(health.operation, request, this.#timeout);
      if (isFatalFault(result)) return result;
      health.lastAnswered = request;
      answer = result;
      if ("fault" in answer) break;
    }
    health.consecutiveFatalFaults = 0;
    return answer;
  }

  async #callAlone(health: Health, requests: readonly string[]): Promise<CallResult> {
    this.#countFatalFault(health, this.#instance);
    const dead = health.dead ?? (await this.#restartIfFailed());
    if (dead) return dead;
    const result = await this.#attempt(health, requests);
    return isFatalFault(result) ? this.#blame(health, result, this.#instance) : result;
  }

  async #blame(health: Health, fatalFault: FatalFault, failed: Instance): Promise<CallResult> {
    if (this.#dead) return this.#dead;
    if (health.lastFailed !== failed) health.consecutiveFatalFaults++;
    health.lastFailed = failed;
    this.#countFatalFault(health, failed);
    if (health.dead || health.consecutiveFatalFaults < FATAL_FAULTS_BEFORE_PROBE) return fatalFault;
    const summary = `the adapter failed on ${FATAL_FAULTS_BEFORE_PROBE} ${health.operation} calls in a row`;
    if (isStateful(health.operation)) {
      health.dead = { fault: "dead", message: `${summary} (${fatalFault.message})` };
    } else if (!(await this.#stillAnswers(health))) {
      const evidence = health.lastAnswered
        ? "no longer answers a request that it answered before"
        : "has never answered such a call";
      health.dead = { fault: "dead", message: `${summary} and ${evidence} (${fatalFault.message})` };
    }
    return fatalFault;
  }

  #countFatalFault(health: Health, instance: Instance): void {
    const { fatalFault } = instance;
    if (!fatalFault || this.#counted.has(instance)) return;
    this.#counted.add(instance);
    health.fatalFaults++;
    if (fatalFault.fault === "timeout") health.timeouts++;
    if (health.timeouts < MAX_TIMEOUTS && health.fatalFaults < MAX_FATAL_FAULTS) return;
    const total =
      health.timeouts < MAX_TIMEOUTS ? `failed ${MAX_FATAL_FAULTS} times` : `timed out ${MAX_TIMEOUTS} times`;
    const message = `the suite gave up on ${health.operation} after the adapter ${total} (${fatalFault.message})`;
    health.dead ??= { fault: "dead", message };
  }

  /**
   * Repeats the last answered request, to distinguish a series of harmful inputs from an operation that no longer
   * works.
   */
  async #stillAnswers(health: Health): Promise<boolean> {
    if (health.lastAnswered === undefined || (await this.#restartIfFailed())) return false;
    return !isFatalFault(await this.#attempt(health, [health.lastAnswered]));
  }

  async #killAndStart(): Promise<string | undefined> {
    const earlier = this.#dead ?? (await this.#restartIfFailed());
    if (earlier) return earlier.message;
    await this.#channel?.stop(0);
    await this.#instance.stop();
    if (this.#dead) return CLOSED.message;
    this.#instance = new Instance(this.#transport);
    const failure = await this.awaitStart();
    return failure && `the adapter did not come back after it was killed (${failure.message})`;
  }

  async #restartIfFailed(): Promise<DeadResult | undefined> {
    const cause = this.#instance.fatalFault;
    if (!cause) return undefined;
    const deadline = performance.now() + this.#transport.reconnectMs;
    while (true) {
      await this.#instance.stop();
      if (this.#dead) return this.#dead;
      this.#pastFatalFaults++;
      this.#instance = new Instance(this.#transport);
      const failure = await this.awaitStart();
      if (!failure) return undefined;
      if (failure.fault === "crash" && performance.now() < deadline) {
        await sleep(RECONNECT_POLL_MS);
      } else {
        const message = `the adapter failed (${cause.message}) and did not come back (${failure.message})`;
        this.#dead ??= { fault: "dead", message };
      }
    }
  }
}
