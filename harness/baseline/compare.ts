import type { Baseline, DeclaredScope } from "../protocol/baseline.ts";
import type { Report } from "../protocol/report.ts";
import { fateOf, findingsIn, needsEntry, scopeIn } from "./entries.ts";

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

/** `known` holds every id that the suite has, whether or not this run had it. */
export function compareWithBaseline(
  report: Report,
  baseline: Baseline | undefined,
  known: ReadonlySet<string>,
): Comparison {
  const findings = findingsIn(report);
  const listed = new Map(Object.entries(baseline?.known ?? {}));
  const breaches = baseline ? shrinkage(baseline.scope, scopeIn(report)) : [];
  const covered = new Set<string>();
  for (const [id, finding] of findings) {
    if (needsEntry(finding) && !listed.has(id)) breaches.push({ kind: "new", id, detail: finding });
  }
  for (const [id, { outcome }] of listed) {
    const fate = fateOf(id, report, findings, known);
    if (fate === outcome) covered.add(id);
    else if (fate === "unknown") breaches.push({ kind: "unknown id", id, detail: "no case has this id" });
    else if (fate && fate !== "retired")
      breaches.push({ kind: fate === "pass" ? "unexpected pass" : "changed", id, detail: `${outcome}, now ${fate}` });
  }
  return { breaches, covered };
}
