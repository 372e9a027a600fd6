import { join } from "node:path";
import { loadSuite } from "../drafts/index.ts";
import { type Run, type RunOptions, runSuite } from "../engine/run.ts";
import { vectorFileText } from "../engine/vectors.ts";
import { makeFolder, writeText } from "../files/write-files.ts";
import { invocationOf } from "../report/invocation.ts";
import { field, pluralize } from "../text.ts";
import type { TargetFlags } from "../transport/connect.ts";
import { UsageError } from "../usage-error.ts";
import { type ConcludingFlags, concluder } from "./conclude.ts";
import type { CaseFlags } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { progressBar } from "./progress.ts";
import { withAdapter } from "./target.ts";

type RunFlags = TargetFlags &
  CaseFlags &
  ConcludingFlags &
  Pick<RunOptions, "only" | "skip" | "binding" | "shard" | "duration" | "concurrency">;

const INTERRUPTING = "\nInterrupted: stopping the adapter and reporting what is known. Ctrl-C again ends at once.";

function saveCounterexamples(counterexamples: Run["counterexamples"], out: string): void {
  const folder = join(out, "counterexamples");
  for (const [id, vectors] of counterexamples) {
    // Each file stands alone, so its twin needs an id that no other file has.
    const twin = `${id}/twin`;
    const renamed = vectors.map((vector) =>
      vector.id === id ? { ...vector, twin: vector.twin && twin } : { ...vector, id: twin },
    );
    writeText(join(folder, `${id.replace("/generated/", "/")}.json`), vectorFileText(id, renamed));
  }
  if (counterexamples.size > 0)
    console.log(field("saved", `${pluralize(counterexamples.size, "vector file")} in ${folder}`));
}

export async function run(flags: RunFlags): Promise<void> {
  const { out, only, skip, binding, shard, runs, duration, traces, concurrency } = flags;
  if (shard && flags.seed === "random")
    throw new UsageError("Shards need one seed between them, so it cannot be random.");
  const source = await loadSuite(flags);
  const conclude = concluder(flags, source);
  // A folder that cannot be made should stop the run before it is spent.
  if (out !== undefined) makeFolder(out);
  const choices = { only, skip, binding, shard, runs, duration, traces, concurrency };
  const options = { ...source, ...choices, invocation: invocationOf(flags), progress: await progressBar() };
  const { report, counterexamples } = await withAdapter(flags, (adapter, deployment) =>
    runSuite(adapter, { ...options, ...deployment, signal: interruption(INTERRUPTING) }),
  );
  await conclude(report);
  if (out !== undefined) saveCounterexamples(counterexamples, out);
}
