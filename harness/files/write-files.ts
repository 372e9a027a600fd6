import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tidyBeforeSignal } from "../fatal-signal.ts";
import { withFile } from "./file-error.ts";

export function makeFolder(path: string): void {
  withFile(path, "make the folder", () => mkdirSync(path, { recursive: true }));
}

/** What a rename must replace, so that a link stays a link, and the permissions that it has. */
function existing(path: string): { path: string; mode?: number } {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return { path };
  if (!found.isFile()) throw new Error("it is not a regular file");
  return { path: realpathSync(path), mode: found.mode };
}

/**
 * Replaces files of one folder, by name, and none until all are on the disk. The others then go before the first is
 * replaced, so wherever the process is killed, none of them stands beside the first file of another time.
 */
export function writeTogether(folder: string, texts: Record<string, string>, mode?: number): void {
  makeFolder(folder);
  const files = Object.entries(texts).map(([name, text]) => {
    const old = withFile(join(folder, name), "write", () => existing(join(folder, name)));
    return { path: old.path, draft: `${old.path}.${process.pid}.tmp`, text, mode: mode ?? old.mode };
  });
  // Or Ctrl-C would leave the drafts behind.
  const releaseSignals = tidyBeforeSignal();
  try {
    for (const { path, draft, text, mode } of files)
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
