import { h } from "preact";
import { groupBy } from "../../collections.ts";
import type { Entry, Ledger } from "../../engine/ledger.ts";
import { summarize } from "../../engine/verdict.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { folded, note, prose, section } from "../../report/html/parts.ts";
import { type Cell, matrix, reportLink } from "./parts.ts";

const WORST_FIRST = ["fail", "error", "inconclusive", "warn", "pass"] as const;

function cellOf(name: string, id: string, citing: readonly Result[] | undefined): Cell {
  if (!citing) return { content: "–" };
  const summary = summarize(citing);
  const worst = WORST_FIRST.find((outcome) => summary[outcome] > 0);
  if (!worst) return { tone: "skip", content: reportLink(name, "skip", id) };
  const figures = `${summary[worst]} of ${citing.length - summary.skip}`;
  return { tone: worst, content: [reportLink(name, worst, id), h("small", null, figures)] };
}

export function requirementsSection(reports: ReadonlyMap<string, Report>, ledger: Ledger) {
  const columns = [...reports].map(([name, { results }]) => {
    const citations = results.flatMap((result) => result.requirements.map((id) => ({ id, result })));
    return { name, citing: groupBy(citations, ({ id }) => id) };
  });
  const rows = [...ledger.values()]
    .filter(({ id }) => columns.some(({ citing }) => citing.has(id)))
    .map((entry) => ({
      entry,
      cells: columns.map(({ name, citing }) =>
        cellOf(
          name,
          entry.id,
          citing.get(entry.id)?.map(({ result }) => result),
        ),
      ),
    }));
  const label = ({ id, level, statement }: Entry) => [
    id,
    h("span", { class: "statement" }, prose(`${level}. ${statement}`)),
  ];
  const shown = (some: typeof rows) =>
    matrix(
      "Requirement",
      [...reports.keys()],
      some.map(({ entry, cells }) => [label(entry), cells]),
    );
  const hasProblem = ({ cells }: (typeof rows)[number]) =>
    cells.some(({ tone = "skip" }) => !["pass", "skip"].includes(tone));
  const [notMet, met] = [rows.filter(hasProblem), rows.filter((row) => !hasProblem(row))];
  return section(
    "requirements",
    "Requirement × implementation",
    note(
      "A cell shows the worst outcome among the cases that cite the requirement, and how many had it. A dash means that there was no case.",
    ),
    notMet.length > 0 && shown(notMet),
    met.length > 0 && folded(`The requirements that no participant had problems with (${met.length})`, shown(met)),
  );
}
