// What `init` needs from a language, and the helpers that the languages' printers share.
import { readFileSync } from "node:fs";
import { packagePath } from "../files/package-files.ts";
import type { Call, Declared } from "./calls.ts";
import type { RecordType } from "./request-types.ts";

export interface Contents {
  description: Declared;
  calls: Call[];
  records: RecordType[];
  /** The command that starts the suite from the project's root. */
  launcher: readonly string[];
}

export interface Scaffold {
  /** The text of each file, by its path in `conformance/`. The first is the one that the user fills in. */
  files: Record<string, string>;
  /** The members of the configuration file that name the target. */
  target: Record<string, string | number>;
  /** A command that fills the compiler's cache, so that a first build does not count against the adapter's start. */
  build?: string;
  /** The workflow's step that installs the toolchain, if the runner may lack it. */
  setup?: { uses: string; with: Record<string, string> };
  /** What git should ignore in `conformance/`. */
  ignored?: string[];
}

export type Language = (contents: Contents) => Scaffold;

/** The time limit for an adapter whose command compiles it first. It covers the start as well as each call. */
export const COMPILING_TIMEOUT = 30_000;

/** The files that are the same in every project. */
export function templates(language: string, ...names: string[]): Record<string, string> {
  const read = (name: string) => readFileSync(packagePath("harness", "init", "templates", language, name), "utf8");
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

type Lines = string | Lines[];

export const fileText = (...lines: Lines[]) =>
  `${(lines as string[]).flat(Number.POSITIVE_INFINITY as 1).join("\n")}\n`;

const COMMENT_WIDTH = 76;

/** Wraps a comment, so that it passes a linter's default limit on the length of a line. */
export function comment(prefix: string, text = ""): string[] {
  const lines = text.match(new RegExp(`\\S(.{0,${COMMENT_WIDTH - 1}}(?= |$)|\\S*)`, "gm")) ?? [];
  return lines.map((line) => `${prefix} ${line}`);
}

export const indented = (indent: string, text: string) => text.split("\n").map((line) => indent + line);

/** JSON with a comma after every last item, which keeps a formatter from joining the lines. */
export const withTrailingCommas = (value: unknown, indent: number) =>
  JSON.stringify(value, null, indent).replace(/(?<![[{,])\n/g, ",\n");

export const GENERATED = "Written by `agent-conformance init` from the suite's schemas.";

export const RAW = "The whole object as JSON text, with the members that have no field here.";

export const ERRORS = "An error never counts as a refusal, so turn each denial into a reply.";
