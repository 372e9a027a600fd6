// Sends one draw of a generator, and keeps count of the draws.

import { isBad, type Outcome } from "../../protocol/names.ts";
import { type BuiltCase, type CaseInfo, isNotApplicable, type NotApplicable } from "../case.ts";
import type { Session } from "../draft.ts";
import type { Trial } from "../generate.ts";
import { type Judged, judgeSent, TWIN_FAILED } from "../judge.ts";
import { type Planner, type Skip, skipOf } from "../plan.ts";
import { type Sent, send } from "../send.ts";

/** The result of one trial. */
export interface Attempt {
  trial: Trial;
  twin?: Judged;
  tried: Judged;
}

/** The results that a draw counts towards. */
export interface Subject {
  info: CaseInfo;
  twinInfo?: CaseInfo;
}

/** A relation's first request has no expectation, so this one is only a placeholder. */
const UNJUDGED = { answers: [] };

export async function attempt(
  trial: Trial | NotApplicable,
  { info, twinInfo }: Subject,
  plan: Planner,
  { adapter, context }: Session,
): Promise<Attempt | { skip: Skip }> {
  if (isNotApplicable(trial)) return { skip: skipOf(info, trial.notApplicable) };
  const planned = (of: CaseInfo, built: BuiltCase | NotApplicable) => plan({ ...of, build: () => built });
  const judged = (sent: Sent, twin?: Judged) => judgeSent(sent, twin, context.leeway);

  if ("probe" in trial) {
    const probe = planned(info, { request: trial.probe, expect: UNJUDGED });
    if ("skip" in probe) return probe;
    const first = await send(probe, adapter);
    if (!("answer" in first.reading)) return { trial, tried: judged(first) };
    const next = planned(info, trial.next(first.reading.answer));
    if ("skip" in next) return next;
    const second = await send(next, adapter);
    // With the probe as `before`, a replay shows both requests.
    return { trial, tried: judged({ ...second, vector: { ...second.vector, before: [trial.probe] } }) };
  }

  const twinEntry = twinInfo && planned(twinInfo, trial.twin);
  if (twinEntry && "skip" in twinEntry) return twinEntry;
  const entry = planned(info, trial.tried);
  if ("skip" in entry) return entry;
  const twin = twinEntry && judged(await send(twinEntry, adapter));
  const tried = judged(await send(entry, adapter), twin);
  // If the background alone is refused, the twins' own result reports that, and the generator is not to blame.
  const isHidden = tried.judgement.fails === "closed" && twin !== undefined && twin.judgement.outcome !== "pass";
  return {
    trial,
    twin,
    tried: isHidden ? { ...tried, judgement: { outcome: "inconclusive", detail: TWIN_FAILED } } : tried,
  };
}

/** One conclusive pass outweighs draws whose twin was refused, since the twins' own result reports those. */
const WORST_FIRST: readonly Outcome[] = ["fail", "error", "warn", "pass", "inconclusive", "skip"];

export interface Example {
  attempt: Attempt;
  judged: Judged;
  /** Where it was drawn: the generator's index in its property, and the draw's index in the generator. */
  generator: number;
  index: number;
}

/** The counts of one result, and the earliest example of its worst outcome. Its size does not grow with the draws. */
export class Tally {
  cases = 0;
  missed = 0;
  worst: Example | undefined;
  /** Why a draw was not sent. */
  dropped: Skip | undefined;

  add(example: Example): void {
    const { outcome } = example.judged.judgement;
    if (outcome !== "skip") this.cases += 1;
    if (isBad(outcome)) this.missed += 1;
    if (!this.worst || order(example, this.worst) < 0) this.worst = example;
  }
}

/** Independent of the order in which answers arrive. An example beside an accepted twin comes first. */
function order(one: Example, other: Example): number {
  const rank = ({ judged }: Example) => WORST_FIRST.indexOf(judged.judgement.outcome);
  const unproven = ({ attempt }: Example) =>
    Number(attempt.twin !== undefined && attempt.twin.judgement.outcome !== "pass");
  return (
    rank(one) - rank(other) ||
    unproven(one) - unproven(other) ||
    one.index - other.index ||
    one.generator - other.generator
  );
}
