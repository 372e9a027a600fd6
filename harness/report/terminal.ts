import colors from "picocolors";
import { DRAFTS, OPERATIONS } from "../drafts/index.ts";
import { scopeOf } from "../engine/case.ts";
import { choicesOf } from "../engine/choices.ts";
import { editionOf } from "../engine/editions.ts";
import { citation, type Ledger } from "../engine/ledger.ts";
import { draftsOf } from "../engine/revisions.ts";
import type { Outcome, Verdict } from "../protocol/names.ts";
import type { FormatGap, Report, Result } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import { field, formatCount, pluralize, printable } from "../text.ts";
import type { CallResult } from "../transport/adapter.ts";
import type { Comparison } from "./baseline/compare.ts";
import { type CauseList, causeLists, type ShownCause } from "./baseline/standing.ts";
import {
  cases,
  causeSize,
  choicesText,
  HARM_LABELS,
  type ListedCause,
  SKIP_CAUSES,
  tally,
  untestedRequirements,
  WORLD_WARNING,
} from "./findings.ts";
import type { CauseProgress } from "./repeat.ts";
import { conditionFacts, qualifierOf, type ShownReport, sourcesText } from "./verdict-text.ts";

interface TerminalOptions {
  ledger: Ledger;
  /** The command that repeats one case. */
  replayLine(result: Pick<Result, "id" | "generated" | "replayed">): string;
  /** Shows every case in full, and not only one example of each cause. */
  verbose?: boolean;
  /** With a baseline, a known cause is shown with its reason in place of its example. */
  comparison?: Comparison;
}

/** Every cause is listed, and this many are shown with their example. */
const CAUSES_SHOWN = 12;
const NAMES_SHOWN = 3;

const COLORS: Record<Outcome | Verdict, (text: string) => string> = {
  ...{
    pass: colors.green,
    fail: colors.red,
    warn: colors.yellow,
    inconclusive: colors.yellow,
    error: colors.red,
    skip: colors.dim,
  },
  ...{ conformant: colors.green, partial: colors.yellow, incomplete: colors.yellow, nonconformant: colors.red },
};

export const tag = (name: Outcome | Verdict) => colors.bold(COLORS[name](name.toUpperCase()));

/** A trace in three columns: the step, what the model allows, and what the implementation did. */
function stepLines(steps: NonNullable<NonNullable<Result["replayed"]>["steps"]>): string[] {
  if (steps.length === 0) return [];
  const rows = [
    ["step", "model", "implementation"],
    ...steps.map(({ step, model, implementation }, place) =>
      [`${place + 1}. ${step}`, model, implementation].map(printable),
    ),
  ];
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map(
    (row) =>
      `      ${row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("   ")
        .trimEnd()}`,
  );
}

export function caseLines(result: Result, replayLine?: string): string[] {
  const { id, description, answer, reason, expected = [], fails, detail, seenIn, generated, replayed } = result;
  const quotedReason = reason ? ` ("${printable(reason)}")` : "";
  const instead = expected.includes(answer ?? "") ? "" : `; expected ${expected.join(" or ")}`;
  const failure = fails ? `${instead}: fails ${fails}` : "";
  return [
    `  ${colors.bold(id)}`,
    field(seenIn ? "checked" : "sent", printable(description), 4),
    ...(generated?.drawn
      ? [
          field(
            "smallest",
            `${printable(generated.drawn)} (${generated.missed} of ${generated.cases} cases did not pass)`,
            4,
          ),
        ]
      : []),
    ...stepLines(replayed?.steps ?? []),
    ...(answer ? [field("received", `${printable(answer)}${quotedReason}${failure}`, 4)] : []),
    ...(detail ? [field(answer ? "note" : "received", printable(detail), 4)] : []),
    ...(seenIn ? [field("first seen", seenIn, 4)] : []),
    ...(replayLine ? [colors.dim(field("replay", replayLine, 4))] : []),
  ];
}

export function requirementLines(id: string, ledger: Ledger): string[] {
  const entry = ledger.get(id);
  return entry ? [`  ${entry.statement}`, colors.dim(`  ${entry.level}: ${citation(entry)}`)] : [];
}

