import { OPERATIONS } from "../../drafts/index.ts";
import { declarationOf } from "../../engine/declaration.ts";
import { FIRST_EDITION, isRelaxed, isRetired } from "../../engine/editions.ts";
import type { Suite } from "../../engine/suite.ts";
import type { Baseline, DeclaredScope, KnownOutcome } from "../../protocol/baseline.ts";
import { DEFAULT_RUNS } from "../../protocol/names.ts";
import type { FormatGap, Report } from "../../protocol/report.ts";
import { entriesOf, type ListedEntry } from "./entries.ts";

const GAP_PREFIX = "format-gap/";

export const gapId = ({ requirement, binding }: FormatGap) => `${GAP_PREFIX}${requirement}@${binding}`;

const isGapId = (id: string) => id.startsWith(GAP_PREFIX);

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

/** The outcome of each id in a report. A baseline must list the ids for which `needsEntry` is true. */
export function outcomesIn(report: Report): Map<string, KnownOutcome | "pass" | "warn" | "skip"> {
  // A run with few generated cases may not reach a known failure. That does not mean that it is fixed.
  const isConclusive = ({ generated, outcome, skipped }: Report["results"][number]) =>
    skipped !== "budget" && !(generated && outcome === "pass" && report.runs < DEFAULT_RUNS);
  return new Map([
    ...report.results
      .filter(isConclusive)
      .map(({ id, outcome, skipped }) => [id, skipped === "unsupported" ? skipped : outcome] as const),
    ...report.formatGaps.map((gap) => [gapId(gap), "gap"] as const),
  ]);
}

export function needsEntry(outcome: string): outcome is KnownOutcome {
  return !["pass", "warn", "skip"].includes(outcome);
}

/** The current status of an id in the baseline. Undefined if the run left it out, as a filter or a shard does. */
export function statusOf(
  id: string,
  report: Report,
  outcomes: ReturnType<typeof outcomesIn>,
  known: ReadonlySet<string>,
) {
  if (outcomes.has(id)) return outcomes.get(id);
  if (known.has(id)) return undefined;
  if (isRetired(recordedId(id))) return "retired";
  if (!isGapId(id)) return "unknown";
  if (report.scopes.some(({ binding }) => id.endsWith(`@${binding}`))) return "pass";
  const ending = /@[^@]+$/.exec(id)?.[0];
  return ending && [...known].some((other) => other.endsWith(ending)) ? undefined : "unknown";
}

export interface Breach {
  kind: "new" | "changed" | "unexpected pass" | "unknown id" | "smaller scope";
  /** A case id, or, for a smaller scope, the member of `describe` that changed. */
  id: string;
  detail: string;
}

export interface Comparison {
  breaches: Breach[];
  /** The entries whose outcome matches the baseline, by id. */
  known: Map<string, ListedEntry>;
  /** The flaky entries that passed in this run. */
  flakyPasses: ListedEntry[];
  /** The baseline's edition. */
  edition: string;
  /** The outcome of each id that was added after that edition and is not in the baseline. These never fail the run. */
  newer: Map<string, string>;
}

const DECLARED_LISTS = ["operations", "algorithms", "issuerKeys", "features", "bindings"] as const;

export function scopeReductions(before: DeclaredScope, now: DeclaredScope): Breach[] {
  const notIn = (names: string[], others: string[]) => names.filter((name) => !others.includes(name)).join(", ");
  const details = {
    ...Object.fromEntries(
      DECLARED_LISTS.map((member) => [member, notIn(before[member], now[member]).replace(/.+/, "no longer has $&")]),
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

const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

export function compareWithBaseline(
  report: Report,
  baseline: Baseline | undefined,
  suite: Pick<Suite, "knownIds" | "editions" | "edition">,
): Comparison {
  const outcomes = outcomesIn(report);
  const listed = new Map(entriesOf(baseline).map((entry) => [entry.id, { ...entry, reason: oneLine(entry.reason) }]));
  const breaches = baseline ? scopeReductions(baseline.scope, scopeIn(report)) : [];
  const edition = baseline ? (baseline.edition ?? FIRST_EDITION) : suite.edition;
  const isNewer = addedAfter(edition, report, suite);
  const [known, newer] = [new Map<string, ListedEntry>(), new Map<string, string>()];
  const flakyPasses: ListedEntry[] = [];
  for (const [id, outcome] of outcomes) {
    if (listed.has(id) || outcome === "skip") continue;
    if (isNewer(id)) newer.set(id, outcome);
    else if (needsEntry(outcome)) breaches.push({ kind: "new", id, detail: outcome });
  }
  const relaxed = new Set(report.results.filter(isRelaxed).map(({ id }) => id));
  for (const entry of listed.values()) {
    const { id, outcome, flaky } = entry;
    const status = statusOf(id, report, outcomes, suite.knownIds);
    const isExcused = status === "retired" || (relaxed.has(id) && status !== "fail" && status !== "error");
    if (status === outcome) known.set(id, entry);
    else if (status === "pass" && flaky) flakyPasses.push(entry);
    else if (status === "unknown") breaches.push({ kind: "unknown id", id, detail: "no case has this id" });
    else if (status && !isExcused)
      breaches.push({
        kind: status === "pass" ? "unexpected pass" : "changed",
        id,
        detail: `${outcome}, now ${status}`,
      });
  }
  return { breaches, known, flakyPasses, edition, newer };
}

interface Change {
  id: string;
  before?: string;
  after?: string;
}

const KINDS = ["regressions", "fixes", "changed", "newly run and not passing", "newly run", "no longer run"] as const;

function kindOf({ id, before, after }: Change): (typeof KINDS)[number] {
  if (after === undefined && isGapId(id)) return "fixes";
  if (after === undefined || after === "skip") return "no longer run";
  if (before === undefined || before === "skip") return after === "pass" ? "newly run" : "newly run and not passing";
  if (needsEntry(after) === needsEntry(before)) return after === "pass" ? "fixes" : "changed";
  return needsEntry(after) ? "regressions" : "fixes";
}

/** Compares two reports. A case that only the second one ran is never a regression, whatever its outcome. */
export function diffReports(first: Report, second: Report) {
  const [before, after] = [outcomesIn(first), outcomesIn(second)];
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .map((id): Change => ({ id, before: before.get(id), after: after.get(id) }))
    .filter((change) => (change.before ?? "skip") !== (change.after ?? "skip"));
  return {
    kinds: KINDS.map((kind) => ({ kind, changes: changes.filter((change) => kindOf(change) === kind) })),
    scopeReductions: scopeReductions(scopeIn(first), scopeIn(second)),
  };
}
