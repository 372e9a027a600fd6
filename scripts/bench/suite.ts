import { loadSuite } from "../../harness/drafts/index.ts";
import { DEFAULT_SEED } from "../../harness/engine/case.ts";
import { type Run, type RunOptions, runSuite } from "../../harness/engine/run.ts";
import { isPassing } from "../../harness/engine/verdict.ts";
import type { Adapter } from "../../harness/transport/adapter.ts";

const source = await loadSuite({ seed: DEFAULT_SEED });

/** A time counts only for a run that passed. */
export async function passingRun(adapter: Adapter, options: Partial<RunOptions>): Promise<Run> {
  const run = await runSuite(adapter, { ...source, ...options });
  if (!isPassing(run.report.verdict)) throw new Error(`The benchmark's run is ${run.report.verdict}.`);
  return run;
}
