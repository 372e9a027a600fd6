import { groupBy } from "../collections.ts";
import { niDigest } from "../jose/ni.ts";
import { OUTCOMES, type Verdict } from "../protocol/names.ts";
import type { FormatGap, Report, Result, Scope, Summary } from "../protocol/report.ts";
import { scopeOf } from "./case.ts";
import type { Operation } from "./draft.ts";
import { isInterrupted } from "./interruption.ts";
import type { Executed } from "./send.ts";

export function summarize(results: readonly Result[]): Summary {
  const summary = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Summary;
  for (const { outcome } of results) summary[outcome] += 1;
  return summary;
}

/** `narrowed` means that the flags, or the adapter's `fixed`, may have left cases out. */
export function verdictOf(results: readonly Result[], narrowed: boolean, gaps: readonly FormatGap[] = []): Verdict {
  const { fail, error, inconclusive } = summarize(results);
  if (fail > 0) return "nonconformant";
  if (error + inconclusive + gaps.length > 0) return "incomplete";
  return narrowed || results.some(({ skipped }) => skipped === "unsupported") ? "partial" : "conformant";
}

function scopesOf(
  results: readonly Result[],
  narrowed: boolean,
  gaps: readonly FormatGap[],
  operations: readonly Operation[],
): Scope[] {
  const position = ([first]: Result[]) => operations.findIndex(({ name }) => name === first?.operation);
  const groups = [...groupBy(results, scopeOf)].sort(
    ([a, one], [b, other]) => position(one) - position(other) || (a < b ? -1 : 1),
  );
  return groups
    .map(([, group]) => group)
    .map((ofScope) => {
      const { operation, binding } = ofScope[0] as Result;
      const ownGaps = gaps.filter((gap) => gap.binding === binding);
      return { operation, binding, verdict: verdictOf(ofScope, narrowed, ownGaps), summary: summarize(ofScope) };
    });
}

function resultDigest(results: readonly Result[]): string {
  const sorted = results.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  return niDigest(JSON.stringify(sorted.map(({ id, outcome }) => [id, outcome])));
}

function unreached(results: readonly Result[]): string[] {
  const reached = new Set(results.flatMap(({ outcome, requirements }) => (outcome === "skip" ? [] : requirements)));
  return [...new Set(results.flatMap(({ requirements }) => requirements))].filter((id) => !reached.has(id)).sort();
}

/** The members of a report that follow from its others. */
export function conclusions(
  {
    results,
    formatGaps,
    narrowedBy,
    implementation,
  }: Pick<Report, "results" | "formatGaps" | "narrowedBy" | "implementation">,
  operations: readonly Operation[],
) {
  const { fixed = [], issuer } = implementation;
  const narrowed = narrowedBy.length > 0 || fixed.length > 0 || issuer?.profiles !== undefined;
  return {
    verdict: verdictOf(results, narrowed, formatGaps),
    interrupted: results.some(isInterrupted) || undefined,
    summary: summarize(results),
    scopes: scopesOf(results, narrowed, formatGaps, operations),
    unreached: unreached(results),
    resultDigest: resultDigest(results),
  };
}

export function isPassing(verdict: Verdict): boolean {
  return verdict === "conformant" || verdict === "partial";
}

function demonstration({ binding, requirement }: FormatGap, executed: readonly Executed[]): FormatGap["shownBy"] {
  const entry = executed.find(
    ({ definition }) => definition.binding === binding && definition.showsGap === requirement,
  );
  if (!entry || "skip" in entry || !("answer" in entry.reading)) return undefined;
  return { id: entry.vector.id, answer: entry.reading.answer, request: entry.vector.request };
}

/** The gaps of the bindings that were tested, each with the case that shows it. */
export function formatGaps(
  gaps: readonly FormatGap[],
  results: readonly Result[],
  executed: readonly Executed[],
): FormatGap[] {
  return gaps
    .filter((gap) => results.some(({ binding }) => binding === gap.binding))
    .map((gap) => ({ ...gap, shownBy: demonstration(gap, executed) }));
}
