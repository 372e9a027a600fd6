import { isBreach } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import type { Vector } from "../../protocol/vector.ts";
import type { CaseFacts } from "../case.ts";
import type { Declaration } from "../declaration.ts";
import { type Bounds, type Draw, type Property, strandFacts, twinFacts } from "../generate.ts";
import { cut, resultOf } from "../judge.ts";
import { type Skip, undeclared } from "../plan.ts";
import type { Sent } from "../send.ts";
import { type Attempt, attempt, type Bench, type Example, type Subject, Tally, trialOf } from "./attempt.ts";
import { Draws } from "./draws.ts";

interface Line extends Subject {
  place: number;
  tally: Tally;
  draws: Draws;
  /** It broke the adapter. Drawing on would cost a restart or a time-out each time, and tell nothing new. */
  halted?: true;
}

export interface Finding {
  result: Result;
  /** The smallest case found that is missed, and the vectors that repeat it. */
  smallest?: { sent: Sent; vectors: Vector[] };
}

function brokeAdapter({ twin, tried }: Attempt): boolean {
  return [twin, tried].some((sent) => sent && "fault" in sent.call && sent.call.fault !== "thrown");
}

/** The search through one property. A strand that has failed goes on being drawn, and never holds up another. */
export class PropertySearch {
  readonly property: Property;
  readonly #bench: Bench;
  readonly #twinFacts: CaseFacts | undefined;
  readonly #twins = new Tally();
  readonly #lines: Line[] = [];
  readonly #skipped: { facts: CaseFacts; skip: Skip }[] = [];
  /** How many strands the adapter can be sent, chosen or not: a filter changes no strand's share of the draws. */
  readonly #shares: number;

  constructor(property: Property, chosen: ReadonlySet<string>, declared: Declaration, bounds: Bounds, bench: Bench) {
    this.property = property;
    this.#bench = bench;
    this.#twinFacts = twinFacts(property);
    const onlyTwins = !property.strands.some((strand) => chosen.has(strandFacts(property, strand).id));
    let place = 0;
    for (const strand of property.strands) {
      const facts = strandFacts(property, strand);
      const unfit = strand.unfit === undefined ? undefined : ({ cause: "binding", detail: strand.unfit } as const);
      const skip = unfit ?? undeclared(strand.needs ?? {}, declared);
      const wanted = onlyTwins || chosen.has(facts.id);
      if (skip && wanted) this.#skipped.push({ facts, skip });
      if (skip) continue;
      if (wanted) {
        const draws = new Draws(strand.draws(bounds), bounds.context.seed, facts.id);
        this.#lines.push({ facts, twinFacts: this.#twinFacts, place, tally: new Tally(), draws });
      }
      place += 1;
    }
    this.#shares = place;
  }

  /** Whether there is nothing left to draw. */
  get isSpent(): boolean {
    return this.#lines.every(({ halted }) => halted);
  }

  /** The work that takes the property from one number of runs to another. The strands take the runs in turn. */
  *work(from: number, to: number): Generator<() => Promise<void>> {
    for (const line of this.#lines) {
      const share = (runs: number) => Math.ceil((runs - line.place) / this.#shares);
      for (const { draw, index } of line.draws.between(share(from), share(to))) {
        if (line.halted) break;
        const trial = trialOf(draw, `${line.facts.id} ${index}`);
        yield async () => this.#record(line, index, await attempt(trial, line, this.#bench));
      }
    }
  }

  async findings(): Promise<Finding[]> {
    const findings: Finding[] = [];
    if (this.#twinFacts) findings.push(await this.#finding(this.#twinFacts, this.#twins, "twin"));
    for (const { facts, tally } of this.#lines) findings.push(await this.#finding(facts, tally, "tried"));
    return [...findings, ...this.#skipped.map(({ facts, skip }) => ({ result: resultOf(facts, skip) }))];
  }

  #record(line: Line, index: number, outcome: Attempt | { skip: Skip }): void {
    if ("skip" in outcome) {
      line.tally.dropped = this.#twins.dropped = outcome.skip;
      return;
    }
    const { twin, tried } = outcome;
    const where = { attempt: outcome, strand: line.place, index };
    if (twin) this.#twins.add({ ...where, judged: twin });
    line.tally.add({ ...where, judged: tried });
    if (brokeAdapter(outcome)) line.halted = true;
  }

  async #finding(facts: CaseFacts, tally: Tally, part: "twin" | "tried"): Promise<Finding> {
    const { cases, missed, worst, dropped } = tally;
    if (!worst) {
      const unsent = this.#lines.length === 0 ? this.#skipped[0]?.skip : undefined;
      return { result: resultOf(facts, dropped ?? unsent ?? { cause: "budget", detail: "--runs left it no draw" }) };
    }
    const { outcome } = worst.judged.judgement;
    if (outcome === "pass") return { result: { ...resultOf(facts, { outcome }), generated: { cases, missed } } };

    const { attempt: smallest, judged } = isBreach(outcome) ? await this.#shrunk(worst, part) : worst;
    const drawn = cut(smallest.trial.inWords(part));
    const generated = { cases, missed, drawn, foundWithin: worst.index * this.#shares + worst.strand + 1 };
    const result = { ...resultOf(facts, judged.judgement), generated };
    if (outcome === "skip") return { result };
    // What a relation expects rests on this implementation's first answer, so as a vector it would blame others.
    if ("probe" in smallest.trial) return { result, smallest: { sent: judged, vectors: [] } };
    const sent = part === "tried" && smallest.twin ? [smallest.twin, judged] : [judged];
    const vectors = sent.map(({ vector }) => ({ ...vector, description: `${vector.description}. ${drawn}` }));
    return { result, smallest: { sent: judged, vectors } };
  }

  /** A smaller draw counts only if it is missed in the same way and, for a defect, its twin is still accepted. */
  async #shrunk(example: Example, part: "twin" | "tried"): Promise<Example> {
    const line = this.#lines.find(({ place }) => place === example.strand) as Line;
    const { outcome, fails } = example.judged.judgement;
    let [smallest, step] = [example, 0];
    let isBroken = false;
    await line.draws.shrink(example.index, async (draw: Draw) => {
      if (isBroken) return false;
      const next = await attempt(trialOf(draw, `${line.facts.id} ${part} ${step++}`), line, this.#bench);
      isBroken = !("skip" in next) && brokeAdapter(next);
      const judged = "skip" in next ? undefined : next[part];
      if ("skip" in next || judged?.judgement.outcome !== outcome || judged.judgement.fails !== fails) return false;
      if (part === "tried" && next.twin && next.twin.judgement.outcome !== "pass") return false;
      smallest = { ...example, attempt: next, judged };
      return true;
    });
    return smallest;
  }
}
