import { isWrongAnswer } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import type { Vector } from "../../protocol/vector.ts";
import type { CaseInfo } from "../case.ts";
import type { Session } from "../draft.ts";
import { type Draw, generatorInfo, type Property, twinInfo } from "../generate.ts";
import { exchangeOf, resultOf, truncate } from "../judge.ts";
import { type Planner, type Skip, unmetNeeds } from "../plan.ts";
import { Review } from "../review.ts";
import type { Sent } from "../send.ts";
import { type Attempt, attempt, type Example, type Subject, Tally } from "./attempt.ts";
import { Draws } from "./draws.ts";

/** The search through one generator. */
interface GeneratorSearch extends Subject {
  position: number;
  tally: Tally;
  draws: Draws;
  /** It made the adapter crash or hang. Each further draw would cost a restart or a time-out, and show nothing new. */
  halted?: true;
}

export interface GeneratedResult {
  result: Result;
  /** The smallest failing case that was found, and the vectors that repeat it. */
  smallest?: { sent: Sent; vectors: Vector[] };
}

function brokeAdapter({ twin, tried }: Attempt): boolean {
  return [twin, tried].some((sent) => sent && "fault" in sent.call && sent.call.fault !== "thrown");
}

/** A call that was never made, or that was lost on the way, says nothing about its input. */
const missedAdapter = ({ call }: Sent) => "fault" in call && (call.fault === "dead" || call.inTransport === true);

/** The search through one property. A generator that has failed is still drawn, and never delays another. */
export class PropertySearch {
  readonly property: Property;
  readonly #session: Session;
  readonly #plan: Planner;
  readonly #twinInfo: CaseInfo | undefined;
  readonly #twins = new Tally();
  readonly #review: Review | undefined;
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
    const { review } = property;
    this.#review = review && chosen.has(review.info.id) ? new Review(review.audits, session) : undefined;
    const onlyTwins = !property.generators.some((generator) => chosen.has(generatorInfo(property, generator).id));
    let position = 0;
    for (const generator of property.generators) {
      const info = generatorInfo(property, generator);
      const skip = unmetNeeds(info, context);
      // A review is about the replies to all the draws.
      const wanted = onlyTwins || this.#review !== undefined || chosen.has(info.id);
      if (skip && wanted) this.#skipped.push({ info, skip });
      if (skip) continue;
      if (wanted) {
        const draws = new Draws(generator.draws(context), context.seed, info.id);
        this.#searches.push({ info, twinInfo: this.#twinInfo, position, tally: new Tally(), draws });
      }
      position += 1;
    }
    this.#shares = position;
  }

  /** Whether there is nothing left to draw. */
  get isFinished(): boolean {
    return this.#searches.every(({ halted }) => halted);
  }

  /** The work that takes the property from one number of runs to another. The generators take the runs in turn. */
  *work(from: number, to: number): Generator<() => Promise<void>> {
    for (const search of this.#searches) {
      const share = (runs: number) => Math.ceil((runs - search.position) / this.#shares);
      for (const { draw, index } of search.draws.between(share(from), share(to))) {
        if (search.halted) break;
        const trial = draw(`${search.info.id} ${index}`);
        yield async () => this.#record(search, index, await attempt(trial, search, this.#plan, this.#session));
      }
    }
  }

  async results(): Promise<GeneratedResult[]> {
    const results: GeneratedResult[] = [];
    if (this.#twinInfo) results.push(await this.#result(this.#twinInfo, this.#twins, "twin"));
    for (const { info, tally } of this.#searches) results.push(await this.#result(info, tally, "tried"));
    results.push(...this.#skipped.map(({ info, skip }) => ({ result: resultOf(info, skip) })));
    // Generators that were drawn only for their twins or their replies have no planned result.
    return [...results, ...this.#reviewResults()].filter(({ result }) => this.#session.chosen.has(result.id));
  }

  #reviewResults(): GeneratedResult[] {
    if (!this.#review || !this.property.review) return [];
    const { checked: cases, missed, foundAt: foundWithin } = this.#review;
    const result = resultOf(this.property.review.info, this.#review.judgement());
    return [{ result: cases > 0 ? { ...result, generated: { cases, missed, foundWithin } } : result }];
  }

  #record(search: GeneratorSearch, index: number, outcome: Attempt | { skip: Skip }): void {
    if ("skip" in outcome) {
      search.tally.dropped = this.#twins.dropped = outcome.skip;
      return;
    }
    const { twin, tried } = outcome;
    const where = { attempt: outcome, generator: search.position, index };
    if (twin) this.#twins.add({ ...where, judged: twin });
    search.tally.add({ ...where, judged: tried });
    for (const sent of twin ? [twin, tried] : [tried])
      this.#review?.add(exchangeOf(sent), index * this.#shares + search.position + 1);
    if (brokeAdapter(outcome)) search.halted = true;
  }

  async #result(info: CaseInfo, tally: Tally, part: "twin" | "tried"): Promise<GeneratedResult> {
    const { cases, missed, worst, dropped } = tally;
    if (!worst) {
      const unsent = this.#searches.length === 0 ? this.#skipped[0]?.skip : undefined;
      return {
        result: resultOf(
          info,
          dropped ?? unsent ?? { cause: "budget", detail: "--runs was too low to give it a draw" },
        ),
      };
    }
    const { outcome } = worst.judged.judgement;
    if (outcome === "pass") return { result: { ...resultOf(info, { outcome }), generated: { cases, missed } } };

    const { attempt: smallest, judged } = isWrongAnswer(outcome) ? await this.#shrunk(worst, part) : worst;
    const drawn = truncate(smallest.trial.describe(part));
    const generated = { cases, missed, drawn, foundWithin: worst.index * this.#shares + worst.generator + 1 };
    const result = { ...resultOf(info, judged.judgement), generated };
    if (outcome === "skip") return { result };
    // A relation's expectation depends on this implementation's first answer, so as a vector it would be unfair to others.
    if ("probe" in smallest.trial) return { result, smallest: { sent: judged, vectors: [] } };
    const sent = part === "tried" && smallest.twin ? [smallest.twin, judged] : [judged];
    if (!isWrongAnswer(outcome) && sent.some(missedAdapter)) return { result, smallest: { sent: judged, vectors: [] } };
    const vectors = sent.map(({ vector }) => ({ ...vector, description: `${vector.description}. ${drawn}` }));
    return { result, smallest: { sent: judged, vectors } };
  }

  /** A smaller draw counts only if it fails in the same way and, for a defect, its twin is still accepted. */
  async #shrunk(example: Example, part: "twin" | "tried"): Promise<Example> {
    const search = this.#searches.find(({ position }) => position === example.generator) as GeneratorSearch;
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
