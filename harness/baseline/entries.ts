import { retiredIds } from "../ledger/retired-ids.ts";
import type { DeclaredScope, KnownOutcome } from "../protocol/baseline.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { declarationOf } from "../run/declaration.ts";

const GAP_PREFIX = "format-gap/";

export const isGapId = (id: string) => id.startsWith(GAP_PREFIX);

export function scopeIn({ implementation }: Report): DeclaredScope {
  const { operations, algorithms, issuerKeys, features, bindings, fixed, clock, leeway } =
    declarationOf(implementation);
  const profiles = implementation.issuer?.profiles?.map(({ id, version }) => `${id} ${version}`);
  const scope = {
    operations,
    algorithms,
    issuerKeys: [...new Set(issuerKeys)],
    features,
    bindings,
    fixed,
    clock,
    leeway,
  };
  return profiles ? { ...scope, profiles } : scope;
}

/** What a report says of each id that it has. A baseline must list those whose value is a known outcome. */
export function findingsIn(report: Report): Map<string, KnownOutcome | "pass" | "warn" | "skip"> {
  // Too few draws may miss a known failure, which is then not mended.
  const isSettled = ({ generated, outcome, skipped }: Report["results"][number]) =>
    skipped !== "budget" && !(generated && outcome === "pass" && report.runs < DEFAULT_RUNS);
  return new Map([
    ...report.results
      .filter(isSettled)
      .map(({ id, outcome, skipped }) => [id, skipped === "unsupported" ? skipped : outcome] as const),
    ...report.formatGaps.map(({ requirement, binding }) => [`${GAP_PREFIX}${requirement}@${binding}`, "gap"] as const),
  ]);
}

export function needsEntry(finding: string): finding is KnownOutcome {
  return !["pass", "warn", "skip"].includes(finding);
}

/** What became of a listed id. Undefined if the run left it out, as a filter or a shard does. */
export function fateOf(
  id: string,
  report: Report,
  findings: ReturnType<typeof findingsIn>,
  known: ReadonlySet<string>,
) {
  if (findings.has(id)) return findings.get(id);
  if (known.has(id)) return undefined;
  if (retiredIds().has(isGapId(id) ? id.slice(GAP_PREFIX.length, id.lastIndexOf("@")) : id)) return "retired";
  if (!isGapId(id)) return "unknown";
  if (report.scopes.some(({ binding }) => id.endsWith(`@${binding}`))) return "pass";
  const ending = /@[^@]+$/.exec(id)?.[0];
  return ending && [...known].some((other) => other.endsWith(ending)) ? undefined : "unknown";
}
