// A Stryker test runner whose tests are the fixed cases. It runs in the sandbox, beside the instrumented reference.
import { appendFileSync } from "node:fs";
import type { InstrumenterContext, MutantCoverage } from "@stryker-mutator/api/core";
import {
  type DryRunResult,
  DryRunStatus,
  type MutantRunOptions,
  type MutantRunResult,
  MutantRunStatus,
  type TestRunner,
  TestStatus,
} from "@stryker-mutator/api/test-runner";
import { openBench } from "./bench.ts";
import { type Part, STATEFUL } from "./parts.ts";
import { loadReference } from "./reference.ts";

export interface RunnerOptions {
  part: Part;
  /** Gets a line for each survivor that changed an answer: its id, a space and the case's id. */
  changesFile: string;
}

/** Used only for the time-out. It is generous, since a slow machine must not kill a mutant. */
const MS_FOR_A_CASE = 10;

export async function createRunner({ part, changesFile }: RunnerOptions): Promise<Omit<TestRunner, "capabilities">> {
  const mutantCoverage: MutantCoverage = { static: {}, perTest: {} };
  const stryker: InstrumenterContext = { mutantCoverage };
  Object.assign(globalThis, { __stryker__: stryker });
  const bench = await openBench(part, loadReference(), (id) => {
    stryker.currentTestId = id;
  });
  stryker.currentTestId = undefined;
  stryker.mutantCoverage = { static: {}, perTest: {} };
  const killers = new Map<string, string[]>();

  /** What killed a mutant in the same file is likely to kill this one, so it goes first. */
  function casesFor({ activeMutant: { fileName }, testFilter = bench.ids }: MutantRunOptions): Iterable<string> {
    const covering = new Set(testFilter);
    return new Set([...(killers.get(fileName) ?? []).filter((id) => covering.has(id)), ...covering]);
  }

  return {
    async dryRun(): Promise<DryRunResult> {
      const failure = bench.usualFailure();
      if (failure)
        return { status: DryRunStatus.Error, errorMessage: `${failure.id}: ${failure.outcome}. ${failure.detail}` };
      const passed = { status: TestStatus.Success, timeSpentMs: MS_FOR_A_CASE } as const;
      const tests = bench.ids.map((id) => ({ id, name: id, ...passed }));
      return { status: DryRunStatus.Complete, tests, mutantCoverage };
    },

    async mutantRun(options: MutantRunOptions): Promise<MutantRunResult> {
      const { id, fileName } = options.activeMutant;
      const isStateful = STATEFUL.some((file) => fileName.replaceAll("\\", "/").endsWith(`/${file}`));
      // A cache that is switched off runs its code far more often than usual, which must not be mistaken for an endless
      // loop.
      Object.assign(stryker, { activeMutant: id, hitCount: 0, hitLimit: isStateful ? undefined : options.hitLimit });
      const killed = (by: string[], failureMessage: string) =>
        ({ status: MutantRunStatus.Killed, killedBy: by, failureMessage, nrOfTests: 1 }) as const;
      let mutant: ReturnType<typeof loadReference>;
      try {
        mutant = loadReference();
      } catch (error) {
        return killed([], `It does not load: ${error}`);
      }
      const { failure, changed } = await bench.attempt(mutant, isStateful ? bench.ids : casesFor(options));
      if (failure) {
        killers.set(fileName, [failure.id, ...(killers.get(fileName) ?? [])]);
        return killed(bench.ids.includes(failure.id) ? [failure.id] : [], `${failure.id}: ${failure.outcome}`);
      }
      if (changed) appendFileSync(changesFile, `${id} ${changed}\n`);
      return { status: MutantRunStatus.Survived, nrOfTests: (options.testFilter ?? bench.ids).length };
    },
  };
}
