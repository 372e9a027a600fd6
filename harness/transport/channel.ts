/** What a working adapter returns. */
export type Answer = { reply: unknown } | { fault: "thrown"; message: string };

/** A fault after which the instance cannot be trusted and must be replaced. */
export interface Breakage {
  fault: "timeout" | "crash" | "garbled";
  message: string;
}

export interface ChannelListener {
  answered(id: number, answer: Answer): void;
  broke(breakage: Breakage): void;
}

/** Carries messages to and from one running copy of an adapter. It does not handle time-outs or restarts. */
export interface Channel {
  send(id: number, operation: string, requestJson: string): void;
  /** Returns a clause that may explain why this call has no answer yet, or an empty string. */
  explainSilence(id: number): string;
  /** Gives the adapter `graceMs` to exit by itself, then frees the channel's resources. */
  stop(graceMs: number): Promise<void>;
}

export interface Transport {
  /** Names the adapter in messages. */
  label: string;
  /** How long to keep retrying when the adapter cannot be reached after a fatal fault. */
  comebackMs: number;
  open(listener: ChannelListener): Channel;
  /** See `Adapter`. Only a transport whose responses have no id needs this. */
  doubt?(): Promise<string | undefined>;
}
