// If a command cannot write its report, the views of an earlier one would pass for its result.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VIEW_FILES } from "../protocol/names.ts";

/** The earlier `report.json` stays, and `report` can render them again. */
export function removeViews(out: string | undefined): void {
  if (out === undefined) return;
  for (const name of VIEW_FILES) {
    try {
      rmSync(join(out, name), { force: true });
    } catch {
      // The command has a more important error to report.
    }
  }
}

/** The arguments may be what was wrong, so they are read leniently. */
export function afterFailedRun(args: readonly string[]): void {
  const { out } = parseArgs({ args: [...args], options: { out: { type: "string" } }, strict: false }).values;
  if ((args[0] === "run" || args[0] === "merge") && typeof out === "string") removeViews(out);
}
