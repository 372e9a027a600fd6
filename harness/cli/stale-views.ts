import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { VIEW_FILES } from "../protocol/names.ts";

/** The commands that write a new report to `--out`. */
const REPORTING = ["run", "merge", "verify"];

/**
 * After a command could not write its report, the views of an earlier one would pass for its result. The earlier
 * `report.json` stays, and `report` can render them again. The arguments may be invalid, so they are read leniently.
 */
export function removeStaleViews(args: readonly string[]): void {
  const options = { out: { type: "string" } } as const;
  const { out } = parseArgs({ args: [...args], options, strict: false }).values;
  if (!REPORTING.includes(args[0] ?? "") || typeof out !== "string") return;
  for (const name of VIEW_FILES) {
    try {
      rmSync(join(out, name), { force: true });
    } catch {
      // The command has already reported why it cannot use this folder.
    }
  }
}
