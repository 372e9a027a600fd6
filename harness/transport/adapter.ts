/** `ca` is the PEM text of the certificate authorities to trust instead of the default ones. */
export interface HttpTarget {
  url: string;
  headers?: Record<string, string>;
  ca?: string;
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

export type CallResult = { reply: unknown } | { fault: Fault; message: string };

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