function causeLine({ number, outcome, harm, title, members }: ListedCause): string {
  const size = colors.dim(`(${causeSize(members)})`);
  return `${number}. ${tag(outcome)}, ${HARM_LABELS[harm]}: ${printable(title)} ${size}`;
}

/** Such as `a, b, c and 17 more`. */
function someOf(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return printable(names.slice(0, NAMES_SHOWN).join(", ")) + (more > 0 ? ` and ${formatCount(more)} more` : "");
}

const reasonLines = ({ reasons }: ShownCause) => reasons.map((reason) => field("reason", printable(reason), 4));

function causeLines(cause: ShownCause, { ledger, replayLine, verbose }: TerminalOptions): string[] {
  const [example, ...others] = cause.members;
  const [statement, ...source] = requirementLines(cause.requirement ?? "", ledger);
  const rule = [printable(cause.requirement ?? ""), statement?.trim()].filter(Boolean).join(": ");
  return [
    causeLine(cause),
    ...reasonLines(cause),
    ...(rule ? [`  ${rule}`, ...source] : []),
    ...(verbose ? cause.members : [example]).flatMap((result) => caseLines(result, replayLine(result))),
    ...(others.length > 0 && !verbose ? [field("also", someOf(others.map(({ id }) => id)), 4)] : []),
    "",
  ];
}

function causesLines({ standing, headline, causes }: CauseList, options: TerminalOptions): string[] {
  const { verbose } = options;
  if (standing === "known" && !verbose)
    return [colors.bold(headline), ...causes.flatMap((cause) => [`  ${causeLine(cause)}`, ...reasonLines(cause)]), ""];
  const inFull = verbose ? causes : causes.slice(0, CAUSES_SHOWN);
  const left = causes.length - inFull.length;
  return [
    colors.bold(headline),
    ...(causes.length > 1 ? causes.map((cause) => `  ${causeLine(cause)}`) : []),
    "",
    ...inFull.flatMap((cause) => causeLines(cause, options)),
    ...(left > 0 ? [`… and ${pluralize(left, "more cause")}; --verbose shows every case`, ""] : []),
  ];
}

function choicesLines({ results }: Report, { verbose }: TerminalOptions): string[] {
  return choicesOf(results, OPERATIONS).flatMap((choices) => {
    const { refused } = choices;
    if (refused.length === 0) return [];
    const names = verbose ? refused.map(printable) : [someOf(refused)];
    return [
      field("choices", `${printable(scopeOf(choices))} ${choicesText(choices)}, which a partner may send`),
      ...names.map((name) => colors.dim(field("", name))),
    ];
  });
}

/** What became of an earlier report's causes, after `--failed`. */
export function progressLines(progress: readonly CauseProgress[]): string[] {
  const isGone = ({ remaining, untested }: CauseProgress) => remaining + untested === 0;
  const lines = progress.map((one) => {
    const { cause, remaining, untested } = one;
    const of = `of ${cases(cause.results.length)}`;
    const [state, count] = remaining > 0 ? ["remains", remaining] : ["untested", untested];
    const title = `${cause.number}. ${printable(cause.title)}`;
    return isGone(one) ? colors.green(field("gone", title)) : field(state, `${title} (${formatCount(count)} ${of})`);
  });
  const gone = progress.filter(isGone).length;
  const next = gone === progress.length ? " Run all the cases again, since a fix can break others." : "";
  const headline = `${gone} of ${pluralize(progress.length, "earlier cause")} ${gone === 1 ? "is" : "are"} gone.`;
  return ["", colors.bold(headline) + next, ...lines];
}

function gapLines(
  { binding, requirement, gap, shownBy }: FormatGap,
  { ledger, replayLine }: TerminalOptions,
): string[] {
  return [
    `${colors.bold(colors.yellow("FORMAT GAP"))} ${colors.bold(requirement)}, in ${printable(binding)}`,
    ...requirementLines(requirement, ledger),
    `  ${gap} The implementation is not at fault.`,
    ...(shownBy
      ? [
          field("shown by", `${shownBy.id}, whose answer was ${printable(shownBy.answer)}`, 4),
          colors.dim(field("replay", replayLine(shownBy), 4)),
        ]
      : []),
    "",
  ];
}

