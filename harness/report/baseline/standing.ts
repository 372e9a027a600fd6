// What every view shows of a comparison: which results are new, which are known, and why.
import { groupBy } from "../../collections.ts";
import type { Ledger } from "../../engine/ledger.ts";
import { isBad } from "../../protocol/names.ts";
import type { Result } from "../../protocol/report.ts";
import { pluralize } from "../../text.ts";
import { causesHeadline, type ListedCause, listedCauses } from "../findings.ts";
import { type Comparison, needsEntry } from "./compare.ts";
import type { ListedEntry } from "./entries.ts";

/** `new` fails the build, `known` matches the baseline, and `other` is a warning or a case of a later edition. */
const STANDINGS = ["new", "known", "other"] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingIn({ breaches, known }: Comparison): (id: string) => Standing {
  const breached = new Set(breaches.map(({ id }) => id));
  return (id) => (breached.has(id) ? "new" : known.has(id) ? "known" : "other");
}

export const reasonOf = ({ reason, flaky }: ListedEntry) => `${reason || "none given"}${flaky ? " (flaky)" : ""}`;

export interface ShownCause extends ListedCause {
  /** For a known cause: each different reason that the baseline gives for its results. */
  reasons: string[];
}

export interface CauseList {
  /** Undefined without a baseline. */
  standing?: Standing;
  headline: string;
  causes: ShownCause[];
}

function headlineOf(standing: Standing, { length }: readonly ListedCause[]): string {
  const things = `${pluralize(length, `${standing} thing`)} to fix`;
  if (standing === "known") return `${things}, listed in the baseline`;
  if (standing === "other") return `${things}, without failing the build`;
  return length > 1 ? `${things}, worst first` : things;
}

/** The lists of causes that are not empty, with the new ones first. Without a baseline there is at most one. */
export function causeLists(results: readonly Result[], ledger: Ledger, comparison?: Comparison): CauseList[] {
  const standingOf = comparison && standingIn(comparison);
  let number = 0;
  return (comparison ? STANDINGS : [undefined]).flatMap((standing) => {
    // Each list is grouped on its own, so that a new failure cannot hide behind a known example.
    const own = results.filter(({ id, outcome }) => !isBad(outcome) || standingOf?.(id) === standing);
    const causes = listedCauses(own, ledger).map((cause) => {
      const entries = cause.results.flatMap((id) => comparison?.known.get(id) ?? []);
      return { ...cause, number: ++number, reasons: [...new Set(entries.map(reasonOf))] };
    });
    const headline = standing ? headlineOf(standing, causes) : causesHeadline(causes);
    return causes.length > 0 ? [{ standing, headline, causes }] : [];
  });
}

/** Such as `2 differences, in addition to 9 known failures`. */
export function comparisonText({ breaches, known, newer }: Comparison): string {
  const failures = pluralize(known.size, "known failure");
  if (breaches.length > 0) return `${pluralize(breaches.length, "difference")}, in addition to ${failures}`;
  return `${failures}, and ${newer.size > 0 ? "no regression" : "nothing new"}`;
}

export const stateOf = ({ breaches }: Comparison) => (breaches.length > 0 ? "broken" : "met");

export function newerText({ newer, edition }: Comparison): string {
  const failing = [...newer.values()].filter(needsEntry).length;
  return `${pluralize(newer.size, "result")} added since the baseline's edition ${edition}, ${failing} failing`;
}

export const NEWER_NOTE = "They count toward the verdict, but they can fail the run only after --update-baseline.";

export interface IdList {
  heading: string;
  items: { id: string; detail: string }[];
}

const withItems = (lists: IdList[]) => lists.filter(({ items }) => items.length > 0);

/** The breaches by kind, and then the entries that no list of causes shows. */
export function comparisonLists({ breaches, known, flakyPasses }: Comparison): IdList[] {
  const described = (entries: ListedEntry[]) => entries.map((entry) => ({ id: entry.id, detail: reasonOf(entry) }));
  const knownAs = (outcome: string) => described([...known.values()].filter((entry) => entry.outcome === outcome));
  return withItems([
    ...[...groupBy(breaches, ({ kind }) => kind)].map(([heading, items]) => ({ heading, items })),
    { heading: "known format gaps", items: knownAs("gap") },
    { heading: "known to be unsupported", items: knownAs("unsupported") },
    { heading: "flaky, and passed this time", items: described(flakyPasses) },
  ]);
}

/** The results of later editions that need attention. */
export function newerLists({ newer }: Comparison): IdList[] {
  const all = [...newer].map(([id, detail]) => ({ id, detail }));
  return withItems([
    { heading: "failing", items: all.filter(({ detail }) => needsEntry(detail)) },
    { heading: "warning", items: all.filter(({ detail }) => detail === "warn") },
  ]);
}
