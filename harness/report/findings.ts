// The texts and the list of causes that all views of a report share.
import { groupBy } from "../collections.ts";
import { DRAFTS, OPERATIONS } from "../drafts/index.ts";
import { causesOf } from "../engine/causes/causes.ts";
import { editionOf } from "../engine/editions.ts";
import type { Ledger } from "../engine/ledger.ts";
import { draftsOf } from "../engine/revisions.ts";
import { type Harm, OUTCOMES, type Outcome } from "../protocol/names.ts";
import type { Cause, Choices, Report, Result, SkipCause, Summary } from "../protocol/report.ts";
import { formatCount, pluralize } from "../text.ts";
import { conditionFacts, type ShownReport, sourcesText } from "./verdict-text.ts";

/** Each text can follow a count, as in "12 for undeclared algorithms". */
export const SKIP_CAUSES: Record<SkipCause, string> = {
  algorithm: "for undeclared algorithms",
  feature: "for another set of features",
  versionMatch: "for the other way of matching versions",
  clock: "needing the time from the request",
  fixed: "changing a value that is fixed in the target",
  unsupported: "unsupported by the adapter",
  binding: "not expressible in the binding",
  budget: "beyond the budget of this run",
  concurrency: "needing calls that overlap",
  unused: "about a part that no reply used",
};

/** The label of a cause in every view. */
export const HARM_LABELS: Record<Harm, string> = {
  forgery: "may allow forgery",
  "wrong-acceptance": "allows what it must refuse",
  "wrong-output": "gives a wrong result",
  "malformed-input": "accepts malformed input",
  "no-answer": "gives no usable answer",
  "wrong-refusal": "refuses wrongly",
  unchecked: "could not be checked",
  recommendation: "does not follow a recommendation",
};

/** Such as `20 cases: 5 fail open, 2 fail closed, 13 inconclusive`, or `3 cases` if they are all alike. */
export function causeSize(results: readonly Result[]): string {
  const kinds = [...groupBy(results, ({ outcome, fails }) => (fails ? `${outcome} ${fails}` : outcome))];
  const parts = kinds.map(([kind, ofKind]) => `${formatCount(ofKind.length)} ${kind}`);
  return cases(results.length) + (kinds.length > 1 ? `: ${parts.join(", ")}` : "");
}

export interface ListedCause extends Cause {
  /** Its place in the list, from 1. With a baseline, the views number the new causes first. */
  number: number;
  /** Its results, the example first. */
  members: [Result, ...Result[]];
}

/** The causes that every view leads with. They are worked out again, since a stored report may have none. */
export function listedCauses(results: readonly Result[], ledger: Ledger): ListedCause[] {
  const byId = new Map(results.map((result) => [result.id, result]));
  return causesOf(results, { ledger, operations: OPERATIONS }).map((cause, index) => ({
    ...cause,
    number: index + 1,
    members: cause.results.map((id) => byId.get(id)) as ListedCause["members"],
  }));
}

/** Such as `11 things to fix, worst first`. */
export const causesHeadline = ({ length }: readonly ListedCause[]) =>
  `${pluralize(length, "thing")} to fix${length > 1 ? ", worst first" : ""}`;

export const CHOICES_NOTE =
  "These refusals are allowed. They still predict trouble, since a partner may send such input.";

export const choicesText = ({ inputs, refused }: Choices) =>
  `refused ${formatCount(refused.length)} of the ${pluralize(inputs, "input")} where both answers pass`;

export const cases = (count: number) => `${formatCount(count)} ${count === 1 ? "case" : "cases"}`;

/** Such as `12 pass, 1 warn`. An outcome with no results is left out, unless it is in `always`. */
export function tally(summary: Summary, always: readonly Outcome[] = []): string {
  return OUTCOMES.filter((outcome) => summary[outcome] > 0 || always.includes(outcome))
    .map((outcome) => `${formatCount(summary[outcome])} ${outcome}`)
    .join(", ");
}

/** Such as `aacp.verify; aqs.verify, aqs.issue (dsse-v1)`. */
export function coverage({ scopes }: Report): string {
  const operations = [...groupBy(scopes, ({ operation }) => operation)];
  const byBindings = groupBy(operations, ([, ofOperation]) =>
    ofOperation.flatMap(({ binding }) => binding ?? []).join(", "),
  );
  const parts = [...byBindings].map(
    ([bindings, group]) => `${group.map(([operation]) => operation).join(", ")}${bindings && ` (${bindings})`}`,
  );
  return parts.join("; ") || "no operation";
}

export const testedAgainst = (report: Report) =>
  [...draftsOf(report, DRAFTS), `edition ${editionOf(report)}`].join(", ");

const presentFacts = (facts: Record<string, string | undefined>) =>
  Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]));

export const WORLD_WARNING =
  "The report contains credentials that any system will accept while it trusts this world's keys.";

/** The requirements that could not be tested because part of the target's configuration is fixed. */
export function untestedRequirements({ implementation: { fixed = [], issuer }, unreached }: Report): string[] {
  return fixed.length > 0 || issuer?.profiles ? unreached : [];
}

/** The facts that limit the verdict. Their labels are also JUnit's property names, so they must not change. */
export function limits(report: ShownReport): [string, string][] {
  const { featuresLeftOut, narrowedBy, implementation, world } = report;
  return presentFacts({
    "Not checked": report.unchecked,
    Failures: sourcesText(report),
    Drafts: draftsOf(report, DRAFTS).join(", "),
    Edition: editionOf(report),
    ...conditionFacts(report),
    Interrupted: report.interrupted && "The run was stopped early, and each unanswered case counts as an error.",
    "Features left out": featuresLeftOut.join(", ") || "none",
    "Narrowed by": narrowedBy.join(" "),
    "Held fixed": implementation.fixed?.join(", "),
    "Not reached": untestedRequirements(report).join(", "),
    World: world && WORLD_WARNING,
    "Adapter's note": implementation.note,
  });
}

export function provenance({ suite, seed, timing, resultDigest, caseSetDigest }: Report): [string, string][] {
  return presentFacts({
    Suite: `${suite.name} ${suite.version}`,
    Started: timing.startedAt,
    Seed: seed,
    "Result digest": resultDigest,
    "Case set digest": caseSetDigest,
  });
}

export function factsOf({ expected, answer, reason, detail, generated, replayed }: Result): [string, string][] {
  return presentFacts({
    "Smallest example": generated?.drawn,
    Expected: expected?.join(" or "),
    Answer: answer,
    "Adapter's reason": reason,
    Detail: detail,
    Generated: generated && `${cases(generated.cases)}, ${formatCount(generated.missed)} not passed`,
    Traces: replayed && `${formatCount(replayed.traces)} replayed, ${formatCount(replayed.missed)} not passed`,
  });
}

export function skips(results: readonly Result[]): [string, Result[]][] {
  const skipped = results.filter(({ outcome }) => outcome === "skip");
  const heading = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  return [...groupBy(skipped, ({ skipped }) => (skipped ? heading(SKIP_CAUSES[skipped]) : "No cause was given"))];
}
