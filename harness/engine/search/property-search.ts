import { isWrongAnswer } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import type { Vector } from "../../protocol/vector.ts";
import type { CaseInfo } from "../case.ts";
import type { Session } from "../draft.ts";
import { type Draw, generatorInfo, type Property, twinInfo } from "../generate.ts";
import { resultOf, truncate } from "../judge.ts";
import type { Planner } from "../plan.ts";
import { type Skip, unmetNeeds } from "../plan.ts";
import type { Sent } from "../send.ts";
import { type Attempt, attempt, type Example, type Subject, Tally } from "./attempt.ts";
import { Draws } from "./draws.ts";

/** The search through one generator. */
interface GeneratorSearch extends Subject {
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

/** The search through one property. A generator that has failed goes on being drawn, and never holds up another. */
export class PropertySearch {
  readonly property: Property;
  readonly #session: Session;
  readonly #plan: Planner;
  readonly #twinInfo: CaseInfo | undefined;
  readonly #twins = new Tally();
  readonly #searches: GeneratorSearch[] = [];
  readonly #skipped: { info: CaseInfo; skip: Skip }[] = [];
  /** How many generators the adapter can be sent, chosen or not: a filter changes no generator's share of the draws. */
  readonly #shares: number;

  constructor(property: Property, session: Session, plan: Planner) {
    this.property = property;
    this.#session = session;
    this.#plan = plan;
    const { chosen, context } = session;
    this.#twinInfo = twinInfo(property);
    const onlyTwins = !property.generators.some((generator) => chosen.has(generatorInfo(property, generator).id));
    let place = 0;
    for (const generator of property.generators) {
      const info = generatorInfo(property, generator);
      const skip = unmetNeeds(info, context);
      const wanted = onlyTwins || chosen.has(info.id);
      if (skip && wanted) this.#skipped.push({ info, skip });
      if (skip) continue;
      if (wanted) {
        const draws = new Draws(generator.draws(context), context.seed, info.id);
        this.#searches.push({ info, twinInfo: this.#twinInfo, place, tally: new Tally(), draws });
      }
      place += 1;
    }
    this.#shares = place;
  }

  /** Whether there is nothing left to draw. */
  get isSpent(): boolean {
    return this.#searches.every(({ halted }) => halted);
  }

  /** The work that takes the property from one number of runs to another. The generators take the runs in turn. */
  *work(from: number, to: number): Generator<() => Promise<void>> {
    for (const search of this.#searches) {
      const share = (runs: number) => Math.ceil((runs - search.place) / this.#shares);
      for (const { draw, index } of search.draws.between(share(from), share(to))) {
        if (search.halted) break;
        const trial = draw(`${search.info.id} ${index}`);
        yield async () => this.#record(search, index, await attempt(trial, search, this.#plan, this.#session));
      }
    }
  }

  async findings(): Promise<Finding[]> {
    const findings: Finding[] = [];
    if (this.#twinInfo) findings.push(await this.#finding(this.#twinInfo, this.#twins, "twin"));
    for (const { info, tally } of this.#searches) findings.push(await this.#finding(info, tally, "tried"));
    return [...findings, ...this.#skipped.map(({ info, skip }) => ({ result: resultOf(info, skip) }))];
  }

  #record(search: GeneratorSearch, index: number, outcome: Attempt | { skip: Skip }): void {
    if ("skip" in outcome) {
      search.tally.dropped = this.#twins.dropped = outcome.skip;
      return;
    }
    const { twin, tried } = outcome;
    const where = { attempt: outcome, generator: search.place, index };
    if (twin) this.#twins.add({ ...where, judged: twin });
    search.tally.add({ ...where, judged: tried });
    if (brokeAdapter(outcome)) search.halted = true;
  }

  async #finding(info: CaseInfo, tally: Tally, part: "twin" | "tried"): Promise<Finding> {
    const { cases, missed, worst, dropped } = tally;
    if (!worst) {
      const unsent = this.#searches.length === 0 ? this.#skipped[0]?.skip : undefined;
      return { result: resultOf(info, dropped ?? unsent ?? { cause: "budget", detail: "--runs left it no draw" }) };
    }
    const { outcome } = worst.judged.judgement;
    if (outcome === "pass") return { result: { ...resultOf(info, { outcome }), generated: { cases, missed } } };

    const { attempt: smallest, judged } = isWrongAnswer(outcome) ? await this.#shrunk(worst, part) : worst;
    const drawn = truncate(smallest.trial.describe(part));
    const generated = { cases, missed, drawn, foundWithin: worst.index * this.#shares + worst.generator + 1 };
    const result = { ...resultOf(info, judged.judgement), generated };
    if (outcome === "skip") return { result };
    // What a relation expects rests on this implementation's first answer, so as a vector it would blame others.
    if ("probe" in smallest.trial) return { result, smallest: { sent: judged, vectors: [] } };
    const sent = part === "tried" && smallest.twin ? [smallest.twin, judged] : [judged];
    const vectors = sent.map(({ vector }) => ({ ...vector, description: `${vector.description}. ${drawn}` }));
    return { result, smallest: { sent: judged, vectors } };
  }

  /** A smaller draw counts only if it is missed in the same way and, for a defect, its twin is still accepted. */
  async #shrunk(example: Example, part: "twin" | "tried"): Promise<Example> {
    const search = this.#searches.find(({ place }) => place === example.generator) as GeneratorSearch;
    const { outcome, fails } = example.judged.judgement;
    let [smallest, step] = [example, 0];
    let isBroken = false;
    await search.draws.shrink(example.index, async (draw: Draw) => {
      if (isBroken) return false;
      const next = await attempt(draw(`${search.info.id} ${part} ${step++}`), search, this.#plan, this.#session);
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
