import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { loadSuite } from "../harness/drafts/index.ts";
import { readReport } from "../harness/files/read-json.ts";
import { writeTogether } from "../harness/files/write-files.ts";
import { readAttributions } from "../harness/report/attributions.ts";
import { viewFiles } from "../harness/report/views.ts";

/** Copies the folder that a run wrote to `out`, with views that show whose fault each failure is. */
export async function publishReport(folder: string, attributionsPath: string, out: string): Promise<void> {
  const report = readReport(join(folder, "report.json"));
  const { ledger } = await loadSuite({ seed: report.seed });
  const views = viewFiles(report, ledger, { attributions: readAttributions(attributionsPath) });
  rmSync(join(out, "counterexamples"), { recursive: true, force: true });
  cpSync(folder, out, { recursive: true });
  writeTogether(out, { "report.json": `${JSON.stringify(report)}\n`, ...views });
  console.log(`Published the report in ${out}`);
}
