// Reads users' files as text, within the limits, and reports errors with the file's name.
import { isUtf8 } from "node:buffer";
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { block } from "../event-loop.ts";
import { UsageError } from "../usage-error.ts";
import { inMib, LIMITS } from "./limits.ts";

/** The text of a user's file, and the name that messages use for it. */
export interface Source {
  name: string;
  text: string;
}

function lineAndColumn(text: string, offset: number): string {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", start)) {
    line += 1;
    start = end + 1;
  }
  return `${line}:${offset - start + 1}`;
}

/**
 * An error at a position in a file. The message has the form `FILE:LINE:COLUMN: problem.`, which editors and terminals
 * turn into a link.
 */
export class FileError extends UsageError {
  constructor({ name, text }: Source, offset: number, problem: string) {
    super(`${name}:${lineAndColumn(text, offset)}: ${problem.replace(/\.?$/, ".")}`);
  }
}

/** Runs `step`, and turns any failure into a `UsageError` that names the file. `action` completes "Cannot …". */
export function withFile<T>(path: string, action: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new UsageError(`Cannot ${action} ${path}: ${(error as Error).message}`, { cause: error });
  }
}

const PIPE_CHUNK = 65_536;
const POLL_MS = 2;

const tooLarge = (limit: number) => new Error(`it is larger than the limit of ${inMib(limit)}.`);

/** Polls until the deadline, because a blocking read could wait forever for a pipe's writer. */
function readSome(descriptor: number, into: Buffer, deadline: number, awaitsWriter: boolean): number {
  while (performance.now() < deadline) {
    try {
      const count = readSync(descriptor, into);
      // A pipe that has no writer yet looks the same as one that has ended.
      if (count > 0 || !awaitsWriter) return count;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
    block(POLL_MS);
  }
  throw new Error(`it is a pipe that was empty, or did not end, within ${LIMITS.pipeSeconds} seconds.`);
}

/** Reads a file, or a pipe such as `<(command)`. Its error messages complete "Cannot read FILE: …". */
function readBytes(path: string, limit: number): Buffer {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error("there is no such file.");
  if (found.isDirectory()) throw new Error("it is a folder, not a file.");
  if (!found.isFile() && !found.isFIFO()) throw new Error("it is a device or a socket, not a file.");
  if (found.size > limit) throw tooLarge(limit);

  const deadline = found.isFIFO() ? performance.now() + LIMITS.pipeSeconds * 1000 : Number.POSITIVE_INFINITY;
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(Math.max(found.size, PIPE_CHUNK));
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const count = readSome(descriptor, buffer, deadline, found.isFIFO() && total === 0);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(buffer.subarray(0, count)));
      total += count;
    }
    throw tooLarge(limit);
  } finally {
    closeSync(descriptor);
  }
}

/** Reads standard input. There is no time limit, because a person may be typing. */
export async function streamBytes(stream: AsyncIterable<Buffer>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  for await (const chunk of stream) {
    total += chunk.length;
    if (total > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Decodes UTF-8, removes any byte-order mark, and converts line endings to LF. */
export function decodeText(name: string, bytes: Buffer): Source {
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
  return withFile(path, "read", () => decodeText(path, readBytes(path, limit)));
}

export function readText(path: string): string {
  return readSource(path).text;
}
