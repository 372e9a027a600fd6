// Plays one history, and judges the first round that the model does not allow.
import type { Answer, Session } from "../draft.ts";
import { isInterrupted } from "../interruption.ts";
import { type Judgement, judgeAnswer, judgeNoAnswer, truncate } from "../judge.ts";
import { type Ledger, severityOf } from "../ledger.ts";
import type { NoAnswer } from "../send.ts";
import { expectationOf, type OutcomeInfo, type Reply } from "../traces/script.ts";
import { kindOf, type TraceStep } from "../traces/trace.ts";
import { type History, INITIAL_STATES, type Option, type Oracle, type Round, type States } from "./oracle.ts";
import type { HistoryScript } from "./script.ts";

type Given = Extract<Reply, Answer>;

interface PlayedRound {
  round: Round;
  replies: readonly (Given | undefined)[];
  options: readonly Option[];
}

export interface Divergence {
  /** Up to the round with the wrong answer. */
  history: History;
  judgement: Judgement;
  steps: { step: string; model: string; implementation: string }[];
}

/** `overlapped` says that another call of the history was in flight. */
export type Unanswered = NoAnswer & { overlapped: boolean };

/** An adapter that serves one call at a time may turn the others away. That is not a wrong answer. */
export function judgeUnanswered(reply: Unanswered): Judgement {
  const judgement = judgeNoAnswer(reply);
  if (!reply.overlapped || judgement.outcome !== "error" || isInterrupted(judgement)) return judgement;
  return { outcome: "warn", detail: `A call got no answer while another was in flight: ${judgement.detail}` };
}

export const isDivergence = (end: Divergence | Unanswered | undefined): end is Divergence =>
  end !== undefined && "judgement" in end;

/** The answers that the model allows a move without a warning. */
function allowed(options: readonly Option[], index: number): string[] {
  const own = options.filter((option) => option.index === index && !option.isDiscouraged);
  return [...new Set(own.flatMap(({ step }) => step.answers ?? []))];
}

const NO_ORDER = "No order of the calls that were sent together gives these answers.";

/**
 * The possible states may have different reasons to reject an answer. A warning is preferred to a failure, because the
 * target may be in any of them. Otherwise the order that explains most of the round names the wrong answer.
 */
function judgeRound(played: readonly PlayedRound[], script: HistoryScript, ledger: Ledger): Judgement {
  const { round, replies, options } = played.at(-1) as PlayedRound;
  const cause = script.causeOfRefusal?.(played.flatMap((each) => each.round));
  const candidates = options
    .filter(({ isDeadEnd, step }) => isDeadEnd && kindOf(step) in script.outcomes && !script.isDiscouraged(step))
    .sort((one, other) => other.depth - one.depth || other.index - one.index)
    .map(({ index, step }): Judgement => {
      const given = replies[index] as Given;
      const info = script.outcomes[kindOf(step)] as OutcomeInfo;
      const judgement = judgeAnswer(expectationOf(step, given.answer, info, ledger), given);
      const requirements = cause && judgement.fails === "closed" ? [cause] : judgement.requirements;
      return { ...judgement, requirements, request: given.request, detail: round.length > 1 ? NO_ORDER : undefined };
    });
  return candidates.find(({ outcome }) => outcome === "warn") ?? (candidates[0] as Judgement);
}

/** The model allows the answers only if the target took a step that it should not take. */
function judgeDiscouraged(step: TraceStep, last: PlayedRound, script: HistoryScript, ledger: Ledger): Judgement {
  const { requirements, description } = script.outcomes[kindOf(step)] as OutcomeInfo;
  const { answer, reason, request } = last.replies.at(-1) as Given;
  return {
    ...{ outcome: severityOf(requirements, ledger), fails: "open", requirements, detail: description, request },
    ...{ expected: allowed(last.options, last.round.length - 1), answer, reason: reason && truncate(reason) },
  };
}

function divergenceOf(played: readonly PlayedRound[], judgement: Judgement, script: HistoryScript): Divergence {
  const steps = played.flatMap(({ round, replies, options }) =>
    round.map((move, index) => ({
      step: `${index > 0 ? "at the same time, " : ""}${script.describe(move)}`,
      model: allowed(options, index).join(" or "),
      implementation: truncate(replies[index]?.answer ?? ""),
    })),
  );
  return { history: played.map(({ round }) => round), judgement, steps };
}

/** The history must be a path of the model. Returns nothing if the model allows every answer. */
export async function playHistory(
  history: History,
  oracle: Oracle,
  script: HistoryScript,
  session: Session,
): Promise<Divergence | Unanswered | undefined> {
  const player = script.start(session, history);
  const played: PlayedRound[] = [];
  let before: States = INITIAL_STATES;
  try {
    for (const round of history) {
      const results = await player.playTogether(round.length);
      const unanswered = results.find((reply): reply is NoAnswer => reply !== undefined && !("answer" in reply));
      if (unanswered) return { ...unanswered, overlapped: round.length > 1 };
      const replies = results as (Given | undefined)[];
      const answers = replies.map((reply) => reply?.answer);
      const { states, options } = oracle.advance(before, round, answers);
      const last = { round, replies, options };
      played.push(last);
      if (states.size === 0) return divergenceOf(played, judgeRound(played, script, session.ledger), script);
      const discouraged = [...states.values()];
      if (discouraged[0] && discouraged.every(Boolean))
        return divergenceOf(played, judgeDiscouraged(discouraged[0], last, script, session.ledger), script);
      before = states;
    }
    return undefined;
  } finally {
    await player.end();
  }
}
