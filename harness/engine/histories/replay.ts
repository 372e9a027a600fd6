// Plays the histories of a model, with one result for each family.
import type { Result } from "../../protocol/report.ts";
import type { CaseInfo } from "../case.ts";
import type { Replay, Session } from "../draft.ts";
import { type Judgement, resultOf } from "../judge.ts";
import { NO_OVERLAP, type Skip, undeclared } from "../plan.ts";
import { inPool } from "../send.ts";
import { type CheckedModel, checkedModel } from "./checker.ts";
import { type History, INITIAL_STATES, Oracle } from "./oracle.ts";
import { type Divergence, isDivergence, judgeUnanswered, playHistory, type Unanswered } from "./play.ts";
import type { HistoryScript } from "./script.ts";
import { shrink } from "./shrink.ts";
import { loadHistories } from "./stored.ts";

/** The disruptive moves that one family may play, and that shrinking may play again. */
const DISRUPTIONS = { default: 12, all: 100 };

/** A family stops after this many failures or errors, because each error may cost a time-out. */
const ENOUGH = 3;

/** The steps that the checker may compute to shrink the divergences of one run. They share them equally. */
const SHRINKING_STEPS = { default: 400, all: 4000 };

interface Tally {
  traces: number;
  divergences: Divergence[];
  unanswered: Unanswered[];
  skip?: Skip;
}

const failuresIn = ({ divergences }: Tally) => divergences.filter(({ judgement }) => judgement.outcome === "fail");

/** The shortest failure, or else the shortest warning. */
function worstOf(tally: Tally): Divergence | undefined {
  const failures = failuresIn(tally);
  const worst = failures.length > 0 ? failures : tally.divergences;
  return worst.toSorted((one, other) => one.steps.length - other.steps.length)[0];
}

class HistoryRun {
  readonly #script: HistoryScript;
  readonly #session: Session;
  #checked: CheckedModel | undefined;

  constructor(script: HistoryScript, session: Session) {
    this.#script = script;
    this.#session = session;
  }

  async play(family: string): Promise<Tally> {
    const [script, session] = [this.#script, this.#session];
    const { histories, edgesOf } = loadHistories(script.model);
    const stored = histories.get(family) ?? [];
    const tally: Tally = { traces: 0, divergences: [], unanswered: [] };
    const isOverlapping = stored.flat().some((round) => round.length > 1);
    const unmet = undeclared(script.families[family]?.needs, session.context);
    const skip = unmet ?? (isOverlapping && !session.mayOverlap ? NO_OVERLAP : undefined);
    if (skip) return { ...tally, skip };
    const cut = this.#cutter(tally);
    const playAll = async (whole: readonly History[], oracle: Oracle) => {
      const playOne = async (history: History) => {
        if (failuresIn(tally).length + tally.unanswered.length >= ENOUGH) return;
        const end = await playHistory(history, oracle, script, session);
        if (isDivergence(end)) tally.divergences.push(end);
        else if (end) tally.unanswered.push(end);
        tally.traces++;
      };
      const playable = whole.map(cut).filter(({ length }) => length > 0);
      const alone = playable.filter((history) => this.#disruptionsIn(history) > 0);
      const together = playable.filter((history) => !alone.includes(history));
      await inPool(together, session.concurrency, playOne);
      await inPool(alone, 1, playOne);
    };
    await playAll(stored, new Oracle(edgesOf, script));
    if (session.traces === "all") {
      const oracle = new Oracle(this.#model().edgesOf, script);
      await playAll(script.moreOf(family, oracle, session.context.seed), oracle);
    }
    return tally;
  }

  /** `steps` is how many the checker may compute for it. */
  shrink(found: Divergence, steps: number): Promise<Divergence> {
    const { edgesOf, computed } = this.#model();
    const oracle = new Oracle(edgesOf, this.#script);
    const limit = computed() + steps;
    let disruptions = DISRUPTIONS[this.#session.traces];
    const play = async (history: History) => {
      const needed = this.#disruptionsIn(history);
      if (needed > disruptions || !isPath(history, oracle)) return undefined;
      disruptions -= needed;
      const end = await playHistory(history, oracle, this.#script, this.#session);
      return isDivergence(end) ? end : undefined;
    };
    return shrink(found, play, () => computed() >= limit);
  }

  #model(): CheckedModel {
    this.#checked ??= checkedModel(this.#script.model);
    return this.#checked;
  }

  #disruptionsIn(history: History): number {
    return history.flat().filter((move) => this.#script.isDisruptive(move, this.#session)).length;
  }

  /** Returns a function that ends a history before a move that the target cannot play, or one disruption too many. */
  #cutter(tally: Tally): (history: History) => History {
    const skipOf = this.#script.skipper(this.#session);
    let disruptions = DISRUPTIONS[this.#session.traces];
    return (history) => {
      const stop = history.findIndex((round) => {
        const skip = round.map(skipOf).find(Boolean);
        tally.skip ??= skip;
        if (skip || this.#disruptionsIn([round]) > disruptions) return true;
        disruptions -= this.#disruptionsIn([round]);
        return false;
      });
      return stop < 0 ? history : history.slice(0, stop);
    };
  }
}

function isPath(history: History, oracle: Oracle): boolean {
  return history.reduce((states, round) => oracle.advance(states, round).states, INITIAL_STATES).size > 0;
}

function judgeFamily(tally: Tally, divergence: Divergence | undefined): Judgement | Skip {
  const { traces, divergences, unanswered, skip } = tally;
  const replayed = { traces, missed: divergences.length };
  const errors = unanswered.filter((reply) => "error" in reply);
  const noAnswer = errors.find(({ overlapped }) => !overlapped) ?? errors[0] ?? unanswered[0];
  if (divergence && (divergence.judgement.outcome === "fail" || !noAnswer))
    return { ...divergence.judgement, replayed: { ...replayed, steps: divergence.steps } };
  if (noAnswer) return { ...judgeUnanswered(noAnswer), replayed };
  if (traces > 0) return { outcome: "pass", replayed };
  if (!skip) throw new Error("The history file is stale: a family has no histories.");
  return skip;
}

export function historyReplay(script: HistoryScript): Replay {
  const { operation, binding } = script;
  const families = Object.entries(script.families).map(([name, family]): [string, CaseInfo] => [
    name,
    { id: `${operation}/${name}${binding === undefined ? "" : `@${binding}`}`, operation, binding, ...family },
  ]);
  return {
    operation,
    binding,
    sends: "histories of calls, each to a new instance, whose answers the TLA+ model judges",
    cases: families.map(([, info]) => info),
    async run(session) {
      const run = new HistoryRun(script, session);
      const played: [CaseInfo, Tally][] = [];
      for (const [name, info] of families) if (session.chosen.has(info.id)) played.push([info, await run.play(name)]);
      const steps = SHRINKING_STEPS[session.traces] / played.filter(([, tally]) => worstOf(tally)).length;
      const results: Result[] = [];
      for (const [info, tally] of played) {
        const found = worstOf(tally);
        results.push(resultOf(info, judgeFamily(tally, found && (await run.shrink(found, steps)))));
      }
      return results;
    },
  };
}
