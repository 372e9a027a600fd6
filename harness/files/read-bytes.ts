import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
import { block } from "../block.ts";
import { inMib, LIMITS } from "./limits.ts";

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
export function readBytes(path: string, limit: number): Buffer {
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
