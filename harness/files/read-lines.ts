// Reads a file of JSON lines as a stream. `node:readline` is not used, because it cannot limit the length of a line.
import { isUtf8 } from "node:buffer";
import { createReadStream, statSync } from "node:fs";
import { UsageError } from "../usage-error.ts";
import { inMib, LIMITS } from "./limits.ts";

export interface JsonLine {
  /** From 1, counting blank lines too. */
  line: number;
  /** Undefined for a last line that has no line ending and is not JSON, as a crash leaves it. */
  value: unknown;
}

export const nameOfInput = (path: string) => (path === "-" ? "standard input" : path);

export const lineError = (path: string, line: number, problem: string) =>
  new UsageError(`${nameOfInput(path)}:${line}: ${problem}.`);

const [LF, CR] = [10, 13];

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    if (path === "-") return yield* process.stdin;
    const found = statSync(path, { throwIfNoEntry: false });
    if (!found) throw new Error("there is no such file.");
    if (!found.isFile() && !found.isFIFO()) throw new Error("it is a folder, a device or a socket, not a file.");
    yield* createReadStream(path, { highWaterMark: 2 ** 20 });
  } catch (error) {
    throw new UsageError(`Cannot read ${nameOfInput(path)}: ${(error as Error).message}`);
  }
}

/** Splits at LF, CRLF or CR. The last item is what follows the last line ending, or an unfinished line that is too long. */
async function* split(chunks: AsyncIterable<Buffer>): AsyncGenerator<{ bytes: Buffer; isEnded: boolean }> {
  let [parts, length, lastByte]: [Buffer[], number, number?] = [[], 0];
  for await (const chunk of chunks) {
    let start = lastByte === CR && chunk[0] === LF ? 1 : 0;
    let [lf, cr] = [chunk.indexOf(LF, start), chunk.indexOf(CR)];
    while (lf !== -1 || cr !== -1) {
      const end = cr === -1 || (lf !== -1 && lf < cr) ? lf : cr;
      const last = chunk.subarray(start, end);
      yield { bytes: length > 0 ? Buffer.concat([...parts, last]) : last, isEnded: true };
      [parts, length, start] = [[], 0, end === cr && lf === cr + 1 ? end + 2 : end + 1];
      if (lf !== -1 && lf < start) lf = chunk.indexOf(LF, start);
      if (cr !== -1 && cr < start) cr = chunk.indexOf(CR, start);
    }
    parts.push(chunk.subarray(start));
    length += chunk.length - start;
    lastByte = chunk.at(-1);
    if (length > LIMITS.logLine) break;
  }
  yield { bytes: Buffer.concat(parts), isEnded: false };
}

/** `-` is standard input. Blank lines are skipped. */
export async function* readJsonLines(path: string): AsyncGenerator<JsonLine> {
  let line = 0;
  for await (const { bytes, isEnded } of split(chunksOf(path))) {
    line++;
    if (bytes.length > LIMITS.logLine)
      throw lineError(path, line, `the line is longer than the limit of ${inMib(LIMITS.logLine)}`);
    // This also removes a byte-order mark.
    const text = bytes.toString().trim();
    if (text === "") continue;
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      // The parser's message is not shown, because it quotes the line, which may have a credential.
    }
    const isCutShort = value === undefined && !isEnded && text.startsWith("{");
    if (!isCutShort && (!isUtf8(bytes) || (value === undefined && bytes.includes(0))))
      throw lineError(path, line, "expected text in UTF-8, and not UTF-16 or compressed data");
    if (!isCutShort && value === undefined) throw lineError(path, line, "expected one JSON object on each line");
    yield { line, value };
  }
}
