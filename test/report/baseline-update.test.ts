import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { compareWithBaseline, scopeIn } from "../../harness/report/baseline/compare.ts";
import { entriesOf } from "../../harness/report/baseline/entries.ts";
import { readBaseline } from "../../harness/report/baseline/file.ts";
import { updatedBaseline } from "../../harness/report/baseline/update.ts";
import { saveFile } from "../files/support.ts";
import { suite } from "../support/in-process.ts";
import { HOSTILE, reportOf, result } from "./reports.ts";

const NAMES = ["crit/unknown", "crit/empty", "crit/null", "typ/missing"];
const [A, B, C, TYP] = NAMES.map((name) => `aacp.verify/${name}`) as [string, string, string, string];
const source = { ...suite, knownIds: new Set([A, B, C, TYP, "left/out"]) };

/** A report in which these ids fail. The first three have one cause. */
const failing = (...ids: string[]) =>
  reportOf(
    NAMES.map((name) =>
      result(name, {
        requirements: [name.startsWith("typ") ? "AACP-TYP" : "JWS-CRIT"],
        ...(ids.includes(`aacp.verify/${name}`) && { outcome: "fail", fails: "open", answer: "accepted" }),
      }),
    ),
    { edition: "0.1.0" },
  );
const SCOPE = JSON.stringify(scopeIn(failing()));
const yamlWith = (entries: string) => saveFile("b.yaml", `format: 1\nscope: ${SCOPE}\n${entries}`);

/** Also checks what must hold for every update: the file is then met, and a second update changes nothing. */
function update(path: string, report: Report) {
  const { text, baseline } = updatedBaseline(readBaseline(path, { mayBeMissing: true }), report, source);
  writeFileSync(path, text);
  const saved = readBaseline(path);
  expect(saved.baseline).toEqual(baseline);
  expect(compareWithBaseline(report, saved.baseline, source).breaches).toEqual([]);
  expect(updatedBaseline(saved, report, source).text).toBe(text);
  return { text, baseline, entries: new Map(entriesOf(baseline).map((entry) => [entry.id, entry])) };
}

