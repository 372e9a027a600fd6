import type { CallResult } from "./adapter.ts";
import { EXIT_GRACE_MS } from "./limits.ts";
import { Watchdog } from "./watchdog.ts";

/** What a working adapter returns. */
export type Answer = { reply: unknown } | { fault: "thrown"; message: string };

/** A fault after which the instance cannot be trusted and must be replaced. */
export interface FatalFault {
  fault: "timeout" | "crash" | "garbled";
  message: string;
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

export interface Transport {
  /** Names the adapter in messages. */
  label: string;
  /** How long to keep retrying when the adapter cannot be reached after a fatal fault. */
  reconnectMs: number;
  open(listener: ChannelListener): Channel;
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
  #lastId = 0;
  #inFlight = 0;
  #fatalFault: FatalFault | undefined;
  #inFlightAtFault = 0;
  #stopped: Promise<void> | undefined;

  constructor(transport: Transport) {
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
    const id = ++this.#lastId;
    const ended = this.#watchdog.watch(timeout, () => this.#timeOut(id, timeout));
    this.#inFlight++;
    const result = await new Promise<Answer | FatalFault>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#channel.send(id, operation, requestJson);
    });
    this.#inFlight--;
    this.#waiting.delete(id);
    ended();
    // Invalid output that arrived together with the answer is blamed on this request, not on the next one.
    return this.#fatalFault ?? result;
  }

  async stop(): Promise<void> {
    this.#end({ fault: "crash", message: "it was stopped" }, EXIT_GRACE_MS);
    await this.#stopped;
  }

  #timeOut(id: number, timeout: number): void {
    this.#end({ fault: "timeout", message: `no reply within ${timeout} ms${this.#channel.explainSilence(id)}` }, 0);
  }

  #end(fatalFault: FatalFault, graceMs: number): void {
    if (this.#fatalFault) return;
    this.#fatalFault = fatalFault;
    this.#inFlightAtFault = this.#inFlight;
    this.#stopped = this.#channel.stop(graceMs);
    for (const resolve of this.#waiting.values()) resolve(fatalFault);
  }
}

/** A stateful call may have taken effect even though it got no answer, so it is never sent again. */
export const isStateful = (operation: string) => operation.startsWith("lifecycle.");
