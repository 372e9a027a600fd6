import { isUtf8 } from "node:buffer";
import { FileError, type Source, withFile } from "./file-error.ts";
import { LIMITS } from "./limits.ts";
import { readBytes } from "./read-bytes.ts";

/** Drops a byte-order mark, and ends every line with LF. */
export function decoded(name: string, bytes: Buffer): Source {
  const source = { name, text: new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n") };
  // UTF-16 without its mark can be valid UTF-8, with a NUL in every other byte.
  if (isUtf8(bytes) && !bytes.includes(0)) return source;
  const offset = source.text.search(/[\0\uFFFD]/);
  throw new FileError(
    source,
    offset,
    "expected text in UTF-8. Save it so: not compressed, not as UTF-16 and not in a code page",
  );
}

/** Every file of a user's is read through here. */
export function readSource(path: string, limit: number = LIMITS.smallFile): Source {
  return withFile(path, "read", () => decoded(path, readBytes(path, limit)));
}

export function readText(path: string): string {
  return readSource(path).text;
}
