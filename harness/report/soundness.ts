// Whether a report hangs together. None of this can show that the answers in it were really given: only a new run can.

import { isDeepStrictEqual } from "node:util";
import { DRAFTS, OPERATIONS } from "../drafts/index.ts";
import type { BuildContext } from "../engine/case.ts";
import { contextFor } from "../engine/case.ts";
import { declarationOf } from "../engine/declaration.ts";
import { changedIds, editionOf, isLater, knownEditions } from "../engine/editions.ts";
import { planAll, planner } from "../engine/plan.ts";
import { draftsOf } from "../engine/revisions.ts";
import { selectCases } from "../engine/select.ts";
import type { Suite } from "../engine/suite.ts";
import { descriptionProblem } from "../engine/suite.ts";
import { conclusions, formatGaps } from "../engine/verdict.ts";
import { suiteVersion } from "../files/package-files.ts";
import { testKey } from "../jose/keys.ts";
import type { Report } from "../protocol/report.ts";
import { UsageError } from "../usage-error.ts";

/** As JSON: neither the order of members counts, nor one that is undefined. */
function differ(one: unknown, other: unknown): boolean {
  const [first, second] = JSON.parse(JSON.stringify([one, other]));
  return !isDeepStrictEqual(first, second);
}

function some(ids: readonly string[], what: string): string[] {
  return ids.length > 0 ? [`${what}: ${ids[0]}${ids.length > 1 ? ` and ${ids.length - 1} more` : ""}`] : [];
}

/** What in a report does not follow from its results. */
export function inconsistencies(report: Report): string[] {
  const derived = Object.entries(conclusions(report, OPERATIONS)).filter(([member, value]) =>
    differ(value, report[member as keyof Report]),
  );
  const wronglyPassed = report.results.filter(
    ({ outcome, fails }) => fails !== undefined && outcome !== "fail" && outcome !== "warn",
  );
  return [
    ...derived.map(([member]) => `its ${member} does not follow from its results`),
    ...some(
      wronglyPassed.map(({ id }) => id),
      "a wrong answer is not counted as one",
    ),
  ];
}

/** What the run had and this command was not given, if anything. */
export function missingInput(report: Report, source: Suite): string | undefined {
  if (report.selection.vectors !== source.fromVectors) return "it needs the same --vectors as its run had";
  const foreign = report.scopes.find(({ binding }) => binding && !source.bindings.some(({ name }) => name === binding));
  return foreign && `its binding ${foreign.binding} needs --binding-module`;
}

export function otherVersion({ suite }: Report): string | undefined {
  if (suite.version === suiteVersion()) return undefined;
  return `it is from version ${suite.version} of the suite, and this is ${suiteVersion()}`;
}

/** Why the plan of a report cannot be worked out again here, if it cannot. */
export function whyPlanIsUnknown(report: Report, source: Suite): string | undefined {
  const other = otherVersion(report);
  if (other && ![report.suite.version, editionOf(report)].every((version) => knownEditions().includes(version)))
    return other;
  // Which cases a shard gets depends on their order, which a release does not record.
  if (other && report.selection.shard) return `${other}; merge its shards first`;
  return missingInput(report, source);
}

/** The suite as the report's release had it: the cases of its edition, including those that were retired later. */
function suiteOfReport(report: Report, source: Suite): Suite {
  const retired = report.results
    .filter(({ id }) => otherVersion(report) && changedIds().retired.has(id))
    .map((result) => ({ ...result, build: () => ({ notApplicable: "is retired" }) }));
  return { ...source, edition: editionOf(report), cases: [...source.cases, ...retired] };
}

/** For building a stored report's cases again. Its world has test keys, which changes the signatures but no skip. */
export function storedContext(report: Report): BuildContext {
  const { implementation, seed, now = 0, world, statusBase } = report;
  // No run accepts a description that cannot be tested, but an edited report may have one.
  const problem = descriptionProblem(implementation, DRAFTS);
  if (problem) throw new UsageError(`The report's ${problem} No run gives such a report.`);
  const standIn = world && { ...world, keys: world.keys.map((key) => ({ ...testKey(key.alg, key.role), ...key })) };
  // The adapter may also declare a revision that the report's release did not know.
  const drafts = implementation.drafts?.filter((name) => report.drafts?.includes(name));
  return contextFor(declarationOf({ ...implementation, drafts }), seed, now, { world: standIn, statusBase });
}

/** How a report departs from the plan that its own description and flags give. */
export function departuresFromPlan(report: Report, source: Suite): string[] {
  const edition = editionOf(report);
  if (!knownEditions().includes(edition) || isLater(edition, report.suite.version))
    return [`version ${report.suite.version} of the suite has no edition ${edition}`];
  const context = storedContext(report);
  const { gaps, chosen, ids, reported } = selectCases(
    suiteOfReport(report, source),
    context,
    report.selection,
    report.runs,
  );
  const results = new Map(report.results.map((result) => [result.id, result]));
  const isExcused = (id: string) => results.get(id)?.outcome === "skip" && results.get(id)?.skipped !== "unsupported";
  const twins = new Set(chosen.cases.filter(({ id }) => isExcused(id)).map(({ twin }) => twin));
  const replanned = [
    ...planAll(
      chosen.cases.filter(({ id }) => isExcused(id) || twins.has(id)),
      planner({ ...source, context }),
    ),
  ];
  const claimed = { ...report, drafts: draftsOf(report, source.drafts) };
  const gapNames = (gaps: Report["formatGaps"]) =>
    gaps.map(({ binding, requirement }) => `${binding} ${requirement}`).sort();
  return [
    ...some(
      [...ids].filter((id) => !results.has(id)),
      "a planned case has no result",
    ),
    ...some(
      [...results.keys()].filter((id) => !ids.has(id)),
      "a result is of no planned case",
    ),
    ...(results.size < report.results.length ? ["a case has two results"] : []),
    ...some(
      replanned
        .filter((entry) => "vector" in entry && isExcused(entry.vector.id))
        .map(({ definition }) => definition.id),
      "a case is skipped without cause",
    ),
    ...Object.entries(reported).flatMap(([member, value]) =>
      differ(value, claimed[member as keyof Report]) ? [`its ${member} is not that of its plan`] : [],
    ),
    ...(differ(gapNames(formatGaps(gaps, report.results, [])), gapNames(report.formatGaps))
      ? ["its formatGaps are not those of its bindings"]
      : []),
  ];
}
