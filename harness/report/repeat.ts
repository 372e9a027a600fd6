// `run --failed`: what to repeat of an earlier report, and what became of its causes.

import { editionOf } from "../engine/editions.ts";
import { isInterrupted } from "../engine/interruption.ts";
import type { Ledger } from "../engine/ledger.ts";
import type { Suite } from "../engine/suite.ts";
import { DEFAULT_RUNS, isBad } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { type ListedCause, listedCauses } from "./findings.ts";

/** The options under which the results that did not pass get the same inputs again. */
export function repeatOf(report: Report) {
  const { seed, traces, heavy, runs, results } = report;
  const bad = results.filter(({ outcome }) => isBad(outcome));
  // A run with `--duration` may have made millions of draws after the last one that failed.
  const needed = bad.map(({ generated }) => generated?.foundWithin ?? 0);
  return {
    ...{ seed, traces, heavy, edition: editionOf(report) },
    runs: Math.max(Math.min(runs, DEFAULT_RUNS), ...needed),
    failed: bad.map(({ id }) => id),
  };
}

/** Names an input that the original run had and that this command was not given, if there is one. */
export function missingInput(report: Report, { fromVectors, bindings, unloaded }: Suite): string | undefined {
  if (report.selection.vectors !== fromVectors) return "it needs the same --vectors as the original run";
  const unknown = report.scopes.find(
    ({ operation, binding }) =>
      binding && !unloaded.includes(operation) && !bindings.some(({ name }) => name === binding),
  );
  return unknown && `its binding ${unknown.binding} needs --binding-module`;
}

export interface CauseProgress {
  cause: ListedCause;
  /** How many of its results go wrong in the same way. */
  remaining: number;
  /** How many were skipped, not run, or went wrong in another way, which may hide this one. */
  untested: number;
}

export function progressSince(earlier: Report, { results }: Report, ledger: Ledger): CauseProgress[] {
  const repeated = new Map(results.filter((result) => !isInterrupted(result)).map((result) => [result.id, result]));
  return listedCauses(earlier.results, ledger).map((cause) => {
    const notPassed = cause.members.filter(({ id }) => repeated.get(id)?.outcome !== "pass");
    const remaining = notPassed.filter(({ id, outcome, fails }) => {
      const now = repeated.get(id);
      return now?.outcome === outcome && now.fails === fails;
    }).length;
    return { cause, remaining, untested: notPassed.length - remaining };
  });
}
