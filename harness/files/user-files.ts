import { isUtf8 } from "node:buffer";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tidyBeforeSignal } from "../fatal-signal.ts";
import { UsageError } from "../usage-error.ts";
import { FileError, type Source } from "./file-error.ts";
import { LIMITS } from "./limits.ts";
import { readBytes } from "./read-bytes.ts";

/** Runs a step on a user's file, so that its failure names the file and shows no stack. */
export function withFile<T>(path: string, doing: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new UsageError(`Cannot ${doing} ${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Drops a byte-order mark, and ends every line with LF. */
export function decoded(name: string, bytes: Buffer): Source {
  const source = { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") };
  // UTF-16 without its mark can be valid UTF-8, with a NUL in every other byte.
  if (isUtf8(bytes) && !bytes.includes(0)) return source;
  const offset = source.text.search(/[\0\uFFFD]/);
  throw new FileError(source, offset, "expected text in UTF-8. Save it so, and not as UTF-16 or in a code page");
}

/** Every file of a user's is read through here. */
export function readSource(path: string, limit: number = LIMITS.smallFile): Source {
  return withFile(path, "read", () => decoded(path, readBytes(path, limit)));
}

export function readText(path: string): string {
  return readSource(path).text;
}

export function makeFolder(path: string): void {
  withFile(path, "make the folder", () => mkdirSync(path, { recursive: true }));
}

/**
 * Replaces files of one folder, by name, and none until all are on the disk. The others then go before the first is
 * replaced, so wherever the process is killed, none of them stands beside the first file of another time.
 */
export function writeTogether(folder: string, texts: Record<string, string>, mode?: number): void {
  const files = Object.entries(texts).map(([name, text]) => {
    const path = join(folder, name);
    return { path, draft: `${path}.${process.pid}.tmp`, text };
  });
  makeFolder(folder);
  // Or Ctrl-C would leave the drafts behind.
  const releaseSignals = tidyBeforeSignal();
  try {
    for (const { path, draft, text } of files)
      withFile(path, "write", () => writeFileSync(draft, text, { mode, flush: true }));
    for (const { path } of files.slice(1)) withFile(path, "write", () => rmSync(path, { force: true }));
    for (const { path, draft } of files) withFile(path, "write", () => renameSync(draft, path));
  } finally {
    releaseSignals();
    for (const { path, draft } of files) withFile(path, "write", () => rmSync(draft, { force: true }));
  }
}

/** Replaces the file whole or not at all. */
export function writeText(path: string, text: string, mode?: number): void {
  writeTogether(dirname(path), { [basename(path)]: text }, mode);
}
