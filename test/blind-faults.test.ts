import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groupBy } from "../harness/collections.ts";
import { packagePath } from "../harness/files/package-files.ts";
import { BLIND_FAULTS, patchedFiles } from "../scripts/strength/blind.ts";
import { ledger } from "./support/in-process.ts";

const read = (...path: string[]) => readFileSync(packagePath(...path), "utf8");
const sets = [...groupBy(BLIND_FAULTS, ({ id }) => id.split("/", 1).join())].sort(([a], [b]) => a.localeCompare(b));

/** What the first run of a set printed for each of its faults. */
function firstRun(set: string): Map<string, string> {
  const lines = read("implementations", "independent", "faults", `${set}.log`).matchAll(/^(set-\S+): (.*)$/gm);
  return new Map([...lines].map(([, id = "", finding = ""]) => [id, finding]));
}

function score(set: string, operations: RegExp): string {
  const findings = [...firstRun(set)].filter(([id]) => operations.test(id.split("/")[1] ?? ""));
  return `${findings.filter(([, finding]) => finding !== "missed").length} of ${findings.length}`;
}

test("every blind fault still applies, and names a requirement", () => {
  for (const { id, edits, breaks } of BLIND_FAULTS) {
    expect(patchedFiles(edits).size, id).toBeGreaterThan(0);
    expect(ledger.has(breaks), id).toBe(true);
  }
});

test.each(sets)("the log of %s has all its faults, and the manual has its figures", (set, faults) => {
  expect([...firstRun(set).keys()].sort()).toEqual(faults.map(({ id }) => id).sort());
  const scores = [/^aacp/, /^aqs/, /^lifecycle/, /./].map((operations) => score(set, operations));
  expect(read("docs", "strength.md")).toContain(`| \`${set}\` | ${scores.join(" | ")}`);
});

test("the README's figure is that of the last set", () => {
  expect(read("README.md").replaceAll(/\s+/g, " ")).toContain(score(sets.at(-1)?.[0] ?? "", /./));
});
