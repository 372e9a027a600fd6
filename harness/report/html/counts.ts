// A count on the page links to a filter of the ledger, and is taken from the same values that the filter compares.
import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { scopeOf } from "../../engine/case.ts";
import type { Result } from "../../protocol/report.ts";
import { formatCount } from "../../text.ts";

/** The outcome, and for a failure its direction. */
export const kindOf = ({ outcome, fails }: Result) => (outcome === "fail" && fails ? `fail ${fails}` : outcome);

export const KINDS_WORST_FIRST = ["fail open", "fail closed", "fail", "error", "inconclusive", "warn", "pass", "skip"];

/** For each filter, the values that select this result. */
export function facetsOf(result: Result) {
  const { outcome, requirements, skipped, detail } = result;
  const isSkip = outcome === "skip";
  return {
    outcome: [kindOf(result), outcome],
    operation: [scopeOf(result)],
    cites: requirements.filter((id) => id !== requirements[0]),
    skipped: isSkip ? [skipped ?? "unknown"] : [],
    why: isSkip ? [detail || "No reason was given."] : [],
  };
}

export type Filter = Partial<Record<keyof ReturnType<typeof facetsOf> | "baseline", string>>;

/** Without JavaScript this leads to the whole ledger. The script adds the filter to the address. */
export const filterLink = (filter: Filter, text: string, tone?: string) =>
  h("a", { href: "#ledger", "data-filter": String(new URLSearchParams(filter)), class: tone }, text);

/** Such as "2 fail open, 7 pass". In the ledger, the script counts again when a filter changes. */
export function kindTally(results: readonly Result[]) {
  const byKind = groupBy(results, kindOf);
  const parts = KINDS_WORST_FIRST.flatMap((kind) => {
    const count = byKind.get(kind)?.length;
    return count ? [`${formatCount(count)} ${kind}`] : [];
  });
  return h("span", { class: "tally" }, parts.join(", "));
}
