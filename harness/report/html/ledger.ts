import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { citation, type Entry, type Ledger } from "../../engine/ledger.ts";
import { summarize } from "../../engine/verdict.ts";
import { OUTCOMES, type Outcome } from "../../protocol/names.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { formatCount } from "../../text.ts";
import { cases, needsAttention, tally } from "../findings.ts";
import type { CaseBodies } from "./case.ts";
import { linkTo, note, prose, section, tag } from "./parts.ts";

const WORST_FIRST: Outcome[] = ["fail", "error", "inconclusive", "warn", "pass", "skip"];
const OTHERS_NAMED = 5;

function filters({ summary, scopes }: Report) {
  const choice = (name: string, label: string, options: [string, string][]) =>
    h(
      "label",
      null,
      label,
      h(
        "select",
        { name },
        [["", "All"], ...options].map(([value, text]) => h("option", { value }, text)),
      ),
    );
  const outcomes = OUTCOMES.filter((outcome) => summary[outcome] > 0);
  const each = (names: string[]) => [...new Set(names)].map((name): [string, string] => [name, name]);
  const bindings = each(scopes.flatMap(({ binding }) => binding ?? []));
  return h(
    "form",
    { class: "filters", role: "search", hidden: true },
    h(
      "label",
      null,
      "Search",
      h("input", { type: "search", name: "words", placeholder: "Requirement, case id or words" }),
    ),
    choice(
      "outcome",
      "Outcome",
      outcomes.map((outcome) => [outcome, `${outcome} (${formatCount(summary[outcome])})`]),
    ),
    choice("operation", "Operation", each(scopes.map(({ operation }) => operation))),
    bindings.length > 1 && choice("binding", "Binding", bindings),
    h("output", { class: "muted", "aria-live": "polite" }),
  );
}

// The stylesheet shows the id, so that the page contains it only once.
function caseRow(result: Result, { written }: CaseBodies) {
  const __html = written.get(result);
  return h(
    "details",
    { class: result.outcome },
    h("summary", { id: result.id }, h("b", null, result.outcome), " ", prose(result.description)),
    __html && h("div", { dangerouslySetInnerHTML: { __html } }),
  );
}

/** A case is listed under the first requirement that it cites, since that one decides its outcome. */
function requirementRow(id: string, entry: Entry | undefined, citing: readonly Result[], bodies: CaseBodies) {
  const primary = citing.filter(({ requirements: [first = id] }) => first === id);
  const others = citing.filter(({ requirements: [first = id] }) => first !== id);
  const summary = summarize(citing);
  const worst = WORST_FIRST.find((outcome) => summary[outcome] > 0) ?? "skip";
  const inOrder = (results: Result[]) => [
    ...results.filter(needsAttention),
    ...results.filter((one) => !needsAttention(one)),
  ];
  return h(
    "details",
    { class: "requirement" },
    h(
      "summary",
      { id },
      tag(worst),
      h("strong", null, id),
      h("span", { class: "muted" }, tally(summary)),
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
      entry?.reading && note("The suite's interpretation: ", prose(entry.reading)),
      h(
        "div",
        { class: "cases" },
        inOrder(primary).map((result) => caseRow(result, bodies)),
      ),
      others.length > 0 && [
        note(`Also cited by ${cases(others.length)} listed under other requirements, such as:`),
        h(
          "ul",
          null,
          inOrder(others)
            .slice(0, OTHERS_NAMED)
            .map(({ id, outcome }) => h("li", null, tag(outcome), " ", linkTo(id))),
        ),
      ],
    ),
  );
}

export function ledgerSection(report: Report, ledger: Ledger, bodies: CaseBodies) {
  const citations = groupBy(
    report.results.flatMap((result) =>
      (result.requirements.length > 0 ? result.requirements : ["UNCITED"]).map((id) => ({ id, result })),
    ),
    ({ id }) => id,
  );
  const ids = [...new Set([...ledger.keys(), ...citations.keys()])].filter((id) => citations.has(id));
  return section(
    "ledger",
    "Ledger",
    note("Each requirement that this run covers, with the worst outcome among the cases that cite it."),
    h("noscript", null, note("Without JavaScript there are no filters, and only the most urgent cases can be opened.")),
    filters(report),
    [...groupBy(ids, (id) => ledger.get(id)?.draft ?? "Other requirements")].map(([draft, ofDraft]) =>
      h(
        "div",
        { class: "draft" },
        h("h3", null, draft),
        ofDraft.map((id) =>
          requirementRow(id, ledger.get(id), citations.get(id)?.map(({ result }) => result) ?? [], bodies),
        ),
      ),
    ),
  );
}
