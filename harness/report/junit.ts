import XmlBuilder from "fast-xml-builder";
import { groupBy } from "../collections.ts";
import { scopeOf } from "../engine/case.ts";
import type { Ledger } from "../engine/ledger.ts";
import type { FormatGap, Report, Result } from "../protocol/report.ts";
import {
  causeSize,
  coverage,
  factsOf,
  HARM_LABELS,
  type ListedCause,
  limits,
  listedCauses,
  provenance,
} from "./findings.ts";
import { replayLine } from "./invocation.ts";
import { verdictText } from "./verdict-text.ts";

const ELEMENT = { fail: "failure", error: "error", inconclusive: "error" } as const;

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

function testCase(result: Result, report: Report, cause?: ListedCause): object {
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
function gapCase({ binding, requirement, gap }: FormatGap): object {
  const error = { $type: "format gap", $message: `${gap} The implementation is not at fault.` };
  return { $classname: "format gaps", $name: `${requirement}@${binding}`, error };
}

function counts(testCases: readonly object[]): object {
  const having = (element: string) => testCases.filter((testCase) => element in testCase).length;
  return {
    $tests: testCases.length,
    $failures: having("failure"),
    $errors: having("error"),
    $skipped: having("skipped"),
  };
}

export function junitView(report: Report, ledger: Ledger): string {
  const { implementation, verdict, results, formatGaps, timing } = report;
  const causes = listedCauses(results, ledger);
  const causeOf = new Map(causes.flatMap((cause) => cause.members.map((member) => [member, cause])));
  const property = [
    ["Verdict", verdict],
    ...causes.map((cause) => [`Cause ${cause.number}`, `${causeText(cause)} (${causeSize(cause.members)})`]),
    ["Covers", coverage(report)],
    ...limits(report),
    ...provenance(report),
  ].map(([label = "", $value]) => ({ $name: label.toLowerCase(), $value }));
  const suites = new Map(
    [...groupBy(results, scopeOf)].map(([scope, ofScope]) => [
      scope,
      ofScope.map((result) => testCase(result, report, causeOf.get(result))),
    ]),
  );
  if (formatGaps.length > 0) suites.set("format gaps", formatGaps.map(gapCase));
  const testsuites = {
    $name: `${implementation.name} ${implementation.version}: ${verdictText(report)}`,
    ...counts([...suites.values()].flat()),
    $time: (timing.milliseconds / 1000).toFixed(3),
    testsuite: [...suites].map(([$name, testcase]) => ({
      $name,
      ...counts(testcase),
      properties: { property },
      testcase,
    })),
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
