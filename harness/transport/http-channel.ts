import http, { type ClientRequest, type IncomingMessage } from "node:http";
import https, { type RequestOptions } from "node:https";
import { urlToHttpOptions } from "node:url";
import { afterNextPoll } from "../after-next-poll.ts";
import type { HttpTarget } from "./adapter.ts";
import type { Channel, ChannelListener } from "./channel.ts";
import type { Dialect } from "./http-dialect.ts";
import { isBreakage } from "./instance.ts";
import { MAX_MESSAGE_MIB } from "./limits.ts";
import { readBody } from "./read-body.ts";
import { type Redact, redactor } from "./redact.ts";
import { SURPLUS, type SurplusWatch } from "./surplus.ts";

const CONNECTION_LOST = new Set<unknown>(["ECONNRESET", "ECONNABORTED", "EPIPE"]);

/** No time-out can be due for a call that is answered so soon. */
const QUICK_MS = 10;

interface Exchange {
  request: ClientRequest;
  response?: IncomingMessage;
}

/** One pool of connections to a server. */
export class HttpChannel implements Channel {
  readonly #base: URL;
  readonly #dialect: Dialect;
  readonly #redact: Redact;
  readonly #client: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #options: RequestOptions;
  readonly #surplus: SurplusWatch;
  readonly #listener: ChannelListener;
  readonly #exchanges = new Map<number, Exchange>();
  /** Answers that were handed over before all that followed them was read. */
  #hastyAnswers = 0;
  #stopped = false;

  constructor(
    base: URL,
    { headers, ca }: HttpTarget,
    dialect: Dialect,
    surplus: SurplusWatch,
    listener: ChannelListener,
  ) {
    this.#base = base;
    this.#dialect = dialect;
    this.#redact = redactor(headers ?? {});
    this.#client = base.protocol === "https:" ? https : http;
    // The connection that has rested longest is the likeliest to have shown a surplus.
    this.#agent = new this.#client.Agent({ keepAlive: true, scheduling: "fifo" });
    this.#options = { ...urlToHttpOptions(base), ca, headers };
    this.#surplus = surplus;
    this.#listener = listener;
  }

  send(id: number, operation: string, requestJson: string): void {
    const written = this.#dialect.write(this.#base, operation, requestJson);
    if (!("path" in written)) {
      this.#listener.answered(id, written);
      return;
    }
    const { method, path, body } = written;
    const headers = { ...written.headers, ...this.#options.headers };
    const leave = () => {
      if (this.#stopped) return;
      const agent = this.#surplus.wasSeen ? false : this.#agent;
      this.#request(id, operation, { ...this.#options, method, path, headers, agent }, body);
    };
    if (this.#hastyAnswers > 0) afterNextPoll(leave);
    else leave();
  }

  explainSilence(id: number): string {
    const exchange = this.#exchanges.get(id);
    if (exchange?.response) return "; its response began but did not end";
    return exchange?.request.socket?.connecting ? "; the connection was never accepted" : "";
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const { request } of this.#exchanges.values()) request.destroy();
    this.#agent.destroy();
  }

  #request(
    id: number,
    operation: string,
    options: RequestOptions,
    body: string | undefined,
    failure = "the connection failed",
  ): void {
    const exchange: Exchange = { request: this.#client.request(options) };
    const began = performance.now();
    this.#exchanges.set(id, exchange);
    exchange.request
      .on("socket", (socket) => this.#surplus.follow(socket, () => exchange.response))
      .on("response", (response) => {
        exchange.response = response;
        readBody(response).then(
          (text) => this.#handOver(began, () => this.#deliver(id, operation, response, text)),
          (error) => this.#fail("the connection was lost during the response", error),
        );
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        if (this.#stopped) return;
        // A reset takes nothing from a whole response, and bytes that follow one are the watch's matter.
        if (exchange.response?.complete) return;
        // A server may close an idle connection just as it is used again. A new one tells that from a crash.
        if (exchange.request.reusedSocket && !exchange.response && CONNECTION_LOST.has(error.code)) {
          this.#request(
            id,
            operation,
            { ...options, agent: false },
            body,
            "the connection was reset, and a new one failed",
          );
        } else {
          this.#fail(failure, error);
        }
      })
      .end(body);
  }

  /**
   * A surplus on an answer's heels must be read before the next request leaves. It is cheaper for the answer to wait
   * for that; but a slow one could then time out, so there the request waits.
   */
  #handOver(began: number, deliver: () => void): void {
    if (performance.now() - began < QUICK_MS) {
      afterNextPoll(deliver);
      return;
    }
    this.#hastyAnswers++;
    afterNextPoll(() => this.#hastyAnswers--);
    deliver();
  }

  #deliver(id: number, operation: string, response: IncomingMessage, text: string | undefined): void {
    if (this.#stopped) return;
    if (text === undefined) {
      this.#garbled(`its response, with status ${response.statusCode}, is over ${MAX_MESSAGE_MIB} MiB`);
      return;
    }
    // A fault of `describe` would leave no report.
    if (this.#surplus.isUnreported && operation !== "describe") {
      // Of several calls in flight each is tried again alone, and the first of those is to say it.
      this.#surplus.isUnreported = this.#exchanges.size > 1;
      this.#garbled(`${SURPLUS}, in this call or an earlier one; each call now gets a connection of its own`);
      return;
    }
    this.#exchanges.delete(id);
    const result = this.#dialect.read(response, text, this.#redact);
    if (isBreakage(result)) this.#listener.broke(result);
    else this.#listener.answered(id, result);
  }

  #fail(failure: string, { code, message }: NodeJS.ErrnoException): void {
    if (code?.startsWith("HPE_")) {
      this.#garbled(`its response is not HTTP (${message})`);
      return;
    }
    // The message is empty when every address of a host name failed.
    const cause = code === undefined || message.includes(code) ? message : `${code} ${message}`;
    this.#listener.broke({ fault: "crash", message: `${failure}: ${cause.trim()}` });
  }

  #garbled(message: string): void {
    this.#listener.broke({ fault: "garbled", message });
  }
}
