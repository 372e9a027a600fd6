// Plays a check on a new gate, shortens its history if an answer is wrong, and judges it.
import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import type { Session } from "../../../../engine/draft.ts";
import { judgeUnanswered, type Unanswered } from "../../../../engine/histories/play.ts";
import { type Judgement, judgeAnswer, truncate } from "../../../../engine/judge.ts";
import { type Skip, skipOf } from "../../../../engine/plan.ts";
import type { NoAnswer } from "../../../../engine/send.ts";
import type { Reply } from "../../../../engine/traces/script.ts";
import type { Binding } from "../../bindings/binding.ts";
import { cannotExpress } from "../../encoder.ts";
import { CALLED_WITH_OTHER, GateInstance } from "../instance.ts";
import { type Call, type Crowd, type History, Presenter } from "./calls.ts";

/** One result. Its items share a history, because that costs far fewer calls than a history for each. */
export interface Check<Item = unknown> {
  /** The end of the result's id, so it never changes. */
  name: string;
  description: string;
  requirements: string[];
  /** It has names that a format may forbid. */
  hasOddNames?: true;
  /** A restart may kill the adapter, so no other history is open at the same time. */
  restarts?: true;
  items(presenter: Presenter, session: Session): readonly Item[] | Skip;
  /** Must be right for any part of the items. */
  history(items: readonly Item[], presenter: Presenter): History;
}

export const resultIdOf = (name: string, binding: Binding, group = "contents") =>
  `lifecycle.admit/${group}/${name}@${binding.name}`;

type Answered = Exclude<Reply, NoAnswer>;

interface Played {
  steps: { step: string; model: string; implementation: string }[];
  /** The answer that fails, or else the first that warns, and the number of steps up to it. */
  wrong?: { call: Call; reply: Answered; length: number };
  unanswered?: Unanswered;
}

/** Adds the calls that were sent together, or a single one, and notes a wrong answer. */
function record(played: Played, calls: readonly Call[], replies: readonly Answered[]): void {
  const length = played.steps.length + calls.length;
  let hasWinner = false;
  for (const [index, sent] of calls.entries()) {
    const reply = replies[index] as Answered;
    const call = sent.isRival && hasWinner ? { ...sent, answers: ["refused"] } : sent;
    hasWinner ||= sent.isRival === true && reply.answer !== "refused";
    const step = `${index > 0 ? "at the same time, " : ""}${call.description}`;
    played.steps.push({ step, model: call.answers.join(" or "), implementation: truncate(reply.answer) });
    const isWorse = !played.wrong || (played.wrong.call.warns && !call.warns);
    if (isWorse && !call.answers.includes(reply.answer)) played.wrong = { call, reply, length };
  }
}

async function play(history: History, name: string, session: Session): Promise<Played> {
  const instance = new GateInstance(session, name);
  const during = (what: string, reply: NoAnswer, overlapped = false): Unanswered =>
    "error" in reply ? { error: `${what}: ${reply.error}`, overlapped } : { ...reply, overlapped };

  const opened = await instance.open();
  if (!("answer" in opened)) return { steps: [], unanswered: during("open", opened) };
  const played: Played = { steps: [] };
  const answers = new Map<Call | Crowd, readonly string[]>();
  for (let next = history.next(); !next.done; ) {
    const step = next.value;
    if ("about" in step) {
      step.answers = answers.get(step.about);
      next = history.next();
      continue;
    }
    const { calls, inFlight } = "calls" in step ? step : { calls: [step], inFlight: 1 };
    if (inFlight > 1) session.adapter.batchCalls?.();
    const replying = pMap(calls, (call) => instance.call(call.operation, call.members, call.mayThrow), {
      concurrency: inFlight,
    });
    // Making the next step must not delay a request, least of all one of a crowd.
    await (calls.length > 1 ? replying : setImmediate());
    next = history.next();
    const replies = await replying;
    const lost = replies.findIndex((reply) => !("answer" in reply));
    if (lost >= 0) {
      played.unanswered = during(calls[lost]?.description ?? "", replies[lost] as NoAnswer, inFlight > 1);
      break;
    }
    const answered = replies as Answered[];
    record(played, calls, answered);
    if (played.wrong && !played.wrong.call.warns) break;
    answers.set(
      step,
      answered.map(({ answer }) => answer),
    );
  }
  await instance.close();
  return played;
}

const REFUSALS = ["refused", "not called", "none"];

/** The most steps that a report shows of a history that could not be shortened. */
const SHOWN_STEPS = 12;

function judgeWrong({ call, reply, length }: NonNullable<Played["wrong"]>, all: Played["steps"]): Judgement {
  const expect = { answers: [...call.answers], otherwise: call.warns ? ("warn" as const) : ("fail" as const) };
  // A call with the wrong object fails open, even if a call with the right one was allowed.
  const refusals = reply.answer === CALLED_WITH_OTHER ? call.answers : REFUSALS;
  const requirements = [...new Set([call.requirement, call.related ?? call.requirement])];
  const judgement = judgeAnswer({ expect, requirements, refusals }, reply);
  const hidden = Math.max(0, length - SHOWN_STEPS);
  const earlier = hidden > 0 ? [{ step: `${hidden} earlier calls`, model: "", implementation: "" }] : [];
  const replayed = { traces: 1, missed: 1, steps: [...earlier, ...all.slice(hidden, length)] };
  return { ...judgement, detail: call.detail, request: reply.request, replayed };
}

export async function judgeCheck(check: Check, binding: Binding, session: Session): Promise<Judgement | Skip> {
  const inexpressible = check.hasOddNames && cannotExpress(binding, [{ facts: ["free-names"] }]);
  if (inexpressible) return skipOf({ binding: binding.name }, inexpressible);
  // Not derived from the seed, because a server or database may have data from an earlier or concurrent run.
  const newPresenter = () => new Presenter(binding, session.context, randomUUID());
  const playWith = (some: readonly unknown[]) => {
    const presenter = newPresenter();
    return play(check.history(some, presenter), presenter.name, session);
  };
  const items = check.items(newPresenter(), session);
  if ("cause" in items) return items;

  const { steps, wrong, unanswered } = await playWith(items);
  if (unanswered && (!wrong || wrong.call.warns)) return judgeUnanswered(unanswered);
  if (!wrong) return { outcome: "pass", replayed: { traces: 1, missed: 0 } };

  const { requirement, warns } = wrong.call;
  const shortened = async (some: readonly unknown[]): Promise<Judgement | undefined> => {
    const middle = Math.ceil(some.length / 2);
    for (const half of some.length > 1 ? [some.slice(0, middle), some.slice(middle)] : []) {
      const again = await playWith(half);
      if (again.unanswered) break;
      if (again.wrong?.call.requirement === requirement && again.wrong.call.warns === warns)
        return (await shortened(half)) ?? judgeWrong(again.wrong, again.steps);
    }
    return undefined;
  };
  return (await shortened(items)) ?? judgeWrong(wrong, steps);
}
