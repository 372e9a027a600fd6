import colors from "picocolors";
import { printable } from "../../text.ts";
import type { Comparison } from "./compare.ts";
import {
  comparisonLists,
  comparisonText,
  type IdList,
  NEWER_NOTE,
  newerLists,
  newerText,
  stateOf,
} from "./standing.ts";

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

const listLines = ({ heading, items }: IdList) =>
  sectionLines(
    heading,
    items.map(({ id, detail }) => `${id}  ${detail}`),
  );

export function newerLines(comparison: Comparison): string[] {
  if (comparison.newer.size === 0) return [];
  return [
    `${colors.bold(colors.yellow("NEW CASES"))} ${newerText(comparison)}`,
    ...newerLists(comparison).flatMap(listLines),
    `  ${NEWER_NOTE}`,
  ];
}

export function baselineLines(comparison: Comparison): string[] {
  const state = stateOf(comparison);
  const color = state === "met" ? colors.green : colors.red;
  return [
    ...newerLines(comparison),
    `${colors.bold(color(`BASELINE ${state.toUpperCase()}`))} ${comparisonText(comparison)}`,
    ...comparisonLists(comparison).flatMap(listLines),
    ...(state === "met" ? [] : ["  If these differences are intended, run again with --update-baseline."]),
  ];
}
