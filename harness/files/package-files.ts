import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Resolving the package by its own name finds the same root from the sources and from `dist/`.
const root = dirname(createRequire(import.meta.url).resolve("agent-conformance/package.json"));

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}

/** The reference adapter runs in its own process, like any other module. */
export const REFERENCE_ADAPTER = packagePath("dist", "implementations", "reference", "adapter.js");

const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));

export const suiteVersion = (): string => version;
