import { scopeOf } from "../engine/case.ts";
import { citation, type Ledger } from "../engine/ledger.ts";
import { OUTCOMES } from "../protocol/names.ts";
import type { Report, Result } from "../protocol/report.ts";
import {
  cases,
  coverage,
  type Finding,
  factsOf,
  findings,
  grouped,
  headline,
  limits,
  MEANING,
  provenance,
  skips,
} from "./findings.ts";
import { replayLine } from "./replay-line.ts";
import { shownText } from "./shown.ts";

/** GitHub drops a job summary of over 1 MiB, and the Action adds to this. */
const MAX_BYTES = 900_000;
const CASES_SHOWN = 3;

/** For the ledger's words. All that comes from a report goes through `code`. */
const prose = (text: string) =>
  text.replace(/`[^`]+`|[\\`*_[\]<>&|~$]/g, (found) => (found.length > 1 ? found : `\\${found}`));

/** Code, in which nothing is a link, a mention or markup. Backticks would not hold against a table's bars, or their like. */
export function code(text: string): string {
  if (/^[^`|<[]+$/.test(text)) return `\`${text}\``;
  const entities = text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  // GitHub finds mail addresses after it has read entities, but not across a tag.
  return `<code>${entities.replaceAll("&#64;", "&#64;<wbr>")}</code>`;
}

const list = (facts: [string, string][], indent = "") =>
  facts.map(([label, text]) => `${indent}- ${label}: ${code(shownText(text))}`).join("\n");

const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

function scopeTable({ scopes }: Report): string {
  return [
    row(["Operation", "Verdict", ...OUTCOMES]),
    row(["---", "---", ...OUTCOMES.map(() => "--:")]),
    ...scopes.map((scope) =>
      row([code(scopeOf(scope)), scope.verdict, ...OUTCOMES.map((outcome) => grouped(scope.summary[outcome]))]),
    ),
  ].join("\n");
}

function caseBlock(result: Result, report: Report): string {
  const steps = (result.replayed?.steps ?? []).map(
    ({ step, model, implementation }, place) =>
      `  - Step ${place + 1}: ${code(step)}; model ${code(model)}; implementation ${code(implementation)}`,
  );
  return [
    `- ${code(result.id)}`,
    list([["Case", result.description]], "  "),
    ...steps,
    list([...factsOf(result), ["Replay", replayLine(report, result)]], "  "),
  ].join("\n");
}

function findingBlocks(finding: Finding, report: Report, ledger: Ledger): string[] {
  const { outcome, fails, requirement, results } = finding;
  const entry = ledger.get(requirement ?? "");
  const more = results.length - CASES_SHOWN;
  const title = requirement ? code(requirement) : headline(finding);
  return [
    `### ${outcome}${fails ? ` ${fails}` : ""}: ${title}, ${cases(results.length)}`,
    ...(entry ? [`> ${prose(entry.statement)}\n>\n> ${entry.level}: ${prose(citation(entry))}`] : []),
    ...results.slice(0, CASES_SHOWN).map((result) => caseBlock(result, report)),
    ...(more > 0 ? [`… and ${grouped(more)} more in report.html.`] : []),
  ];
}

const section = (title: string, blocks: string[]) => (blocks.length > 0 ? [`## ${title}`, ...blocks] : []);

function within(bytes: number, blocks: readonly string[]): string[] {
  let left = bytes;
  const over = blocks.findIndex((block) => {
    left -= Buffer.byteLength(block) + 2;
    return left < 0;
  });
  return over < 0 ? [...blocks] : [...blocks.slice(0, over), "**Cut here for length.** report.html has the rest."];
}

export function markdownView(report: Report, ledger: Ledger): string {
  const { implementation, verdict, results, formatGaps } = report;
  const blocks = [
    `# ${code(`${implementation.name} ${implementation.version}`)}: ${verdict}`,
    MEANING[verdict],
    list([["Covers", coverage(report)], ...limits(report)]),
    scopeTable(report),
    ...section(
      "What to fix first",
      findings(results).flatMap((finding) => findingBlocks(finding, report, ledger)),
    ),
    ...section(
      "Format gaps",
      formatGaps.map(
        ({ binding, requirement, gap }) =>
          `- ${code(requirement)} in ${code(binding)}: ${code(gap)} This is no fault of the implementation.`,
      ),
    ),
    ...section(
      "Skipped",
      skips(results).map(([why, own]) => `- ${why}: ${cases(own.length)}`),
    ),
  ];
  return `${[...within(MAX_BYTES, blocks), "## This run", list(provenance(report))].join("\n\n")}\n`;
}
