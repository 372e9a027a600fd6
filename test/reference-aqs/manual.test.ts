import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REASONS } from "../../implementations/reference/aqs/errors.ts";
import * as aqs from "../../implementations/reference/aqs/index.ts";

const root = new URL("../../", import.meta.url);
const manual = readFileSync(new URL("docs/aqs-library.md", root), "utf8");

const fencedBlock = (language: string) => manual.split(`\`\`\`${language}\n`)[1]?.split("```")[0];

test("the example runs against the built package and prints what the manual shows", () => {
  const input = fencedBlock("js");
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe(fencedBlock("text"));
});

test("the package's types explain every reason, and give its result", () => {
  const declarations = readFileSync(new URL("dist/implementations/reference/aqs/errors.d.ts", root), "utf8");
  const listed = [...declarations.matchAll(/\*\/\s+readonly (\w+): readonly \["(\w+)"/g)].map((match) =>
    match.slice(1),
  );
  expect(listed).toEqual(Object.entries(REASONS).map(([code, [result]]) => [code, result]));
});

test("the manual names every export", () => {
  expect(Object.keys(aqs).filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});
