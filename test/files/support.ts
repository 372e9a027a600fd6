import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../../harness/usage-error.ts";
import { scratchFolder } from "../support/cli.ts";

/** Writes a file, by default in a folder that has spaces and an accent in its name. */
export function saveFile(name: string, content: string | Buffer, folder = scratchFolder()): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Adds comments, a byte-order mark and CRLF line endings, as a person with a Windows editor might. */
export function asEditedOnWindows(text: string, mark: string): string {
  return `\uFEFF${mark} Notes, café\n${text}\n${mark} "The end"\n\n`.replaceAll("\n", "\r\n");
}

/** Returns the message of the `UsageError` that `read` throws, without the folder of the file that it names. */
export function usageErrorOf(read: () => unknown): string {
  try {
    read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return error.message.replace(/^.*?agent conformance é-\w+[\\/]/, "");
  }
  throw new Error("No error was thrown");
}
