import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../collections.ts";
import { loadLedger, OPERATIONS } from "../drafts/index.ts";
import { causesOf } from "../engine/causes/causes.ts";
import { choicesOf } from "../engine/choices.ts";
import { caseSetDigest, shardFlag } from "../engine/select.ts";
import { conclusions } from "../engine/verdict.ts";
import type { Report } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";

export interface Shard {
  path: string;
  report: Report;
}

const SHARED = [
  "suite",
  "edition",
  "drafts",
  "implementation",
  "seed",
  "world",
  "runs",
  "traces",
  "heavy",
  "caseSetDigest",
] as const;

function requireOneRun([first, ...others]: readonly [Shard, ...Shard[]]): void {
  for (const { path, report } of [first, ...others]) {
    if (!report.selection.shard) throw new UsageError(`${path} is the report of a whole run, not of a shard.`);
    const differing = SHARED.find((member) => !isDeepStrictEqual(report[member], first.report[member]));
    const what = differing ?? (report.selection.shard.of !== first.report.selection.shard?.of && "number of shards");
    if (what) throw new UsageError(`${path} and ${first.path} are not from the same run: their ${what} differs.`);
  }
}

function requireEachOnce(shards: readonly Shard[], of: number): void {
  const byIndex = groupBy(shards, ({ report }) => String(report.selection.shard?.index));
  const twice = [...byIndex].find(([, given]) => given.length > 1);
  if (twice)
    throw new UsageError(`Shard ${twice[0]}/${of} is given twice: ${twice[1].map(({ path }) => path).join(", ")}.`);
  for (let index = 1; index <= of; index++) {
    if (!byIndex.has(String(index)))
      throw new UsageError(`Shard ${index}/${of} is missing; ${shards.length} of ${of} are given.`);
  }
}

/** Returns the report that a single run without shards would have produced. */
export function mergeShards(shards: readonly [Shard, ...Shard[]]): Report {
  requireOneRun(shards);
  const [{ report: first }] = shards;
  const { shard = { index: 1, of: 1 }, ...selection } = first.selection;
  requireEachOnce(shards, shard.of);
  const reports = shards
    .map(({ report }) => report)
    .sort((a, b) => (a.selection.shard?.index ?? 0) - (b.selection.shard?.index ?? 0));
  const results = reports.flatMap((report) => report.results);
  if (caseSetDigest(results.map(({ id }) => id)) !== first.caseSetDigest)
    throw new UsageError("The shards' results do not match their plan: a case is missing, added or repeated.");
  if (results.every(({ outcome }) => outcome === "skip")) throw new UsageError("No shard had a case to execute.");

  const gaps = groupBy(
    reports.flatMap((report) => report.formatGaps),
    (gap) => `${gap.binding} ${gap.requirement}`,
  );
  const merged = {
    ...first,
    selection,
    narrowedBy: first.narrowedBy.filter((flag) => flag !== shardFlag(shard)),
    formatGaps: [...gaps.values()].flatMap((same) => same.find(({ shownBy }) => shownBy) ?? same.slice(0, 1)),
    properties: reports.flatMap((report) => report.properties),
    timing: {
      startedAt: reports.map(({ timing }) => timing.startedAt).sort()[0] ?? "",
      milliseconds: reports.reduce((sum, { timing }) => sum + timing.milliseconds, 0),
    },
    results,
  };
  const guidance = {
    causes: causesOf(results, { ledger: loadLedger(), operations: OPERATIONS }),
    choices: choicesOf(results, OPERATIONS),
  };
  return { ...merged, ...conclusions(merged, OPERATIONS), ...guidance };
}
