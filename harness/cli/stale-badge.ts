// A badge has no date and is shown on other pages, so an earlier one would pass for the result of a command that failed.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";

export function removeBadge(out: string | undefined): void {
  try {
    if (out !== undefined) rmSync(join(out, "badge.svg"), { force: true });
  } catch {
    // The command has a more important error to report.
  }
}

/** The arguments may be what was wrong, so they are read leniently. */
export function afterFailedRun(args: readonly string[]): void {
  const { out } = parseArgs({ args: [...args], options: { out: { type: "string" } }, strict: false }).values;
  if ((args[0] === "run" || args[0] === "merge") && typeof out === "string") removeBadge(out);
}
