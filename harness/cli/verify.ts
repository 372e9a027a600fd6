import colors from "picocolors";
import { loadSuite } from "../drafts/index.ts";
import { editionOf, isRelaxed, isRetired, knownEditions } from "../engine/editions.ts";
import { stopReasonIn } from "../engine/interruption.ts";
import { runSuite } from "../engine/run.ts";
import { randomSeed, type Suite } from "../engine/suite.ts";
import { conclusions, isPassing } from "../engine/verdict.ts";
import { asReport, readReportFile } from "../files/read-json.ts";
import type { Envelope } from "../jose/dsse.ts";
import type { Report, Result } from "../protocol/report.ts";
import { diffReports } from "../report/baseline/compare.ts";
import { checkPlan, inconsistencies, otherVersion } from "../report/consistency.ts";
import { envelopeIn, fingerprint, isSignedBy, readPublicKey, reportIn, SIGNATURE_CAVEAT } from "../report/signing.ts";
import { verdictLines } from "../report/terminal.ts";
import { qualifierOf, sourcesText } from "../report/verdict-text.ts";
import { printable } from "../text.ts";
import type { TargetFlags } from "../transport/connect.ts";
import { UsageError } from "../usage-error.ts";
import type { CaseFlags } from "./flags.ts";
import { saveReport } from "./output.ts";
import { removeBadge } from "./stale-badge.ts";
import { hasTarget, withAdapter } from "./target.ts";

type VerifyFlags = TargetFlags &
  Pick<CaseFlags, "vectors" | "bindingModule"> & { key?: string; rerun?: boolean; out?: string };

interface Check {
  /** `unsigned` is the one thing that may go unchecked in a report that passes. */
  state: "ok" | "wrong" | "unchecked" | "unsigned";
  text: string;
}

const COLORS = { ok: colors.green, wrong: colors.red, unchecked: colors.yellow, unsigned: colors.yellow };

function checksFor(problems: readonly string[], okText: string): Check[] {
  return problems.length > 0 ? problems.map((text) => ({ state: "wrong", text })) : [{ state: "ok", text: okText }];
}

function signatureChecks(envelope: Envelope | undefined, path: string, keyPath: string | undefined): Check[] {
  if (keyPath === undefined) {
    if (envelope) throw new UsageError(`${path} is signed. Give the publisher's public key with --key.`);
    return [{ state: "unsigned", text: "it is not signed" }];
  }
  const key = readPublicKey(keyPath);
  const isSigned = envelope && isSignedBy(envelope, key);
  return checksFor(
    isSigned ? [] : ["it has no valid signature from that key"],
    `it is signed by the key ${fingerprint(key)}`,
  );
}

function planChecks(report: Report, source: Suite): Check[] {
  const { mismatches, unchecked } = checkPlan(report, source);
  if (unchecked) return [{ state: "unchecked", text: `cannot tell whether a planned case is missing: ${unchecked}` }];
  return checksFor(mismatches, `no planned case of edition ${editionOf(report)} is missing`);
}

async function runAgain(report: Report, source: Suite, flags: VerifyFlags): Promise<Report> {
  const { runs, traces, heavy, selection } = report;
  const { only, skip, failed, binding, shard } = selection;
  const edition = knownEditions().includes(editionOf(report)) ? editionOf(report) : source.edition;
  const concurrency = report.results.some(({ skipped }) => skipped === "concurrency") ? 1 : undefined;
  const options = { ...source, edition, only, skip, failed, binding, shard, runs, traces, heavy, concurrency };
  const { report: again } = await withAdapter(flags, (adapter, deployment) =>
    runSuite(adapter, { ...options, ...deployment }),
  );
  const reason = stopReasonIn(again.results);
  if (reason) throw new UsageError(`The new run stopped early, because ${printable(reason)}`);
  return again;
}

/** A table of the answers for one seed would pass that seed again. */
async function freshSeedCheck(report: Report, source: Suite, flags: VerifyFlags): Promise<Check> {
  const { verdict, seed, causes: [worst] = [] } = await runAgain(report, { ...source, seed: randomSeed() }, flags);
  const text = `a new run with the fresh seed ${seed} is ${verdict}`;
  if (isPassing(verdict)) return { state: "ok", text };
  const example = worst ? `, as ${worst.example} shows` : "";
  return { state: verdict === "nonconformant" ? "wrong" : "unchecked", text: text + example };
}

async function rerunChecks(report: Report, source: Suite, flags: VerifyFlags): Promise<Check[]> {
  const again = await runAgain(report, source, flags);
  // The same implementation may get another outcome for a case that a later release relaxed or retired.
  const isComparable = (result: Result) => !otherVersion(report) || !(isRelaxed(result) || isRetired(result.id));
  const comparable = (whole: Report) => {
    const part = { ...whole, results: whole.results.filter(isComparable) };
    return { ...part, ...conclusions(part, source.operations) };
  };
  const [before, after] = [comparable(report), comparable(again)];
  const problems = diffReports(before, after).kinds.flatMap(({ changes: [first, ...more] }) => {
    const others = more.length > 0 ? `, and ${more.length} more cases changed in a similar way` : "";
    return first
      ? [`${first.id} was ${first.before ?? "absent"}, and is ${first.after ?? "absent"} in a new run${others}`]
      : [];
  });
  if (problems.length === 0 && after.resultDigest !== before.resultDigest)
    problems.push("a new run has different cases");
  if (after.verdict !== before.verdict) problems.push(`the verdict of a new run is ${again.verdict}`);
  if (qualifierOf(report) && !qualifierOf(again))
    problems.push(`a new run has failures that the report hides: ${sourcesText(again)}`);
  const { name, version } = again.implementation;
  // Vector files are the same for every seed.
  const needsFreshSeed = problems.length === 0 && isPassing(report.verdict) && !source.fromVectors;
  return [
    ...checksFor(problems, `a new run, on ${name} ${version}, gives the same results`),
    ...(needsFreshSeed ? [await freshSeedCheck(report, source, flags)] : []),
  ];
}

export async function verify(path: string, flags: VerifyFlags): Promise<void> {
  if (Boolean(flags.rerun) !== hasTarget(flags))
    throw new UsageError("--rerun and a target (--module, --url, --command or --gateway) must be given together.");
  const file = readReportFile(path);
  const envelope = envelopeIn(file);
  const signature = signatureChecks(envelope, path, flags.key);
  const report = envelope ? reportIn(envelope, path) : asReport(file);
  const source = { ...(await loadSuite({ ...flags, seed: "" })), seed: report.seed };
  const checks = [
    ...signature,
    ...checksFor(inconsistencies(report), "its verdict follows from its results"),
    ...planChecks(report, source),
    ...(flags.rerun ? await rerunChecks(report, source, flags) : []),
  ];

  const has = (wanted: Check["state"]) => checks.some(({ state }) => state === wanted);
  const isValid = !has("wrong") && !has("unchecked");
  const lines = checks.map(({ state, text }) => `${COLORS[state](state.padEnd(10))} ${printable(text)}`);
  const caveat = flags.rerun ? [] : [`${SIGNATURE_CAVEAT} To check the results, use --rerun with a target.`];
  console.log([...lines, ...(isValid ? ["", ...verdictLines(report), "", ...caveat] : [])].join("\n"));
  if (isValid && flags.out !== undefined) await saveReport(report, flags.out, source.ledger);
  if (!isValid) removeBadge(flags.out);
  if (has("wrong")) process.exitCode = 1;
  else if (!isValid) throw new UsageError(`${path} could not be checked in full, so its verdict is not confirmed.`);
  else process.exitCode = 0;
}
