import http, { type ClientRequest, type IncomingMessage, validateHeaderName, validateHeaderValue } from "node:http";
import https, { type RequestOptions } from "node:https";
import { urlToHttpOptions } from "node:url";
import { afterNextPoll } from "../event-loop.ts";
import { UsageError } from "../usage-error.ts";
import type { HttpTarget } from "./adapter.ts";
import { type Channel, type ChannelListener, isFatalFault, isStateful, type Transport } from "./channel.ts";
import { EXTRA_RESPONSE, ExtraResponseDetector } from "./extra-responses.ts";
import { ADAPTER_DIALECT, type Dialect, readBody } from "./http-messages.ts";
import { MAX_MESSAGE_MIB, SERVER_RECONNECT_MS } from "./limits.ts";
import { headerRedactor, type Redact, withoutLoginOrQuery } from "./redact.ts";

export function httpTransport(target: HttpTarget, dialect = ADAPTER_DIALECT): Transport {
  const { url, headers = {} } = target;
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (base?.protocol !== "http:" && base?.protocol !== "https:") {
    throw new UsageError(`"${withoutLoginOrQuery(url)}" is not an http:// or https:// URL.`);
  }
  for (const [name, value] of Object.entries(headers)) checkHeader(name, value);
  const detector = new ExtraResponseDetector();
  const habits = { dropsConnections: false };
  return {
    // The URL's password and query are left out, because messages appear in reports.
    label: `the server at ${base.origin}${base.pathname}`,
    reconnectMs: SERVER_RECONNECT_MS,
    open: (listener) => new HttpChannel(base, target, dialect, { detector, habits }, listener),
    checkResponseOrder: async () => ((await detector.waitAndCheck()) ? EXTRA_RESPONSE : undefined),
  };
}

export function checkHeader(name: string, value: string): void {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  } catch (error) {
    throw new UsageError(`The header "${name}" cannot be sent: ${(error as Error).message}.`);
  }
}

const CONNECTION_LOST = new Set<unknown>(["ECONNRESET", "ECONNABORTED", "EPIPE"]);

/** A call that is answered this quickly cannot be close to its time-out. */
const QUICK_MS = 10;

/** How long a connection may stay idle while a call on a new connection has no answer. */
const YIELD_AFTER_MS = 20;

interface Exchange {
  request: ClientRequest;
  response?: IncomingMessage;
}

/** What has been learned about a server. It outlasts each pool of connections. */
interface Server {
  detector: ExtraResponseDetector;
  /** Once a reused connection has been reset, a call that cannot be sent again gets a new one. */
  habits: { dropsConnections: boolean };
}

/** A pool of connections to one server. */
class HttpChannel implements Channel {
  readonly #base: URL;
  readonly #dialect: Dialect;
  readonly #redact: Redact;
  readonly #client: typeof http | typeof https;
  readonly #agent: http.Agent;
  readonly #options: RequestOptions;
  readonly #detector: ExtraResponseDetector;
  readonly #habits: Server["habits"];
  readonly #listener: ChannelListener;
  readonly #exchanges = new Map<number, Exchange>();
  /** Counts the answers that were delivered before the data that followed them was read. */
  #earlyAnswers = 0;
  #stopped = false;
  readonly #yieldTimer = setTimeout(() => this.#yieldIdleConnections(), YIELD_AFTER_MS).unref();

  constructor(
    base: URL,
    { headers, ca }: HttpTarget,
    dialect: Dialect,
    { detector, habits }: Server,
    listener: ChannelListener,
  ) {
    this.#base = base;
    this.#dialect = dialect;
    this.#redact = headerRedactor(headers ?? {});
    this.#client = base.protocol === "https:" ? https : http;
    // Reuse the connection that has been idle longest, because any extra response on it is most likely to have arrived.
    this.#agent = new this.#client.Agent({ keepAlive: true, scheduling: "fifo" });
    this.#options = { ...urlToHttpOptions(base), ca, headers };
    this.#detector = detector;
    this.#habits = habits;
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
    const start = () => {
      if (this.#stopped) return;
      const needsOwn = this.#detector.wasSeen || (this.#habits.dropsConnections && isStateful(operation));
      const agent = needsOwn ? false : this.#agent;
      this.#request(id, operation, { ...this.#options, method, path, headers, agent }, body);
    };
    if (this.#earlyAnswers > 0) afterNextPoll(start);
    else start();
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
      .on("socket", (socket) => this.#detector.watch(socket, () => exchange.response))
      .on("response", (response) => {
        exchange.response = response;
        readBody(response).then(
          (text) => this.#scheduleDelivery(began, () => this.#deliver(id, operation, response, text)),
          (error) => this.#fail("the connection was lost during the response", error),
        );
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        if (this.#stopped) return;
        // A reset after a complete response does no harm, and the detector deals with any bytes that follow one.
        if (exchange.response?.complete) return;
        // A server may close an idle connection just as it is reused. Retrying on a new one distinguishes that from a
        // crash.
        const mayHaveBeenIdle = exchange.request.reusedSocket && !exchange.response && CONNECTION_LOST.has(error.code);
        this.#habits.dropsConnections ||= mayHaveBeenIdle;
        if (mayHaveBeenIdle && !isStateful(operation)) {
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
   * An extra response that directly follows an answer must be read before the next request is sent. Delaying the answer
   * is cheaper, but a slow answer could then time out, so in that case the next request is delayed instead.
   */
  #scheduleDelivery(began: number, deliver: () => void): void {
    if (performance.now() - began < QUICK_MS) {
      afterNextPoll(deliver);
      return;
    }
    this.#earlyAnswers++;
    afterNextPoll(() => this.#earlyAnswers--);
    deliver();
  }

  #deliver(id: number, operation: string, response: IncomingMessage, text: string | undefined): void {
    if (this.#stopped) return;
    if (text === undefined) {
      this.#garbled(`its response, with status ${response.statusCode}, is over ${MAX_MESSAGE_MIB} MiB`);
      return;
    }
    // If `describe` failed, there would be no report at all.
    if (this.#detector.isUnreported && operation !== "describe") {
      // If several calls are in flight, each is retried alone, and the first retry reports the extra response.
      this.#detector.isUnreported = this.#exchanges.size > 1;
      this.#garbled(`${EXTRA_RESPONSE}, in this call or an earlier one; each call now gets its own connection`);
      return;
    }
    this.#exchanges.delete(id);
    if (this.#exchanges.size > 0) this.#yieldTimer.refresh();
    const result = this.#dialect.read(response, text, this.#redact);
    if (isFatalFault(result)) this.#listener.failed(result);
    else this.#listener.answered(id, result);
  }

  /** A server that serves one connection at a time accepts the next only after the idle one is closed. */
  #yieldIdleConnections(): void {
    const isWaiting = [...this.#exchanges.values()].some(({ request, response }) => !request.reusedSocket && !response);
    if (isWaiting) for (const socket of Object.values(this.#agent.freeSockets).flat()) socket?.destroy();
  }

  #fail(failure: string, { code, message }: NodeJS.ErrnoException): void {
    if (code?.startsWith("HPE_")) {
      this.#garbled(`its response is not HTTP (${message})`);
      return;
    }
    // The message is empty when every address of a host name failed.
    const cause = code === undefined || message.includes(code) ? message : `${code} ${message}`;
    this.#listener.failed({ fault: "crash", message: `${failure}: ${cause.trim()}` });
  }

  #garbled(message: string): void {
    this.#listener.failed({ fault: "garbled", message });
  }
}
