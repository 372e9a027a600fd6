import { expect, test } from "vitest";
import { loadLedger } from "../../harness/drafts/index.ts";
import type { Report } from "../../harness/protocol/report.ts";
import { decoded, differences } from "../../harness/report/decode.ts";
import { sanitizeText } from "../../harness/report/sanitize.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { HOSTILE, MIXED, reportOf, reportWithText, result } from "./reports.ts";

const ledger = loadLedger();
const views = (report: Report) => viewFiles(report, ledger);
const NAMES = ["report.html", "report.md", "junit.xml", "badge.svg"] as const;

test.each(NAMES)("%s names the verdict of the results, what it covers and what is left out", (name) => {
  const text = views({ ...MIXED, verdict: "conformant" })[name];
  expect(text).toMatch(/: nonconformant/);
  expect(text).toContain("aacp.verify; aqs.verify (dsse-v1)");
  expect(text).toMatch(/(left out.{1,12}|without )status/);
});

test.each(NAMES)("%s keeps hostile text as text, and truncates long text", (name) => {
  const text = views(reportWithText(HOSTILE))[name];
  expect(text).not.toMatch(/<img|^# b|[\p{Cs}\u202e\uffff]|[^\P{Cc}\n]/mu);
  expect(text).toContain("ud800");
  const long = views(reportWithText("z".repeat(50_000)))[name];
  expect(long).toContain("zzz…");
  expect(long).not.toContain("z".repeat(1001));
});

test("an adapter cannot add a link or a table cell to the Markdown", () => {
  const markdown = views(reportWithText(HOSTILE))["report.md"];
  expect(markdown).not.toMatch(/\]\(|@a/);
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  expect(rows.map((row) => row.split("|").length)).toEqual([10, 10, 10]);
});

test("truncation never splits a character", () => expect(sanitizeText("a😀b", 2)).toBe("a…"));

test("only a conformant run has a green badge", () => {
  const reports = [
    reportOf([result("a")]),
    reportOf([result("a")], { narrowedBy: ["--runs 0"] }),
    reportOf([result("a", { outcome: "inconclusive" })]),
    MIXED,
  ];
  const badges = reports.map((report) => views(report)["badge.svg"]);
  expect(badges.map((badge) => badge.includes("#1a7f37"))).toEqual([true, false, false, false]);
  expect(badges.map((badge) => /\bconformant/.test(badge))).toEqual([true, false, false, false]);
});

test("JUnit counts each result, and a format gap as an error", () => {
  expect(views(MIXED)["junit.xml"]).toMatch(/<testsuites .* tests="7" failures="2" errors="1" time=.*\n.* skipped="1"/);
  const formatGaps = [{ binding: "b", requirement: "R-1", gap: "It cannot." }];
  expect(views(reportOf([result("a")], { formatGaps }))["junit.xml"]).toContain('tests="2" failures="0" errors="1"');
});

test("Markdown always fits in a job summary", () => {
  const reason = "<".repeat(1000);
  const many = Array.from({ length: 300 }, (_, n) =>
    result(`${n}`, { outcome: "fail", requirements: [`R-${n}`], reason }),
  );
  const markdown = views(reportOf(many))["report.md"];
  expect(Buffer.byteLength(markdown)).toBeLessThan(1_000_000);
  expect(markdown).toMatch(/This summary is truncated.*Result digest/s);
});

test("a DSSE payload is decoded, and kept as text if parsing would hide its defect", () => {
  const envelope = (json: string) => decoded({ payloadType: "t", payload: btoa(json) });
  expect(differences(envelope('{"a":1}'), envelope('{"a":2}'))).toEqual([
    { path: "payload.a", twin: "1", actual: "2" },
  ]);
  expect(envelope('{"a":1,"a":2}')).toHaveProperty(["payload (decoded)"], '{"a":1,"a":2}');
});
