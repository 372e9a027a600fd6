import { setMaxListeners } from "node:events";
import type { CallFault, CallResult } from "./adapter.ts";
import { EXIT_GRACE_MS } from "./limits.ts";
import type { Obstacle } from "./obstacles.ts";
import { Watchdog } from "./watchdog.ts";

export interface Thrown extends CallFault {
  fault: "thrown";
  obstacle?: Obstacle;
}

/** What a working adapter returns. */
export type Answer = { reply: unknown } | Thrown;

/** A fault after which the instance cannot be trusted and must be replaced. */
export interface FatalFault extends CallFault {
  fault: "timeout" | "crash" | "garbled";
}

export interface ChannelListener {
  answered(id: number, answer: Answer): void;
  failed(fatalFault: FatalFault): void;
}

/** Carries messages to and from one running copy of an adapter. It does not handle time-outs or restarts. */
export interface Channel {
  send(id: number, operation: string, requestJson: string): void;
  /** See `Adapter`. */
  batchCalls?(): void;
  /** Returns a clause that may explain why this call has no answer yet, or an empty string. */
  explainSilence(id: number): string;
  /** Gives the adapter `graceMs` to exit by itself, then frees the channel's resources. */
  stop(graceMs: number): Promise<void>;
}

/** Sends requests to one running copy of an adapter, each under its own time-out. */
export interface Sender {
  send(operation: string, requestJson: string): Promise<Answer | FatalFault>;
  /** Aborts when that copy has failed or was stopped. */
  ended: AbortSignal;
}

export interface Transport {
  /** Names the adapter in messages. */
  label: string;
  /** How long to keep retrying when the adapter cannot be reached after a fatal fault. */
  reconnectMs: number;
  open(listener: ChannelListener): Channel;
  /** Lets a transport delay or repeat a request. By default it is sent once, immediately. */
  dispatch?(request: [operation: string, requestJson: string], sender: Sender): Promise<Answer | FatalFault>;
  /** Removes the transport's secrets from a text. */
  redact?(text: string): string;
  /** See `Adapter`. Only a transport whose responses have no id needs this. */
  checkResponseOrder?(): Promise<string | undefined>;
}

export function isFatalFault(result: CallResult): result is FatalFault {
  return "fault" in result && result.fault !== "thrown" && result.fault !== "dead";
}

/**
 * One running copy of an adapter. Its first fatal fault stops it, and becomes the result of every request in flight.
 */
export class Instance {
  readonly #channel: Channel;
  readonly #waiting = new Map<number, (result: Answer | FatalFault) => void>();
  readonly #watchdog = new Watchdog();
  readonly #dispatch: Transport["dispatch"];
  readonly #ended = new AbortController();
  #lastId = 0;
  #inFlight = 0;
  #fatalFault: FatalFault | undefined;
  #inFlightAtFault = 0;
  #stopped: Promise<void> | undefined;

  constructor(transport: Transport) {
    this.#dispatch = transport.dispatch;
    setMaxListeners(0, this.#ended.signal);
    this.#channel = transport.open({
      answered: (id, answer) => this.#waiting.get(id)?.(answer),
      failed: (fatalFault) => this.#end(fatalFault, 0),
    });
  }

  get fatalFault(): FatalFault | undefined {
    return this.#fatalFault;
  }

  /** The number of requests that were in flight at the time of the fatal fault. */
  get inFlightAtFault(): number {
    return this.#inFlightAtFault;
  }

  async send(operation: string, requestJson: string, timeout: number): Promise<Answer | FatalFault> {
    if (this.#fatalFault) return this.#fatalFault;
    const send = (name: string, json: string) => this.#sendOnce(name, json, timeout);
    // A request that is waiting to be sent counts too, so that it is not blamed for the fault of another.
    this.#inFlight++;
    const result = await (this.#dispatch?.([operation, requestJson], { send, ended: this.#ended.signal }) ??
      send(operation, requestJson));
    this.#inFlight--;
    return result;
  }

  async stop(): Promise<void> {
    this.#end({ fault: "crash", message: "it was stopped" }, EXIT_GRACE_MS);
    await this.#stopped;
  }

  async #sendOnce(operation: string, requestJson: string, timeout: number): Promise<Answer | FatalFault> {
    if (this.#fatalFault) return this.#fatalFault;
    const id = ++this.#lastId;
    const ended = this.#watchdog.watch(timeout, () => this.#timeOut(id, timeout));
    const result = await new Promise<Answer | FatalFault>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#channel.send(id, operation, requestJson);
    });
    this.#waiting.delete(id);
    ended();
    // Invalid output that arrived together with the answer is blamed on this request, not on the next one.
    return this.#fatalFault ?? result;
  }

  #timeOut(id: number, timeout: number): void {
    this.#end({ fault: "timeout", message: `no reply within ${timeout} ms${this.#channel.explainSilence(id)}` }, 0);
  }

  #end(fatalFault: FatalFault, graceMs: number): void {
    if (this.#fatalFault) return;
    this.#fatalFault = fatalFault;
    this.#inFlightAtFault = this.#inFlight;
    this.#stopped = this.#channel.stop(graceMs);
    this.#ended.abort();
    for (const resolve of this.#waiting.values()) resolve(fatalFault);
  }
}

/** A stateful call may have taken effect even though it got no answer, so it is never sent again. */
export const isStateful = (operation: string) => operation.startsWith("lifecycle.");
