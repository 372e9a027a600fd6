// Judges requests that were sent together, and keeps only the wrong answers that their cases do not get alone.
import { isWrongAnswer } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import { type CaseInfo, scopeOf } from "../case.ts";
import type { Exchange, Session } from "../draft.ts";
import { type Judgement, judgeSent, truncate } from "../judge.ts";
import { severityOf } from "../ledger.ts";
import { planner, type Skip } from "../plan.ts";
import { startingWith } from "../rule.ts";
import { type Sent, send } from "../send.ts";
import type { Stateless } from "./pairs.ts";

/** Returns what is wrong with a reply, if anything is. The audits in it remember the replies that it has checked. */
type Check = (sent: Sent) => Judgement | undefined;

function newCheck(stateless: Stateless, { applicable, implementation, ledger, context }: Session): Check {
  const audits = applicable.audits
    .filter((audit) => scopeOf(audit) === scopeOf(stateless) && !audit.notApplicable)
    // A warning that every reply gets would leave no reply to judge.
    .filter(({ requirements }) => severityOf(requirements, ledger) === "fail")
    .map(({ requirements, start }) => ({ requirements, check: start(implementation) }));
  return (sent) => {
    const { judgement, call, reading, vector, returnedAt } = judgeSent(sent, undefined, context.leeway);
    if (isWrongAnswer(judgement.outcome) || judgement.outcome === "error") return judgement;
    if (!("reply" in call && "answer" in reading)) return undefined;
    const exchange = { ...vector, reply: call.reply, answer: reading.answer, returnedAt } as Exchange & CaseInfo;
    return audits.flatMap(({ requirements, check }): Judgement[] => {
      const found = check(exchange);
      if (found === undefined || found === "ok") return [];
      const broken = startingWith(found.requirement, requirements);
      return [{ outcome: "fail", requirements: broken, detail: truncate(found.problem), request: vector.request }];
    })[0];
  };
}

const HARM: readonly Result["outcome"][] = ["fail", "error", "warn"];

function worstFirst(one: Judgement, other: Judgement): number {
  const rank = ({ outcome, fails }: Judgement) => 2 * HARM.indexOf(outcome) + (fails === "open" ? 0 : 1);
  return rank(one) - rank(other);
}

function rowOf({ vector, reading }: Sent) {
  return {
    step: vector.description,
    model: vector.expect.answers.join(" or "),
    implementation: "answer" in reading ? truncate(reading.answer) : "no answer",
  };
}

/** What one result has found so far. */
export class Findings {
  readonly #stateless: Stateless;
  readonly #session: Session;
  readonly #check: Check;
  readonly #blamed: Judgement[] = [];
  #judged = 0;
  /** An error that the case also gets alone. It is reported only if nothing could be judged. */
  #commonError: Judgement | undefined;

  constructor(stateless: Stateless, session: Session) {
    this.#stateless = stateless;
    this.#session = session;
    this.#check = newCheck(stateless, session);
  }

  /** Whether a call got no answer. Each further one might cost a time-out. */
  get hasError(): boolean {
    return this.#blamed.some(({ outcome }) => outcome === "error");
  }

  /** Judges one of the requests in `shown`, which the report lists. Returns whether its reply was right. */
  async judge(sent: Sent, shown: readonly Sent[]): Promise<boolean> {
    if ("unsupported" in sent.reading) return false;
    const problem = this.#check(sent);
    if (!problem) this.#judged++;
    else if (await this.#isRightAlone(sent)) this.blame(problem, shown, sent);
    else if (problem.outcome === "error") this.#commonError ??= problem;
    return !problem;
  }

  blame(problem: Judgement, shown: readonly Sent[], sent?: Sent): void {
    this.#judged++;
    const requirements = [...new Set([...(problem.requirements ?? []), this.#stateless.requirement])];
    const control = sent && `Step ${shown.indexOf(sent) + 1} is ${sent.definition.id}, which passes when sent alone.`;
    const detail = [problem.detail, control].filter(Boolean).join(" ");
    const replayed = { traces: 0, missed: 0, steps: shown.map(rowOf) };
    this.#blamed.push({ ...problem, requirements, detail, replayed });
  }

  /** `skip` says why no case could be sent, if that happened. */
  conclusion(skip: Skip | undefined): Judgement | Skip {
    const counts = { traces: this.#judged, missed: this.#blamed.length };
    const [worst] = this.#blamed.toSorted(worstFirst);
    if (worst) return { ...worst, replayed: { ...worst.replayed, ...counts } };
    if (this.#judged > 0) return { outcome: "pass", replayed: counts };
    return this.#commonError ?? skip ?? { cause: "unused", detail: "no case that it uses passes when sent alone" };
  }

  /** Sends the fixed case itself. If that goes wrong too, it has a result of its own, and state is not the cause. */
  async #isRightAlone({ definition }: Sent): Promise<boolean> {
    // A pair's twin has the names of its case, and the target may remember something of that case.
    const fixed = this.#session.applicable.cases.find(({ id }) => id === definition.id) ?? definition;
    const planned = planner(this.#session)(fixed);
    if ("skip" in planned) return false;
    const alone = await send({ ...planned, vector: { ...planned.vector, before: undefined } }, this.#session.adapter);
    return !newCheck(this.#stateless, this.#session)(alone);
  }
}
