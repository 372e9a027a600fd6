import { OPERATIONS } from "../drafts/index.ts";
import { scopeOf } from "../engine/case.ts";
import { choicesOf } from "../engine/choices.ts";
import { citation, type Ledger } from "../engine/ledger.ts";
import { OUTCOMES } from "../protocol/names.ts";
import type { Report, Result } from "../protocol/report.ts";
import { formatCount } from "../text.ts";
import { ATTRIBUTIONS_NOTE, type Attribution } from "./attributions.ts";
import type { Comparison } from "./baseline/compare.ts";
import {
  type CauseList,
  causeLists,
  comparisonLists,
  comparisonText,
  type IdList,
  NEWER_NOTE,
  newerLists,
  newerText,
  type ShownCause,
  stateOf,
} from "./baseline/standing.ts";
import {
  CHOICES_NOTE,
  cases,
  causeSize,
  choicesText,
  coverage,
  factsOf,
  HARM_LABELS,
  limits,
  provenance,
  skips,
} from "./findings.ts";
import { replayLine } from "./invocation.ts";
import { sanitizeText } from "./sanitize.ts";
import { meaningOf, verdictText } from "./verdict-text.ts";

/** GitHub drops a job summary that is larger than 1 MiB, and the Action appends some text of its own. */
const MAX_BYTES = 900_000;
const IDS_SHOWN = 5;
const LINES_SHOWN = 20;

/** Escapes text from the ledger. Text from a report must go through `code`. */
const prose = (text: string) =>
  text.replace(/`[^`]+`|[\\`*_[\]<>&|~$]/g, (found) => (found.length > 1 ? found : `\\${found}`));

