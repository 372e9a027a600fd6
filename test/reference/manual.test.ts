import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const root = new URL("../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), "utf8");
const VERIFYING = "docs/aacp-library.md";
const ISSUING = "docs/aacp-issuing.md";

function fencedBlock(page: string, language: string): string | undefined {
  return read(page).split(`\`\`\`${language}\n`)[1]?.split("```")[0];
}

test.each([VERIFYING, ISSUING])("the example of %s runs against the built package and prints what it shows", (page) => {
  const input = fencedBlock(page, "js");
  const output = execFileSync(process.execPath, ["--input-type=module"], { cwd: root, input, encoding: "utf8" });
  expect(output).toBe(fencedBlock(page, "text"));
});

const OPTION = /(?<=interface \w+Options(?:(?!\n\}).)*\n {2}readonly )\w+(?=\??:)/gs;

test.each([
  ["errors.ts", /(?<=\| ")\w+/g, [VERIFYING, ISSUING]],
  ["verify-options.ts", OPTION, [VERIFYING]],
  ["verify.ts", OPTION, [VERIFYING]],
  ["manifest.ts", OPTION, [ISSUING]],
  ["signer.ts", OPTION, [ISSUING]],
  ["claim-steps.ts", OPTION, [ISSUING]],
])("the manual has a row for every code or option in %s", (file, pattern, pages) => {
  const manual = pages.map(read).join("");
  const names = read(`implementations/reference/aacp/${file}`).match(pattern);
  expect(names?.filter((name) => !manual.includes(`\n| \`${name}\` |`))).toEqual([]);
});
