import { groupBy } from "../../harness/collections.ts";
import { severityOf } from "../../harness/engine/ledger.ts";
import { isBad } from "../../harness/protocol/names.ts";
import type { Result } from "../../harness/protocol/report.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { type Fault, idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import { BLIND_FAULTS, type BlindFault, startIndependent } from "./blind.ts";
import { keepRun } from "./grouping.ts";
import { adapterOf, casesCiting, globsFor, ledger, partsOf, runOn } from "./trial.ts";

export interface Job {
  id: string;
  seed: string;
  /** Globs of the results that a correct variant is run for, without the operation. The default is all of them. */
  only?: string[];
  /** For a seeded fault: the folder in which to keep the results of a whole run. */
  keepIn?: string;
  /** Whether `check-log` is tried, and not the suite. `keepIn` is then for the recorded runs. */
  checkLog?: boolean;
}

export interface Trial extends Job {
  /** How the suite went wrong on this variant, if it did. */
  problem?: string;
  /** For a blind fault: the result that reported it. For `check-log`: what it blamed or read. */
  caughtBy?: string;
  /** For `check-log`: a result in which the fault let bad input in. */
  failsOpen?: string;
}

type Finding = Omit<Trial, keyof Job>;

function summarize(results: readonly Result[]): string {
  const groups = groupBy(results, ({ outcome, requirements }) => `${outcome} ${requirements[0]}`);
  return [...groups].map(([what, ofIt]) => `${what} (${ofIt.length}, as ${ofIt[0]?.id})`).join("; ") || "nothing";
}

const notPassed = (results: readonly Result[]) => results.filter(({ outcome }) => isBad(outcome));

async function tryFault(fault: Fault, seed: string): Promise<Finding> {
  const due = severityOf([fault.breaks], ledger);
  const reported: Result[] = [];
  for (const part of [casesCiting(fault.breaks), ...partsOf(fault.operation)]) {
    const results = await runOn(adapterOf(fault), part, seed);
    if (results.some(({ outcome, requirements }) => outcome === due && requirements.includes(fault.breaks))) return {};
    reported.push(...notPassed(results));
  }
  return { problem: `not caught under ${fault.breaks}; reported: ${summarize(reported)}` };
}

function findingForCorrect(results: readonly Result[]): Finding {
  if (!results.some(({ outcome }) => outcome === "pass")) return { problem: "no case passed" };
  const failed = notPassed(results).filter(({ outcome }) => outcome !== "warn");
  return failed.length > 0 ? { problem: `failed: ${summarize(failed)}` } : {};
}

async function runUnpatched(operation: string, seed: string, only?: string[]): Promise<Result[]> {
  const adapter = await startIndependent(operation);
  return runOn(adapter, { only: globsFor(operation, only) }, seed).finally(() => adapter.close());
}

/** What the unpatched implementations are warned of, which does not show a patch. */
const usualWarnings = new Map<string, Set<string>>();

async function tryBlindFault({ operation, edits }: BlindFault, seed: string): Promise<Finding> {
  const key = `${operation} ${seed}`;
  if (!usualWarnings.has(key)) {
    const results = await runUnpatched(operation, seed);
    const { problem } = findingForCorrect(results);
    if (problem) throw new Error(`The unpatched implementation of ${operation} does not pass: ${problem}`);
    usualWarnings.set(key, new Set(notPassed(results).map(({ id }) => id)));
  }
  const isNew = ({ id, outcome }: Result) => outcome !== "warn" || !usualWarnings.get(key)?.has(id);
  const adapter = await startIndependent(operation, edits);
  const reported: Result[] = [];
  const failure = () => reported.find(({ outcome }) => outcome === "fail");
  try {
    for (const part of partsOf(operation))
      if (!failure()) reported.push(...notPassed(await runOn(adapter, part, seed)).filter(isNew));
  } finally {
    await adapter.close();
  }
  const worst = failure() ?? reported[0];
  return worst ? { caughtBy: `${worst.outcome} ${worst.id}` } : { problem: "missed" };
}

async function tryJob({ id, seed, only, keepIn, checkLog }: Job): Promise<Finding> {
  if (checkLog) return (await import("./check-log.ts")).tryCheckLog(id, seed, keepIn);
  const hasId = (variant: Variant) => idOf(variant) === id;
  const [fault, odd, blind] = [FAULTS.find(hasId), ODD_VARIANTS.find(hasId), BLIND_FAULTS.find((one) => one.id === id)];
  if (fault && keepIn) return keepRun(keepIn, fault, () => runOn(adapterOf(fault), {}, seed)).then(() => ({}));
  if (fault) return tryFault(fault, seed);
  if (blind) return tryBlindFault(blind, seed);
  return findingForCorrect(
    await (odd
      ? runOn(adapterOf(odd), { only: only && globsFor(odd.operation, only) }, seed)
      : runUnpatched(id.replace(/\/.*/, ""), seed, only)),
  );
}

process.on("message", async (job: Job) => process.send?.({ ...job, ...(await tryJob(job)) } satisfies Trial));
process.send?.("ready");
