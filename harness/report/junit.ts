// junit.xml. It uses only the elements and attributes that the schema of Jenkins' xUnit plugin allows.
import XmlBuilder from "fast-xml-builder";
import { groupBy } from "../collections.ts";
import { scopeOf } from "../engine/case.ts";
import type { Ledger } from "../engine/ledger.ts";
import type { FormatGap, Report, Result } from "../protocol/report.ts";
import { type Breach, type Comparison, gapId, needsEntry } from "./baseline/compare.ts";
import { causeLists, comparisonText, reasonOf, standingIn, stateOf } from "./baseline/standing.ts";
import { causeSize, coverage, factsOf, HARM_LABELS, type ListedCause, limits, provenance } from "./findings.ts";
import { replayLine } from "./invocation.ts";
import { verdictText } from "./verdict-text.ts";

const ELEMENT = { fail: "failure", error: "error", inconclusive: "error" } as const;

interface Finding {
  $type?: string;
  $message: string;
  "#text"?: string;
}

interface TestCase {
  $classname: string;
  $name: string;
  failure?: Finding;
  error?: Finding;
  skipped?: Finding;
  "system-out"?: string;
}

const causeText = ({ harm, title }: ListedCause) => `${HARM_LABELS[harm]}: ${title}`;

function resultText(result: Result, report: Report, cause?: ListedCause): string {
  return [
    ...(cause ? [`Cause ${cause.number}, ${causeText(cause)}`] : []),
    result.description,
    ...(result.replayed?.steps ?? []).map(
      ({ step, model, implementation }, place) =>
        `${place + 1}. ${step}; model: ${model}; implementation: ${implementation}`,
    ),
    ...factsOf(result).map(([label, text]) => `${label}: ${text}`),
    `Replay: ${replayLine(report, result)}`,
  ].join("\n");
}

function testCase(result: Result, report: Report, cause?: ListedCause): TestCase {
  const { id, outcome, requirements, fails, detail, description } = result;
  const named = { $classname: scopeOf(result), $name: id };
  if (outcome === "pass") return named;
  if (outcome === "skip") return { ...named, skipped: { $message: detail ?? "" } };
  const $message = `${requirements.join(", ")}${fails ? `, fails ${fails}` : ""}: ${description}`;
  const text = resultText(result, report, cause);
  if (outcome === "warn") return { ...named, "system-out": `warn: ${requirements}\n${text}` };
  return { ...named, [ELEMENT[outcome]]: { $type: outcome, $message, "#text": text } };
}

// A gap makes the run incomplete, so this file must not look as if everything passed.
function gapCase({ binding, requirement, gap }: FormatGap): TestCase {
  const error = { $type: "format gap", $message: `${gap} The implementation is not at fault.` };
  return { $classname: "format gaps", $name: `${requirement}@${binding}`, error };
}

function breachFinding({ kind, id, detail }: Breach, text?: string): Finding {
  return { $type: kind, $message: `Differs from the baseline (${kind}): ${id} ${detail}`, "#text": text };
}

/** Makes the test cases fail on the breaches and on nothing else. Returns each with the name of its suite. */
function againstBaseline(byId: ReadonlyMap<string, TestCase>, comparison: Comparison): [string, TestCase][] {
  const { breaches, known, newer, edition } = comparison;
  const differing = breaches.map((breach): TestCase => {
    const plain = byId.get(breach.id) ?? { $classname: "baseline", $name: breach.id };
    const { $classname, $name, failure, error } = plain;
    const found = failure ?? error;
    if (found && breach.kind === "new") return plain;
    return { $classname, $name, failure: breachFinding(breach, found?.["#text"]) };
  });
  const excused = (id: string, plain: TestCase): TestCase => {
    const { $classname, $name, failure, error } = plain;
    const [found, entry] = [failure ?? error, known.get(id)];
    const skipped = ($message: string) => ({ $classname, $name, skipped: { $message, "#text": found?.["#text"] } });
    if (entry) return skipped(`Known ${entry.outcome}. Reason: ${reasonOf(entry)}`);
    if (!found) return plain;
    const why = needsEntry(newer.get(id) ?? "pass") ? `is newer than the baseline's edition ${edition}` : "was relaxed";
    return skipped(`${found.$type}, in a case that ${why}`);
  };
  const standingOf = standingIn(comparison);
  const standing = (name: string) => [...byId].filter(([id]) => standingOf(id) === name).map((one) => excused(...one));
  return [
    ...differing.map((one): [string, TestCase] => ["differences from the baseline", one]),
    ...standing("known").map((one): [string, TestCase] => ["known failures", one]),
    ...standing("other").map((one): [string, TestCase] => [one.$classname, one]),
  ];
}

function counts(testCases: readonly TestCase[]) {
  const having = (element: string) => testCases.filter((testCase) => element in testCase).length;
  return {
    $tests: testCases.length,
    $failures: having("failure"),
    $errors: having("error"),
    $skipped: having("skipped"),
  };
}

export function junitView(report: Report, ledger: Ledger, comparison?: Comparison): string {
  const { implementation, verdict, results, formatGaps, timing } = report;
  const causes = causeLists(results, ledger, comparison).flatMap((list) => list.causes);
  const causeOf = new Map(causes.flatMap((cause) => cause.members.map((member) => [member, cause])));
  const property = [
    ["Verdict", verdict],
    ...(comparison ? [["Baseline", `${stateOf(comparison)}: ${comparisonText(comparison)}`]] : []),
    ...causes.map((cause) => [
      `Cause ${cause.number}`,
      [`${causeText(cause)} (${causeSize(cause.members)})`, ...cause.reasons].join(". Known, with the reason: "),
    ]),
    ["Covers", coverage(report)],
    ...limits(report),
    ...provenance(report),
  ].map(([label = "", $value]) => ({ $name: label.toLowerCase(), $value }));
  const byId = new Map([
    ...results.map((result) => [result.id, testCase(result, report, causeOf.get(result))] as const),
    ...formatGaps.map((gap) => [gapId(gap), gapCase(gap)] as const),
  ]);
  const placed = comparison
    ? againstBaseline(byId, comparison)
    : [...byId.values()].map((one): [string, TestCase] => [one.$classname, one]);
  // The schema allows `skipped` on a suite, but not on the root.
  const { $skipped, ...totals } = counts(placed.map(([, one]) => one));
  const testsuites = {
    $name: `${implementation.name} ${implementation.version}: ${verdictText(report)}`,
    ...totals,
    $time: (Math.max(timing.milliseconds, 0) / 1000).toFixed(3),
    testsuite: [...groupBy(placed, ([suite]) => suite)].map(([$name, ofSuite]) => {
      const testcase = ofSuite.map(([, one]) => one);
      return { $name, ...counts(testcase), properties: { property }, testcase };
    }),
  };
  const builder = new XmlBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: "$",
    format: true,
    suppressEmptyNode: true,
    // Otherwise an attribute whose text is "true" would lose its value.
    suppressBooleanAttributes: false,
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build({ testsuites })}`;
}
