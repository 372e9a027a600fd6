// The terminal's view of many inspected artifacts.
import colors from "picocolors";
import { groupBy } from "../collections.ts";
import type { Cause, Survey } from "../engine/survey.ts";
import { field, pluralize, printable } from "../text.ts";
import { tag } from "./terminal.ts";

const SHOWN = 3;
const LINES_SHOWN = 20;

function someNames(artifacts: Cause["artifacts"]): string {
  const names = artifacts.slice(0, SHOWN).map(({ name }) => name);
  return names.join(", ") + (artifacts.length > SHOWN ? ` and ${artifacts.length - SHOWN} more` : "");
}

function causeLines({ requirement, mandatory, problem, citation, count, artifacts }: Cause): string[] {
  const alike = [...groupBy(artifacts, ({ expected, found }) => `${expected}\n${found}`).values()];
  const shown = alike.sort((one, other) => other.length - one.length).slice(0, SHOWN);
  const others = count - shown.flat().length;
  const details = shown.flatMap((group) => {
    const { expected, found } = { ...group[0] };
    return [
      `  ${someNames(group)}`,
      ...(expected === undefined ? [] : [field("expected", expected, 4)]),
      ...(found === undefined ? [] : [field("found", found, 4)]),
    ];
  });
  return [
    `${tag(mandatory ? "fail" : "warn")} ${colors.bold(`${pluralize(count, "artifact")}: ${printable(problem)}`)}`,
    ...details.map(printable),
    ...(others > 0 ? [`  and ${others} more, with other values`] : []),
    colors.dim(`  ${mandatory ? "" : "Refusing is the verifier's choice. "}${requirement}: ${citation}`),
    "",
  ];
}

export function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [colors.bold(heading), ...lines.map((line) => `  ${printable(line)}`), ""] : [];
}

function summary({ counts: { fail, warn, pass, unreadable } }: Survey): string {
  const parts = [
    fail > 0 && `${fail} must be refused`,
    warn > 0 && `${warn} may be refused`,
    pass > 0 && `${pass} passed what was checked`,
    unreadable > 0 && `${unreadable} could not be inspected`,
  ];
  const outcome = fail > 0 ? "fail" : unreadable > 0 ? "error" : "pass";
  return `${tag(outcome)} ${pluralize(fail + warn + pass + unreadable, "artifact")}: ${parts.filter(Boolean).join(", ")}`;
}

const shortened = (lines: string[]) =>
  lines.length > LINES_SHOWN ? [...lines.slice(0, LINES_SHOWN), `and ${lines.length - LINES_SHOWN} more`] : lines;

export function surveyView(survey: Survey): string {
  const unchecked = survey.unchecked.map(({ what, count }) => `${pluralize(count, "artifact")}: ${what}`);
  const unreadable = survey.unreadable.map(({ name, problem }) =>
    problem.includes(`${name}:`) ? problem : `${name}: ${problem}`,
  );
  return [
    ...survey.causes.flatMap(causeLines),
    ...section("not checked", shortened(unchecked)),
    ...section("not inspected", shortened(unreadable)),
    summary(survey),
  ].join("\n");
}
