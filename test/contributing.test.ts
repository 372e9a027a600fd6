import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";
import { suite } from "./support/in-process.ts";

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const unindented = (code: string) => code.replace(/^ +/gm, "");

describe.each(["CONTRIBUTING.md", "docs/architecture.md"])("%s", (name) => {
  const page = read(name);
  const blocks = page.matchAll(/From\s`([^`]+)`:\n\n```\w+\n(.*?)```/gs);
  const excerpts = [...blocks].map(([, path = "", code = ""]) => ({ path, code }));

  test("names the file of every block of code, other than commands", () => {
    expect(page.match(/^```(?!sh$)\w+$/gm)).toHaveLength(excerpts.length);
  });

  test.each(excerpts)("quotes $path as it is today", ({ path, code }) => {
    expect(unindented(read(path))).toContain(unindented(code));
  });

  test("names only paths and npm scripts that exist", () => {
    const paths = page.match(/(?<=`)[\w.]+\/[\w./-]*(?=`)/g) ?? [];
    const exists = (path: string) => [".", "harness"].some((base) => existsSync(packagePath(base, path)));
    expect(paths.filter((path) => !suite.knownIds.has(path) && !exists(path))).toEqual([]);
    const { scripts } = JSON.parse(read("package.json"));
    expect(Object.keys(scripts)).toEqual(expect.arrayContaining([...(page.match(/(?<=npm run )[\w:]+/g) ?? [])]));
  });
});
