// Tries `check-log` on the recorded runs of one variant.
import "./cached-crypto.ts";
import { hash } from "node:crypto";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { loadDiagnosers, loadHistoryCheckers } from "../../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../../harness/engine/case.ts";
import type { Diagnoser, Diagnosis } from "../../harness/engine/diagnosis.ts";
import { LogChecker, type LogSummary, lineProblem } from "../../harness/engine/log/check.ts";
import { FAULTS } from "../../implementations/faulty/index.ts";
import { descriptionOf, type Fault, idOf, type Variant } from "../../implementations/faulty/variant.ts";
import { ODD_VARIANTS } from "../../implementations/odd/index.ts";
import { startIndependent } from "./blind.ts";
import { recordedRun } from "./recorded-runs.ts";
import { adapterOf, casesCiting, globsFor, type Part, partsOf } from "./trial.ts";

const diagnoses = new LRUCache<string, Promise<Diagnosis>>({ max: 100_000 });

/** Most variants get the same bundles, and the diagnosis of one does not depend on those before it. */
function memoized(diagnoser: Diagnoser): Diagnoser {
  return {
    ...diagnoser,
    diagnose(request, description) {
      const { name, note, ...declared } = { ...description };
      const key = hash("sha256", JSON.stringify([request, declared]));
      const known = diagnoses.get(key) ?? diagnoser.diagnose(request, description);
      diagnoses.set(key, known);
      return known;
    },
  };
}

async function check(lines: readonly string[]): Promise<LogSummary> {
  const diagnosers = new Map(await loadDiagnosers());
  diagnosers.set("aqs.verify", memoized(diagnosers.get("aqs.verify") as Diagnoser));
  const checker = new LogChecker(diagnosers, await loadHistoryCheckers(diagnosers));
  for (const [index, text] of lines.entries()) {
    const call = JSON.parse(text);
    const problem = lineProblem(call);
    if (problem) throw new Error(`Line ${index + 1} of a recorded run is refused: ${problem}`);
    await checker.read(call, index + 1);
  }
  return checker.finish();
}

const blameIn = ({ blamed }: LogSummary) =>
  blamed
    .map(
      ({ requirement, problem, count, examples }) =>
        `${requirement} (${count}, as line ${examples[0]?.line}) ${problem}`,
    )
    .join("; ");

type Named = [name: string, part: Part & { only?: string[] }];

/** A default run in parts, after the results that cite the broken requirement, in which most faults show. */
function partsFor(fault: Fault): Named[] {
  const { operation, breaks } = fault;
  const { bindings = [] } = descriptionOf(fault);
  const parts = partsOf(operation).filter(({ replays }) => {
    const binding = replays?.[0]?.binding;
    return binding === undefined || bindings.includes(binding);
  });
  const citing = parts.flatMap((part, at): Named[] => {
    const only = (part.replays ?? []).flatMap(({ cases }) =>
      cases.flatMap(({ id, requirements }) => (requirements.includes(breaks) ? id : [])),
    );
    return only.length > 0 ? [[`citing-${at}`, { ...part, only }]] : [];
  });
  return [["citing", casesCiting(breaks)], ...citing, ...parts.map((part, at): Named => [`part-${at}`, part])];
}

export async function tryCheckLog(id: string, seed: string, folder: string | undefined) {
  const pathOf = (name: string) => folder && join(folder, seed === DEFAULT_SEED ? "" : seed, id, `${name}.br`);
  const hasId = (variant: Variant) => idOf(variant) === id;
  const [fault, odd] = [FAULTS.find(hasId), ODD_VARIANTS.find(hasId)];
  if (!fault) {
    const operation = id.replace(/\/.*/, "");
    const start = () => (odd ? adapterOf(odd) : startIndependent(operation));
    const { lines } = await recordedRun(start, odd ? {} : { only: globsFor(operation) }, seed, pathOf("whole"));
    const summary = await check(lines);
    const blame = blameIn(summary);
    return blame ? { problem: `wrongly blamed: ${blame}` } : { caughtBy: `passes ${JSON.stringify(summary.counts)}` };
  }
  let [failsOpen, blame]: (string | undefined)[] = [];
  for (const [name, part] of partsFor(fault)) {
    const run = await recordedRun(() => adapterOf(fault), part, seed, pathOf(name));
    failsOpen ??= run.failsOpen;
    blame ||= blameIn(await check(run.lines));
    if (failsOpen && blame) return { failsOpen, caughtBy: `blamed: ${blame}` };
  }
  if (failsOpen) return { failsOpen, problem: `missed, although it fails open in ${failsOpen}` };
  return { caughtBy: `does not fail open${blame && `, but is blamed: ${blame}`}` };
}