test("a new baseline asks for one reason for each cause", () => {
  expect(update(saveFile("b.yaml", "# Mine\n"), failing(A, B, TYP)).text).toMatch(/^# Mine\n/);
  expect(update(saveFile("b.yaml", ""), failing(A, B, TYP)).baseline.causes).toEqual({
    "About crit/unknown": { reason: "", results: { [A]: "fail", [B]: "fail" } },
    "About typ/missing": { reason: "", results: { [TYP]: "fail" } },
  });
});

test("a new result of a known cause fails the run, and an update puts it in that cause", () => {
  const ours = `causes:\n  # Above\n  Ours:\n    reason: upstream # Beside\n    results:\n      # First\n      ${A}: fail # One\n`;
  const path = yamlWith(`${ours}  Fixed:\n    results:\n      ${TYP}: fail\n`);
  const { breaches } = compareWithBaseline(failing(A, B, TYP), readBaseline(path).baseline, source);
  expect(breaches).toEqual([{ kind: "new", id: B, detail: "fail" }]);
  const { text } = update(path, failing(A, B));
  expect(text.slice(text.indexOf("causes:"))).toBe(`${ours}      ${B}: fail\n`);
});

test("an update keeps the user's own grouping, and never reuses a title", () => {
  const path = yamlWith(
    `causes:\n  About typ/missing: { results: { ${A}: fail } }\n  Two: { results: { ${B}: fail } }\n`,
  );
  const causes = [...update(path, failing(A, B, TYP)).entries.values()].map(({ cause }) => cause);
  expect(causes).toEqual(["About typ/missing", "Two", "About typ/missing (2)"]);
});

const UNGROUPED = {
  "b.yaml": `format: 1\nscope: ${SCOPE}\n# c1\nknown: # c2\n  # c3\n  ${A}: { outcome: fail, reason: first } # c4
  ${B}:\n    # c5\n    outcome: fail # c6\n    reason: |\n      second\n      line\n  # c7\n  ${C}: { outcome: error, reason: "" }
  ${TYP}: { outcome: fail, reason: shared } # c8\n  # c9\n# c10\n`,
  "b.json": `{"format": 1, "scope": ${SCOPE},\n// c1\n"known": { // c2\n// c3\n"${A}": {"outcome": "fail", "reason": "first"}, // c4
  "${B}": {\n// c5\n"outcome": "fail", // c6\n"reason": "second\\nline\\n"},\n// c7\n"${C}": {"outcome": "error", "reason": ""},
  "${TYP}": {\n"outcome": "fail",\n"reason": "shared" // c8\n}\n// c9\n}}\n// c10\n`,
};

test.each(Object.entries(UNGROUPED))("an update groups the entries of 0.1.0, and loses no text: %s", (name, before) => {
  const { text, baseline, entries } = update(saveFile(name, before), failing(A, B, C, TYP));
  expect([A, B, C, TYP].map((id) => entries.get(id)?.reason)).toEqual(["first", "second\nline\n", "", "shared"]);
  expect(baseline.causes?.["About typ/missing"]).toEqual({ reason: "shared", results: { [TYP]: "fail" } });
  expect(baseline.known).toBeUndefined();
  expect(text.match(/\bc\d+/g)?.sort()).toEqual(before.match(/\bc\d+/g)?.sort());
});

test("a removed entry takes its comments with it, apart from one that opens the list", () => {
  const path = yamlWith(`known:\n  # All reported\n  ${A}: fail # Ours\n  # Theirs\n  ${B}: fail\n  ${TYP}: fail\n`);
  expect(update(path, failing(TYP)).text.match(/#.*/g)).toEqual(["# All reported"]);
});

test("the stored baseline of 0.1.0 opens whole", () => {
  const path = packagePath("test", "fixtures", "0.1.0", "baseline.yaml");
  const ids = readFileSync(path, "utf8").match(/aacp\.verify\/[^:]+/g);
  expect(entriesOf(readBaseline(path).baseline)).toEqual(
    ids?.map((id) => ({ id, outcome: "fail", reason: "", flaky: false })),
  );
});

test("an update keeps a flaky entry that passed, and does not make an old entry flaky", () => {
  const causes = `causes:\n  Race: { flaky: true, results: { ${A}: fail, ${B}: fail } }\n`;
  const path = yamlWith(`${causes}known:\n  ${C}: fail\n  ${TYP}: { outcome: error, flaky: true }\n  left/out: fail\n`);
  expect([...update(path, failing(A, C)).entries.values()]).toMatchObject([
    { id: A, cause: "Race", flaky: true },
    { id: B, cause: "Race", flaky: true, outcome: "fail" },
    { id: C, cause: "Race", flaky: false },
    { id: TYP, cause: undefined, flaky: true, outcome: "error" },
    { id: "left/out", cause: undefined },
  ]);
});

test("a new failure that joins a flaky cause is not flaky", () => {
  const path = yamlWith(`causes:\n  Race: { flaky: true, results: { ${A}: fail } }\n`);
  expect(update(path, failing(A, B)).entries.get(B)).toMatchObject({ cause: "Race", flaky: false });
});

test.each(["b.yaml", "b.json"])("an adapter's hidden characters are escaped, and read back exactly: %s", (name) => {
  const texts = [HOSTILE, "a\u202eb", "a\u2028b\x85\x7f", `${"long ".repeat(20)}\nline\r\n`, "a\tb", "\ufeff"];
  const report = reportOf([result("crit/unknown", { outcome: "error", detail: HOSTILE })]);
  report.implementation = { ...report.implementation, features: texts };
  const comment = name === "b.yaml" ? "#" : "//";
  const path = saveFile(name, `{"format": 1, "scope": ${SCOPE}}\n${comment} pasted \u202e\n`);
  const { text, baseline } = update(path, report);
  expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\ufeff\uffff]/u);
  expect(text).toContain("long \\nline\\r\\n");
  expect(text).toContain("pasted \\u202e");
  expect(baseline.scope.features).toEqual(texts);
});

test.each([
  [`causes:\n  One: { results: { ${A}: fail } }\nknown:\n  ${A}: error\n`, /:6:\d+: .*unknown is listed twice/],
  [`causes:\n  One:\n    results:\n      ${A}: failed\n`, /:6:\d+: .*allowed values: fail, error, [\w, ]+\.$/],
  [`causes:\n  One:\n    flakey: true\n    results:\n`, /:5:\d+: .*additional properties: flakey/],
])("a mistake in a cause is reported with its position (%#)", (entries, message) => {
  expect(() => readBaseline(yamlWith(entries))).toThrow(message);
});
