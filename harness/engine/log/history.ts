// What a draft gives `check-log` for calls that have state.
import type { Description } from "../../protocol/adapter.ts";
import type { LogLine } from "../../protocol/log.ts";
import type { Diagnosis, Objection } from "../diagnosis.ts";

/** Where a call is in the log, and in time. */
export interface Span {
  line: number;
  sent: number | undefined;
  answered: number | undefined;
}

/** Equal times prove nothing, because a clock may be coarse. */
export const precedes = ({ answered }: Span, { sent }: Span) =>
  answered !== undefined && sent !== undefined && answered < sent;

/** What one line shows. A call such as a query is neither an acceptance nor a refusal. */
export interface Ruling {
  decision: "accepted" | "refused" | "none";
  diagnosis: Diagnosis;
}

/** An acceptance that contradicts the rest of the log. */
export interface Conflict extends Objection {
  line: number;
  otherLine?: number;
}

export interface HistoryChecker {
  operations: readonly string[];
  /** It also gets the calls that have no valid reply, with `reply` undefined. They may have had an effect. */
  read(call: LogLine, span: Span, description?: Description): Promise<Ruling>;
  /** These are known only at the end, because any later line may excuse one. */
  conflicts(): Conflict[];
}
