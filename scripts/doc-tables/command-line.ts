// The tables that repeat `--help`.
import type { Command, Option } from "commander";
import { program } from "../../harness/cli/program.ts";
import { table } from "./table.ts";

/** Where the manual says more about a command. */
const PAGES: Record<string, string> = {
  init: "installing.md#what-init-writes",
  merge: "ci.md#shards",
  report: "reports.md",
  sign: "certifying.md",
  verify: "certifying.md",
  interop: "interop.md",
  setup: "gateway.md",
  inspect: "inspect.md",
  "check-log": "check-log.md",
  import: "evaluations.md",
  issue: "evaluations.md",
  "vectors export": "vectors.md",
  "model check": "models.md",
};

const sentence = (text: string) =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}.`.replace(/(?<=\s)--[a-z-]+/g, "`$&`");

function commandRows(command: Command, parents: string[]): string[][] {
  const path = [...parents, command.name()];
  if (command.commands.length > 0) return command.commands.flatMap((child) => commandRows(child, path));
  const name = path.join(" ");
  return [[PAGES[name] ? `[\`${name}\`](${PAGES[name]})` : `\`${name}\``, sentence(command.description())]];
}

export const commands = () =>
  table(["Command", "Use it to"], ...program().commands.flatMap((command) => commandRows(command, [])));

function flagRow({ flags, description, argChoices, defaultValue }: Option): string[] {
  const choices = argChoices ? `: ${argChoices.map((choice) => `\`${choice}\``).join(" or ")}` : "";
  const byDefault = defaultValue === undefined ? "" : ` (default: \`${defaultValue}\`)`;
  return [`\`${flags}\``, sentence(description + choices + byDefault)];
}

export function flagsOfRun(): string {
  const run = program().commands.filter((command) => command.name() === "run");
  return table(["Flag", "Meaning"], ...run.flatMap(({ options }) => options.map(flagRow)));
}
