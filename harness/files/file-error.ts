import { UsageError } from "../usage-error.ts";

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
