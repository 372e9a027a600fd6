// The sections of report.html, from top to bottom. The ledger section is in ledger.ts.
import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { scopeOf } from "../../engine/case.ts";
import { declarationOf } from "../../engine/declaration.ts";
import { citation, type Entry, type Ledger } from "../../engine/ledger.ts";
import { OUTCOMES } from "../../protocol/names.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { formatCount, pluralize } from "../../text.ts";
import {
  cases,
  coverage,
  type Finding,
  factsOf,
  findings,
  headline,
  limits,
  provenance,
  skips,
  tally,
} from "../findings.ts";
import { meaningOf, verdictText } from "../verdict-text.ts";
import { attributionsSection } from "./attributions.ts";
import { caseBodies, type PageReport, replayView, traceView } from "./case.ts";
import { type Requests, storedInput } from "./inputs.ts";
import { ledgerSection } from "./ledger.ts";
import { factList, folded, linkTo, note, page, prose, section, table, tag } from "./parts.ts";
import { REPORT_STYLE } from "./report-style.ts";
import { SCRIPT } from "./script.ts";

const FINDINGS_OPEN = 3;
const FINDINGS_WITH_INPUT = 40;
const CASES_NAMED = 5;

function verdictHeader(report: PageReport) {
  const { implementation, verdict, summary, suite, results, event } = report;
  return h(
    "header",
    null,
    event && h("p", null, "Part of the event ", h("a", { href: event.href }, event.name)),
    h("p", { class: "eyebrow" }, `Conformance report · ${suite.name} ${suite.version}`),
    h("h1", null, h("bdi", null, implementation.name), " ", h("bdi", { class: "muted" }, implementation.version)),
    h(
      "div",
      { class: `verdict ${report.unchecked ? "partial" : verdict}` },
      h("p", null, h("strong", null, verdictText(report)), " ", meaningOf(report)),
      factList([
        ["Covers", coverage(report)],
        ...limits(report),
        ["Results", `${cases(results.length)}: ${tally(summary)}`],
      ]),
    ),
  );
}

function scopeTable({ scopes, summary }: Report) {
  const outcomes = OUTCOMES.filter((outcome) => summary[outcome] > 0 || outcome === "pass" || outcome === "fail");
  const rows = scopes.map((scope) => [
    h("code", null, scopeOf(scope)),
    tag(scope.verdict),
    ...outcomes.map((outcome) =>
      h(
        "span",
        { class: scope.summary[outcome] > 0 ? `count ${outcome}` : "muted" },
        formatCount(scope.summary[outcome]),
      ),
    ),
  ]);
  return table("Verdict by operation", ["Operation", "Verdict", ...outcomes], rows, "scopes");
}

function findingView(finding: Finding, place: number, report: PageReport, ledger: Ledger) {
  const { outcome, fails, requirement, results } = finding;
  const [first, ...others] = results as [Result, ...Result[]];
  const entry = ledger.get(requirement ?? "");
  const unnamed = others.length - CASES_NAMED;
  return h(
    "details",
    { class: `finding ${outcome}`, open: place < FINDINGS_OPEN },
    h(
      "summary",
      null,
      tag(outcome, fails ? `${outcome} ${fails}` : outcome),
      h("strong", null, headline(finding)),
      h("span", { class: "muted" }, cases(results.length)),
      entry && h("span", { class: "statement" }, prose(entry.statement)),
    ),
    h(
      "div",
      null,
      entry && note(`${entry.level}: ${citation(entry)}`),
      factList([["Case", linkTo(first.id, prose(first.description))], ...factsOf(first)]),
      traceView(first),
      first.request && place < FINDINGS_WITH_INPUT && storedInput(first, false),
      replayView(report, first),
      others.length > 0 &&
        folded(
          `${formatCount(others.length)} more`,
          h(
            "ul",
            null,
            others.slice(0, CASES_NAMED).map(({ id, description }) => h("li", null, linkTo(id, prose(description)))),
          ),
          unnamed > 0 &&
            note(`The other ${formatCount(unnamed)} are in `, linkTo(requirement ?? "ledger", "the ledger"), "."),
        ),
    ),
  );
}

function fixFirst(found: readonly Finding[], report: PageReport, ledger: Ledger) {
  return section(
    "fix",
    "What to fix first",
    note(
      found.length === 0
        ? "Nothing. There are no failures, warnings, errors or inconclusive results."
        : "“Fail open” means that the implementation allowed something that it must refuse. “Fail closed” means that it refused too much, or labeled a refusal wrongly. A warning does not change the verdict.",
    ),
    found.map((finding, place) => findingView(finding, place, report, ledger)),
  );
}

