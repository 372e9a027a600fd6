import type { Description } from "../../harness/protocol/adapter.ts";

/** Answers a call. Most variants have one operation, and need not look at its name. */
export type Handler = (request: never, operation: string) => unknown;

/** The reference, with one thing done differently. */
export interface Variant {
  /** Unique within its operation. */
  name: string;
  operation: string;
  /** What it does differently, in a sentence. */
  how: string;
  /** Where its description differs from the reference's. */
  declares?: Partial<Description>;
  /** Gives a new instance, with nothing remembered. */
  start(): Handler;
}

export interface Fault extends Variant {
  /** The ledger id that the suite must report it under. */
  breaks: string;
  /** It was written from the drafts and the reference, without sight of the cases. */
  blind?: true;
}

export const idOf = ({ operation, name }: Variant) => `${operation}/${name}`;