export function verdictLines(report: ShownReport): string[] {
  const { verdict, implementation, scopes, results, featuresLeftOut, narrowedBy, properties, seed } = report;
  const skips = Object.entries(SKIP_CAUSES).flatMap(([cause, description]) => {
    const count = results.filter(({ skipped }) => skipped === cause).length;
    return count ? [`${count} ${description}`] : [];
  });
  const { Algorithms, Clock, Leeway, "Not recognized": unknown } = conditionFacts(report);
  const generatedCount = properties.reduce((sum, { cases }) => sum + cases, 0);
  const facts = {
    unchecked: [report.unchecked],
    failures: [sourcesText(report)],
    drafts: draftsOf(report, DRAFTS),
    edition: [editionOf(report)],
    algorithms: [Algorithms],
    clock: [Clock, `with a leeway of ${Leeway}`],
    generated:
      generatedCount > 0
        ? [`${pluralize(generatedCount, "case")}, from ${pluralize(properties.length, "property", "properties")}`]
        : [],
    skipped: skips,
    "left out": featuresLeftOut.map((feature) => `the feature ${feature}`),
    fixed: implementation.fixed ?? [],
    unreached: untestedRequirements(report),
    world: report.world ? [WORLD_WARNING] : [],
    narrowed: narrowedBy,
    unknown: [unknown],
    note: [implementation.note],
    seed: [seed],
  };
  return [
    `${tag(verdict)} ${printable(`${implementation.name} ${implementation.version}`)}${qualifierOf(report)}`,
    ...scopes.map(
      (scope) =>
        `  ${printable(scopeOf(scope))}: ${COLORS[scope.verdict](scope.verdict)} (${tally(scope.summary, ["pass", "fail"])})`,
    ),
    ...Object.entries(facts).flatMap(([label, items]) =>
      items.some(Boolean) ? [field(label, printable(items.join(", ")))] : [],
    ),
  ];
}

export function terminalView(report: Report, options: TerminalOptions): string {
  return [
    ...causeLists(report.results, options.ledger, options.comparison).flatMap((list) => causesLines(list, options)),
    ...report.formatGaps.flatMap((gap) => gapLines(gap, options)),
    ...verdictLines(report),
    ...choicesLines(report, options),
  ].join("\n");
}

const json = (value: unknown, indent?: number) => JSON.stringify(value, null, indent).split("\n").map(printable);

/** Shows a token's header and claims exactly as they were signed, including any defect. */
function decodedTokenLines(label: string, token: unknown): string[] {
  const [header, claims] = typeof token === "string" ? token.split(".") : [];
  if (header === undefined || claims === undefined) return [];
  const text = (segment: string) => printable(Buffer.from(segment, "base64url").toString());
  return [colors.bold(`${label}, decoded`), field("header", text(header)), field("claims", text(claims)), ""];
}

function tokenLines(message: unknown): string[] {
  const { credential, statusLists } = Object(message);
  const lists = Object.values(statusLists ?? {});
  return [
    ...decodedTokenLines("Credential", credential),
    ...lists.flatMap((list) => decodedTokenLines("Status list", list)),
  ];
}

/** Shows the requests and the reply of one case. */
export function exchangeLines({ before = [], request, expect }: Vector, call: CallResult): string[] {
  return [
    ...before.flatMap((earlier) => [colors.bold("Request sent just before"), ...json(earlier), ""]),
    colors.bold("Request"),
    // Indented or decoded, a large input would fill thousands of lines.
    ...(expect.large ? [...json(request), ""] : [...json(request, 2), "", ...tokenLines(request)]),
    colors.bold("Reply"),
    ...("reply" in call ? json(call.reply) : [`none: ${printable(call.message)}`]),
    "",
    ...tokenLines("reply" in call ? call.reply : undefined),
  ];
}
