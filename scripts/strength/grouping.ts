// Measures the grouping into causes: one fault should give one cause, and two faults should not share one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../harness/collections.ts";
import { loadLedger, OPERATIONS } from "../../harness/drafts/index.ts";
import { causesOf } from "../../harness/engine/causes/causes.ts";
import { writeText } from "../../harness/files/write-files.ts";
import { isBad } from "../../harness/protocol/names.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { type Fault, idOf } from "../../implementations/faulty/variant.ts";

/** The passes only show whether a reason is generic, and a sample of them keeps 20,000 pairs quick. */
const ONE_PASS_IN = 20;

const pathOf = (folder: string, fault: Fault) => join(folder, `${idOf(fault)}.json`);

/** Stores what the measurement needs of a whole run, unless the folder has it already. */
export async function keepRun(folder: string, fault: Fault, run: () => Promise<Result[]>): Promise<void> {
  if (existsSync(pathOf(folder, fault))) return;
  const kept = (await run()).filter(({ outcome }, place) => isBad(outcome) || place % ONE_PASS_IN === 0);
  writeText(pathOf(folder, fault), JSON.stringify(kept.map(({ request, twinRequest, ...result }) => result)));
}

interface Run {
  breaks: string;
  results: Result[];
}

const rules = { ledger: loadLedger(), operations: OPERATIONS };

const givesOneCause = ({ results }: Run) =>
  causesOf(results, rules).filter(({ outcome }) => outcome === "fail").length === 1;

const badIds = ({ results }: Run) => new Set(results.flatMap(({ id, outcome }) => (isBad(outcome) ? [id] : [])));

/** The failures of `run` in cases that the other fault leaves alone. */
const ownFailures = ({ results }: Run, taken: ReadonlySet<string>) =>
  new Set(results.flatMap(({ id, outcome }) => (outcome === "fail" && !taken.has(id) ? [id] : [])));

/**
 * Lays the results of two faults over each other, as if one implementation had both. Returns undefined if they are
 * related: they break the same requirement, or one fails only where the other goes wrong too.
 */
function stayApart(one: Run, other: Run): boolean | undefined {
  if (one.breaks === other.breaks) return undefined;
  const [badInOne, badInOther] = [badIds(one), badIds(other)];
  const own = [ownFailures(one, badInOther), ownFailures(other, badInOne)];
  if (own.some(({ size }) => size === 0)) return undefined;
  const both = [
    ...one.results.filter(({ id }) => badInOne.has(id) || !badInOther.has(id)),
    ...other.results.filter(({ id }) => badInOther.has(id) && !badInOne.has(id)),
  ];
  return !causesOf(both, rules).some(({ results }) => own.every((ids) => results.some((id) => ids.has(id))));
}

function score(runs: readonly Run[]) {
  const pairs = runs.flatMap((one, place) => runs.slice(place + 1).flatMap((other) => stayApart(one, other) ?? []));
  return { singles: runs.map(givesOneCause), pairs };
}

function share(answers: readonly boolean[]): string {
  const good = answers.filter(Boolean).length;
  return `${good} of ${answers.length} (${((100 * good) / (answers.length || 1)).toFixed(1)}%)`;
}

export function groupingLines(folder: string, faults: readonly Fault[]): string[] {
  const byOperation = [...groupBy(faults, ({ operation }) => operation)].map(([operation, ofIt]) => {
    const read = (fault: Fault): Run => ({
      ...fault,
      results: JSON.parse(readFileSync(pathOf(folder, fault), "utf8")),
    });
    // A fault against a recommendation has no failing cause.
    const runs = ofIt.map(read).filter(({ results }) => results.some(({ outcome }) => outcome === "fail"));
    return { operation, runs };
  });
  const withoutReasons = (run: Run) => ({ ...run, results: run.results.map(({ reason, ...result }) => result) });
  const line = (label: string, scores: ReturnType<typeof score>[]) =>
    `${label}: one cause for ${share(scores.flatMap(({ singles }) => singles))}; pairs apart: ${share(scores.flatMap(({ pairs }) => pairs))}`;
  const scores = byOperation.map(({ operation, runs }) => ({ operation, ...score(runs) }));
  return [
    ...scores.map((one) => line(`  ${one.operation}`, [one])),
    line("All", scores),
    line(
      "All, if the adapter gives no reasons",
      byOperation.map(({ runs }) => score(runs.map(withoutReasons))),
    ),
  ];
}
