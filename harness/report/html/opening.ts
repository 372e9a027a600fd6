// The top of the page: the verdict, what it covers and what to fix first.
import { h } from "preact";
import { scopeOf } from "../../engine/case.ts";
import { citation, type Ledger } from "../../engine/ledger.ts";
import { OUTCOMES } from "../../protocol/names.ts";
import type { Report, Result } from "../../protocol/report.ts";
import { cases, coverage, type Finding, factsOf, grouped, headline, limits, MEANING, tally } from "../findings.ts";
import { type PageReport, replayView, traceView } from "./case.ts";
import { keptInput } from "./inputs.ts";
import { factList, folded, linkTo, note, prose, section, table, tag } from "./parts.ts";

const FINDINGS_OPEN = 3;
const FINDINGS_WITH_INPUT = 40;
const CASES_NAMED = 5;

export function verdictHeader(report: Report) {
  const { implementation, verdict, summary, suite, results } = report;
  return h(
    "header",
    null,
    h("p", { class: "eyebrow" }, `Conformance report · ${suite.name} ${suite.version}`),
    h("h1", null, h("bdi", null, implementation.name), " ", h("bdi", { class: "muted" }, implementation.version)),
    h(
      "div",
      { class: `verdict ${verdict}` },
      h("p", null, h("strong", null, verdict), " ", MEANING[verdict]),
      factList([
        ["Covers", coverage(report)],
        ...limits(report),
        ["Results", `${cases(results.length)}: ${tally(summary)}`],
      ]),
    ),
  );
}

export function scopeTable({ scopes, summary }: Report) {
  const outcomes = OUTCOMES.filter((outcome) => summary[outcome] > 0 || outcome === "pass" || outcome === "fail");
  const rows = scopes.map((scope) => [
    h("code", null, scopeOf(scope)),
    tag(scope.verdict),
    ...outcomes.map((outcome) =>
      h("span", { class: scope.summary[outcome] > 0 ? `count ${outcome}` : "muted" }, grouped(scope.summary[outcome])),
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
      first.request && place < FINDINGS_WITH_INPUT && keptInput(first, false),
      replayView(report, first),
      others.length > 0 &&
        folded(
          `${grouped(others.length)} more`,
          h(
            "ul",
            null,
            others.slice(0, CASES_NAMED).map(({ id, description }) => h("li", null, linkTo(id, prose(description)))),
          ),
          unnamed > 0 &&
            note(`The other ${grouped(unnamed)} are in `, linkTo(requirement ?? "ledger", "the ledger"), "."),
        ),
    ),
  );
}

export function fixFirst(found: readonly Finding[], report: PageReport, ledger: Ledger) {
  return section(
    "fix",
    "What to fix first",
    note(
      found.length === 0
        ? "Nothing. No case failed, warned or went unjudged."
        : "A case that fails open lets in what must be kept out; one that fails closed refuses too much, or under the wrong label. A warning does not change the verdict.",
    ),
    found.map((finding, place) => findingView(finding, place, report, ledger)),
  );
}
