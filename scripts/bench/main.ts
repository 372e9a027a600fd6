// `npm run bench [NAME…]` runs the benchmarks, and exits with 1 if a figure does not meet its target.

import { aacpVerify } from "./aacp-verify.ts";
import { aqsAdmit } from "./aqs-admit.ts";
import { aqsVerify } from "./aqs-verify.ts";
import type { Benchmark } from "./benchmark.ts";
import { scaling, startUp, wholeRuns } from "./command-line.ts";
import { concurrency } from "./concurrency.ts";
import { evaluationLogs } from "./evaluation-logs.ts";
import { transports } from "./transports.ts";

const BENCHMARKS = new Map<string, Benchmark>([
  ["transports", transports],
  ["whole-runs", wholeRuns],
  ["start-up", startUp],
  ["concurrency", concurrency],
  ["scaling", scaling],
  ["aacp-verify", aacpVerify],
  ["aqs-verify", aqsVerify],
  ["aqs-admit", aqsAdmit],
  ["evaluation-logs", evaluationLogs],
]);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark ${JSON.stringify(unknown)}. There are: ${[...BENCHMARKS.keys()].join(", ")}`);
  process.exit(2);
}

for (const [benchmark, run] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(benchmark)) continue;
  console.log(benchmark);
  for (const figure of await run()) {
    const { name, value, detail } = figure;
    const isMet = "atMost" in figure ? value <= figure.atMost : value >= figure.atLeast;
    const target = "atMost" in figure ? `at most ${figure.atMost}` : `at least ${figure.atLeast}`;
    console.log(`  ${isMet ? "ok  " : "FAIL"} ${name}: ${value.toFixed(2)} (${target}); ${detail}`);
    if (!isMet) process.exitCode = 1;
  }
}
