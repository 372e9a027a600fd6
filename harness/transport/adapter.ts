/** `ca` is the PEM text of the authorities to trust, in place of the usual ones. */
export interface HttpTarget {
  url: string;
  headers?: Record<string, string>;
  ca?: string;
}

/** Where an adapter is. */
export type Target = { module: string } | HttpTarget | { command: string };

export type Fault =
  /** The adapter itself signalled an error: a throw, an error line or a status other than 200. It is still alive. */
  | "thrown"
  | "timeout"
  /** It exited, or the connection was lost. */
  | "crash"
  /** It sent something that is not a protocol message. */
  | "garbled"
  /** It, or this operation of it, is gone for good: this call has no answer, and no later one will be made. */
  | "dead";

export type CallResult = { reply: unknown } | { fault: Fault; message: string };

/** An adapter under supervision. It is restarted when it breaks, so one bad call costs only itself. */
export interface Adapter {
  /**
   * Never rejects. The `before` requests go first, in order and to the same live instance, and their replies are
   * dropped; a fault in one of them is the result of the call.
   */
  call(operation: string, request: object, before?: readonly object[]): Promise<CallResult>;
  /** How often it has broken, and so may have lost its state. A call of `lifecycle.*` is never sent twice. */
  breakages?(): number;
  /** For a command: kills it and starts it again, which is no breakage. Gives the reason if it does not come back. */
  kill?(): Promise<string | undefined>;
  /** For a server: why its answers so far may be those to other requests, if they may. It can take a moment. */
  doubt?(): Promise<string | undefined>;
  /** Stops the adapter and all that it started. */
  close(): Promise<void>;
}

export interface AdapterOptions {
  /** Milliseconds for one call. */
  timeout: number;
}
