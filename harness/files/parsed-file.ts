// What the JSON and YAML readers share: a parsed file, and errors that point to a member of it.
import { createRequire } from "node:module";
import { FileError, type Source } from "./user-files.ts";
import { type Schema, schemaProblem } from "./validate.ts";

const require = createRequire(import.meta.url);

// The parsers are loaded on first use, so that a command that reads no user's file starts quickly.
export const jsonc = (): typeof import("jsonc-parser") => require("jsonc-parser");
export const yaml = (): typeof import("yaml") => require("yaml");

/** The names and indices that lead to a member. */
export type MemberPath = readonly (string | number)[];

/** A parsed file that can locate each member in its text. */
export interface ParsedFile<Content = unknown> extends Source {
  content: Content;
  /** Returns the offset of the member or, if it does not exist, of its nearest ancestor. */
  offsetOf(path: MemberPath): number;
}

export function errorAt(file: ParsedFile, path: MemberPath, problem: string): FileError {
  return new FileError(file, file.offsetOf(path), problem);
}

const escapeName = (name: string) => name.replaceAll("~", "~0").replaceAll("/", "~1");

/**
 * Converts the JSON pointer at the start of a schema error to a path. A name may contain spaces, so `value` is needed
 * to tell where the pointer ends.
 */
export function pathOfProblem(problem: string, value: unknown): MemberPath {
  if (typeof value !== "object" || value === null) return [];
  const names = Object.keys(value).sort((one, other) => other.length - one.length);
  const next = names.find((name) => ["/", " "].some((end) => problem.startsWith(`/${escapeName(name)}${end}`)));
  if (next === undefined) return names.filter((name) => problem.endsWith(`additional properties: ${name}`)).slice(0, 1);
  return [next, ...pathOfProblem(problem.slice(escapeName(next).length + 1), (value as Record<string, unknown>)[next])];
}

/** Returns the file with its type, or throws if it is not valid against the schema. `what` completes "not …". */
export function validateFile<Content>(file: ParsedFile, schema: Schema, what: string): ParsedFile<Content> {
  const problem = file.text.trim() === "" ? "the file is empty" : schemaProblem(schema, file.content);
  if (problem) throw errorAt(file, pathOfProblem(problem, file.content), `not ${what}: ${problem}`);
  return file as ParsedFile<Content>;
}
