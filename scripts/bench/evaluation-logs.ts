// Reads logs of the usual size and of ten times that size. They are made by repeating a row of a real log.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Figure } from "./benchmark.ts";

const USUAL = 1000;
const TRANSCRIPT = Array.from({ length: 2500 }, (_, index) => ((index * 2_654_435_761) % 1e8).toString(36)).join(" ");
const ROWS = "the rows";

const fixture = (name: string) => JSON.parse(readFileSync(packagePath("test/fixtures/evaluation-logs", name), "utf8"));

function write(path: string, log: object, count: number, row: (index: number) => object): string {
  const [before, after] = JSON.stringify(log).split(JSON.stringify(ROWS));
  writeFileSync(path, `${before}[`);
  for (let index = 0; index < count; index++) appendFileSync(path, (index ? "," : "") + JSON.stringify(row(index)));
  appendFileSync(path, `]${after}`);
  return path;
}

function promptfoo(path: string, count: number): string {
  const log = fixture("promptfoo-0.126.0/complete.json");
  const [first] = log.results.results;
  log.results.results = ROWS;
  return write(path, log, count, (testIdx) => {
    const testCase = { ...first.testCase, vars: { question: `${testIdx}` } };
    return { ...first, testIdx, testCase, response: { output: TRANSCRIPT } };
  });
}

function inspect(path: string, count: number): string {
  const log = fixture("inspect-0.3.299/failure.json");
  const [first] = log.samples;
  return write(path, { ...log, samples: ROWS }, count, (id) => ({ ...first, id, store: { transcript: TRANSCRIPT } }));
}

/** Writes the archive with the libraries that Inspect uses. Its own `log convert` takes minutes at this size. */
const ZIPPER = `
import json, sys, zipfile, zipfile_zstd
log = json.load(open(sys.argv[1]))
with zipfile.ZipFile(sys.argv[2], "w", 93) as archive:
    for sample in log.pop("samples"):
        archive.writestr(f"samples/{sample['id']}_epoch_1.json", json.dumps(sample))
    archive.writestr("header.json", json.dumps(log))`;

function archive(path: string, count: number): string {
  execFileSync("python3", ["-c", ZIPPER, inspect(path, count), `${path}.eval`]);
  return `${path}.eval`;
}

const READER = `
  const { readEvaluationLog } = await import("agent-conformance/evaluations");
  const { candidates } = await readEvaluationLog(process.argv[1]);
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(JSON.stringify([candidates[0].runs.length, (userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024]));`;

/** Each log gets a process of its own, so that the peak memory is its own. */
function measure(path: string, count: number) {
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", READER, path], { cwd: packagePath() });
  const [runs, seconds, peak] = JSON.parse(output.toString()) as [number, number, number];
  if (runs !== count) throw new Error(`${basename(path)} has ${runs} runs, and not ${count}.`);
  const size = (statSync(path).size / 2 ** 20).toFixed(0);
  return { peak, detail: `${count} runs in ${size} MiB: ${seconds.toFixed(1)} CPU seconds, ${peak.toFixed(0)} MiB` };
}

export function evaluationLogs(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "evaluation-logs-"));
  const hasInspect = spawnSync("python3", ["-c", "import zipfile_zstd"]).status === 0;
  if (!hasInspect) console.log("  `.eval` is left out, because Inspect is not installed for `python3`.");
  const makers = {
    "Promptfoo .json": promptfoo,
    "Inspect .json": inspect,
    ...(hasInspect && { "Inspect .eval": archive }),
  };
  try {
    return Object.entries(makers).map(([name, make]) => {
      const at = (count: number) => measure(make(join(folder, `${count}.json`), count), count);
      const [usual, large] = [at(USUAL), at(10 * USUAL)];
      const detail = `${usual.detail}; ${large.detail}`;
      return { name: `${name}, peak memory at ten times the size`, value: large.peak / usual.peak, atMost: 2, detail };
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
