// Measures detection with Stryker: the fixed cases and the audits are the only tests of the reference's decision logic.
// Install: npm ci --prefix scripts/mutation
// Usage: npm run mutation [-- [--jobs N] [--saved] [aacp | aqs | FILE]…]
// `--saved` mutates nothing, and classifies the last results for each file, which are kept in out/mutation.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { groupBy } from "../../harness/collections.ts";
import { packagePath } from "../../harness/files/package-files.ts";
import { CLASSES, classify, follows, isKilled, loadLabels } from "./classes.ts";
import type { Mutant } from "./mutants.ts";
import { decidingFiles, PARTS, type Part, partOf, REFERENCE } from "./parts.ts";
import { mutate } from "./stryker.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { saved: { type: "boolean" }, jobs: { type: "string", default: "1" } },
});
const jobs = Number(values.jobs);
if (!Number.isInteger(jobs) || jobs < 1) stop(`--jobs takes a whole number above 0, not ${values.jobs}.`);
const deciding = decidingFiles();

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}

function filesNamed(name: string): string[] {
  const files = deciding.filter((file) => [partOf(file), file, `${REFERENCE}/${file}`].includes(name));
  return files.length > 0 ? files : stop(`${name} is neither ${PARTS.join(", ")} nor a deciding file of ${REFERENCE}.`);
}

const savedPath = (file: string) => packagePath("out", "mutation", `${file}.json`);

function save([file, mutants]: [string, Mutant[]]): void {
  mkdirSync(dirname(savedPath(file)), { recursive: true });
  writeFileSync(savedPath(file), JSON.stringify(mutants));
}

function saved(file: string): Mutant[] {
  if (!existsSync(savedPath(file))) stop(`There are no saved results for ${file}.`);
  return JSON.parse(readFileSync(savedPath(file), "utf8"));
}

function printScore(name: string, mutants: readonly Mutant[]): void {
  const killed = mutants.filter(isKilled).length;
  const score = mutants.length > 0 ? `${((100 * killed) / mutants.length).toFixed(1)}%` : "none";
  const statuses = [...groupBy(mutants, ({ status }) => status)].map(([status, ofIt]) => `${status} ${ofIt.length}`);
  console.log(`${name}: raw score ${score}, ${killed} of ${mutants.length} mutants (${statuses.sort().join(", ")})`);
}

/** Prints the figures of a part, and returns the number of problems. */
function report(part: Part, files: readonly string[]): number {
  const labels = loadLabels(part);
  const mutants = files.flatMap(saved);
  const classed = files.map((file) => classify(file, saved(file), labels));
  const isWhole = files.length === filesNamed(part).length;
  const staleFiles = Object.keys(labels.files).filter((file) => !filesNamed(part).includes(file));
  const unusedRules = labels.rules.filter((rule) => isWhole && !mutants.some((m) => !isKilled(m) && follows(m, rule)));
  const problems = [
    ...classed.flatMap((ofFile) => ofFile.problems),
    ...staleFiles.map((file) => `stale: ${file} is not mutated`),
    ...unusedRules.map(({ place }) => `stale: the rule for ${place}`),
  ];
  for (const problem of problems) console.log(problem);
  printScore(isWhole ? part : files.join(", "), mutants);
  const classes = classed.flatMap((ofFile) => ofFile.classes);
  for (const [name, meaning] of Object.entries(CLASSES))
    console.log(`${String(classes.filter((found) => found === name).length).padStart(6)}  ${name}: ${meaning}`);
  console.log(`${String(problems.length).padStart(6)}  unclassed, wrongly classed or stale`);
  return problems.length;
}

const chosen = [...new Set((positionals.length > 0 ? positionals : PARTS).flatMap(filesNamed))];
const byPart = [...groupBy(chosen, partOf)] as [Part, string[]][];
if (!values.saved) for (const [part, files] of byPart) (await mutate(part, files, jobs)).forEach(save);
const problemCounts = byPart.map(([part, files]) => report(part, files));
if (byPart.length > 1) printScore("all", chosen.flatMap(saved));
process.exitCode = problemCounts.some((count) => count > 0) ? 1 : 0;
