import { h } from "preact";
import { groupBy } from "../../collections.ts";
import type { Entry, Ledger } from "../../engine/ledger.ts";
import { summarize } from "../../engine/verdict.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { folded, note, permalink, prose, section } from "../../report/html/parts.ts";
import { formatCount } from "../../text.ts";
import { type Cell, matrix, type Row, reportLink } from "./parts.ts";

const WORST_FIRST = ["fail", "error", "inconclusive", "warn", "pass"] as const;

/** One participant's results, by the requirement that they are listed under in its report. */
interface Column {
  name: string;
  listed: ReadonlyMap<string, Result[]>;
}

function cellOf({ name, listed }: Column, id: string): Cell {
  const results = listed.get(id);
  if (!results) return { content: "–" };
  const summary = summarize(results);
  const worst = WORST_FIRST.find((outcome) => summary[outcome] > 0);
  if (!worst) return { tone: "skip", content: reportLink(name, "skip", id) };
  const figures = `${formatCount(summary[worst])} of ${formatCount(results.length - summary.skip)}`;
  return { tone: worst, content: [reportLink(name, worst, id), h("small", null, figures)] };
}

const hasProblem = ({ cells }: Row) => cells.some(({ tone = "skip" }) => !["pass", "skip"].includes(tone));

/** A participant that did not test a draft has no column in its matrices. */
function matricesOf(entries: readonly Entry[], all: readonly Column[]) {
  const columns = all.filter(({ listed }) => entries.some(({ id }) => listed.has(id)));
  const rows = entries.map(({ id, level, statement }) => ({
    id,
    label: [id, " ", permalink(id), h("span", { class: "statement" }, prose(`${level}. ${statement}`))],
    cells: columns.map((column) => cellOf(column, id)),
  }));
  const names = columns.map(({ name }) => name);
  const [notMet, met] = [rows.filter(hasProblem), rows.filter((row) => !hasProblem(row))];
  return [
    notMet.length > 0 && matrix("Requirement", names, notMet),
    met.length > 0 &&
      folded(
        `The requirements that no participant had problems with (${met.length})`,
        matrix("Requirement", names, met),
      ),
  ];
}

export function requirementsSection(reports: ReadonlyMap<string, Report>, ledger: Ledger) {
  const columns = [...reports].map(([name, { results }]) => ({
    name,
    listed: groupBy(results, ({ requirements }) => requirements[0] ?? ""),
  }));
  const tested = [...ledger.values()].filter(({ id }) => columns.some(({ listed }) => listed.has(id)));
  return section(
    "requirements",
    "Requirement × implementation",
    note(
      "A case counts under the requirement that it cites first. A cell shows the worst outcome among those cases, ",
      "and how many of the cases that ran had it. A dash means that there was no case.",
    ),
    [...groupBy(tested, ({ draft }) => draft)].map(([draft, entries]) => [
      h("h3", null, draft),
      matricesOf(entries, columns),
    ]),
  );
}
