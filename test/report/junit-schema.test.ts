// Jenkins' xUnit plugin rejects a file that its junit-10.xsd does not allow. These are its rules for what we write.
import { expect, test } from "vitest";
import { compareWithBaseline, scopeIn } from "../../harness/report/baseline/compare.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { suite } from "../support/in-process.ts";
import { HOSTILE, MIXED, reportOf, reportWithText } from "./reports.ts";

const FINDING = { optional: ["type", "message"] };
/** Where an element has several kinds of children, they may come in any order. */
const ELEMENTS: Record<string, { required?: string[]; optional?: string[]; children?: string[] }> = {
  document: { children: ["testsuites"] },
  testsuites: { optional: ["name", "time", "tests", "failures", "errors"], children: ["testsuite"] },
  testsuite: {
    required: ["name", "tests", "failures", "errors"],
    optional: ["time", "skipped"],
    children: ["properties", "testcase"],
  },
  properties: { children: ["property"] },
  property: { required: ["name", "value"] },
  testcase: { required: ["name"], optional: ["classname"], children: ["skipped", "error", "failure", "system-out"] },
  failure: FINDING,
  error: FINDING,
  skipped: FINDING,
  "system-out": {},
};

function violations(xml: string): string[] {
  const [open, found] = [["document"], [] as string[]];
  for (const [, end, name = "", text = "", empty] of xml.matchAll(/<(\/?)([\w-]+)([^>]*?)(\/?)>/g)) {
    if (end) {
      if (open.pop() !== name) found.push(`</${name}> closes another element`);
      continue;
    }
    if (!ELEMENTS[open.at(-1) ?? ""]?.children?.includes(name)) found.push(`${name} in ${open.at(-1)}`);
    const { required = [], optional = [] } = ELEMENTS[name] ?? {};
    const given = new Map([...text.matchAll(/ ([\w-]+)(?:="([^"]*)")?/g)].map(([, key = "", value]) => [key, value]));
    for (const key of required) if (given.get(key) === undefined) found.push(`${name} without ${key}`);
    for (const key of given.keys()) if (![...required, ...optional].includes(key)) found.push(`${key} on ${name}`);
    if (!/^\d+(\.\d{0,3})?$/.test(given.get("time") ?? "0")) found.push(`time on ${name}`);
    if (!empty) open.push(name);
  }
  return open.length === 1 ? found : [...found, "an element is not closed"];
}

test("the rules find what the schema rejects", () => {
  expect(violations('<testsuites skipped="1" time="0.1234"><testcase/></testsuites>')).toEqual([
    "skipped on testsuites",
    "time on testsuites",
    "testcase in testsuites",
    "testcase without name",
  ]);
});

test.each([
  ["every outcome", { ...MIXED, timing: { ...MIXED.timing, milliseconds: 1_234_567.891 } }],
  ["hostile text", reportWithText(HOSTILE)],
  ["no result", reportOf([])],
])("junit.xml is valid with %s, with and without a baseline", (_, report) => {
  const known = { "aacp.verify/open": { outcome: "fail", reason: HOSTILE }, [HOSTILE]: "error" } as const;
  const compared = compareWithBaseline(report, { format: 1, scope: scopeIn(report), known }, suite);
  for (const comparison of [undefined, compared]) {
    const xml = viewFiles(report, suite.ledger, { comparison })["junit.xml"];
    expect(xml).toContain("<testsuites ");
    expect(xml).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\uffff]/u);
    expect(violations(xml)).toEqual([]);
  }
});
