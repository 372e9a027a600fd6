import { chmodSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { cleanUpOnExit } from "../event-loop.ts";
import { withFile } from "./user-files.ts";

// write-file-atomic is not used here. It cannot prepare several files before it replaces any of them, and it ignores a
// short write, so a full disk would replace a good file with a truncated one.

export function makeFolder(path: string): void {
  withFile(path, "make the folder", () => mkdirSync(path, { recursive: true }));
}

/**
 * Follows symbolic links, so that the rename replaces the target and not the link. Also returns the current
 * permissions.
 */
function resolveTarget(path: string): { path: string; mode?: number } {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return { path };
  if (!found.isFile()) throw new Error("it is not a regular file");
  return { path: realpathSync(path), mode: found.mode };
}

/**
 * Replaces several files in one folder, but only after all of them have been written to temporary files. The other old
 * files are deleted before the first is replaced. So even if the process is killed, the first file (such as
 * `report.json`) never appears next to files from a different run.
 */
export function writeTogether(folder: string, texts: Record<string, string>, mode?: number): void {
  makeFolder(folder);
  const files = Object.entries(texts).map(([name, text]) => {
    const old = withFile(join(folder, name), "write", () => resolveTarget(join(folder, name)));
    return { path: old.path, temporary: `${old.path}.${process.pid}.tmp`, text, oldMode: old.mode };
  });
  // Delay Ctrl-C until the end, so that it leaves no temporary files.
  const stopDelayingSignals = cleanUpOnExit();
  try {
    for (const { path, temporary, text, oldMode } of files)
      withFile(path, "write", () => {
        writeFileSync(temporary, text, { mode: mode ?? oldMode, flush: true });
        // The umask may have removed some of the old permissions.
        if (mode === undefined && oldMode !== undefined) chmodSync(temporary, oldMode);
      });
    for (const { path } of files.slice(1)) withFile(path, "write", () => rmSync(path, { force: true }));
    for (const { path, temporary } of files) withFile(path, "write", () => renameSync(temporary, path));
  } finally {
    stopDelayingSignals();
    for (const { path, temporary } of files) withFile(path, "write", () => rmSync(temporary, { force: true }));
  }
}

/** Replaces the file atomically. */
export function writeText(path: string, text: string, mode?: number): void {
  writeTogether(dirname(path), { [basename(path)]: text }, mode);
}
