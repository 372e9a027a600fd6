// Measures detection: every seeded fault must be caught under its requirement, and no correct variant may fail.
// Usage: npm run strength [-- [--list] [--jobs N] [--every N] GLOB…]
import { fork } from "node:child_process";
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { groupBy } from "../../harness/collections.ts";
import { globMatcher } from "../../harness/engine/select.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import type { Trial } from "./worker.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    list: { type: "boolean" },
    jobs: { type: "string", default: String(availableParallelism()) },
    every: { type: "string", default: "1" },
  },
});
for (const flag of ["jobs", "every"] as const)
  if (!/^[1-9]\d*$/.test(values[flag])) throw new Error(`--${flag} takes a whole number above 0, not ${values[flag]}.`);
const matchers = (positionals.length > 0 ? positionals : ["*"]).map(globMatcher);
const isChosen = (variant: Variant, index: number) =>
  index % Number(values.every) === 0 && matchers.some((matches) => matches(idOf(variant)));
const [faults, odd] = [FAULTS.filter(isChosen), ODD_VARIANTS.filter(isChosen)];
const waiting = [...faults, ...odd].map(idOf);
if (waiting.length === 0) throw new Error(`No variant matches ${positionals.join(" or ")}.`);

const trials = new Map<string, Trial>();

async function work(): Promise<void> {
  const worker = fork(fileURLToPath(new URL("worker.js", import.meta.url)));
  worker.on("exit", (status) => status && worker.emit("error", new Error(`A worker ended with status ${status}.`)));
  for await (const [message] of on(worker, "message") as AsyncIterable<[Trial | "ready"]>) {
    if (message !== "ready") trials.set(message.id, message);
    const next = waiting.shift();
    if (next === undefined) break;
    worker.send(next);
  }
  worker.disconnect();
}

function score(variants: readonly Variant[]): string {
  return `${variants.filter((variant) => trials.has(idOf(variant)) && !trials.get(idOf(variant))?.problem).length} of ${variants.length}`;
}

if (values.list) {
  for (const variant of [...faults, ...odd]) console.log(`${idOf(variant)}  ${variant.how}`);
} else {
  await Promise.all(Array.from({ length: Math.min(Number(values.jobs), waiting.length) }, work));
  const problems = [...trials.values()].filter(({ problem }) => problem);
  for (const { id, problem } of problems) console.log(`${id}: ${problem}`);
  for (const [operation, ofIt] of groupBy(faults, (fault) => fault.operation))
    console.log(`  ${operation}: ${score(ofIt)}`);
  console.log(
    `Faults caught: ${score(faults)} (of those written blind, ${score(faults.filter(({ blind }) => blind))})`,
  );
  console.log(`Correct variants that pass: ${score(odd)}`);
  process.exitCode = problems.length > 0 || trials.size < faults.length + odd.length ? 1 : 0;
}
