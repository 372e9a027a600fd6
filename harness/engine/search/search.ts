import { DEFAULT_RUNS } from "../../protocol/names.ts";
import type { PropertySummary } from "../../protocol/report.ts";
import type { Session } from "../draft.ts";
import type { Property } from "../generate.ts";
import { planner } from "../plan.ts";
import { inPool } from "../send.ts";
import { type GeneratedResult, PropertySearch } from "./property-search.ts";

export interface Budget {
  /** Draws for each property. */
  runs?: number;
  /** How many seconds to keep drawing. The default number of runs is always made. */
  duration?: number;
}

interface SearchOptions extends Budget {
  onDone?(): void;
  signal?: AbortSignal;
}

export interface Searched {
  results: GeneratedResult[];
  summaries: PropertySummary[];
  /** The draws that each property was given. */
  runs: number;
}

/** The most draws for each property between two checks of the clock, and the time that those should take. */
const LONGEST_ROUND = 300;
const ROUND_MS = 10_000;

function summaryOf(
  { name, operation, binding, review }: Property,
  results: readonly GeneratedResult[],
): PropertySummary {
  const drawn = results.filter(({ result }) => result.id !== review?.info.id);
  const counts = drawn.map(
    ({ result }) => [/([^/@]+)(@[^/]*)?$/.exec(result.id)?.[1], result.generated?.cases ?? 0] as const,
  );
  const cases = counts.reduce((sum, [, count]) => sum + count, 0);
  return { name, operation, binding, cases, spread: Object.fromEntries(counts) };
}

export async function search(
  properties: readonly Property[],
  session: Session,
  { runs: asked = DEFAULT_RUNS, duration = 0, onDone, signal }: SearchOptions,
): Promise<Searched> {
  const deadline = Date.now() + duration * 1000;
  const { context, concurrency } = session;
  const plan = planner(session);
  const searches = properties.map((property) => new PropertySearch(property, session, plan));
  const advance = async (from: number, to: number) => {
    const work = function* () {
      for (const one of searches) yield* one.work(from, to);
    };
    await inPool(work(), concurrency, async (task) => {
      await task();
      onDone?.();
    });
  };

  let [runs, round] = [0, DEFAULT_RUNS];
  while (!signal?.aborted && (runs < asked || Date.now() < deadline)) {
    // A long search would use up the margin that cases leave for a real clock.
    if (context.now !== undefined) context.now = Math.floor(Date.now() / 1000);
    const next = runs < asked ? Math.min(asked, runs + round) : runs + round;
    const started = Date.now();
    await advance(runs, next);
    const msPerRun = (Date.now() - started + 1) / (next - runs);
    const ms = next < asked ? ROUND_MS : Math.min(ROUND_MS, deadline - Date.now());
    round = Math.min(LONGEST_ROUND, Math.max(1, Math.ceil(ms / msPerRun)));
    runs = next;
    if (runs >= asked && searches.every((one) => one.isFinished)) break;
  }

  const found: GeneratedResult[][] = [];
  await inPool(searches.entries(), concurrency, async ([index, one]) => {
    found[index] = await one.results();
  });
  const summaries = searches.map(({ property }, index) => summaryOf(property, found[index] ?? []));
  return { results: found.flat(), summaries, runs };
}
