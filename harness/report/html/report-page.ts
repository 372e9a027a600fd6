// The sections of report.html, from top to bottom. The longer ones have their own files.
import { type ComponentChildren, h } from "preact";
import { groupBy } from "../../collections.ts";
import { OPERATIONS } from "../../drafts/index.ts";
import { scopeOf } from "../../engine/case.ts";
import { choicesOf } from "../../engine/choices.ts";
import { declarationOf } from "../../engine/declaration.ts";
import type { Entry, Ledger } from "../../engine/ledger.ts";
import { OUTCOMES } from "../../protocol/names.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { formatCount, pluralize } from "../../text.ts";
import { type CauseList, causeLists } from "../baseline/standing.ts";
import { cases, coverage, limits, provenance, skips } from "../findings.ts";
import { meaningOf, verdictText } from "../verdict-text.ts";
import { attributionsSection } from "./attributions.ts";
import { baselineFact, baselineSection } from "./baseline.ts";
import { caseBodies, type PageReport, replayView } from "./case.ts";
import { causesContents, causesSections, worstCause } from "./causes.ts";
import { choicesSection } from "./choices.ts";
import { facetsOf, filterLink, kindOf } from "./counts.ts";
import { type Requests, rawTokens, storedInput } from "./inputs.ts";
import { ledgerSection } from "./ledger.ts";
import { factList, folded, linkTo, note, page, permalink, prose, section, table, tag } from "./parts.ts";
import { REPORT_STYLE } from "./report-style.ts";
import { SCRIPT } from "./script.ts";

function totals({ results, summary }: Report) {
  const link = (outcome: string, count: number) => filterLink({ outcome }, `${formatCount(count)} ${outcome}`);
  const listed = (links: ComponentChildren[]) => links.map((one, place) => [place > 0 && ", ", one]);
  const outcomes = OUTCOMES.filter((outcome) => summary[outcome] > 0).map((outcome) => link(outcome, summary[outcome]));
  const directions = ["fail open", "fail closed"].map((kind) =>
    link(kind, results.filter((result) => kindOf(result) === kind).length),
  );
  return [
    ["Results", [filterLink({}, cases(results.length)), ": ", listed(outcomes)]] as const,
    ...(summary.fail > 0 ? [["Direction", listed(directions)] as const] : []),
  ];
}

function verdictHeader(report: PageReport, lists: readonly CauseList[]) {
  const { implementation, verdict, suite, event, comparison, results } = report;
  const baseline = comparison ? [["Baseline", baselineFact(comparison, results)] as const] : [];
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
      worstCause(lists),
      factList([...baseline, ["Covers", coverage(report)], ...limits(report), ...totals(report)]),
    ),
  );
}

function scopeTable({ scopes, summary }: Report) {
  const outcomes = OUTCOMES.filter((outcome) => summary[outcome] > 0 || outcome === "pass" || outcome === "fail");
  const rows = scopes.map((scope) => [
    h("code", null, scopeOf(scope)),
    tag(scope.verdict),
    ...outcomes.map((outcome) =>
      scope.summary[outcome] > 0
        ? filterLink({ outcome, operation: scopeOf(scope) }, formatCount(scope.summary[outcome]), `count ${outcome}`)
        : h("span", { class: "muted" }, "0"),
    ),
  ]);
  return table("Verdict by operation", ["Operation", "Verdict", ...outcomes], rows, "scopes");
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
        h("p", null, tag("incomplete", binding), " ", h("strong", null, requirement), " ", prose(gap)),
        note(ledger.get(requirement)?.statement),
        shownBy && [
          factList([
            ["Shown by", linkTo(shownBy.id)],
            ["Answer", shownBy.answer],
          ]),
          storedInput(shownBy),
          rawTokens(shownBy),
          replayView(report, shownBy),
        ],
      ),
    ),
  );
}

function skipsView({ results }: Report) {
  return skips(results).map(([title, items]) => {
    const [skipped] = facetsOf(items[0] as Result).skipped;
    const reasons = [...groupBy(items, (result) => facetsOf(result).why.join())];
    const rows = reasons
      .slice(0, DETAILS_SHOWN)
      .map(([why, group]) => [why, filterLink({ skipped, why }, formatCount(group.length))]);
    return folded(
      [`${title}: `, filterLink({ skipped }, cases(items.length))],
      table(title, ["Why", "Cases"], rows, "skips"),
      reasons.length > DETAILS_SHOWN && note("The other reasons are shown with their cases in the ledger."),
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
          [h("strong", { id: entry.id }, entry.id), " ", permalink(entry.id), h("br", null), prose(entry.statement)],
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
  const { implementation, formatGaps, results, comparison } = report;
  const byId = new Map(results.map((result) => [result.id, result]));
  const resultsOf = (ids: readonly string[]) => ids.flatMap((id) => byId.get(id) ?? []);
  const lists = causeLists(results, ledger, comparison);
  const choices = choicesOf(results, OPERATIONS);
  const bodies = caseBodies(
    report,
    lists.flatMap(({ causes }) => causes.map((one) => one.members)),
    rebuilt,
  );
  const hasGaps = formatGaps.length > 0;
  const contents = {
    ...(comparison && { baseline: "Baseline" }),
    ...causesContents(lists),
    ...(report.attributions?.length && { attributions: "Whose fault" }),
    ...(choices.length > 0 && { choices: "Permitted choices" }),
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
    verdictHeader(report, lists),
    h(
      "nav",
      { "aria-label": "Contents" },
      Object.entries(contents).map(([id, title]) => linkTo(id, title)),
    ),
    h(
      "main",
      null,
      scopeTable(report),
      comparison && baselineSection(comparison, results),
      causesSections(lists, report, ledger),
      report.attributions && attributionsSection(report.attributions),
      choices.length > 0 && choicesSection(choices, resultsOf),
      hasGaps && gapsSection(report, ledger),
      ledgerSection(report, ledger, bodies),
      untestedSection(report, ledger),
      runSection(report, rebuilt !== undefined),
    ),
    h("script", { type: "application/gzip" }, bodies.packed),
  );
}
