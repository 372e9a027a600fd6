// Checks that a stored report is consistent. Only a new run can show that the target really gave the answers in it.

import { isDeepStrictEqual } from "node:util";
import { DRAFTS, OPERATIONS } from "../drafts/index.ts";
import { type BuildContext, contextFor, isHeavy, isNotApplicable } from "../engine/case.ts";
import { choicesOf } from "../engine/choices.ts";
import { declarationOf } from "../engine/declaration.ts";
import { editionOf, isLater, isRetired, knownEditions } from "../engine/editions.ts";
import { planAll, planner } from "../engine/plan.ts";
import { draftsOf } from "../engine/revisions.ts";
import { selectCases } from "../engine/select.ts";
import { descriptionProblem, type Suite } from "../engine/suite.ts";
import { buildVector } from "../engine/vectors.ts";
import { conclusions, formatGaps } from "../engine/verdict.ts";
import { suiteVersion } from "../files/package-files.ts";
import { testKey } from "../jose/keys.ts";
import { isBad, isWrongAnswer } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";
import type { Requests } from "./html/inputs.ts";
import { impossibleResults, isUnexpectedPass } from "./impossible-results.ts";
import { missingInput } from "./repeat.ts";
import type { ShownReport } from "./verdict-text.ts";

/** Compares the values as JSON, ignoring the order of members and any undefined member. */
function differ(one: unknown, other: unknown): boolean {
  const [first, second] = JSON.parse(JSON.stringify([one, other]));
  return !isDeepStrictEqual(first, second);
}

function problemWith(ids: readonly string[], what: string): string[] {
  return ids.length > 0 ? [`${what}: ${ids[0]}${ids.length > 1 ? ` and ${ids.length - 1} more` : ""}`] : [];
}

/** Another release may group them otherwise, so only this much is checked. Every view works the causes out again. */
function causesCoverResults({ causes, results }: Report): boolean {
  const bad = results.flatMap(({ id, outcome }) => (isBad(outcome) ? [id] : []));
  return !causes || isDeepStrictEqual(causes.flatMap((cause) => cause.results).sort(), bad.sort());
}

/** Lists the parts of a report that do not follow from its results. */
export function inconsistencies(report: Report): string[] {
  const derived = Object.entries(conclusions(report, OPERATIONS)).filter(([member, value]) =>
    differ(value, report[member as keyof Report]),
  );
  const { edition, suite, drafts = [], implementation, results } = report;
  const { drafts: declared, leeway } = declarationOf(implementation);
  const wronglyPassed = results.filter((result) => {
    const { outcome, fails, request } = result;
    const keepsWrongRequest = request !== undefined && (outcome === "pass" || outcome === "skip");
    return (fails && !isWrongAnswer(outcome)) || keepsWrongRequest || (leeway === 0 && isUnexpectedPass(result));
  });
  return [
    ...(edition && isLater(edition, suite.version)
      ? [`version ${suite.version} of the suite has no edition ${edition}`]
      : []),
    ...problemWith(
      drafts.filter((name) => !name.endsWith("-00") && !declared.includes(name)),
      "it names a revision that its adapter did not declare",
    ),
    ...(results.length === 0 && report.verdict === "conformant" ? ["it is conformant but has no results"] : []),
    ...derived.map(([member]) => `its ${member} does not follow from its results`),
    ...(causesCoverResults(report) ? [] : ["its causes do not follow from its results"]),
    ...(report.choices && differ(report.choices, choicesOf(results, OPERATIONS))
      ? ["its choices do not follow from its results"]
      : []),
    ...problemWith(
      wronglyPassed.map(({ id }) => id),
      "a wrong answer is not counted as one",
    ),
  ];
}

export function otherVersion({ suite }: Report): string | undefined {
  if (suite.version === suiteVersion()) return undefined;
  return `it is from version ${suite.version} of the suite, and this is ${suiteVersion()}`;
}

/** Says why a report's plan cannot be recomputed, or returns undefined if it can. */
function whyPlanIsUnknown(report: Report, source: Suite): string | undefined {
  const other = otherVersion(report);
  if (other && ![report.suite.version, editionOf(report)].every((version) => knownEditions().includes(version)))
    return other;
  return missingInput(report, source);
}

/** The suite as the report's release had it: the cases of its edition, including those that were retired later. */
function suiteOfReport(report: Report, source: Suite): Suite {
  const retired = report.results
    .filter(({ id }) => otherVersion(report) && isRetired(id))
    .map((result) => ({ ...result, build: () => ({ notApplicable: "is retired" }) }));
  return { ...source, edition: editionOf(report), cases: [...source.cases, ...retired] };
}

/** The context for rebuilding a report's cases. Test keys replace the world's keys, which a report does not have. */
function storedContext(report: Report): BuildContext {
  const { implementation, seed, now = 0, world, statusBase, heavy } = report;
  // No run accepts a description that cannot be tested, but an edited report may have one.
  const problem = descriptionProblem(implementation, DRAFTS);
  if (problem) throw new UsageError(`The report's ${problem} No run produces such a report.`);
  const testWorld = world && { ...world, keys: world.keys.map((key) => ({ ...testKey(key.alg, key.role), ...key })) };
  // The adapter may also declare a revision that the report's release did not know.
  const declared = declarationOf(implementation);
  const drafts = declared.drafts.filter((name) => report.drafts?.includes(name));
  return contextFor({ ...declared, drafts }, seed, now, { world: testWorld, statusBase, heavy });
}

