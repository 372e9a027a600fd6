import { setMaxListeners } from "node:events";
import type { Agent, ClientRequest, IncomingMessage } from "node:http";
import type { RequestOptions } from "node:https";
import { afterNextPoll } from "../event-loop.ts";
import { UsageError } from "../usage-error.ts";
import type { HttpTarget } from "./adapter.ts";
import { type Channel, type ChannelListener, isFatalFault, isStateful, type Transport } from "./channel.ts";
import { EXTRA_RESPONSE, ExtraResponseDetector } from "./extra-responses.ts";
import { UserHeaders } from "./headers.ts";
import { ADAPTER_DIALECT, type Dialect, readBody, statusMessage } from "./http-messages.ts";
import { MAX_MESSAGE_MIB, SERVER_RECONNECT_MS } from "./limits.ts";
import { obstacleIn } from "./obstacles.ts";
import { withoutLoginOrQuery } from "./redact.ts";
import { RetryPolicy } from "./retry-policy.ts";
import { type Route, routeTo } from "./route.ts";
import { tlsAdvice, tlsOptionsOf } from "./tls.ts";

export async function httpTransport(target: HttpTarget, dialect = ADAPTER_DIALECT): Promise<Transport> {
  const { url } = target;
  const base = URL.canParse(url) ? new URL(url) : undefined;
  if (base?.protocol !== "http:" && base?.protocol !== "https:") {
    throw new UsageError(`"${withoutLoginOrQuery(url)}" is not an http:// or https:// URL.`);
  }
  if (base.protocol === "http:" && target.clientCert !== undefined)
    throw new UsageError("A client certificate needs an https:// URL.");
  const headers = new UserHeaders(target);
  const policy = new RetryPolicy(headers, target.rateLimit);
  const route = await routeTo(base, tlsOptionsOf(target), headers.secrets);
  await headers.refresh();
  const detector = new ExtraResponseDetector();
  const habits = { dropsConnections: false, hasResponded: false };
  return {
    // The URL's password and query are left out, because messages appear in reports.
    label: `the server at ${base.origin}${base.pathname}`,
    reconnectMs: SERVER_RECONNECT_MS,
    open: (listener) => new HttpChannel({ base, route, headers, dialect, detector, habits }, listener),
    dispatch: (request, sender) => policy.send(request, sender),
    redact: headers.secrets.redact,
    checkResponseOrder: async () => ((await detector.waitAndCheck()) ? EXTRA_RESPONSE : undefined),
  };
}

const CONNECTION_LOST = new Set<unknown>(["ECONNRESET", "ECONNABORTED", "EPIPE"]);

/** A call that is answered this quickly cannot be close to its time-out. */
const QUICK_MS = 10;

/** How long a connection may stay idle while a call on a new connection has no answer. */
const YIELD_AFTER_MS = 20;

interface Exchange {
  request: ClientRequest;
  response?: IncomingMessage;
  /** The response is the proxy's, because it did not open a tunnel. */
  isFromProxy?: boolean;
}

/** A server, and what has been learned about it. It outlasts each pool of connections. */
interface Server {
  base: URL;
  route: Route;
  headers: UserHeaders;
  dialect: Dialect;
  detector: ExtraResponseDetector;
  habits: {
    /** Once a reused connection has been reset, a call that cannot be sent again gets a new one. */
    dropsConnections: boolean;
    hasResponded: boolean;
  };
}

/** A pool of connections to one server. */
class HttpChannel implements Channel {
  readonly #server: Server;
  readonly #agent: Agent;
  readonly #closing = new AbortController();
  readonly #detector: ExtraResponseDetector;
  readonly #habits: Server["habits"];
  readonly #listener: ChannelListener;
  readonly #exchanges = new Map<number, Exchange>();
  /** Counts the answers that were delivered before the data that followed them was read. */
  #earlyAnswers = 0;
  #stopped = false;
  readonly #yieldTimer = setTimeout(() => this.#yieldIdleConnections(), YIELD_AFTER_MS).unref();

