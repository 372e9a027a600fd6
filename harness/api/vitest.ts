import { stripVTControlCharacters } from "node:util";
import { describe, test } from "vitest";
import type { Ledger } from "../engine/ledger.ts";
import type { Result } from "../protocol/report.ts";
import { type Breach, compareWithBaseline } from "../report/baseline/compare.ts";
import { readBaseline } from "../report/baseline/file.ts";
import { reasonOf } from "../report/baseline/standing.ts";
import { newerLines } from "../report/baseline/view.ts";
import { caseLines, requirementLines } from "../report/terminal.ts";
import type { CheckOptions, CheckTarget } from "./check-options.ts";
import { checkWithSource } from "./check-with-source.ts";

export interface ConformanceOptions extends CheckOptions {
  /** A baseline file. Its known failures pass, and every difference from it fails. */
  baseline?: string;
}

function failure({ kind, id, detail }: Breach, result: Result | undefined, ledger: Ledger): Error {
  const [requirement = ""] = result?.requirements ?? [];
  const headline =
    kind === "new" ? `${detail} ${result ? requirement : id}` : `Differs from the baseline (${kind}): ${id} ${detail}`;
  const lines = result ? [...requirementLines(requirement, ledger), ...caseLines(result)] : [];
  const error = new Error(stripVTControlCharacters([headline, ...lines].join("\n")));
  // A stack trace would only point into the suite's own code.
  return Object.assign(error, { stack: error.message });
}

/**
 * Registers one test for each case. The cases run while the file is collected.
 *
 * @example
 * conformance({ adapter }, { baseline: "conformance-baseline.yaml" });
 */
export function conformance(target: CheckTarget, { baseline: path, ...options }: ConformanceOptions = {}): void {
  describe("agent-conformance", async () => {
    const baseline = path === undefined ? undefined : readBaseline(path).baseline;
    const { report, source } = await checkWithSource(target, options);
    const comparison = compareWithBaseline(report, baseline, source);
    const { breaches, known, newer, edition } = comparison;
    for (const line of newerLines(comparison)) console.warn(line);
    // Without a baseline, an unsupported case is only skipped, as on the command line.
    const byId = new Map(
      breaches.filter(({ detail }) => baseline || detail !== "unsupported").map((breach) => [breach.id, breach]),
    );
    for (const result of report.results) {
      const breach = byId.get(result.id);
      byId.delete(result.id);
      test(result.id, async ({ skip, annotate }) => {
        if (breach) throw failure(breach, result, source.ledger);
        if (result.outcome === "skip") skip(result.detail);
        if (result.outcome === "pass") return;
        const finding = `${result.outcome} ${result.requirements[0]}`;
        if (newer.has(result.id)) skip(`${finding}, in a case that is newer than the baseline's edition ${edition}`);
        const entry = known.get(result.id);
        await annotate(entry ? `Known ${finding}. Reason: ${reasonOf(entry)}` : finding, "warning");
      });
    }
    for (const breach of byId.values())
      test(breach.id, () => Promise.reject(failure(breach, undefined, source.ledger)));
  });
}
