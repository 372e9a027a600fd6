// Plays a check on a new gate, shortens its history if an answer is wrong, and judges it.
import { randomUUID } from "node:crypto";
import type { Session } from "../../../../engine/draft.ts";
import { type Judgement, judgeAnswer, judgeNoAnswer, truncate } from "../../../../engine/judge.ts";
import type { Skip } from "../../../../engine/plan.ts";
import { type NoAnswer, readCall } from "../../../../engine/send.ts";
import type { Reply } from "../../../../engine/traces/script.ts";
import type { Binding } from "../../bindings/binding.ts";
import { ANSWERS, reasonIn } from "../gate.ts";
import { type Call, type History, Presenter } from "./calls.ts";

/** One result. Its items share a history, because that costs far fewer calls than a history for each. */
export interface Check<Item = unknown> {
  /** The end of the result's id, so it never changes. */
  name: string;
  description: string;
  requirements: string[];
  items(presenter: Presenter, session: Session): readonly Item[] | Skip;
  /** Must be right for any part of the items. */
  history(items: readonly Item[], presenter: Presenter): History;
}

export const resultIdOf = (name: string, binding: Binding) => `lifecycle.admit/contents/${name}@${binding.name}`;

type Answered = Exclude<Reply, NoAnswer>;

interface Played {
  steps: { step: string; model: string; implementation: string }[];
  /** The answer that fails, or else the first that warns, and the number of steps up to it. */
  wrong?: { call: Call; reply: Answered; length: number };
  unanswered?: NoAnswer;
}

async function play(history: History, instance: string, { adapter }: Session): Promise<Played> {
  const faultsAtStart = adapter.fatalFaultCount?.();
  const send = async (name: keyof typeof ANSWERS, members: object, mayThrow = false): Promise<Reply> => {
    const request = { instance, ...members };
    const result = await adapter.call(`lifecycle.${name}`, request);
    const isThrown = "fault" in result && result.fault === "thrown";
    if ((isThrown || "reply" in result) && adapter.fatalFaultCount?.() !== faultsAtStart)
      return { error: "the adapter crashed or hung during this history, and its gate may have lost its state" };
    if (isThrown && mayThrow) return { answer: "refused" };
    const read = (reply: never) => ({ answer: ANSWERS[name](reply), reason: reasonIn(reply), request });
    return readCall(result, `lifecycle.${name}.reply`, read);
  };
  const during = (what: string, reply: NoAnswer) => ("error" in reply ? { error: `${what}: ${reply.error}` } : reply);

  const opened = await send("open", {});
  if (!("answer" in opened)) return { steps: [], unanswered: during("open", opened) };
  const played: Played = { steps: [] };
  for (let next = history.next(); !next.done; ) {
    const call = next.value;
    const reply = await send(call.operation, call.members, call.mayThrow);
    if (!("answer" in reply)) {
      played.unanswered = during(call.description, reply);
      break;
    }
    const step = { step: call.description, model: call.answers.join(" or "), implementation: truncate(reply.answer) };
    const length = played.steps.push(step);
    if (!call.answers.includes(reply.answer)) {
      if (!call.warns || !played.wrong) played.wrong = { call, reply, length };
      if (!call.warns) break;
    }
    next = history.next(reply.answer);
  }
  await adapter.call("lifecycle.close", { instance });
  return played;
}

const REFUSALS = ["refused", "not called", "none"];

/** The most steps that a report shows of a history that could not be shortened. */
const SHOWN_STEPS = 12;

function judgeWrong({ call, reply, length }: NonNullable<Played["wrong"]>, all: Played["steps"]): Judgement {
  const expect = { answers: [...call.answers], otherwise: call.warns ? ("warn" as const) : ("fail" as const) };
  const judgement = judgeAnswer({ expect, requirements: [call.requirement], refusals: REFUSALS }, reply);
  const hidden = Math.max(0, length - SHOWN_STEPS);
  const earlier = hidden > 0 ? [{ step: `${hidden} earlier calls`, model: "", implementation: "" }] : [];
  const replayed = { traces: 1, missed: 1, steps: [...earlier, ...all.slice(hidden, length)] };
  return { ...judgement, detail: call.detail, request: reply.request, replayed };
}

export async function judgeCheck(check: Check, binding: Binding, session: Session): Promise<Judgement | Skip> {
  // Not derived from the seed, because a server or database may have data from an earlier or concurrent run.
  const newPresenter = () => new Presenter(binding, session.context, randomUUID());
  const playWith = (some: readonly unknown[]) => {
    const presenter = newPresenter();
    return play(check.history(some, presenter), presenter.name, session);
  };
  const items = check.items(newPresenter(), session);
  if ("cause" in items) return items;

  const { steps, wrong, unanswered } = await playWith(items);
  if (unanswered && (!wrong || wrong.call.warns)) return judgeNoAnswer(unanswered);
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