  constructor(server: Server, listener: ChannelListener) {
    this.#server = server;
    setMaxListeners(0, this.#closing.signal);
    // Reuse the connection that has been idle longest, because any extra response on it is most likely to have arrived.
    this.#agent = server.route.newAgent({ keepAlive: true, scheduling: "fifo" }, this.#closing.signal);
    this.#detector = server.detector;
    this.#habits = server.habits;
    this.#listener = listener;
  }

  send(id: number, operation: string, requestJson: string): void {
    const { base, route, dialect } = this.#server;
    const written = dialect.write(base, operation, requestJson);
    if (!("path" in written)) {
      this.#listener.answered(id, written);
      return;
    }
    const { method, path, body } = written;
    const options = route.optionsFor(path);
    const headers = { ...options.headers, ...written.headers, ...this.#server.headers.current };
    const start = () => {
      if (this.#stopped) return;
      const needsOwn = this.#detector.wasSeen || (this.#habits.dropsConnections && isStateful(operation));
      const agent = needsOwn ? this.#singleUseAgent() : this.#agent;
      this.#request(id, operation, { ...options, method, headers, agent }, body);
    };
    if (this.#earlyAnswers > 0) afterNextPoll(start);
    else start();
  }

  explainSilence(id: number): string {
    const exchange = this.#exchanges.get(id);
    if (exchange?.response) return "; its response began but did not end";
    const socket = exchange?.request.socket;
    if (exchange && !socket && this.#server.route.proxy) return "; the proxy never opened a tunnel";
    return socket?.connecting ? "; the connection was never accepted" : "";
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const { request } of this.#exchanges.values()) request.destroy();
    this.#agent.destroy();
    this.#closing.abort();
  }

  #singleUseAgent(): Agent {
    return this.#server.route.newAgent({}, this.#closing.signal);
  }

  #request(
    id: number,
    operation: string,
    options: RequestOptions,
    body: string | undefined,
    failure = "the connection failed",
  ): void {
    const exchange: Exchange = { request: this.#server.route.client.request(options) };
    const began = performance.now();
    this.#exchanges.set(id, exchange);
    exchange.request
      .on("socket", (socket) => {
        if (!exchange.isFromProxy) this.#detector.watch(socket, () => exchange.response);
      })
      .on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
        exchange.isFromProxy = statusCode !== 200;
      })
      .on("response", (response) => {
        exchange.response = response;
        if (exchange.isFromProxy) return this.#tunnelRefused(id, response);
        this.#habits.hasResponded = true;
        readBody(response).then(
          (text) => this.#scheduleDelivery(began, () => this.#deliver(id, operation, response, text)),
          (error) => this.#fail("the connection was lost during the response", error),
        );
      })
      .on("error", (error: NodeJS.ErrnoException) => {
        if (this.#stopped) return;
        // A reset after a complete response does no harm, and the detector deals with any bytes that follow one.
        if (exchange.response?.complete || (exchange.response && exchange.isFromProxy)) return;
        // A server may close an idle connection just as it is reused. Retrying on a new one distinguishes that from a
        // crash.
        const mayHaveBeenIdle = exchange.request.reusedSocket && !exchange.response && CONNECTION_LOST.has(error.code);
        this.#habits.dropsConnections ||= mayHaveBeenIdle;
        if (mayHaveBeenIdle && !isStateful(operation)) {
          this.#request(
            id,
            operation,
            { ...options, agent: this.#singleUseAgent() },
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
    const { dialect, headers } = this.#server;
    const result = dialect.read(response, text, headers.secrets.redact);
    if (isFatalFault(result)) this.#listener.failed(result);
    else if ("reply" in result) this.#listener.answered(id, result);
    else this.#listener.answered(id, { ...result, obstacle: obstacleIn(response, dialect.loginStatuses) });
  }

  /** The dialect must not read this status, because it might take it for the target's refusal. */
  #tunnelRefused(id: number, response: IncomingMessage): void {
    response.on("error", () => {}).resume();
    this.#exchanges.delete(id);
    const status = statusMessage(response, "", this.#server.headers.secrets.redact);
    const obstacle = obstacleIn(response, []);
    if (obstacle?.kind === "proxy login" || obstacle?.kind === "busy")
      this.#listener.answered(id, { fault: "thrown", message: status, obstacle });
    else this.#fail("the connection failed", new Error(`no tunnel was opened, with ${status}`));
  }

  /** A server that serves one connection at a time accepts the next only after the idle one is closed. */
  #yieldIdleConnections(): void {
    const isWaiting = [...this.#exchanges.values()].some(({ request, response }) => !request.reusedSocket && !response);
    if (isWaiting) for (const socket of Object.values(this.#agent.freeSockets).flat()) socket?.destroy();
  }

  #fail(failure: string, error: NodeJS.ErrnoException): void {
    const { code, message } = error;
    if (code?.startsWith("HPE_")) {
      this.#garbled(`its response is not HTTP (${message})`);
      return;
    }
    // The message is empty when every address of a host name failed.
    const cause = code === undefined || message.includes(code) ? message : `${code} ${message}`;
    const { base, route } = this.#server;
    const advice = [
      base.protocol === "https:" && tlsAdvice(error, this.#habits.hasResponded),
      route.proxy && `the proxy is ${route.proxy.host}, and NO_PROXY lists the hosts to reach without it`,
    ];
    this.#listener.failed({
      fault: "crash",
      message: [`${failure}: ${cause.trim()}`, ...advice.filter(Boolean)].join("; "),
    });
  }

  #garbled(message: string): void {
    this.#listener.failed({ fault: "garbled", message });
  }
}
