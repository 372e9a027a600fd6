export interface HttpTarget {
  url: string;
  headers?: Record<string, string | string[]>;
  /** By header name, shell commands that print its value. They are run again when the login is refused. */
  headerCommands?: Record<string, string | string[]>;
  /** The path of a PEM file with the certificate authorities to trust instead of the default ones. */
  ca?: string;
  /** The paths of PEM files. The key may be in the certificate's file instead. */
  clientCert?: string;
  clientKey?: string;
  /** The most requests to start in a second. */
  rateLimit?: number;
}

/** How to start or reach an adapter. */
export type Target = { module: string } | HttpTarget | { command: string };

export type Fault =
  /**
   * The adapter reported an error: it threw, sent an error line or returned a status other than 200. It is still
   * running.
   */
  | "thrown"
  | "timeout"
  /** The adapter exited, or the connection was lost. */
  | "crash"
  /** The adapter sent something that is not a protocol message. */
  | "garbled"
  /** The suite has given up on the adapter or on this operation. This call has no answer, and no more will be sent. */
  | "dead";

export interface CallFault {
  fault: Fault;
  message: string;
  /** The network, a proxy, the login or a rate limit may have caused it, so it says nothing about the request. */
  inTransport?: true;
  /** Every later call would have this fault too. */
  endsRun?: true;
}

export type CallResult = { reply: unknown } | CallFault;

/** A supervised adapter. It is restarted after a fatal fault, so one bad call does not affect the others. */
export interface Adapter {
  /**
   * Never rejects. The `before` requests are sent first, in order and to the same instance, and their replies are
   * discarded. If one of them has a fault, that fault is the result of the call.
   */
  call(operation: string, request: object, before?: readonly object[]): Promise<CallResult>;
  /**
   * For a process only: the calls of this turn of the event loop are written in one piece. They then start at the same
   * moment, which a race with a short window needs.
   */
  batchCalls?(): void;
  /**
   * Counts the fatal faults so far. Each one may have lost the adapter's state. A `lifecycle.*` call is never sent
   * twice.
   */
  fatalFaultCount?(): number;
  /**
   * For a command only: kills and restarts it, without counting a fatal fault. Returns the reason if the restart fails.
   */
  kill?(): Promise<string | undefined>;
  /**
   * For a server only: returns a reason if its responses may have been matched to the wrong requests. It may wait
   * briefly.
   */
  checkResponseOrder?(): Promise<string | undefined>;
  /** Stops the adapter and every process that it started. */
  close(): Promise<void>;
}

export interface AdapterOptions {
  /** The time-out for one call, in milliseconds. */
  timeout: number;
}
