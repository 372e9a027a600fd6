import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { packagePath } from "../../harness/files/package-files.ts";
import { finished } from "./cli.ts";

const COPIED = ["package.json", "tsconfig.json", "tsconfig.build.json", "harness", "spec", "test/fixtures"];

/** Builds a copy of the package in which some files are edited, and returns a function that runs its command line. */
export function laterRelease(edits: Record<string, (text: string) => string>) {
  const root = mkdtempSync(join(tmpdir(), "later-release-"));
  beforeAll(() => {
    for (const name of COPIED) cpSync(packagePath(name), join(root, name), { recursive: true });
    for (const name of ["node_modules", "schemas", "tla"]) symlinkSync(packagePath(name), join(root, name), "junction");
    for (const [name, edit] of Object.entries(edits))
      writeFileSync(join(root, name), edit(readFileSync(join(root, name), "utf8")));
    const tsc = packagePath("node_modules", "typescript", "bin", "tsc");
    execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", "--noCheck", "--declaration", "false"], {
      cwd: root,
    });
  }, 120_000);
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const main = join(root, "dist", "harness", "cli", "main.js");
  return (args: string[], env: NodeJS.ProcessEnv = {}) => finished(process.execPath, [main, ...args], env);
}

/** The only edit that a draft needs outside its own folder. */
export const withDrafts = (list: string, imported: string) => (index: string) =>
  `${imported}\n${index.replace("[AACP, AQS]", list)}`;
