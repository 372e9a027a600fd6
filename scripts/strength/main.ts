// Measures detection: every seeded fault must be caught under its requirement, and no correct variant may fail. With
// --blind, it runs the blind sets instead, and prints what reported each fault.
// --only limits the results that the correct variants are run for, as in `overlap/*`.
// --causes measures the grouping into causes instead. It keeps each fault's results in DIR, and reuses those that are there.
// --check-log measures `check-log` on recorded runs instead. With --logs, it keeps them in DIR, and reuses those that are there.
// Usage: npm run strength [-- [--blind] [--check-log [--logs DIR]] [--causes DIR] [--list] [--jobs N] [--every N] [--seeds N] [--only GLOB]… GLOB…]
import { fork } from "node:child_process";
import { on } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { groupBy } from "../../harness/collections.ts";
import { OPERATIONS } from "../../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../../harness/engine/case.ts";
import { globMatcher } from "../../harness/engine/select.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import { BLIND_FAULTS } from "./blind.ts";
import { groupingLines } from "./grouping.ts";
import type { Job, Trial } from "./worker.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    blind: { type: "boolean" },
    causes: { type: "string" },
    "check-log": { type: "boolean" },
    logs: { type: "string" },
    list: { type: "boolean" },
    jobs: { type: "string", default: String(availableParallelism()) },
    every: { type: "string", default: "1" },
    only: { type: "string", multiple: true },
    seeds: { type: "string", default: "1" },
  },
});
for (const flag of ["jobs", "every", "seeds"] as const)
  if (!/^[1-9]\d*$/.test(values[flag])) throw new Error(`--${flag} takes a whole number above 0, not ${values[flag]}.`);

type Subject = { id: string; operation: string; how: string };

const subjectOf = (variant: Variant): Subject => ({ ...variant, id: idOf(variant) });
const UNPATCHED = OPERATIONS.map(({ name }) => ({
  id: `${name}/odd-independent`,
  operation: name,
  how: "It was written from the drafts and the specs alone.",
}));

/** The operations of verifiers and gates. */
const DECIDING = ["aacp.verify", "aacp.authorize", "aqs.verify", "lifecycle.admit"];

const matchers = (positionals.length > 0 ? positionals : ["*"]).map(globMatcher);
const checkLog = values["check-log"];
const isChosen = ({ id, operation }: Subject, index: number) =>
  (!checkLog || DECIDING.includes(operation) || id.includes("/odd-")) &&
  index % Number(values.every) === 0 &&
  matchers.some((matches) => matches(id));
const faults = (values.blind ? BLIND_FAULTS : FAULTS.map(subjectOf)).filter(isChosen);
const correct = (values.blind || values.causes ? [] : [...ODD_VARIANTS.map(subjectOf), ...UNPATCHED]).filter(isChosen);
const subjects = [...faults, ...correct];
if (subjects.length === 0) throw new Error(`No variant matches ${positionals.join(" or ")}.`);

const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => (index ? `seed-${index}` : DEFAULT_SEED));
const waiting: Job[] = seeds.flatMap((seed) =>
  subjects.map(({ id }) => ({ id, seed, only: values.only, keepIn: values.causes ?? values.logs, checkLog })),
);
const trials: Trial[] = [];

async function work(): Promise<void> {
  const worker = fork(fileURLToPath(new URL("worker.js", import.meta.url)));
  worker.on("exit", (status) => status && worker.emit("error", new Error(`A worker ended with status ${status}.`)));
  for await (const [message] of on(worker, "message") as AsyncIterable<[Trial | "ready"]>) {
    if (message !== "ready") record(message);
    const next = waiting.shift();
    if (next === undefined) break;
    worker.send(next);
  }
  worker.disconnect();
}

const workAll = () => Promise.all(Array.from({ length: Math.min(Number(values.jobs), waiting.length) }, work));

function record(trial: Trial): void {
  trials.push(trial);
  const { id, seed, problem = trial.caughtBy } = trial;
  if (seeds.length > 1 && trials.length % subjects.length === 0)
    console.log(`${trials.length / subjects.length} of ${seeds.length} seeds are done`);
  if (problem) console.log(`${id}${seeds.length > 1 ? `, seed ${seed}` : ""}: ${problem}`);
}

/** A variant counts if it had no problem with any seed. */
function score(some: readonly Subject[]): string {
  const isGood = ({ id }: Subject) => trials.filter((one) => one.id === id && !one.problem).length === seeds.length;
  return `${some.filter(isGood).length} of ${some.length}`;
}

if (values.list) {
  for (const { id, how } of subjects) console.log(`${id}  ${how}`);
} else if (values.causes) {
  await workAll();
  const chosen = FAULTS.filter((fault) => faults.some(({ id }) => id === idOf(fault)));
  console.log(groupingLines(values.causes, chosen).join("\n"));
} else if (checkLog) {
  await workAll();
  const open = faults.filter(({ id }) => trials.some((one) => one.id === id && one.failsOpen));
  for (const [operation, ofIt] of groupBy(open, (fault) => fault.operation))
    console.log(`  ${operation}: ${score(ofIt)}`);
  console.log(`Faults that fail open and are blamed: ${score(open)}; ${faults.length - open.length} do not fail open`);
  console.log(`Correct variants that are not blamed: ${score(correct)}`);
  const wrong = (some: Subject[]) => some.filter(({ id }) => trials.some((one) => one.id === id && one.problem)).length;
  process.exitCode = wrong(correct) > 0 || wrong(open) > 0.05 * open.length ? 1 : 0;
} else {
  await workAll();
  for (const [operation, ofIt] of groupBy(faults, (fault) => fault.operation))
    console.log(`  ${operation}: ${score(ofIt)}`);
  if (faults.length > 0) console.log(`Faults caught: ${score(faults)}`);
  if (correct.length > 0) console.log(`Correct variants that pass: ${score(correct)}`);
  process.exitCode = trials.filter(({ problem }) => !problem).length < subjects.length * seeds.length ? 1 : 0;
}
