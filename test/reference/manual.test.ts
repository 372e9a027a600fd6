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

/** The manual leaves options and codes to the doc comments that the package ships. */
const declarations = (module: string) => read(`dist/implementations/reference/aacp/${module}.d.ts`);

test("the type of the error codes explains each of them", () => {
  const [comment = "", union = ""] = declarations("errors").split("export type AacpErrorCode");
  const explained = new Set(comment.match(/(?<=- `)\w+(?=`: )/g));
  expect([...explained].sort()).toEqual(union.split(";")[0]?.match(/\w+/g)?.sort());
});

test.each(["verify-options", "verify", "manifest", "signer", "claim-steps"])(
  "every option in %s has a doc comment",
  (module) => {
    const interfaces = declarations(module).match(/^export interface \w+Options .*?^\}/gms);
    expect(interfaces?.flatMap((text) => text.match(/(?<!\*\/)\n {4}readonly \w+/g) ?? [])).toEqual([]);
  },
);
