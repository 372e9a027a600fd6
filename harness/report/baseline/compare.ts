import { OPERATIONS } from "../../drafts/index.ts";
import { declarationOf } from "../../engine/declaration.ts";
import { changedIds, FIRST_EDITION, isRelaxed } from "../../engine/editions.ts";
import type { Suite } from "../../engine/suite.ts";
import type { Baseline, DeclaredScope, KnownOutcome } from "../../protocol/baseline.ts";
import { DEFAULT_RUNS } from "../../protocol/names.ts";
import type { Report } from "../../protocol/report.ts";

const GAP_PREFIX = "format-gap/";

export const isGapId = (id: string) => id.startsWith(GAP_PREFIX);

/** A format gap is released and retired together with its requirement. */
const recordedId = (id: string) => (isGapId(id) ? id.slice(GAP_PREFIX.length, id.lastIndexOf("@")) : id);

export function scopeIn({ implementation }: Report): DeclaredScope {
  const { operations, algorithms, issuerKeys, features, bindings, fixed, clock, leeway } =
    declarationOf(implementation);
  const profiles = implementation.issuer?.profiles?.map(({ id, version }) => `${id} ${version}`);
  const scope = {
    operations: OPERATIONS.map(({ name }) => name).filter((name) => operations.includes(name)),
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
  if (changedIds().retired.has(recordedId(id))) return "retired";
  if (!isGapId(id)) return "unknown";
  if (report.scopes.some(({ binding }) => id.endsWith(`@${binding}`))) return "pass";
  const ending = /@[^@]+$/.exec(id)?.[0];
  return ending && [...known].some((other) => other.endsWith(ending)) ? undefined : "unknown";
}

export interface Breach {
  kind: "new" | "changed" | "unexpected pass" | "unknown id" | "smaller scope";
  /** A case id, or for a smaller scope the member of `describe`. */
  id: string;
  detail: string;
}

export interface Comparison {
  breaches: Breach[];
  /** The ids that came out as the baseline says. */
  covered: Set<string>;
  /** The baseline's edition. */
  edition: string;
  /** The outcome of each id that was added after that edition, and is not listed. These never fail the run. */
  newer: Map<string, string>;
}

const OFFERS = ["operations", "algorithms", "issuerKeys", "features", "bindings"] as const;

export function shrinkage(before: DeclaredScope, now: DeclaredScope): Breach[] {
  const notIn = (names: string[], others: string[]) => names.filter((name) => !others.includes(name)).join(", ");
  const details = {
    ...Object.fromEntries(
      OFFERS.map((member) => [member, notIn(before[member], now[member]).replace(/.+/, "no longer has $&")]),
    ),
    fixed: notIn(now.fixed, before.fixed).replace(/.+/, "now has $&"),
    "issuer.profiles": before.profiles
      ? notIn(before.profiles, now.profiles ?? before.profiles).replace(/.+/, "no longer has $&")
      : now.profiles && "is now given",
    clock: before.clock === "request" && now.clock === "system" ? "is now system" : "",
    leeway: now.leeway > before.leeway ? `has grown from ${before.leeway} to ${now.leeway}` : "",
  };
  return Object.entries(details).flatMap(([id, detail]) => (detail ? [{ kind: "smaller scope", id, detail }] : []));
}

/** Returns a test for the ids whose outcome comes from something that the edition did not have. */
function addedAfter(edition: string, report: Report, { editions }: Pick<Suite, "editions">) {
  const isNewer = editions.newerThan(edition);
  const byNewerCase = report.results.filter(({ seenIn }) => seenIn && isNewer(seenIn));
  return (id: string) => isNewer(recordedId(id)) || byNewerCase.some((audit) => audit.id === id);
}

export function compareWithBaseline(
  report: Report,
  baseline: Baseline | undefined,
  suite: Pick<Suite, "knownIds" | "editions" | "edition">,
): Comparison {
  const findings = findingsIn(report);
  const listed = new Map(Object.entries(baseline?.known ?? {}));
  const breaches = baseline ? shrinkage(baseline.scope, scopeIn(report)) : [];
  const edition = baseline ? (baseline.edition ?? FIRST_EDITION) : suite.edition;
  const isNewer = addedAfter(edition, report, suite);
  const [covered, newer] = [new Set<string>(), new Map<string, string>()];
  for (const [id, finding] of findings) {
    if (listed.has(id) || finding === "skip") continue;
    if (isNewer(id)) newer.set(id, finding);
    else if (needsEntry(finding)) breaches.push({ kind: "new", id, detail: finding });
  }
  const relaxed = new Set(report.results.filter(isRelaxed).map(({ id }) => id));
  for (const [id, { outcome }] of listed) {
    const fate = fateOf(id, report, findings, suite.knownIds);
    const isExcused = fate === "retired" || (relaxed.has(id) && fate !== "fail" && fate !== "error");
    if (fate === outcome) covered.add(id);
    else if (fate === "unknown") breaches.push({ kind: "unknown id", id, detail: "no case has this id" });
    else if (fate && !isExcused)
      breaches.push({ kind: fate === "pass" ? "unexpected pass" : "changed", id, detail: `${outcome}, now ${fate}` });
  }
  return { breaches, covered, edition, newer };
}

export interface Change {
  id: string;
  before?: string;
  after?: string;
}

const KINDS = ["broke", "mended", "changed", "newly run, and missed", "newly run", "no longer run"] as const;

function kindOf({ id, before, after }: Change): (typeof KINDS)[number] {
  if (after === undefined && isGapId(id)) return "mended";
  if (after === undefined || after === "skip") return "no longer run";
  if (before === undefined || before === "skip") return after === "pass" ? "newly run" : "newly run, and missed";
  if (needsEntry(after) === needsEntry(before)) return after === "pass" ? "mended" : "changed";
  return needsEntry(after) ? "broke" : "mended";
}

/** What differs between two reports. A case that only the second one ran has not broken, whatever its outcome. */
export function diffReports(first: Report, second: Report) {
  const [before, after] = [findingsIn(first), findingsIn(second)];
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .map((id): Change => ({ id, before: before.get(id), after: after.get(id) }))
    .filter((change) => (change.before ?? "skip") !== (change.after ?? "skip"));
  return {
    kinds: KINDS.map((kind) => ({ kind, changes: changes.filter((change) => kindOf(change) === kind) })),
    shrinkage: shrinkage(scopeIn(first), scopeIn(second)),
  };
}
