import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { schema } from "@stryker-mutator/api/core";
import { Stryker } from "@stryker-mutator/core";
import { buildSync } from "esbuild";
import { packagePath } from "../../harness/files/package-files.ts";
import { type Mutant, mutantsIn } from "./mutants.ts";
import { type Part, REFERENCE } from "./parts.ts";
import type { RunnerOptions } from "./runner.ts";

const IN_SANDBOX = ["package.json", "tsconfig.json", "harness", "schemas", "spec", "implementations", "scripts"];

/** Mutates these files of a part, in a copy of the project, and returns the mutants of each. */
export async function mutate(part: Part, files: readonly string[], concurrency: number): Promise<[string, Mutant[]][]> {
  const scratch = mkdtempSync(join(tmpdir(), "mutation-"));
  const [plugin, reportFile] = [join(scratch, "plugin.mjs"), join(scratch, "report.json")];
  const conformance: RunnerOptions = { part, changesFile: join(scratch, "changes") };
  try {
    writeFileSync(conformance.changesFile, "");
    const entryPoints = [fileURLToPath(new URL("plugin.ts", import.meta.url))];
    buildSync({ entryPoints, outfile: plugin, bundle: true, platform: "node", format: "esm" });
    process.chdir(packagePath());
    await new Stryker({
      mutate: files.map((file) => `${REFERENCE}/${file}`),
      plugins: [plugin],
      testRunner: "conformance",
      conformance,
      coverageAnalysis: "perTest",
      concurrency,
      timeoutMS: 20_000,
      tempDirName: join(scratch, "sandboxes"),
      ignorePatterns: ["/*", ...IN_SANDBOX.map((path) => `!/${path}`), "/implementations/*", `!/${REFERENCE}`],
      buildCommand: "tsc -p scripts/mutation/tsconfig.sandbox.json",
      disableTypeChecks: false,
      // Stryker would read a real one through an API that TypeScript 7 lacks.
      tsconfigFile: "missing.json",
      reporters: ["json", "progress-append-only"],
      jsonReporter: { fileName: reportFile },
    }).runMutationTest();
    const report: schema.MutationTestResult = JSON.parse(readFileSync(reportFile, "utf8"));
    const lines = readFileSync(conformance.changesFile, "utf8").split("\n");
    const changes = new Map(lines.map((line) => line.split(" ") as [string, string]));
    return files.map((file) => {
      const result = report.files[`${REFERENCE}/${file}`];
      return [file, result ? mutantsIn(result, changes) : []];
    });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
