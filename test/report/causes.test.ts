import { expect, test } from "vitest";
import type { Cause, CausesFile } from "../../harness/protocol/causes.ts";
import { attributions, ownerTally } from "../../harness/report/causes.ts";
import { viewFiles } from "../../harness/report/views.ts";
import { ledger } from "../support/in-process.ts";
import { HOSTILE, MIXED, result } from "./reports.ts";

const cause = (name: string, more: Partial<Cause> = {}): Cause => ({
  ...{ name, owner: "library", explanation: `About ${name}`, cases: ["*"] },
  ...more,
});
const fileOf = (...causes: Cause[]): CausesFile => ({ format: 1, library: "Acme", causes });
const drawn = (text: string) => ({ outcome: "fail" as const, generated: { cases: 1, missed: 1, drawn: text } });

test("a failure belongs to the first cause whose cases, direction and examples fit it", () => {
  const results = [
    result("a/open", { outcome: "fail", fails: "open" }),
    result("a/closed", { outcome: "fail", fails: "closed" }),
    result("a/warned", { outcome: "warn", fails: "open" }),
    result("b/escape", drawn("A name has an escape")),
    result("b/other", drawn("Something else")),
  ];
  const file = fileOf(
    cause("unseen", { cases: ["aacp.verify/c/*"] }),
    cause("open", { fails: "open", cases: ["aacp.verify/a/*"] }),
    cause("rest", { owner: "caller", cases: ["aacp.verify/a/*"] }),
    cause("escapes", { examples: ["an escape"] }),
  );
  const attributed = attributions(results, file);
  expect(attributed.map(({ name, failures }) => [name, ...failures.map(({ id }) => id)])).toEqual([
    ["open", "aacp.verify/a/open"],
    ["rest", "aacp.verify/a/closed"],
    ["escapes", "aacp.verify/b/escape"],
    ["Unknown", "aacp.verify/b/other"],
  ]);
  expect(ownerTally(attributed)).toBe("Acme's (2), the caller's (1), not attributed (1)");
});

test("the page and the summary say whose fault a failure is, and the badge names the adapter", () => {
  const views = viewFiles(MIXED, ledger, { causes: fileOf(cause("Short key", { owner: "caller", fails: "open" })) });
  for (const name of ["report.html", "report.md"] as const)
    expect(views[name]).toMatch(/Short key.+the caller's.+About Short key[\s\S]+Unknown.+not attributed/);
  expect(views["badge.svg"]).toContain("example, ");
  expect(viewFiles(MIXED, ledger)["report.html"]).not.toContain("Causes of the failures");
});

test("text from a file of causes does not become markup", () => {
  const causes = { ...fileOf(cause(HOSTILE)), library: HOSTILE };
  const views = viewFiles(MIXED, ledger, { causes });
  expect(views["report.html"]).not.toContain("<img src=x");
  expect(views["report.md"]).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(javascript/);
});
