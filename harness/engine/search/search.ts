import { DEFAULT_RUNS } from "../../protocol/names.ts";
import type { PropertySummary } from "../../protocol/report.ts";
import type { Session } from "../draft.ts";
import type { Property } from "../generate.ts";
import { planner } from "../plan.ts";
import { inPool } from "../send.ts";
import { type Finding, PropertySearch } from "./property-search.ts";

export interface Budget {
  /** Draws for each property. */
  runs?: number;
  /** Seconds to go on drawing for. The default number of runs is always made. */
  duration?: number;
}

interface Pace extends Budget {
  onDone?(): void;
  signal?: AbortSignal;
}

export interface Searched {
  findings: Finding[];
  summaries: PropertySummary[];
  /** The draws that each property was given. */
  runs: number;
}

/** The most draws for each property between two looks at the clock, and the time that those should take. */
const LONGEST_ROUND = 300;
const ROUND_MS = 10_000;

function summaryOf({ name, operation, binding }: Property, findings: readonly Finding[]): PropertySummary {
  const counts = findings.map(
    ({ result }) => [/([^/@]+)(@[^/]*)?$/.exec(result.id)?.[1], result.generated?.cases ?? 0] as const,
  );
  const cases = counts.reduce((sum, [, count]) => sum + count, 0);
  return { name, operation, binding, cases, spread: Object.fromEntries(counts) };
}

export async function search(
  properties: readonly Property[],
  session: Session,
  { runs: asked = DEFAULT_RUNS, duration = 0, onDone, signal }: Pace,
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
    // A long search outlasts the margin that cases for the real clock keep.
    if (context.now !== undefined) context.now = Math.floor(Date.now() / 1000);
    const next = runs < asked ? Math.min(asked, runs + round) : runs + round;
    const started = Date.now();
    await advance(runs, next);
    const msPerRun = (Date.now() - started + 1) / (next - runs);
    const ms = next < asked ? ROUND_MS : Math.min(ROUND_MS, deadline - Date.now());
    round = Math.min(LONGEST_ROUND, Math.max(1, Math.ceil(ms / msPerRun)));
    runs = next;
    if (runs >= asked && searches.every((one) => one.isSpent)) break;
  }

  const found: Finding[][] = [];
  await inPool(searches.entries(), concurrency, async ([place, one]) => {
    found[place] = await one.findings();
  });
  const summaries = searches.map(({ property }, place) => summaryOf(property, found[place] ?? []));
  return { findings: found.flat(), summaries, runs };
}
