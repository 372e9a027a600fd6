// Chooses fixed cases for the tests of statelessness, and builds each with its twin under names of their own.
import { groupBy } from "../../collections.ts";
import { type CaseDefinition, type CaseInfo, Seeded, scopeOf } from "../case.ts";
import type { Session } from "../draft.ts";
import { planner, type Ready, type Skip } from "../plan.ts";

/** An operation whose reply may depend only on its request. */
export interface Stateless<Request = never> extends Pick<CaseInfo, "operation" | "binding"> {
  /** The rule of the adapter protocol that says so. */
  requirement: string;
  /** The families that change one input and keep the signed artifacts. All their cases are used, and not a sample. */
  inputFamilies?: readonly string[];
  /** The further answers that `request` may get from an implementation that rightly remembers something of `other`. */
  excusedBy?(other: Request, request: Request): readonly string[];
}

/** A case and its twin. They share every name that the case does not change, and no other request has those names. */
export interface Pair {
  tried: Ready;
  twin: Ready;
}

export const familyOf = ({ id }: CaseInfo) => id.split("/")[1] ?? "";

/** A case that is made anew for each call would not keep its artifacts, and a large one may harm the target. */
const isSuitable = ({ ownTwin, acceptable, limitIn, needs }: CaseDefinition) =>
  ownTwin && !acceptable && !limitIn && !needs?.heavy;

function alsoAllowing(entry: Ready, answers: readonly string[]): Ready {
  const { expect } = entry.vector;
  const all = [...new Set([...expect.answers, ...answers])];
  return { ...entry, vector: { ...entry.vector, expect: { ...expect, answers: all } } };
}

export class Pairs {
  /** Why the first case that was left out is not for this target. */
  firstSkip: Skip | undefined;
  readonly #stateless: Stateless;
  readonly #session: Session;
  readonly #resultId: string;

  /** `resultId` decides which cases are old enough to be used, and makes the names differ from those of other results. */
  constructor(stateless: Stateless, session: Session, resultId: string) {
    this.#stateless = stateless;
    this.#session = session;
    this.#resultId = resultId;
  }

  /** Yields up to `count` pairs for each key. The seed decides which, and `--traces all` takes every case. */
  *sample(keyOf: (definition: CaseDefinition) => string, count: number): Generator<Pair[]> {
    const { applicable, editions, context, traces } = this.#session;
    const isNewer = editions.newerThanId(this.#resultId);
    const cases = applicable.cases.filter(
      (known) => scopeOf(known) === scopeOf(this.#stateless) && isSuitable(known) && !isNewer(known.id),
    );
    for (const [key, alike] of groupBy(cases, keyOf)) {
      const start = new Seeded(context.seed).below(key, alike.length);
      let pairs: Pair[] = [];
      for (const definition of [...alike.slice(start), ...alike.slice(0, start)]) {
        const pair = this.#pairOf(definition);
        if (!pair || pairs.push(pair) < count) continue;
        yield pairs;
        pairs = [];
        if (traces !== "all" && !this.#stateless.inputFamilies?.includes(familyOf(definition))) break;
      }
      if (pairs.length > 0) yield pairs;
    }
  }

  #plan(definition: CaseDefinition, names: string): Ready | undefined {
    const { context } = this.#session;
    const seed = `${context.seed} ${this.#resultId} ${names}`;
    const planned = planner({ ...this.#session, context: { ...context, seed } })(definition);
    if ("vector" in planned) return { ...planned, vector: { ...planned.vector, before: undefined } };
    this.firstSkip ??= planned.skip;
    return undefined;
  }

  #pairOf(definition: CaseDefinition): Pair | undefined {
    const { id, ownTwin } = definition;
    if (!ownTwin) return undefined;
    const tried = this.#plan(definition, id);
    const twin = tried && this.#plan(ownTwin, id);
    if (!tried || !twin) return undefined;
    const excused = (other: Ready, { vector }: Ready) =>
      this.#stateless.excusedBy?.(other.vector.request as never, vector.request as never) ?? [];
    if (excused(twin, tried).length === 0) return { tried, twin: alsoAllowing(twin, excused(tried, twin)) };
    // The target must never see this twin. It could remember it until a later run with the same seed.
    const unrelated = this.#plan(ownTwin, `${id} twin`);
    return unrelated && { tried, twin: unrelated };
  }
}
