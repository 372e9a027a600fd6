import { isUtf8 } from "node:buffer";
import { FileError, type Source, withFile } from "./file-error.ts";
import { LIMITS } from "./limits.ts";
import { readBytes } from "./read-bytes.ts";

/** Decodes UTF-8, removes any byte-order mark, and converts line endings to LF. */
export function decoded(name: string, bytes: Buffer): Source {
  const source = { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") };
  // UTF-16 without a byte-order mark can be valid UTF-8 in which every other byte is NUL.
  if (isUtf8(bytes) && !bytes.includes(0)) return source;
  const offset = source.text.search(/[\0\uFFFD]/);
  throw new FileError(
    source,
    offset,
    "expected text in UTF-8. Save the file as uncompressed UTF-8, not as UTF-16 or in a legacy code page",
  );
}

/** All users' files are read through this function. */
export function readSource(path: string, limit: number = LIMITS.smallFile): Source {
  return withFile(path, "read", () => decoded(path, readBytes(path, limit)));
}

export function readText(path: string): string {
  return readSource(path).text;
}
