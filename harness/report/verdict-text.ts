// What a verdict says: whose rules were broken, and under which conditions it was reached.
import { DRAFTS, loadLedger, OPERATIONS } from "../drafts/index.ts";
import { declarationOf } from "../engine/declaration.ts";
import { isRevisionOf } from "../engine/revisions.ts";
import { suiteVersion } from "../files/package-files.ts";
import type { Verdict } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { formatCount } from "../text.ts";

export interface ShownReport extends Report {
  /** For a stored report: why its results could not be compared with its plan. */
  unchecked?: string;
}

const CONTRACT = "this suite's contract";
const UNKNOWN = "a requirement that this release does not know";

/** By the basis of a requirement. An inferred one only warns. */
const SOURCES: Record<string, string> = {
  stated: "the draft",
  inherited: "an RFC or another standard",
  contract: CONTRACT,
};

/** Counts each failure under the source of its first requirement. */
function failuresBySource({ results }: Pick<Report, "results">): Map<string, number> {
  const ledger = loadLedger();
  const counts = new Map(Object.values(SOURCES).map((source) => [source, 0]));
  for (const { outcome, requirements } of results) {
    if (outcome !== "fail") continue;
    const source = SOURCES[ledger.get(requirements[0] ?? "")?.basis ?? ""] ?? UNKNOWN;
    counts.set(source, (counts.get(source) ?? 0) + 1);
  }
  return counts;
}

/** Such as `3 against the draft, 0 against an RFC or another standard, 1 against this suite's contract`. */
export function sourcesText(report: Report): string | undefined {
  if (report.summary.fail === 0) return undefined;
  return [...failuresBySource(report)].map(([source, count]) => `${formatCount(count)} against ${source}`).join(", ");
}

/** The citations in a report of another release cannot be checked, so they never soften its headline. */
const breaksOnlyContract = (report: Report) =>
  report.suite.version === suiteVersion() &&
  report.summary.fail > 0 &&
  failuresBySource(report).get(CONTRACT) === report.summary.fail;

/** The words that follow the verdict wherever it is a headline. */
export function qualifierOf(report: ShownReport): string {
  if (report.unchecked) return " (not checked)";
  return breaksOnlyContract(report) ? ` (only with ${CONTRACT})` : "";
}

export const verdictText = (report: ShownReport) => report.verdict + qualifierOf(report);

const MEANINGS: Record<Verdict, string> = {
  conformant: "The implementation met every mandatory requirement that was tested in the operations below.",
  partial: "No mandatory requirement was violated, but some cases were left out. This run does not show conformance.",
  incomplete:
    "No mandatory requirement was violated, but some could not be checked. This run does not show conformance.",
  nonconformant: "The implementation violated at least one mandatory requirement.",
};

export function meaningOf(report: ShownReport): string {
  if (report.unchecked) return "This is only what the report claims. Results may have been removed from it.";
  return breaksOnlyContract(report)
    ? "Each failure is against a rule that this suite adds, or makes mandatory, where the drafts and RFCs leave the answer open. It may still be unsafe."
    : MEANINGS[report.verdict];
}

/** The parts of an adapter's description that decide how much a verdict covers. */
export function conditionsOf({ implementation, scopes }: Report) {
  const declared = declarationOf(implementation);
  const tested = OPERATIONS.filter(({ name }) => scopes.some(({ operation }) => operation === name));
  const known = OPERATIONS.flatMap(({ name, calls = [name], featureCalls = {} }) => [
    ...calls,
    ...Object.values(featureCalls),
  ]);
  return {
    algorithms: [...new Set(tested.flatMap(({ algorithms }) => algorithms?.(declared) ?? []))],
    clock: declared.clock,
    leeway: declared.leeway,
    unrecognized: [
      ...declared.operations.filter((name) => !known.includes(name)),
      ...declared.drafts.filter((name) => !DRAFTS.some((draft) => isRevisionOf(draft, name))),
    ],
  };
}

/** The same, as labeled facts. */
export function conditionFacts(report: Report) {
  const { algorithms, clock, leeway, unrecognized } = conditionsOf(report);
  const inBindings = report.scopes.some(({ binding }) => binding) ? ["those that each binding requires"] : [];
  return {
    Algorithms: [...algorithms, ...inBindings].join(", "),
    Clock: clock === "system" ? "the system clock" : "the time in each request",
    Leeway: `${leeway} s`,
    "Not recognized": unrecognized.map((name) => `${name} (ignored)`).join(", "),
  };
}
