import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export type Exports = Record<string, unknown>;

const TYPESCRIPT = /\.[cm]?tsx?$/;

/**
 * Imports a user's module by path or package name, relative to the working directory. Returns a function that finds the
 * object that contains a given export.
 */
export async function importModule(specifier: string): Promise<(name: string) => Exports | undefined> {
  const url = await locate(specifier);
  const namespace: Exports = TYPESCRIPT.test(url) ? await (await loadJiti()).import(url) : await import(url);
  // Node presents a CommonJS module as the default export, so a default export compiled to CommonJS is wrapped twice.
  const inner = namespace.default as Exports | undefined;
  const containers = [inner?.default as Exports | undefined, inner, namespace];
  return (name) => containers.find((container) => container?.[name] !== undefined);
}

async function locate(specifier: string): Promise<string> {
  if (statSync(specifier, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(specifier).href;
  // Node's own ESM resolver cannot start from a different folder.
  const url = (await loadJiti()).esmResolve(specifier, { try: true });
  if (url === undefined) throw new Error(`cannot find a file or package "${specifier}" from ${process.cwd()}`);
  return url;
}

/** Loaded on first use, because most adapters do not need it and it would slow down every restart. */
async function loadJiti() {
  const { createJiti } = await import("jiti");
  return createJiti(resolve("adapter.js"));
}
