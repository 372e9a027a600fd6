// The commands that work on stored reports: `report`, `merge`, `diff` and `sign`.

import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { loadSuite } from "../drafts/index.ts";
import { readReport } from "../files/read-json.ts";
import { writeText } from "../files/write-files.ts";
import type { Report } from "../protocol/report.ts";
import { compareWithBaseline, diffReports } from "../report/baseline/compare.ts";
import { readBaseline } from "../report/baseline/file.ts";
import { baselineLines, sectionLines } from "../report/baseline/view.ts";
import { otherVersion, rebuiltRequests, requireConsistent } from "../report/consistency.ts";
import { testedAgainst } from "../report/findings.ts";
import { mergeShards, type Shard } from "../report/merge.ts";
import { missingInput } from "../report/repeat.ts";
import { fingerprint, readPrivateKey, SIGNATURE_CAVEAT, signReport } from "../report/signing.ts";
import { tag } from "../report/terminal.ts";
import type { ShownReport } from "../report/verdict-text.ts";
import { field, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import type { CaseFlags } from "./flags.ts";
import { type OutputFlags, prepareOutput, saveViews } from "./output.ts";
import { removeBadge } from "./stale-badge.ts";

type ReportFlags = Pick<CaseFlags, "vectors" | "bindingModule"> & { out?: string };

function noteIfUnchecked({ unchecked }: ShownReport): void {
  if (unchecked) console.log(field("unchecked", printable(`Results may be missing from the report: ${unchecked}.`)));
}

export async function report(path: string, flags: ReportFlags & { baseline?: string }): Promise<void> {
  const stored = readReport(path);
  const file = flags.baseline === undefined ? undefined : readBaseline(flags.baseline);
  const source = await loadSuite({ ...flags, seed: "" });
  let record: ShownReport;
  try {
    record = requireConsistent(stored, path, source);
  } catch (refusal) {
    removeBadge(flags.out);
    throw refusal;
  }
  noteIfUnchecked(record);
  const unknown = record.world
    ? "the other inputs cannot be rebuilt without the world's private keys"
    : (otherVersion(record) ?? missingInput(record, source));
  const rebuilt = unknown ? undefined : rebuiltRequests(record, source);
  if (!rebuilt) {
    const why = unknown ?? "its stored requests differ from those that its seed produces";
    console.log(field("note", printable(`The page shows only the inputs that the report stores: ${why}.`)));
  }
  const comparison = file && !record.interrupted ? compareWithBaseline(record, file.baseline, source) : undefined;
  await saveViews(record, flags.out ?? dirname(path), source.ledger, { rebuilt, comparison });
  if (comparison) console.log(baselineLines(comparison).join("\n"));
  else if (file) console.log(field("baseline", `${file.path} was not compared, because the run was interrupted`));
}

export async function merge(paths: string[], flags: OutputFlags & ReportFlags): Promise<void> {
  const stored = paths.map((path) => ({ path, report: readReport(path) })) as [Shard, ...Shard[]];
  const source = await loadSuite({ ...flags, seed: stored[0].report.seed });
  const checked = stored.map(({ path, report }) => requireConsistent(report, path, source));
  const unchecked = checked.find((shard) => shard.unchecked)?.unchecked;
  await prepareOutput(flags, source)({ ...mergeShards(stored), unchecked });
}

function summaryLine(report: Report): string {
  const { verdict, implementation, suite, seed } = report;
  const run = `suite ${suite.version}, seed ${seed}, ${testedAgainst(report)}`;
  return `${tag(verdict)} ${printable(`${implementation.name} ${implementation.version} (${run})`)}`;
}

export function diff(firstPath: string, secondPath: string, { verbose }: { verbose?: boolean }): void {
  const [first, second] = [readReport(firstPath), readReport(secondPath)];
  const { kinds, scopeReductions } = diffReports(first, second);
  const shown = verbose ? Number.POSITIVE_INFINITY : undefined;
  const lines = [
    ...kinds.flatMap(({ kind, changes }) =>
      sectionLines(
        kind,
        changes.map(({ id, before = "absent", after = "absent" }) => `${id}  ${before} → ${after}`),
        shown,
      ),
    ),
    ...sectionLines(
      "smaller scope",
      scopeReductions.map(({ id, detail }) => `${id} ${detail}`),
    ),
  ];
  const body = lines.length > 0 ? lines : ["  Every outcome is the same."];
  console.log([field("from", summaryLine(first), 0), field("to", summaryLine(second), 0), ...body].join("\n"));
  process.exitCode = kinds.some(({ kind, changes }) => kind === "regressions" && changes.length > 0) ? 1 : 0;
}

export async function sign(path: string, flags: ReportFlags & { key: string }): Promise<void> {
  const [report, key] = [readReport(path), readPrivateKey(flags.key)];
  noteIfUnchecked(requireConsistent(report, path, await loadSuite({ ...flags, seed: "" })));
  const { out = `${path.replace(/\.json$/i, "")}.dsse.json` } = flags;
  const input = [path, flags.key].find((one) => resolve(one) === resolve(out));
  if (input) throw new UsageError(`--out would overwrite ${input}.`);
  writeText(out, `${JSON.stringify(signReport(report, key, { name: basename(path), bytes: readFileSync(path) }))}\n`);
  console.log(`Wrote ${out}, signed by the key ${fingerprint(key)}.\n${SIGNATURE_CAVEAT}`);
}
