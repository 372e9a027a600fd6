// Decides when a request goes to a server, and what happens when the server is busy or refuses the login.
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "../usage-error.ts";
import { type Answer, type FatalFault, isFatalFault, isStateful, type Sender, type Thrown } from "./channel.ts";
import type { UserHeaders } from "./headers.ts";
import { BACKOFF_MS, LONGEST_TIMER_MS, MAX_BUSY_MS, MAX_REFUSED_LOGINS, MAX_TRIES } from "./limits.ts";
import type { Obstacle } from "./obstacles.ts";

type Result = Answer | FatalFault;
type Request = [operation: string, requestJson: string];
type TurnedAway = Thrown & { obstacle: Obstacle };

/** A result, and the headers that its request was sent with. */
interface Try {
  result: Result;
  headers: object;
}

const isTurnedAway = (result: Result): result is TurnedAway =>
  "obstacle" in result && result.obstacle !== undefined && result.obstacle.kind !== "unreachable";

/** Ends early on the signal. The next attempt to send then returns the fault that caused it. */
async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && performance.now() < time)
    await sleep(Math.min(Math.ceil(time - performance.now()), LONGEST_TIMER_MS), undefined, { signal }).catch(() => {});
}

/** All waiting happens between requests, so none of it counts toward a time-out. */
export class RetryPolicy {
  readonly #headers: UserHeaders;
  readonly #intervalMs: number;
  #nextSlot = 0;
  /** The last of the calls that were turned away. They are retried one at a time, and new calls wait for them. */
  #queue: Promise<unknown> | undefined;
  /** The last stateless request that the server answered. */
  #lastAnswered: Request | undefined;
  /** What has been tried since the server last answered. */
  #tried = { waitedMs: 0, hasRefreshed: false, refusedLogins: 0 };
  #hasAnswered = false;
  #end: Thrown | undefined;

  constructor(headers: UserHeaders, rateLimit = Number.POSITIVE_INFINITY) {
    if (typeof rateLimit !== "number" || !(rateLimit > 0))
      throw new UsageError("The rate limit must be a number above 0, in requests per second.");
    this.#headers = headers;
    this.#intervalMs = 1000 / rateLimit;
  }

  async send(request: Request, sender: Sender): Promise<Result> {
    const first = await this.#try(request, sender, true);
    const result = isTurnedAway(first.result) ? await this.#enqueue(request, sender, first) : first.result;
    if ("reply" in result) return result;
    // A lost connection or a time-out may be the network's fault.
    if (isFatalFault(result)) return { ...result, inTransport: true };
    const { obstacle, ...error } = result;
    return obstacle ? { ...error, inTransport: true } : error;
  }

  async #try(request: Request, sender: Sender, isNew = false): Promise<Try> {
    while (!this.#end && !sender.ended.aborted) {
      if (isNew && this.#queue) await this.#queue;
      else if (performance.now() < this.#nextSlot) await sleepUntil(this.#nextSlot, sender.ended);
      else break;
    }
    const headers = this.#headers.current;
    if (this.#end) return { result: this.#end, headers };
    this.#nextSlot = performance.now() + this.#intervalMs;
    const result = await sender.send(...request);
    const [operation] = request;
    // `describe` often needs no login, and for a gateway neither it nor an unsupported request is sent at all.
    if ("reply" in result && operation !== "describe" && !("unsupported" in Object(result.reply))) {
      this.#tried = { waitedMs: 0, hasRefreshed: false, refusedLogins: 0 };
      this.#hasAnswered = true;
      if (!isStateful(operation)) this.#lastAnswered = request;
    }
    return { result, headers };
  }

  #enqueue(request: Request, sender: Sender, first: Try): Promise<Result> {
    const turn: Promise<Result> = Promise.resolve(this.#queue)
      .then(() => this.#retry(request, sender, first))
      .finally(() => {
        if (this.#queue === turn) this.#queue = undefined;
      });
    this.#queue = turn;
    return turn;
  }

  async #retry(request: Request, sender: Sender, first: Try): Promise<Result> {
    let { result, headers } = first;
    for (let tries = 1; isTurnedAway(result); tries++) {
      if (this.#end || sender.ended.aborted) return this.#end ?? result;
      const { obstacle } = result;
      const mayHelp =
        tries < MAX_TRIES &&
        (obstacle.kind === "busy"
          ? await this.#wait(obstacle, tries, sender.ended)
          : await this.#renewLogin(headers, result, sender.ended));
      if (!mayHelp) return this.#giveUp(result, sender);
      if (isStateful(request[0])) return { ...result, message: `${result.message}; a stateful call is not sent again` };
      ({ result, headers } = await this.#try(request, sender));
    }
    return result;
  }

  /** Returns false, without waiting, if the wait would pass the bound. */
  async #wait({ at, waitMs }: { at: number; waitMs?: number }, tries: number, signal: AbortSignal): Promise<boolean> {
    const until = at + (waitMs ?? BACKOFF_MS * 2 ** (tries - 1));
    const left = Math.max(0, until - performance.now());
    if (this.#tried.waitedMs + left > MAX_BUSY_MS) return false;
    this.#tried.waitedMs += left;
    await sleepUntil(until, signal);
    return true;
  }

  /** Returns true if there are newer headers than the refused ones. */
  async #renewLogin(refused: object, { message }: Thrown, signal: AbortSignal): Promise<boolean> {
    if (refused !== this.#headers.current) return true;
    if (!this.#headers.hasCommands || this.#tried.hasRefreshed) return false;
    try {
      await this.#headers.refresh(signal);
      this.#tried.hasRefreshed = true;
    } catch (error) {
      if (!signal.aborted) this.#stop(`the login was refused (${message}). ${(error as Error).message}`);
    }
    return !this.#end;
  }

  /** A server may give such a status for one input only. If so, it still answers the request that it answered last. */
  async #giveUp(result: TurnedAway, sender: Sender): Promise<Result> {
    const again = this.#lastAnswered && (await this.#try(this.#lastAnswered, sender)).result;
    const mayGoOn = again ? !isTurnedAway(again) : this.#mayBeAboutOneOperation(result.obstacle);
    return mayGoOn ? (this.#end ?? result) : this.#stop(this.#reasonFor(result));
  }

  /** With no request to repeat, a refusal may only mean that a valid login does not cover this operation. */
  #mayBeAboutOneOperation(obstacle: Obstacle): boolean {
    if (obstacle.kind !== "login") return false;
    return this.#hasAnswered ? ++this.#tried.refusedLogins < MAX_REFUSED_LOGINS : obstacle.status !== 401;
  }

  #reasonFor({ obstacle, message }: TurnedAway): string {
    if (obstacle.kind === "busy")
      return `the server is too busy for the limit of ${MAX_TRIES} tries and ${MAX_BUSY_MS / 1000} s of waiting (${message}). Try again later, or slow down with --rate-limit.`;
    if (obstacle.kind === "proxy login")
      return `the proxy refused the login (${message}). Check the user name and password in the proxy's URL.`;
    const advice = this.#headers.hasCommands
      ? "Running the header's command again did not help."
      : "Give a valid one with --header, or use --header-command to renew it during the run.";
    return `the server refused the login (${message}). ${advice}`;
  }

  #stop(message: string): Thrown {
    this.#end ??= { fault: "thrown", message, inTransport: true, endsRun: true };
    return this.#end;
  }
}
