import { expect, test } from "vitest";
import type { AttributionsFile, KnownFault } from "../../harness/protocol/attributions.ts";
import { attribute, ownerTally } from "../../harness/report/attributions.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { ledger } from "../support/in-process.ts";
import { HOSTILE, MIXED, result } from "./reports.ts";

const fault = (name: string, more: Partial<KnownFault> = {}): KnownFault => ({
  ...{ name, owner: "library", explanation: `About ${name}`, cases: ["*"] },
  ...more,
});
const fileOf = (...faults: KnownFault[]): AttributionsFile => ({ format: 1, library: "Acme", faults });
const drawn = (text: string) => ({ outcome: "fail" as const, generated: { cases: 1, missed: 1, drawn: text } });

test("a failure belongs to the first fault whose cases, direction and examples fit it", () => {
  const results = [
    result("a/open", { outcome: "fail", fails: "open" }),
    result("a/closed", { outcome: "fail", fails: "closed" }),
    result("a/warned", { outcome: "warn", fails: "open" }),
    result("b/escape", drawn("A name has an escape")),
    result("b/other", drawn("Something else")),
  ];
  const file = fileOf(
    fault("unseen", { cases: ["aacp.verify/c/*"] }),
    fault("open", { fails: "open", cases: ["aacp.verify/a/*"] }),
    fault("rest", { owner: "caller", cases: ["aacp.verify/a/*"] }),
    fault("escapes", { examples: ["an escape"] }),
  );
  const attributed = attribute(results, file);
  expect(attributed.map(({ name, failures }) => [name, ...failures.map(({ id }) => id)])).toEqual([
    ["open", "aacp.verify/a/open"],
    ["rest", "aacp.verify/a/closed"],
    ["escapes", "aacp.verify/b/escape"],
    ["Unknown", "aacp.verify/b/other"],
  ]);
  expect(ownerTally(attributed)).toBe("Acme's (2), the caller's (1), not attributed (1)");
});

test("the page and the summary say whose fault a failure is, and the badge names the adapter", () => {
  const views = viewFiles(MIXED, ledger, {
    attributions: fileOf(fault("Short key", { owner: "caller", fails: "open" })),
  });
  for (const name of ["report.html", "report.md"] as const)
    expect(views[name]).toMatch(/Short key.+the caller's.+About Short key[\s\S]+Unknown.+not attributed/);
  expect(views["badge.svg"]).toContain("example, ");
  expect(viewFiles(MIXED, ledger)["report.html"]).not.toContain("Whose fault");
});

test("text from an attribution file does not become markup", () => {
  const attributions = { ...fileOf(fault(HOSTILE)), library: HOSTILE };
  const views = viewFiles(MIXED, ledger, { attributions });
  expect(views["report.html"]).not.toContain("<img src=x");
  expect(views["report.md"]).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(javascript/);
});
