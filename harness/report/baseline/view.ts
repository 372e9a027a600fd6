import colors from "picocolors";
import { groupBy } from "../../collections.ts";
import { pluralize, printable } from "../../text.ts";
import type { Comparison } from "./compare.ts";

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

export function baselineLines({ breaches, covered }: Comparison): string[] {
  const known = pluralize(covered.size, "known failure");
  if (breaches.length === 0) return [`${colors.bold(colors.green("BASELINE MET"))} ${known}, and nothing new`];
  return [
    `${colors.bold(colors.red("BASELINE BROKEN"))} ${pluralize(breaches.length, "difference")}, beside ${known}`,
    ...[...groupBy(breaches, ({ kind }) => kind)].flatMap(([kind, ofKind]) =>
      sectionLines(
        kind,
        ofKind.map(({ id, detail }) => `${id}  ${detail}`),
      ),
    ),
    "  If these are meant, run again with --update-baseline.",
  ];
}
