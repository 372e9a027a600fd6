// Every requirement that the run covers, with its cases and the filters.
import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { scopeOf } from "../../engine/case.ts";
import { citation, type Entry, type Ledger } from "../../engine/ledger.ts";
import { isBad, type Outcome } from "../../protocol/names.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { cases } from "../findings.ts";
import type { CaseBodies } from "./case.ts";
import { type Filter, facetsOf, filterLink, kindOf, kindTally } from "./counts.ts";
import { note, permalink, prose, section, tag } from "./parts.ts";

const WORST_FIRST: Outcome[] = ["fail", "error", "inconclusive", "warn", "pass", "skip"];
const OUTCOME_FILTERS = ["fail", "fail open", "fail closed", ...WORST_FIRST.slice(1)];

/** These filters are set by links, and shown only while they are set. */
const LINKED_FILTERS: Filter = { cites: "Also cites", skipped: "Kind of skip", why: "Reason for the skip" };

function filters({ scopes }: Report, { standingOf }: CaseBodies) {
  const choice = (name: keyof Filter, label: string, values: readonly string[]) =>
    h(
      "label",
      null,
      label,
      h(
        "select",
        { name },
        ["", ...values].map((value) => h("option", { value }, value || "All")),
      ),
    );
  return h(
    "form",
    { class: "filters", role: "search", autocomplete: "off", hidden: true },
    h(
      "label",
      null,
      "Search",
      h("input", { type: "search", name: "words", placeholder: "Requirement, case id or words" }),
    ),
    choice("outcome", "Outcome", OUTCOME_FILTERS),
    choice("operation", "Operation", scopes.map(scopeOf)),
    standingOf && choice("baseline", "Baseline", ["new", "known"]),
    Object.entries(LINKED_FILTERS).map(([name, label]) =>
      h("label", null, label, h("input", { name, readonly: true })),
    ),
    h("p", null, h("output", { "aria-live": "polite" }), " ", h("button", { type: "reset" }, "Clear the filters")),
  );
}

// The stylesheet shows the id, so that the page contains it only once.
function caseRow(result: Result, { written, standingOf }: CaseBodies) {
  const standing = standingOf?.(result.id) ?? "other";
  const mark = standing !== "other" && [h("i", { class: standing }, standing), " "];
  const __html = written.get(result);
  return h(
    "details",
    { class: result.outcome },
    h("summary", { id: result.id }, h("b", null, kindOf(result)), " ", mark, prose(result.description)),
    __html && h("div", { dangerouslySetInnerHTML: { __html } }),
  );
}

interface Row {
  id: string;
  entry?: Entry;
  /** The results that cite it first, since that citation decides the outcome. Only these are counted here. */
  own: Result[];
  /** The results that cite it later. */
  others: Result[];
}

function statusTag({ own, others }: Row) {
  const worst = WORST_FIRST.find((outcome) => own.some((result) => result.outcome === outcome)) ?? "skip";
  const isTestedElsewhere = worst === "skip" && others.some(({ outcome }) => outcome !== "skip");
  return isTestedElsewhere ? h("b", { class: "tag shared" }, "tested with other rules") : tag(worst);
}

function requirementRow(row: Row, bodies: CaseBodies) {
  const { id, entry, own, others } = row;
  const badFirst = own.toSorted((one, other) => Number(isBad(other.outcome)) - Number(isBad(one.outcome)));
  return h(
    "details",
    { class: "requirement" },
    h(
      "summary",
      { id },
      statusTag(row),
      h("strong", null, id),
      permalink(id),
      kindTally(own),
      h(
        "span",
        { class: "statement" },
        prose(entry?.statement ?? "Not in the ledger of the suite that wrote this page."),
      ),
    ),
    h(
      "div",
      null,
      entry && note(`${entry.level}: ${citation(entry)}`),
      entry?.reading && note("The suite's interpretation: ", entry.reading),
      others.length > 0 &&
        note(
          own.length > 0 ? "Also cited by " : "Cited by ",
          filterLink({ cites: id }, cases(others.length)),
          ", counted and listed under other requirements.",
        ),
      h(
        "div",
        { class: "cases" },
        badFirst.map((result) => caseRow(result, bodies)),
      ),
    ),
  );
}

export function ledgerSection(report: Report, ledger: Ledger, bodies: CaseBodies) {
  const first = groupBy(report.results, ({ requirements: [id = "UNCITED"] }) => id);
  const later = groupBy(
    report.results.flatMap((result) => [...new Set(facetsOf(result).cites)].map((id) => ({ id, result }))),
    ({ id }) => id,
  );
  const rows = [...new Set([...ledger.keys(), ...first.keys(), ...later.keys()])]
    .filter((id) => first.has(id) || later.has(id))
    .map((id): Row => {
      const others = later.get(id)?.map(({ result }) => result) ?? [];
      return { id, entry: ledger.get(id), own: first.get(id) ?? [], others };
    });
  return section(
    "ledger",
    "Ledger",
    note(
      "Each requirement that this run covers, with its worst outcome. A case is counted and listed once, under the requirement that it cites first.",
    ),
    h("noscript", null, note("Without JavaScript there are no filters, and only the most urgent cases can be opened.")),
    filters(report, bodies),
    [...groupBy(rows, ({ entry }) => entry?.draft ?? "Other requirements")].map(([draft, ofDraft]) =>
      h(
        "div",
        { class: "draft" },
        h("h3", null, draft),
        ofDraft.map((row) => requirementRow(row, bodies)),
      ),
    ),
  );
}
