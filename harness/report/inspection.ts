import colors from "picocolors";
import type { Broken, Inspection } from "../engine/inspect.ts";
import { pluralize, printable } from "../text.ts";
import { tag } from "./terminal.ts";

/** The escapes of `printable` are JSON's own, so this parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [colors.bold(heading), ...lines.map((line) => `  ${printable(line)}`), ""] : [];
}

function brokenLines({ requirement, level, outcome, statement, citation, flaw }: Broken): string[] {
  return [
    `${tag(outcome)} ${colors.bold(requirement)}`,
    `  ${printable(flaw)}`,
    colors.dim(`  ${statement}`),
    colors.dim(`  ${level}: ${citation}`),
    "",
  ];
}

function summary(title: string, { ok, broken }: Inspection): string {
  const warnings = broken.filter(({ outcome }) => outcome === "warn").length;
  const result = ok
    ? "nothing mandatory is broken in what was checked"
    : `it breaks ${pluralize(broken.length - warnings, "mandatory requirement")}`;
  return `${tag(ok ? "pass" : "fail")} ${title}: ${result}${warnings ? `; ${pluralize(warnings, "warning")}` : ""}`;
}

export function inspectionView(title: string, inspection: Inspection): string {
  const { decoded, derived, broken, unchecked, notes } = inspection;
  const width = Math.max(0, ...Object.keys(derived).map((name) => name.length));
  return [
    ...Object.entries(decoded).flatMap(([name, part]) =>
      section(name, part === null ? [] : JSON.stringify(part, null, 2).split("\n")),
    ),
    ...section(
      "derived",
      Object.entries(derived).map(([name, text]) => `${name.padEnd(width)}  ${text}`),
    ),
    ...section("not checked", unchecked),
    ...section("notes", notes),
    ...broken.flatMap(brokenLines),
    summary(title, inspection),
  ].join("\n");
}
