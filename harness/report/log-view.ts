// What `check-log` prints.
import colors from "picocolors";
import type { Ledger } from "../engine/ledger.ts";
import type { LogSummary } from "../engine/log/check.ts";
import type { Example, Group } from "../engine/log/tally.ts";
import { formatCount, printable } from "../text.ts";
import { requirementLines } from "./terminal.ts";

const INDENT = " ".repeat(11);

const placeOf = ({ line, otherLine }: Example) => (otherLine ? `${line} (with ${otherLine})` : String(line));

function groupLines({ requirement, problem, count, examples }: Group): string[] {
  const { expected, found } = examples[0] ?? {};
  const places = `${examples.map(placeOf).join(", ")}${count > examples.length ? ", …" : ""}`;
  const details = [
    `${count === 1 ? "line" : "lines"} ${places}`,
    ...(expected === undefined ? [] : [`expected  ${expected}`]),
    ...(found === undefined ? [] : [`found     ${found}`]),
  ];
  return [
    `${formatCount(count).padStart(9)}  ${requirement ? `${colors.bold(requirement)}: ` : ""}${printable(problem)}`,
    ...details.map((detail) => INDENT + printable(detail)),
  ];
}

export function logView(summary: LogSummary, ledger: Ledger): string {
  const section = (heading: string, groups: Group[], linesOf = groupLines) =>
    groups.length > 0 ? [colors.bold(heading), ...groups.flatMap((group) => linesOf(group)), ""] : [];
  const withRule = (group: Group) => [
    ...groupLines(group),
    ...requirementLines(group.requirement ?? "", ledger).map((line) => INDENT.slice(2) + line),
  ];
  const { implementation, counts } = summary;
  const count = (name: keyof typeof counts) => formatCount(counts[name]);
  return [
    ...section("Refusals, by cause", summary.refusals),
    ...section("Not judged", summary.unjudged),
    ...section("Accepted, and judged only in part", summary.unchecked),
    ...section("Accepted, and not blamed because a correct implementation may do so", summary.permitted),
    ...section("Blamed", summary.blamed, withRule),
    implementation
      ? `Declarations: those of ${printable(`${implementation.name} ${implementation.version}`)}.`
      : "Declarations: the most permissive, because the log has no `describe` line.",
    `Lines: ${count("lines")}, with ${count("accepted")} accepted, ${count("refused")} refused, ${count("other")} without a decision and ${count("unjudged")} not judged.`,
    `${colors.bold(counts.blamed > 0 ? colors.red(`Blamed: ${count("blamed")}.`) : "Blamed: none.")} A log is a sample, so this is not a conformance verdict.`,
  ].join("\n");
}
