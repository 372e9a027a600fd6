// When the calls of one gate happened, and what may therefore excuse a contradiction between two of them.
import type { Objection } from "../../../engine/diagnosis.ts";
import { type Conflict, precedes, type Span } from "../../../engine/log/history.ts";

export interface GateCall extends Span {
  /** The gate's own time in seconds: that of the call's context, or else the latest of any context so far. */
  now: number | undefined;
}

/** An acceptance that breaks a rule, unless the whole log gives an excuse. */
export interface Suspicion extends Pick<Objection, "requirement" | "problem"> {
  call: GateCall;
  /** The call that it contradicts. */
  other: GateCall;
  /** Returns a sentence that says what permits the acceptance, or `false` if there is nothing to report after all. */
  excuse?(): string | false | undefined;
}

/** After this, the suite only warns about a record that is gone (SUITE-GATE-RETENTION). */
const RETENTION_SECONDS = 7 * 86_400;

/** For `open`, `restart` and `close`, which overlap nothing. The order of lines decides where the times do not. */
function comesBefore(one: Span, other: Span): boolean {
  const areTimed = one.answered !== undefined && other.sent !== undefined && one.answered !== other.sent;
  return areTimed ? precedes(one, other) : one.line < other.line;
}

const mayLieBetween = (one: Span, other: Span) => (event: Span) =>
  !(comesBefore(event, one) && comesBefore(event, other)) && !(comesBefore(one, event) && comesBefore(other, event));

const distance = (one = Number.NaN, other = Number.NaN) => Math.abs(one - other);

export class Timeline {
  readonly #opens: Span[] = [];
  readonly #closes: Span[] = [];
  readonly #restarts: Span[] = [];
  /** Plain numbers, because there is one of each for every call. */
  readonly #sent: number[] = [];
  readonly #answered: number[] = [];
  readonly #suspicions: Suspicion[] = [];
  #numbered = 0;
  #lastNumber = -1;
  #now: number | undefined;

  add(name: string, span: Span, seq: number | undefined, now: number | undefined): GateCall {
    if (name === "open") this.#opens.push(span);
    else if (name === "close") this.#closes.push(span);
    else if (name === "restart") this.#restarts.push(span);
    else if (span.sent !== undefined) {
      this.#sent.push(span.sent);
      this.#answered.push(span.answered ?? Infinity);
    }
    if (seq !== undefined) this.#numbered++;
    this.#lastNumber = Math.max(this.#lastNumber, seq ?? -1);
    if (now !== undefined) this.#now = Math.max(now, this.#now ?? now);
    return { line: span.line, sent: span.sent, answered: span.answered, now: now ?? this.#now };
  }

  /** Whether an earlier gate had the same name. */
  isReopenedBy(open: Span): boolean {
    return [this.#opens.at(-2), this.#closes.at(-1)].some((earlier) => earlier && comesBefore(earlier, open));
  }

  get hasGaps(): boolean {
    return this.#numbered !== this.#lastNumber + 1;
  }

  /** Whether the log provably has every call of the gate's life. */
  get isComplete(): boolean {
    return this.#numbered > 0 && !this.hasGaps && this.#opens.length === 1 && this.#closes.length === 1;
  }

  mayHaveRestarted(one: Span, other: Span): boolean {
    return this.#restarts.some(mayLieBetween(one, other));
  }

  overlapsAnother({ sent = -Infinity, answered = Infinity }: Span): boolean {
    let count = 0;
    return this.#sent.some((start, at) => start <= answered && (this.#answered[at] as number) >= sent && ++count > 1);
  }

  suspect(suspicion: Suspicion): void {
    this.#suspicions.push(suspicion);
  }

  conflicts(): Conflict[] {
    const boundaries = [...this.#opens, ...this.#closes];
    return this.#suspicions.flatMap(({ requirement, problem, call, other, excuse }) => {
      if (call !== other && boundaries.some(mayLieBetween(call, other))) return [];
      const isOld =
        distance(call.now, other.now) > RETENTION_SECONDS || distance(call.sent, other.sent) > RETENTION_SECONDS * 1000;
      const why = excuse?.() ?? (isOld ? "More than a week had passed, so the gate may have forgotten." : undefined);
      if (why === false) return [];
      const lines = { line: call.line, ...(call !== other && { otherLine: other.line }) };
      return { requirement, problem, mandatory: !why, excuse: why, ...lines };
    });
  }
}