const DETAILS_SHOWN = 30;

function gapsSection(report: PageReport, ledger: Ledger) {
  return section(
    "gaps",
    "Format gaps",
    note("The draft requires these, but the wire format cannot express them. The implementation is not at fault."),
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
          storedInput(shownBy),
          replayView(report, shownBy),
        ],
      ),
    ),
  );
}

function skipsView({ results }: Report) {
  return skips(results).map(([why, items]) => {
    const kinds = [...groupBy(items, ({ detail }) => detail ?? "")];
    const rows = kinds
      .slice(0, DETAILS_SHOWN)
      .map(([detail, group]) => [detail, formatCount(group.length), linkTo(group[0]?.id ?? "")]);
    return folded(
      `${why}: ${cases(items.length)}`,
      table(why, ["Why", "Cases", "For example"], rows),
      kinds.length > DETAILS_SHOWN && note("The others are listed in the ledger."),
    );
  });
}

function untestedSection(report: Report, ledger: Ledger) {
  const cited = new Set(report.results.flatMap(({ requirements }) => requirements));
  const uncited = [...ledger.values()].filter(({ id }) => !cited.has(id));
  const entries = (title: string, column: string, items: Entry[], why: (entry: Entry) => string | undefined) =>
    items.length > 0 &&
    folded(
      `${title}: ${pluralize(items.length, "requirement")}`,
      table(
        title,
        ["Requirement", column],
        items.map((entry) => [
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
      "Cannot be checked by a black-box test",
      "Why",
      uncited.filter(({ untestable }) => untestable),
      ({ untestable }) => untestable,
    ),
    entries(
      "Not part of this run",
      "Tested through",
      uncited.filter(({ untestable }) => !untestable),
      ({ operations }) => operations?.join(", "),
    ),
  );
}

function runSection(report: Report, hasAllInputs: boolean) {
  const { implementation, properties, invocation, runs, results } = report;
  const { algorithms, features, clock, leeway } = declarationOf(implementation);
  const generatedCount = properties.reduce((sum, { cases }) => sum + cases, 0);
  const traces = results.reduce((sum, { replayed }) => sum + (replayed?.traces ?? 0), 0);
  return section(
    "run",
    "This run",
    factList([
      ...provenance(report),
      ["Target", invocation.length > 0 ? h("code", null, invocation.join(" ")) : "not recorded"],
      ["Algorithms", algorithms.join(", ")],
      ["Features", features.join(", ") || "none"],
      ["Clock", `${clock}, with ${leeway} s of leeway`],
      ["Generated", `${cases(generatedCount)}, with --runs ${runs}`],
      ["Traces replayed", formatCount(traces)],
      [
        "Inputs",
        hasAllInputs
          ? "Inputs that the report does not store were rebuilt from its seed."
          : "Shown for failures and warnings. To see the input of any other case, run its replay command.",
      ],
    ]),
    properties.length > 0 &&
      folded(
        `Generated cases, by property (${properties.length})`,
        table(
          "Generated cases",
          ["Property", "Operation", "Cases"],
          properties.map((property) => [
            property.name,
            h("code", null, scopeOf(property)),
            formatCount(property.cases),
          ]),
        ),
      ),
    note("This report was made by whoever ran the suite. It is evidence about the cases above, not a certificate."),
  );
}

export function htmlView(report: PageReport, ledger: Ledger, rebuilt?: Requests): string {
  const { implementation, formatGaps, results } = report;
  const found = findings(results);
  const bodies = caseBodies(report, found, rebuilt);
  const hasGaps = formatGaps.length > 0;
  const contents = {
    fix: "What to fix",
    ...(hasGaps && { gaps: "Format gaps" }),
    ledger: "Ledger",
    untested: "Not tested",
    run: "This run",
  };
  return page(
    {
      title: `${implementation.name} ${implementation.version}: ${verdictText(report)}`,
      style: REPORT_STYLE,
      script: SCRIPT,
    },
    verdictHeader(report),
    h(
      "nav",
      { "aria-label": "Contents" },
      Object.entries(contents).map(([id, title]) => linkTo(id, title)),
    ),
    h(
      "main",
      null,
      scopeTable(report),
      report.attributions && attributionsSection(report.attributions),
      fixFirst(found, report, ledger),
      hasGaps && gapsSection(report, ledger),
      ledgerSection(report, ledger, bodies),
      untestedSection(report, ledger),
      runSection(report, rebuilt !== undefined),
    ),
    h("script", { type: "application/gzip" }, bodies.packed),
  );
}
