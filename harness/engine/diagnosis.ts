// Says which requirements an implementation would break by accepting a request. It never judges the cases of a run,
// whose expectations come from how they were made.
import type { Description } from "../protocol/adapter.ts";

/** One reason to refuse a request. */
export interface Objection {
  /** An id in the ledger. */
  requirement: string;
  /** Whether every correct implementation with these declarations refuses. If not, refusing is advice or a choice. */
  mandatory: boolean;
  /** A sentence without the request's values, so that requests can be grouped by it. */
  problem: string;
  /** These two come from the request, so they need `printable` before they are shown. */
  expected?: string;
  found?: string;
}

export type Diagnosis =
  | {
      /** The mandatory ones come first. None means that nothing was found against the request. */
      findings: Objection[];
      /** Sentences about what the request alone cannot settle, such as a status list that it does not contain. */
      unchecked: string[];
    }
  /** A sentence, such as that the binding is unknown or that the request is invalid against its schema. */
  | { cannotJudge: string };

export interface Diagnoser {
  operation: string;
  /** Whether the reply lets the request's input in. It is false for a reply of any other shape. */
  isAcceptance(reply: unknown): boolean;
  /** Without a description, it assumes the most permissive correct implementation. Bad input never makes it throw. */
  diagnose(request: unknown, description?: Description): Promise<Diagnosis>;
}

/** By the name of the operation. */
export type Diagnosers = ReadonlyMap<string, Diagnoser>;
