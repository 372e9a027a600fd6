// Runs the suite against the AQS authors' verifier and gate, and writes reports/emilia and reports/emilia-gate.
// The argument is the `packages` folder of a copy of their repository.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { packagePath } from "../harness/files/package-files.ts";
import { publishReport } from "./publish-report.ts";

const ADAPTERS = { emilia: "adapter.ts", "emilia-gate": "gate-adapter.ts" };

const [packages] = process.argv.slice(2);
if (!packages) throw new Error("Give the path of the `packages` folder of emiliaprotocol/emilia-protocol");
const env = {
  ...process.env,
  EMILIA_VERIFIER: resolve(packages, "verify", "dist", "gate-qualification.js"),
  EMILIA_GATE: resolve(packages, "gate"),
};

for (const [name, adapter] of Object.entries(ADAPTERS)) {
  const scratch = mkdtempSync(join(tmpdir(), "emilia-report-"));
  try {
    const run = ["dist/harness/cli/main.js", "run", "--module", `implementations/emilia/${adapter}`, "--out", scratch];
    const { status } = spawnSync(process.execPath, run, { cwd: packagePath(), env, stdio: "inherit" });
    // Exit status 1 only reflects the verdict, which the report is meant to show.
    if (status !== 0 && status !== 1) throw new Error("The run did not take place");
    const out = packagePath("reports", name);
    await publishReport(scratch, join(out, "attributions.yaml"), out);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