/** Lists the differences between a report and the plan that follows from its description and flags. */
export function planMismatches(report: Report, source: Suite): string[] {
  const edition = editionOf(report);
  if (!knownEditions().includes(edition)) return [`${edition} is not a known edition`];
  const context = storedContext(report);
  const { gaps, chosen, ids, reported } = selectCases(
    suiteOfReport(report, source),
    context,
    report.selection,
    report.runs,
  );
  const results = new Map(report.results.map((result) => [result.id, result]));
  // Large inputs may be left out once the adapter has hung or stopped.
  const large = new Set(chosen.cases.filter(isHeavy).map(({ id }) => id));
  const wasCutShort = report.results.some(
    ({ id, outcome }) => outcome === "error" || (outcome === "warn" && large.has(id)),
  );
  const isSkippedByPlan = (id: string) => {
    const { outcome, skipped } = results.get(id) ?? {};
    return outcome === "skip" && skipped !== "unsupported" && !(wasCutShort && skipped === "budget" && large.has(id));
  };
  const repeatable = chosen.cases.filter(({ dependsOnKeys }) => !(dependsOnKeys && report.world));
  const twins = new Set(repeatable.filter(({ id }) => isSkippedByPlan(id)).map(({ twin }) => twin));
  const replanned = [
    ...planAll(
      repeatable.filter(({ id }) => isSkippedByPlan(id) || twins.has(id)),
      planner({ ...source, context }),
    ),
  ];
  const claimed = { ...report, drafts: draftsOf(report, source.drafts) };
  const gapNames = (gaps: Report["formatGaps"]) =>
    gaps.map(({ binding, requirement }) => `${binding} ${requirement}`).sort();
  return [
    ...problemWith(
      [...ids].filter((id) => !results.has(id)),
      "a planned case has no result",
    ),
    ...problemWith(
      [...results.keys()].filter((id) => !ids.has(id)),
      "a result does not belong to a planned case",
    ),
    ...(results.size < report.results.length ? ["a case has two results"] : []),
    ...problemWith(
      replanned
        .filter((entry) => "vector" in entry && isSkippedByPlan(entry.vector.id))
        .map(({ definition }) => definition.id),
      "a case is skipped without cause",
    ),
    ...impossibleResults(report.results, source, context, otherVersion(report) !== undefined).flatMap(([what, ids]) =>
      problemWith(ids, what),
    ),
    ...Object.entries(reported).flatMap(([member, value]) =>
      differ(value, claimed[member as keyof Report]) ? [`its \`${member}\` member does not match its plan`] : [],
    ),
    ...(differ(gapNames(formatGaps(gaps, report.results, [])), gapNames(report.formatGaps))
      ? ["its formatGaps do not match its bindings"]
      : []),
  ];
}

/** Compares a report with its plan, or says why that cannot be done. */
export function checkPlan(report: Report, source: Suite): { mismatches: string[]; unchecked?: string } {
  const unchecked = whyPlanIsUnknown(report, source);
  return { mismatches: unchecked ? [] : planMismatches(report, { ...source, seed: report.seed }), unchecked };
}

/** Refuses an inconsistent report. A command that republishes one would make the edited content look genuine. */
export function requireConsistent(report: Report, path: string, source: Suite): ShownReport {
  const own = inconsistencies(report);
  const { mismatches, unchecked } = own.length > 0 ? { mismatches: own } : checkPlan(report, source);
  // This much of the plan follows from the flags alone.
  if (unchecked && report.selection.vectors && !report.narrowedBy.includes("--vectors"))
    mismatches.push("its `narrowedBy` member does not match its plan");
  if (mismatches.length > 0) throw new UsageError(`${path} is inconsistent: ${mismatches.join("; ")}.`);
  return { ...report, unchecked };
}

/** Rebuilds the requests of a report's fixed cases from its seed, other than large ones. Returns undefined if one differs from the stored request. */
export function rebuiltRequests(report: Report, { cases, ledger }: Suite): Requests | undefined {
  const context = storedContext(report);
  const definitions = new Map(cases.filter((known) => !isHeavy(known)).map((known) => [known.id, known]));
  const requests = new Map<string, object>();
  for (const { id, outcome, request, now } of report.results) {
    const definition = definitions.get(id);
    const asMade = now === undefined ? context : { ...context, now };
    const vector = definition && outcome !== "skip" ? buildVector(definition, asMade, ledger) : undefined;
    if (!vector || isNotApplicable(vector)) continue;
    const asSent: object = JSON.parse(JSON.stringify(vector.request));
    if (request && !isDeepStrictEqual(request, asSent)) return undefined;
    requests.set(id, asSent);
  }
  return requests;
}
