import { UsageError } from "../usage-error.ts";

/** The text of a user's file, under the name by which messages call it. */
export interface Source {
  name: string;
  text: string;
}

function placeOf(text: string, offset: number): string {
  let [line, start] = [1, 0];
  for (let end = text.indexOf("\n"); end !== -1 && end < offset; end = text.indexOf("\n", start)) {
    line += 1;
    start = end + 1;
  }
  return `${line}:${offset - start + 1}`;
}

/** A fault at one place in a file. It reads `FILE:LINE:COLUMN: problem.`, which editors and terminals can follow. */
export class FileError extends UsageError {
  constructor({ name, text }: Source, offset: number, problem: string) {
    super(`${name}:${placeOf(text, offset)}: ${problem.replace(/\.?$/, ".")}`);
  }
}

/** Runs a step on a user's file, so that its failure names the file and shows no stack. */
export function withFile<T>(path: string, doing: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw new UsageError(`Cannot ${doing} ${path}: ${(error as Error).message}`, { cause: error });
  }
}
