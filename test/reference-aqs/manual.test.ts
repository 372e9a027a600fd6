import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REASONS } from "../../implementations/reference/aqs/errors.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";

const root = new URL("../../", import.meta.url);
const manual = readFileSync(new URL("docs/aqs-library.md", root), "utf8");

/** The later examples continue the first. */
function fencedBlocks(language: string): string {
  return manual
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split("```")[0])
    .join("");
}

test("the examples run against the built package and print what the manual shows", () => {
  const input = fencedBlocks("js");
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe(fencedBlocks("text"));
});

test("the manual gives every reason its result", () => {
  const rows = [...manual.matchAll(/^\| (`.+?`) \| (NQ|I) \|/gm)];
  const listed = rows.flatMap(([, codes = "", label]) => (codes.match(/\w+/g) ?? []).map((code) => [code, label]));
  const actual = Object.entries(REASONS).map(([code, [result]]) => [code, result === "INDETERMINATE" ? "I" : "NQ"]);
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(actual));
});

test("the manual names every export", () => {
  expect(Object.keys(aqs).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
