import colors from "picocolors";
import { groupBy } from "../../collections.ts";
import { pluralize, printable } from "../../text.ts";
import { type Comparison, needsEntry } from "./compare.ts";

const SHOWN = 10;

/** A heading with a count, and the first few of its lines. */
export function sectionLines(heading: string, lines: readonly string[], shown = SHOWN): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > shown ? [`… and ${lines.length - shown} more`] : [];
  return [
    `  ${heading}: ${lines.length}`,
    ...[...lines.slice(0, shown), ...more].map((line) => `    ${printable(line)}`),
  ];
}

export function newerLines({ newer, edition }: Comparison): string[] {
  if (newer.size === 0) return [];
  const linesWhere = (matches: (outcome: string) => boolean) =>
    [...newer].filter(([, outcome]) => matches(outcome)).map(([id, outcome]) => `${id}  ${outcome}`);
  const failing = linesWhere(needsEntry);
  const warning = linesWhere((outcome) => outcome === "warn");
  // scripts/action.sh searches the log for this text.
  const summary = `${pluralize(newer.size, "result")} added since the baseline's edition ${edition}, ${failing.length} failing`;
  return [
    `${colors.bold(colors.yellow("NEW CASES"))} ${summary}`,
    ...sectionLines("failing", failing),
    ...sectionLines("warning", warning),
    "  They count toward the verdict, but they can fail the run only after --update-baseline.",
  ];
}

function breachLines({ breaches, covered, newer }: Comparison): string[] {
  const known = pluralize(covered.size, "known failure");
  if (breaches.length === 0) {
    const rest = newer.size > 0 ? "no regression" : "nothing new";
    return [`${colors.bold(colors.green("BASELINE MET"))} ${known}, and ${rest}`];
  }
  return [
    `${colors.bold(colors.red("BASELINE BROKEN"))} ${pluralize(breaches.length, "difference")}, in addition to ${known}`,
    ...[...groupBy(breaches, ({ kind }) => kind)].flatMap(([kind, ofKind]) =>
      sectionLines(
        kind,
        ofKind.map(({ id, detail }) => `${id}  ${detail}`),
      ),
    ),
    "  If these differences are intended, run again with --update-baseline.",
  ];
}

export const baselineLines = (comparison: Comparison) => [...newerLines(comparison), ...breachLines(comparison)];
