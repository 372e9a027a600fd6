/** What an adapter in working order gives back. */
export type Answer = { reply: unknown } | { fault: "thrown"; message: string };

/** A fault after which an instance is no longer trusted. */
export interface Breakage {
  fault: "timeout" | "crash" | "garbled";
  message: string;
}

export interface ChannelListener {
  answered(id: number, answer: Answer): void;
  broke(breakage: Breakage): void;
}

/** Carries messages to one running copy of an adapter. It keeps no time and restarts nothing. */
export interface Channel {
  send(id: number, operation: string, requestJson: string): void;
  /** What is known of why this call has no answer yet, as the rest of a sentence; may be empty. */
  explainSilence(id: number): string;
  /** Frees all that the channel holds, after giving the adapter `graceMs` to leave by itself. */
  stop(graceMs: number): Promise<void>;
}

export interface Transport {
  /** Names the adapter in messages. */
  label: string;
  /** For how long a restart that finds nobody there is tried again. */
  comebackMs: number;
  open(listener: ChannelListener): Channel;
  /** Only where answers carry no id. */
  doubt?(): Promise<string | undefined>;
}
