// A badge has no date and is shown on other pages, so an earlier one would pass for the result of a command that failed.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readConfig } from "./config.ts";

export function removeBadge(out: string | undefined): void {
  try {
    if (out !== undefined) rmSync(join(out, "badge.svg"), { force: true });
  } catch {
    // The command has a more important error to report.
  }
}

function configuredOut(config: unknown): unknown {
  try {
    return Object(readConfig(typeof config === "string" ? config : undefined)?.content).out;
  } catch {
    return undefined;
  }
}

/** The arguments and the configuration file may be what was wrong, so they are read leniently. */
export function afterFailedRun(args: readonly string[]): void {
  const options = { out: { type: "string" }, config: { type: "string" } } as const;
  const { values } = parseArgs({ args: [...args], options, strict: false });
  const out = values.out ?? (args[0] === "run" && !values["no-config"] ? configuredOut(values.config) : undefined);
  if ((args[0] === "run" || args[0] === "merge") && typeof out === "string") removeBadge(out);
}
