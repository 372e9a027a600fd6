// The foot of the page: what the verdict does not rest on, and how the run was made.
import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { scopeOf } from "../../engine/case.ts";
import { declarationOf } from "../../engine/declaration.ts";
import type { Entry, Ledger } from "../../engine/ledger.ts";
import type { Report } from "../../protocol/report.ts";
import { pluralize } from "../../text.ts";
import { cases, grouped, provenance, skips } from "../findings.ts";
import { type PageReport, replayView } from "./case.ts";
import { keptInput } from "./inputs.ts";
import { factList, folded, linkTo, note, prose, section, table, tag } from "./parts.ts";

const DETAILS_SHOWN = 30;

export function gapsSection(report: PageReport, ledger: Ledger) {
  return section(
    "gaps",
    "Format gaps",
    note("The draft requires these, and the wire format cannot carry them. They are no fault of the implementation."),
    report.formatGaps.map(({ binding, requirement, gap, shownBy }) =>
      h(
        "div",
        { class: "gap" },
        h("p", null, tag("incomplete", binding), " ", h("strong", null, requirement), " ", gap),
        note(ledger.get(requirement)?.statement),
        shownBy && [
          factList([
            ["Shown by", linkTo(shownBy.id)],
            ["Answer", shownBy.answer],
          ]),
          keptInput(shownBy),
          replayView(report, shownBy),
        ],
      ),
    ),
  );
}

function skipsView({ results }: Report) {
  return skips(results).map(([why, own]) => {
    const kinds = [...groupBy(own, ({ detail }) => detail ?? "")];
    const rows = kinds
      .slice(0, DETAILS_SHOWN)
      .map(([detail, alike]) => [detail, grouped(alike.length), linkTo(alike[0]?.id ?? "")]);
    return folded(
      `${why}: ${cases(own.length)}`,
      table(why, ["Why", "Cases", "For example"], rows),
      kinds.length > DETAILS_SHOWN && note("The ledger has the others."),
    );
  });
}

export function untestedSection(report: Report, ledger: Ledger) {
  const cited = new Set(report.results.flatMap(({ requirements }) => requirements));
  const uncited = [...ledger.values()].filter(({ id }) => !cited.has(id));
  const entries = (title: string, column: string, own: Entry[], why: (entry: Entry) => string | undefined) =>
    own.length > 0 &&
    folded(
      `${title}: ${pluralize(own.length, "requirement")}`,
      table(
        title,
        ["Requirement", column],
        own.map((entry) => [
          [h("strong", { id: entry.id }, entry.id), h("br", null), prose(entry.statement)],
          why(entry),
        ]),
      ),
    );
  return section(
    "untested",
    "What was not tested",
    h("h3", null, "Skipped cases"),
    report.summary.skip > 0 ? skipsView(report) : note("None."),
    h("h3", null, "Requirements without a case"),
    entries(
      "No black-box test can see it",
      "Why",
      uncited.filter(({ untestable }) => untestable),
      ({ untestable }) => untestable,
    ),
    entries(
      "Outside this run",
      "Tested through",
      uncited.filter(({ untestable }) => !untestable),
      ({ operations }) => operations?.join(", "),
    ),
  );
}

export function runSection(report: Report, hasAllInputs: boolean) {
  const { implementation, properties, invocation, runs, results } = report;
  const { algorithms, features, clock, leeway } = declarationOf(implementation);
  const drawn = properties.reduce((sum, { cases }) => sum + cases, 0);
  const traces = results.reduce((sum, { replayed }) => sum + (replayed?.traces ?? 0), 0);
  return section(
    "run",
    "This run",
    factList([
      ...provenance(report),
      ["Target", invocation.length > 0 ? h("code", null, invocation.join(" ")) : "not named"],
      ["Algorithms", algorithms.join(", ")],
      ["Features", features.join(", ") || "none"],
      ["Clock", `${clock}, with ${leeway} s of leeway`],
      ["Generated", `${cases(drawn)}, with --runs ${runs}`],
      ["Traces replayed", grouped(traces)],
      [
        "Inputs",
        hasAllInputs
          ? "Those that the report does not keep were made again from its seed."
          : "Shown for what failed or warned. A case's replay line prints any other.",
      ],
    ]),
    properties.length > 0 &&
      folded(
        `Generated cases, by property (${properties.length})`,
        table(
          "Generated cases",
          ["Property", "Operation", "Cases"],
          properties.map((property) => [property.name, h("code", null, scopeOf(property)), grouped(property.cases)]),
        ),
      ),
    note("Whoever ran the suite made this report. It is evidence about the cases above, and no certificate."),
  );
}
