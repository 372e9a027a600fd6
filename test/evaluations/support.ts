import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../harness/files/package-files.ts";
import { cli, scratchFolder } from "../support/cli.ts";

export const INSPECT = ["inspect-0.3.299", "inspect-0.3.100"] as const;
export const PROMPTFOO = ["promptfoo-0.126.0", "promptfoo-0.114.7"] as const;

export const fixture = (tool: string, name: string) => packagePath("test", "fixtures", "evaluation-logs", tool, name);

export function saved(content: string | Uint8Array, name = "file.json"): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

// biome-ignore lint/suspicious/noExplicitAny: a test edits whichever member it is about
export type Json = any;

export const readJson = (path: string): Json => JSON.parse(readFileSync(path, "utf8"));

export function edited(path: string, edit: (content: Json) => unknown): string {
  const content = readJson(path);
  edit(content);
  return saved(JSON.stringify(content));
}

export async function inspected(...args: string[]) {
  const { status, stdout, stderr } = await cli("inspect", "--json", ...args);
  if (status === 2) throw new Error(stderr);
  const inspection = JSON.parse(stdout);
  return { status, stdout, ...inspection, flaw: inspection.broken?.[0]?.flaw };
}
