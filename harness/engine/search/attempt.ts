import type { Outcome } from "../../protocol/names.ts";
import type { Adapter } from "../../transport/adapter.ts";
import { type BuiltCase, type CaseDefinition, type CaseFacts, NotInWorld } from "../case.ts";
import type { Draw, Trial } from "../generate.ts";
import { type Judgement, judgeReading, type Twin } from "../judge.ts";
import type { Planned, Skip } from "../plan.ts";
import { type Sent, send } from "../send.ts";

export interface Bench {
  adapter: Adapter;
  leeway: number;
  settle(definition: CaseDefinition): Planned;
}

export interface Judged extends Sent, Twin {
  judgement: Judgement;
}

/** What one trial came to. */
export interface Attempt {
  trial: Trial;
  twin?: Judged;
  tried: Judged;
}

export interface Subject {
  facts: CaseFacts;
  twinFacts?: CaseFacts;
}

/** A relation's first request has no expectation; this one only fills the place. */
const UNJUDGED = { answers: [] };

const HIDDEN: Judgement = { outcome: "inconclusive", detail: "Its plainer twin was missed too: start with that." };

export function trialOf(draw: Draw, serial: string): Trial | { skip: Skip } {
  try {
    return draw(serial);
  } catch (error) {
    if (error instanceof NotInWorld) return { skip: { cause: "fixed", detail: error.message } };
    throw error;
  }
}

export async function attempt(
  trial: Trial | { skip: Skip },
  subject: Subject,
  bench: Bench,
): Promise<Attempt | { skip: Skip }> {
  if ("skip" in trial) return trial;
  const { adapter, leeway, settle } = bench;
  const ready = (facts: CaseFacts, built: BuiltCase) => settle({ ...facts, build: () => built });
  const judged = (sent: Sent, twin?: Twin) => ({
    ...sent,
    judgement: judgeReading(sent.vector, sent.reading, twin, leeway),
  });
  const alone = { ...subject.facts, twin: undefined };

  if ("probe" in trial) {
    const probe = ready(alone, { request: trial.probe, expect: UNJUDGED });
    if ("skip" in probe) return probe;
    const first = await send(probe, adapter);
    if (!("answer" in first.reading)) return { trial, tried: judged(first) };
    const next = ready(alone, trial.next(first.reading.answer));
    if ("skip" in next) return next;
    const second = await send(next, adapter);
    // Kept so, a replay shows both requests.
    return { trial, tried: judged({ ...second, vector: { ...second.vector, before: [trial.probe] } }) };
  }

  const twinEntry = trial.twin && subject.twinFacts && ready(subject.twinFacts, trial.twin);
  if (twinEntry && "skip" in twinEntry) return twinEntry;
  const entry = ready(twinEntry ? subject.facts : alone, trial.tried);
  if ("skip" in entry) return entry;
  const twin = twinEntry && judged(await send(twinEntry, adapter));
  const tried = judged(await send(entry, adapter), twin);
  // The twins' own result reports a drawn world that is refused; the strand is not to blame for it.
  const isHidden = tried.judgement.fails === "closed" && twin !== undefined && twin.judgement.outcome !== "pass";
  return { trial, twin, tried: isHidden ? { ...tried, judgement: HIDDEN } : tried };
}

/** One conclusive pass outweighs draws whose twin was refused, since the twins' own result reports those. */
const WORST_FIRST: readonly Outcome[] = ["fail", "error", "warn", "pass", "inconclusive", "skip"];

export interface Example {
  attempt: Attempt;
  judged: Judged;
  /** Where it was drawn: the strand's place in its property, and the draw's in the strand. */
  strand: number;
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
    if (outcome !== "skip" && outcome !== "pass") this.missed += 1;
    if (!this.worst || order(example, this.worst) < 0) this.worst = example;
  }
}

/** Independent of the order in which answers arrive. An example beside an accepted twin comes first. */
function order(one: Example, other: Example): number {
  const rank = ({ judged }: Example) => WORST_FIRST.indexOf(judged.judgement.outcome);
  const unproven = ({ attempt }: Example) =>
    Number(attempt.twin !== undefined && attempt.twin.judgement.outcome !== "pass");
  return (
    rank(one) - rank(other) || unproven(one) - unproven(other) || one.index - other.index || one.strand - other.strand
  );
}
