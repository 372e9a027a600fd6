import XmlBuilder from "fast-xml-builder";
import { groupBy } from "../collections.ts";
import { scopeOf } from "../engine/case.ts";
import type { FormatGap, Report, Result } from "../protocol/report.ts";
import { coverage, factsOf, limits, provenance } from "./findings.ts";
import { replayLine } from "./invocation.ts";
import { verdictText } from "./verdict-text.ts";

const ELEMENT = { fail: "failure", error: "error", inconclusive: "error" } as const;

function resultText(result: Result, report: Report): string {
  return [
    result.description,
    ...(result.replayed?.steps ?? []).map(
      ({ step, model, implementation }, place) =>
        `${place + 1}. ${step}; model: ${model}; implementation: ${implementation}`,
    ),
    ...factsOf(result).map(([label, text]) => `${label}: ${text}`),
    `Replay: ${replayLine(report, result)}`,
  ].join("\n");
}

function testCase(result: Result, report: Report): object {
  const { id, outcome, requirements, fails, detail, description } = result;
  const named = { $classname: scopeOf(result), $name: id };
  if (outcome === "pass") return named;
  if (outcome === "skip") return { ...named, skipped: { $message: detail ?? "" } };
  const $message = `${requirements.join(", ")}${fails ? `, fails ${fails}` : ""}: ${description}`;
  if (outcome === "warn") return { ...named, "system-out": `warn: ${requirements}\n${resultText(result, report)}` };
  return { ...named, [ELEMENT[outcome]]: { $type: outcome, $message, "#text": resultText(result, report) } };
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

export function junitView(report: Report): string {
  const { implementation, verdict, results, formatGaps, timing } = report;
  const property = [["Verdict", verdict], ["Covers", coverage(report)], ...limits(report), ...provenance(report)].map(
    ([label = "", $value]) => ({ $name: label.toLowerCase(), $value }),
  );
  const suites = new Map(
    [...groupBy(results, scopeOf)].map(([scope, ofScope]) => [
      scope,
      ofScope.map((result) => testCase(result, report)),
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
