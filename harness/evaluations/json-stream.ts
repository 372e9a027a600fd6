// Parses JSON of any size, and keeps only the values that are asked for.
import { JSONParser } from "@streamparser/json";
import { inMib, LIMITS } from "../files/limits.ts";

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');
/** Python writes these two words, which JSON lacks. Each replacement has the same length, and is not a finite number. */
const WORDS = new Map(
  Object.entries({ NaN: "[ ]", Infinity: "1e999   " }).map(([word, json]) => [word.charCodeAt(0), { word, json }]),
);

const NOT_JSON = "it is not valid JSON in UTF-8, or it was cut off.";

/** Goes over the bytes before a parser does. It replaces Python's words in place, and enforces the limits. */
class Scanner {
  #inString = false;
  #isEscaped = false;
  #depth = 0;
  #word: { word: string; json: string } | undefined;
  #letter = 0;
  #bytes = 0;
  #values = 0;

  startRow(): void {
    this.#bytes = 0;
    this.#values = 0;
  }

  scan(chunk: Uint8Array): void {
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index] as number;
      if (this.#inString) {
        if (this.#isEscaped) this.#isEscaped = false;
        else if (byte === BACKSLASH) this.#isEscaped = true;
        else if (byte === QUOTE) this.#inString = false;
      } else if (this.#word || (byte > 64 && WORDS.has(byte))) chunk[index] = this.#replace(byte);
      else if (byte === QUOTE) this.#inString = true;
      else if (byte === COMMA) this.#values += 1;
      else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) this.#depth -= 1;
      else if ((byte === OPEN_ARRAY || byte === OPEN_OBJECT) && ++this.#depth > LIMITS.depth)
        throw new Error(`it is nested more than ${LIMITS.depth} levels deep.`);
    }
    this.#bytes += chunk.length;
    if (this.#bytes > LIMITS.logRow || this.#values > LIMITS.values)
      throw new Error(`one of its parts is over the limit of ${inMib(LIMITS.logRow)} or ${LIMITS.values} values.`);
  }

  #replace(byte: number): number {
    const found = this.#word ?? WORDS.get(byte);
    if (found?.word.charCodeAt(this.#letter) !== byte) throw new Error(NOT_JSON);
    const replacement = found.json.charCodeAt(this.#letter);
    this.#letter = (this.#letter + 1) % found.word.length;
    this.#word = this.#letter === 0 ? undefined : found;
    return replacement;
  }
}

/** Parses one value that fits in memory. The parsers' own messages are dropped, because they quote the text. */
export function parseWhole(bytes: Uint8Array): unknown {
  new Scanner().scan(bytes);
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new Error(NOT_JSON);
  }
}

/** Calls `found` with each value at one of the `paths`, such as `samples.*`, and with the keys that lead to it. */
export async function streamValues(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  paths: readonly string[],
  found: (keys: (string | number)[], value: unknown) => void,
): Promise<void> {
  const scanner = new Scanner();
  const parser = new JSONParser({ paths: paths.map((path) => `$.${path}`), keepStack: false });
  const ready: Parameters<typeof found>[] = [];
  parser.onValue = ({ value, key = "", stack }) => {
    ready.push([[...stack.slice(1).map((outer) => outer.key ?? ""), key], value]);
  };
  for await (const chunk of chunks) {
    scanner.scan(chunk);
    try {
      parser.write(chunk);
    } catch {
      throw new Error(NOT_JSON);
    }
    if (ready.length > 0) scanner.startRow();
    for (const [keys, value] of ready.splice(0)) found(keys, value);
  }
  if (!parser.isEnded) throw new Error(NOT_JSON);
}
