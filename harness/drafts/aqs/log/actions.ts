// What a log shows of one action: it is admitted once, and invoked once, as it was admitted.
import { precedes } from "../../../engine/log/history.ts";
import type { GateCall, Timeline } from "./timeline.ts";

const RULES = {
  admittedTwice: { requirement: "AQS-ONE-TIME", problem: "The tenant's id was admitted twice." },
  admittedLate: {
    requirement: "AQS-ONE-TIME",
    problem: "The id was admitted after the gate had already invoked or recorded it.",
  },
  invokedTwice: { requirement: "AQS-ONE-TIME", problem: "The provider was called more than once for one action." },
  invokedLate: {
    requirement: "SUITE-GATE-FINAL",
    problem: "The provider was called after the gate had reported the action's result.",
  },
  neverAdmitted: {
    requirement: "AQS-ONE-TIME",
    problem: "The provider was called for an action that was not admitted.",
  },
  noRecord: {
    requirement: "AQS-DURABLE-ADMISSION",
    problem: "The provider was called for an action of which the gate afterwards had no record.",
  },
  otherObject: { requirement: "CAID-DERIVED", problem: "The provider was not given the object that was admitted." },
};

const earlier = (known: GateCall | undefined, call: GateCall) =>
  known && (known.answered ?? Infinity) <= (call.answered ?? Infinity) ? known : call;

/** Lines may come in any order, so each rule about two calls is tried when either of them is read. */
export class ActionHistory {
  readonly #timeline: Timeline;
  #admitted?: GateCall;
  #invoked?: GateCall;
  /** The first reply that shows a record of the action, and the first that shows a final result. */
  #recorded?: GateCall;
  #settled?: GateCall;
  /** Digests of the action object. */
  #admittedObject?: string;
  #executedObject?: string;
  #hasLostAdmission = false;

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  get isAdmitted(): boolean {
    return this.#admitted !== undefined;
  }

  get isInvoked(): boolean {
    return this.#invoked !== undefined;
  }

  mayBeAdmittedBefore(call: GateCall): boolean {
    return this.#hasLostAdmission || (this.#admitted !== undefined && !precedes(call, this.#admitted));
  }

  loseAdmission(): void {
    this.#hasLostAdmission = true;
  }

  admit(call: GateCall, object: string | undefined): void {
    if (this.#admitted) this.#repeat("admittedTwice", call, this.#admitted);
    else this.#inOrder("admittedLate", this.#recorded, call);
    [this.#admitted, this.#admittedObject] = [call, object];
    this.#compareObjects();
  }

  invoke(call: GateCall, calls: number, object: string | undefined): void {
    if (calls > 1) this.#repeat("invokedTwice", call, call);
    else if (this.#invoked) this.#repeat("invokedTwice", call, this.#invoked);
    else this.#inOrder("invokedLate", this.#settled, call);
    if (!this.#admitted && !this.#invoked)
      this.#timeline.suspect({ ...RULES.neverAdmitted, call, other: call, excuse: () => this.#admissionFor(call) });
    [this.#invoked, this.#executedObject] = [call, object];
    this.#compareObjects();
    this.report(call, "uncertain");
  }

  report(call: GateCall, state: string): void {
    if (state === "none") {
      if (this.#invoked && precedes(this.#invoked, call))
        this.#timeline.suspect({ ...RULES.noRecord, call: this.#invoked, other: call });
      return;
    }
    this.#recorded = earlier(this.#recorded, call);
    this.#inOrder("admittedLate", call, this.#admitted);
    if (state !== "succeeded" && state !== "failed") return;
    this.#settled = earlier(this.#settled, call);
    this.#inOrder("invokedLate", call, this.#invoked);
  }

  #admissionFor(invocation: GateCall): string | false | undefined {
    if (this.mayBeAdmittedBefore(invocation)) return false;
    return this.#timeline.isComplete
      ? undefined
      : "The admission may be missing from the log, which has no unbroken `seq` from `open` to `close`.";
  }

  #repeat(rule: keyof typeof RULES, read: GateCall, known: GateCall): void {
    const [call, other] = precedes(read, known) ? [known, read] : [read, known];
    this.#timeline.suspect({ ...RULES[rule], call, other });
  }

  #inOrder(rule: keyof typeof RULES, other: GateCall | undefined, call: GateCall | undefined): void {
    if (call && other && precedes(other, call)) this.#timeline.suspect({ ...RULES[rule], call, other });
  }

  #compareObjects(): void {
    const [call, other] = [this.#invoked, this.#admitted];
    if (call && other && this.#admittedObject && this.#executedObject && this.#admittedObject !== this.#executedObject)
      this.#timeline.suspect({ ...RULES.otherObject, call, other });
  }
}
