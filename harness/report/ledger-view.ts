import colors from "picocolors";
import type { CaseInfo } from "../engine/case.ts";
import { citation, type Entry, type Ledger, severity } from "../engine/ledger.ts";
import type { Vector } from "../protocol/vector.ts";
import { field, pluralize } from "../text.ts";
import { requirementLines } from "./terminal.ts";

export function casesOf(requirement: string, cases: readonly CaseInfo[]): CaseInfo[] {
  return cases.filter(({ requirements }) => requirements.includes(requirement));
}

function testStatus({ untestable, operations = [] }: Entry, count: number): string {
  if (untestable) return `not testable: ${untestable}`;
  if (operations.includes("inspect")) return "checked by inspect";
  return count > 0 ? pluralize(count, "case") : `no case: this release does not test ${operations.join(" or ")}`;
}

export function listLines(entry: Entry, cases: readonly CaseInfo[], withIds: boolean): string[] {
  return [
    `${colors.bold(entry.id)}  ${entry.level}, ${entry.basis}; ${testStatus(entry, cases.length)}`,
    `  ${entry.statement}`,
    ...(withIds ? cases.map(({ id }) => colors.dim(`    ${id}`)) : []),
  ];
}

export function explainRequirement(entry: Entry, cases: readonly CaseInfo[]): string[] {
  return [
    colors.bold(entry.id),
    `  ${entry.statement}`,
    "",
    field("from", citation(entry)),
    field(
      "level",
      entry.untestable || entry.level === "MAY" ? entry.level : `${entry.level}: a violation gives ${severity(entry)}`,
    ),
    ...(entry.revisions ? [field("revisions", entry.revisions.join(", "))] : []),
    field("applies to", entry.roles.join(", ")),
    ...(entry.reading ? [field("reading", entry.reading)] : []),
    field("cases", testStatus(entry, cases.length)),
    ...cases.map(({ id, description }) => `    ${id}  ${colors.dim(description)}`),
  ];
}

export function explainCase(
  { id, description, expect, twin, needs = {}, before, since, requirements }: Vector,
  ledger: Ledger,
): string[] {
  const declared = Object.entries(needs).flatMap(([name, value]) => (value ? [`${name} ${value}`] : []));
  const facts = {
    expects: `${expect.answers.join(" or ")}${expect.latitude ? "" : `; any other answer gives ${expect.otherwise}`}`,
    label: expect.label && `${expect.label.answers.join(" or ")} is safe, but violates ${expect.label.requirement}`,
    because: expect.latitude,
    passed: expect.certifiable && (expect.certifiable.join(", ") || "no capability"),
    edge:
      expect.edge === undefined
        ? undefined
        : `${expect.edge} s from a time limit; any answer passes if the declared leeway covers that`,
    large: expect.large && `giving no answer, or refusing a valid input, only warns, under ${expect.large}`,
    before: before && "another request is sent just before it",
    twin,
    needs: declared.join(", "),
    since,
  };
  return [
    colors.bold(id),
    `  ${description}.`,
    "",
    ...Object.entries(facts).flatMap(([label, text]) => (text ? [field(label, text)] : [])),
    ...citedLines(requirements, ledger),
  ];
}

export function explainUnsent(
  { id, description, since, requirements }: CaseInfo,
  sends: string,
  ledger: Ledger,
): string[] {
  return [
    colors.bold(id),
    `  ${description}.`,
    "",
    field("sends", sends),
    ...(since ? [field("since", since)] : []),
    ...citedLines(requirements, ledger),
  ];
}

function citedLines(requirements: readonly string[], ledger: Ledger): string[] {
  return requirements.flatMap((requirement) => [
    "",
    colors.bold(requirement),
    ...requirementLines(requirement, ledger),
  ]);
}