/** Formats text as code, so that none of it becomes a link, a mention or markup. Backticks do not protect `|`, `<` or `[`. */
function code(text: string): string {
  if (/^[^`|<[]+$/.test(text)) return `\`${text}\``;
  const entities = text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  // GitHub links email addresses even when they are written as entities, but not if a tag splits them.
  return `<code>${entities.replaceAll("&#64;", "&#64;<wbr>")}</code>`;
}

const list = (facts: [string, string][], indent = "") =>
  facts.map(([label, text]) => `${indent}- ${label}: ${code(sanitizeText(text))}`).join("\n");

function someIds(ids: readonly string[]): string {
  const more = ids.length - IDS_SHOWN;
  return (
    ids.slice(0, IDS_SHOWN).map(code).join(", ") + (more > 0 ? ` and ${formatCount(more)} more in report.html` : "")
  );
}

const row = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

function scopeTable({ scopes }: Report): string {
  return [
    row(["Operation", "Verdict", ...OUTCOMES]),
    row(["---", "---", ...OUTCOMES.map(() => "--:")]),
    ...scopes.map((scope) =>
      row([code(scopeOf(scope)), scope.verdict, ...OUTCOMES.map((outcome) => formatCount(scope.summary[outcome]))]),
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

function causeBlocks(cause: ShownCause, report: Report, ledger: Ledger): string[] {
  const { number, outcome, harm, title, requirement, members } = cause;
  const entry = ledger.get(requirement ?? "");
  const others = members.slice(1).map(({ id }) => id);
  return [
    `### ${number}. ${outcome}, ${HARM_LABELS[harm]}`,
    `${code(title)} (${causeSize(members)})`,
    ...(entry ? [`> ${entry.id}: ${prose(entry.statement)}\n>\n> ${entry.level}: ${prose(citation(entry))}`] : []),
    caseBlock(members[0], report),
    ...(others.length > 0 ? [`Also ${someIds(others)}.`] : []),
  ];
}

/** A known cause gets only its line and its reason, so that the summary is mostly about what is new. */
function causesBlocks({ standing, headline, causes }: CauseList, report: Report, ledger: Ledger): string[] {
  const items = causes.map(
    ({ number, outcome, harm, title, members, reasons }) =>
      `${number}. **${outcome}, ${HARM_LABELS[harm]}**: ${code(title)} (${causeSize(members)})` +
      (reasons.length > 0 ? `. Reason: ${reasons.map(code).join("; ")}` : ""),
  );
  const inFull = standing === "known" ? [] : causes;
  return [`## ${headline}`, ...items, ...inFull.flatMap((cause) => causeBlocks(cause, report, ledger))];
}

function idListBlock({ heading, items }: IdList): string {
  const more = items.length - LINES_SHOWN;
  return [
    `- ${heading}: ${formatCount(items.length)}`,
    ...items.slice(0, LINES_SHOWN).map(({ id, detail }) => `  - ${code(id)}: ${code(detail)}`),
    ...(more > 0 ? [`  - and ${formatCount(more)} more in report.html`] : []),
  ].join("\n");
}

function baselineBlocks(comparison: Comparison): string[] {
  const newer = [
    `**New cases:** ${prose(newerText(comparison))}. ${NEWER_NOTE}`,
    ...newerLists(comparison).map(idListBlock),
  ];
  return [
    `**The baseline is ${stateOf(comparison)}.** ${comparisonText(comparison)}.`,
    ...comparisonLists(comparison).map(idListBlock),
    ...(comparison.newer.size > 0 ? newer : []),
  ];
}

function choicesBlocks({ results }: Report): string[] {
  const items = choicesOf(results, OPERATIONS)
    .filter(({ refused }) => refused.length > 0)
    .map((choices) => `- ${code(scopeOf(choices))} ${choicesText(choices)}: ${someIds(choices.refused)}.`);
  return items.length > 0 ? [CHOICES_NOTE, items.join("\n")] : [];
}

function attributionBlocks(attributions: readonly Attribution[]): string[] {
  const items = attributions.map(
    ({ name, whose, explanation, failures }) =>
      `- **${prose(name)}** (${prose(whose)}, ${cases(failures.length)}): ${prose(explanation)}`,
  );
  return items.length > 0 ? [ATTRIBUTIONS_NOTE, items.join("\n")] : [];
}

const section = (title: string, blocks: string[]) => (blocks.length > 0 ? [`## ${title}`, ...blocks] : []);

function truncateBlocks(bytes: number, blocks: readonly string[]): string[] {
  let left = bytes;
  const over = blocks.findIndex((block) => {
    left -= Buffer.byteLength(block) + 2;
    return left < 0;
  });
  return over < 0
    ? [...blocks]
    : [...blocks.slice(0, over), "**This summary is truncated.** See report.html for the rest."];
}

export function markdownView(
  report: Report,
  ledger: Ledger,
  attributions: readonly Attribution[] = [],
  comparison?: Comparison,
): string {
  const { implementation, results, formatGaps } = report;
  const blocks = [
    `# ${code(`${implementation.name} ${implementation.version}`)}: ${verdictText(report)}`,
    meaningOf(report),
    ...(comparison ? [...baselineBlocks(comparison), "## Coverage"] : []),
    list([["Covers", coverage(report)], ...limits(report)]),
    scopeTable(report),
    ...causeLists(results, ledger, comparison).flatMap((causes) => causesBlocks(causes, report, ledger)),
    ...section("Whose fault", attributionBlocks(attributions)),
    ...section(
      "Format gaps",
      formatGaps.map(
        ({ binding, requirement, gap }) =>
          `- ${code(requirement)} in ${code(binding)}: ${code(gap)} The implementation is not at fault.`,
      ),
    ),
    ...section("Permitted choices", choicesBlocks(report)),
    ...section(
      "Skipped",
      skips(results).map(([cause, skipped]) => `- ${cause}: ${cases(skipped.length)}`),
    ),
  ];
  return `${[...truncateBlocks(MAX_BYTES, blocks), "## This run", list(provenance(report))].join("\n\n")}\n`;
}
