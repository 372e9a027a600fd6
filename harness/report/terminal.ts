import colors from "picocolors";
import { groupBy } from "../collections.ts";
import { DRAFTS } from "../drafts/index.ts";
import { scopeOf } from "../engine/case.ts";
import { editionOf } from "../engine/editions.ts";
import { citation, type Ledger } from "../engine/ledger.ts";
import { draftsOf } from "../engine/revisions.ts";
import type { Outcome, Verdict } from "../protocol/names.ts";
import type { FormatGap, Report, Result } from "../protocol/report.ts";
import type { Vector } from "../protocol/vector.ts";
import { field, pluralize, printable } from "../text.ts";
import type { CallResult } from "../transport/adapter.ts";
import { SKIP_CAUSES, tally, untestedRequirements, WORLD_WARNING } from "./findings.ts";
import { conditionFacts, qualifierOf, type ShownReport, sourcesText } from "./verdict-text.ts";

interface TerminalOptions {
  ledger: Ledger;
  /** The command that repeats one case. */
  replayLine(result: Pick<Result, "id" | "generated" | "replayed">): string;
  /** Shows every case in full, and not only the first few under each heading. */
  verbose?: boolean;
  /** The ids of results that are counted but not shown. */
  hidden?: ReadonlySet<string>;
}

const CASES_SHOWN = 3;
const ERROR_KINDS_SHOWN = 5;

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

function someCases(results: readonly Result[], shown: number, { replayLine, verbose }: TerminalOptions): string[] {
  const inFull = verbose ? results : results.slice(0, shown);
  const hidden = results.length - inFull.length;
  return [
    ...inFull.flatMap((result) => caseLines(result, replayLine(result))),
    ...(hidden ? [`  … and ${hidden} more; --verbose shows all`] : []),
    "",
  ];
}

export function requirementLines(id: string, ledger: Ledger): string[] {
  const entry = ledger.get(id);
  return entry ? [`  ${entry.statement}`, colors.dim(`  ${entry.level}: ${citation(entry)}`)] : [];
}

function byRequirement(results: readonly Result[], outcome: "fail" | "warn", options: TerminalOptions): string[] {
  const groups = [
    ...groupBy(
      results.filter((result) => result.outcome === outcome),
      ({ requirements }) => requirements[0] ?? "",
    ),
  ];
  // Accepting invalid input matters most, unless the target refuses even a basic valid input.
  const rank = (group: Result[]) =>
    group.some(({ twin, fails }) => !twin && fails === "closed")
      ? 0
      : group.some(({ fails }) => fails === "open")
        ? 1
        : 2;
  return groups
    .sort(([, one], [, other]) => rank(one) - rank(other))
    .flatMap(([id, group]) => [
      `${tag(outcome)} ${colors.bold(printable(id))}, ${pluralize(group.length, "case")}`,
      ...requirementLines(id, options.ledger),
      ...someCases(group, outcome === "fail" ? CASES_SHOWN : 1, options),
    ]);
}

function byDetail(results: readonly Result[], outcome: "error" | "inconclusive", options: TerminalOptions): string[] {
  const groups = [
    ...groupBy(
      results.filter((result) => result.outcome === outcome),
      ({ detail }) => detail ?? "",
    ).values(),
  ];
  const shown = options.verbose
    ? groups
    : [...groups.slice(0, ERROR_KINDS_SHOWN), groups.slice(ERROR_KINDS_SHOWN).flat()];
  return shown
    .filter((group) => group.length > 0)
    .flatMap((group) => [`${tag(outcome)} ${pluralize(group.length, "case")}`, ...someCases(group, 1, options)]);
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
  const results = report.results.filter(({ id }) => !options.hidden?.has(id));
  return [
    ...byRequirement(results, "fail", options),
    ...byDetail(results, "error", options),
    ...byDetail(results, "inconclusive", options),
    ...report.formatGaps.flatMap((gap) => gapLines(gap, options)),
    ...byRequirement(results, "warn", options),
    ...verdictLines(report),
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
