// What the page, the Markdown, the XML and the badge all say, and in which order.
import { groupBy } from "../collections.ts";
import { DRAFTS } from "../drafts/index.ts";
import { editionOf } from "../engine/editions.ts";
import { draftsOf } from "../engine/revisions.ts";
import { isWrongAnswer, OUTCOMES, type Outcome, type Verdict } from "../protocol/names.ts";
import type { Report, Result, SkipCause, Summary } from "../protocol/report.ts";

export const MEANING: Record<Verdict, string> = {
  conformant: "No case broke a mandatory rule, in the operations below.",
  partial: "No case broke a mandatory rule, but some were left out. This run does not show conformance.",
  incomplete: "No case broke a mandatory rule, but not all could be judged. This run does not show conformance.",
  nonconformant: "At least one case broke a mandatory rule.",
};

const WHY_SKIPPED: Record<SkipCause, string> = {
  algorithm: "For an algorithm that was not declared",
  feature: "For another set of features",
  versionMatch: "For the other way of matching versions",
  clock: "Needs the time from the request",
  fixed: "Varies what the target holds fixed",
  unsupported: "Cannot be delivered to the target",
  unused: "About a part that no reply used",
  binding: "The binding cannot express it",
  budget: "--runs left it no draw",
};

export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const cases = (count: number) => `${grouped(count)} ${count === 1 ? "case" : "cases"}`;

export function tally(summary: Summary): string {
  return OUTCOMES.flatMap((outcome) => (summary[outcome] ? [`${grouped(summary[outcome])} ${outcome}`] : [])).join(
    ", ",
  );
}

/** Such as `aacp.verify; aqs.verify, aqs.issue (dsse-v1)`. */
export function coverage({ scopes }: Report): string {
  const operations = [...groupBy(scopes, ({ operation }) => operation)];
  const byBindings = groupBy(operations, ([, own]) => own.flatMap(({ binding }) => binding ?? []).join(", "));
  const parts = [...byBindings].map(
    ([bindings, alike]) => `${alike.map(([operation]) => operation).join(", ")}${bindings && ` (${bindings})`}`,
  );
  return parts.join("; ") || "no operation";
}

export const testedAgainst = (report: Report) =>
  [...draftsOf(report, DRAFTS), `edition ${editionOf(report)}`].join(", ");

const stated = (facts: Record<string, string | undefined>) =>
  Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]));

export const PASSES = "The report holds credentials that pass any system which still trusts this world's keys.";

/** The requirements that went untested for a target that holds a part of its world fixed. */
export function outOfReach({ implementation: { fixed = [], issuer }, unreached }: Report): string[] {
  return fixed.length > 0 || issuer?.profiles ? unreached : [];
}

/** What bounds the verdict. */
export function limits(report: Report): [string, string][] {
  const { featuresLeftOut, narrowedBy, implementation, world } = report;
  return stated({
    Drafts: draftsOf(report, DRAFTS).join(", "),
    Edition: editionOf(report),
    Interrupted: report.interrupted && "The run was stopped early, and each case without an answer is an error.",
    "Features left out": featuresLeftOut.join(", ") || "none",
    "Narrowed by": narrowedBy.join(" "),
    "Held fixed": implementation.fixed?.join(", "),
    "Not reached": outOfReach(report).join(", "),
    World: world && PASSES,
    "Adapter's note": implementation.note,
  });
}

export function provenance({ suite, seed, timing, resultDigest, caseSetDigest }: Report): [string, string][] {
  return stated({
    Suite: `${suite.name} ${suite.version}`,
    Started: timing.startedAt,
    Seed: seed,
    "Result digest": resultDigest,
    "Case set digest": caseSetDigest,
  });
}

export function factsOf({ expected, answer, reason, detail, generated, replayed }: Result): [string, string][] {
  return stated({
    Drawn: generated?.drawn,
    Expected: expected?.join(" or "),
    Answer: answer,
    "Its reason": reason,
    Detail: detail,
    Generated: generated && `${cases(generated.cases)}, ${grouped(generated.missed)} missed`,
    Traces: replayed && `${grouped(replayed.traces)} replayed, ${grouped(replayed.missed)} missed`,
  });
}

export interface Finding {
  outcome: Outcome;
  fails?: "open" | "closed";
  /** What a `fail` or a `warn` breaks. */
  requirement?: string;
  results: Result[];
}

const URGENCY: Outcome[] = ["fail", "error", "inconclusive", "warn"];
const openness = ({ fails }: Pick<Result, "fails">) => ["open", undefined, "closed"].indexOf(fails);

export const isMissed = ({ outcome }: Result) => URGENCY.includes(outcome);

/** What to fix, the most urgent first: what lets a bad input in comes before what keeps a good one out. */
export function findings(results: readonly Result[]): Finding[] {
  return URGENCY.flatMap((outcome) => {
    const ofOutcome = results.filter((result) => result.outcome === outcome);
    return [...groupBy(ofOutcome, ({ requirements }) => (isWrongAnswer(outcome) && requirements[0]) || "")]
      .map(([requirement, group]) => {
        const sorted = group.toSorted((one, other) => openness(one) - openness(other));
        return { outcome, fails: sorted[0]?.fails, requirement: requirement || undefined, results: sorted };
      })
      .sort((one, other) => openness(one) - openness(other) || other.results.length - one.results.length);
  });
}

export function headline({ outcome, requirement }: Finding): string {
  return requirement ?? (outcome === "inconclusive" ? "Refusals that prove nothing" : "No usable answer");
}

export function skips(results: readonly Result[]): [string, Result[]][] {
  const skipped = results.filter(({ outcome }) => outcome === "skip");
  return [...groupBy(skipped, ({ skipped }) => (skipped ? WHY_SKIPPED[skipped] : "No cause was given"))];
}
