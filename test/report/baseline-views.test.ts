import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { Editions } from "../../harness/engine/editions.ts";
import type { Baseline } from "../../harness/protocol/baseline.ts";
import { compareWithBaseline, scopeIn } from "../../harness/report/baseline/compare.ts";
import { terminalView } from "../../harness/report/terminal.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { suite } from "../support/in-process.ts";
import { HOSTILE, reportOf, result } from "./reports.ts";

const { ledger } = suite;
const accepted = { outcome: "fail", fails: "open", expected: ["refused"] as string[], answer: "accepted" } as const;
const REPORT = reportOf(
  [
    result("crit/old", accepted),
    result("crit/fresh", accepted),
    result("crit/valid"),
    result("other/crashed", { outcome: "error", detail: "it exited" }),
    result("other/warned", { outcome: "warn", fails: "open" }),
    result("other/refused", { outcome: "skip", skipped: "unsupported" }),
  ],
  { formatGaps: [{ binding: "b", requirement: "R-1", gap: "It cannot." }] },
);
const id = (name: string) => `aacp.verify/${name}`;
const ALL = {
  [id("crit/old")]: "fail",
  [id("crit/fresh")]: "fail",
  [id("other/crashed")]: "error",
  [id("other/refused")]: "unsupported",
  "format-gap/R-1@b": "gap",
} as const;
const without = (gone: string) => Object.fromEntries(Object.entries(ALL).filter(([one]) => one !== gone));

function views(
  results: Baseline["known"],
  { reason = "Tracked upstream", flaky = false, leeway = 0, newer = "" } = {},
) {
  const scope = { ...scopeIn(REPORT), leeway };
  const baseline: Baseline = { format: 1, scope, causes: { Ours: { reason, flaky, results: results ?? null } } };
  const comparison = compareWithBaseline(REPORT, baseline, { ...suite, editions: new Editions([newer], []) });
  const terminal = stripVTControlCharacters(terminalView(REPORT, { ledger, comparison, replayLine: () => "" }));
  return { comparison, terminal, ...viewFiles(REPORT, ledger, { comparison }) };
}

test.each(["terminal", "report.md", "report.html"] as const)(
  "%s has the new before the known and its reason",
  (name) => {
    expect(views(without(id("crit/fresh")))[name]).toMatch(
      /1 new thing to fix.*About crit\/fresh.*2 known things to fix.*About crit\/old.*Tracked upstream.*1 other thing to fix/s,
    );
  },
);

test("junit.xml has the new before the known and its reason", () => {
  expect(views(without(id("crit/fresh")))["junit.xml"]).toMatch(
    /"differences from the baseline" tests="1" failures="1".*"known failures" tests="4" failures="0" errors="0" skipped="4".*Known fail\. Reason: Tracked upstream/s,
  );
});

test.each<[string, string[], ...Parameters<typeof views>]>([
  ["known failures", [], ALL],
  ["a new failure", [id("crit/fresh")], without(id("crit/fresh"))],
  ["a new error", [id("other/crashed")], without(id("other/crashed"))],
  ["a new unsupported case", [id("other/refused")], without(id("other/refused"))],
  ["a new format gap", ["R-1@b"], without("format-gap/R-1@b")],
  ["a changed failure", [id("other/warned")], { ...ALL, [id("other/warned")]: "fail" }],
  ["an unexpected pass", [id("crit/valid")], { ...ALL, [id("crit/valid")]: "fail" }],
  ["an unknown id", ["nothing"], { ...ALL, nothing: "fail" }],
  ["a smaller scope", ["leeway"], ALL, { leeway: -1 }],
  ["a failure of a later edition", [], without(id("crit/fresh")), { newer: id("crit/fresh") }],
  ["a flaky pass", [], { ...ALL, [id("crit/valid")]: "fail" }, { flaky: true }],
  ["a flaky result with another outcome", [id("crit/old")], { ...ALL, [id("crit/old")]: "error" }, { flaky: true }],
  [
    "a pass that is exempt from its flaky cause",
    [id("crit/valid")],
    { ...ALL, [id("crit/valid")]: { outcome: "fail", flaky: false } },
    { flaky: true },
  ],
])("JUnit fails on exactly what fails the build: %s", (_, failing, ...baseline) => {
  const { comparison, "junit.xml": xml, "report.md": markdown } = views(...baseline);
  const found = [...xml.matchAll(/ name="([^"]*)">\s*<(?:failure|error) /g)].map(([, name]) => name);
  expect([found, comparison.breaches.length]).toEqual([failing, failing.length]);
  expect(markdown).toContain(`The baseline is ${failing.length > 0 ? "broken" : "met"}.`);
});

test("a baseline changes neither the verdict nor the badge", () => {
  const met = views(ALL);
  expect(met["badge.svg"]).toBe(viewFiles(REPORT, ledger)["badge.svg"]);
  for (const name of ["report.md", "report.html", "junit.xml"] as const) expect(met[name]).toContain(": nonconformant");
});

test("a baseline's reasons and ids stay text", () => {
  const { comparison, terminal, ...files } = views({ ...ALL, [HOSTILE]: "fail" }, { reason: HOSTILE });
  for (const text of [terminal, ...Object.values(files)]) expect(text).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  for (const text of Object.values(files)) expect(text).not.toContain("<img");
});
