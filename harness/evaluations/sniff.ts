// A quick look at the start of a file. It spares other artifacts a second parse, and the loading of the readers.
import { createReadStream, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";

const HEAD = 65_536;

export const isZip = (head: string) => head.startsWith("PK\x03\x04");

export function mayBeLog(text: string): boolean {
  const head = text.slice(0, HEAD);
  return isZip(head) || (/^\s*\{/.test(head) && /"(evalId|testPassCount|promptIdx|outputPath|run_id)"\s*:/.test(head));
}

/** Empty unless the path is a readable regular file, because a pipe can be read only once. */
export async function headOf(path: string): Promise<string> {
  try {
    if (!statSync(path).isFile()) return "";
    return new TextDecoder().decode(await buffer(createReadStream(path, { end: HEAD - 1 })));
  } catch {
    return "";
  }
}
