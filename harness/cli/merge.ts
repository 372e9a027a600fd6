import { loadSuite } from "../drafts/index.ts";
import { mergeShards, type Shard } from "../report/merge.ts";
import { type ConcludingFlags, concluder } from "./conclude.ts";
import { readSoundReport } from "./sound-report.ts";

export async function merge(paths: string[], flags: ConcludingFlags & { bindingModule?: string[] }): Promise<void> {
  const shards = paths.map((path) => ({ path, report: readSoundReport(path) }));
  const report = mergeShards(shards as [Shard, ...Shard[]]);
  await concluder(flags, await loadSuite({ seed: report.seed, bindingModule: flags.bindingModule }))(report);
}
