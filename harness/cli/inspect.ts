// The `inspect` command.
import colors from "picocolors";
import { loadArtifactKinds, loadLedger } from "../drafts/index.ts";
import { type ArtifactKind, type Broken, detectKind, type Inspection, inputOf, inspectAs } from "../engine/inspect.ts";
import { LIMITS } from "../files/limits.ts";
import { parseJson } from "../files/read-json.ts";
import { decodeText, readSource, type Source, streamBytes, withFile } from "../files/user-files.ts";
import { signingKeys } from "../jose/verify.ts";
import { section } from "../report/survey.ts";
import { tag } from "../report/terminal.ts";
import { pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { LOG_KIND, type LogFlags, logInspection } from "./inspect-log.ts";

/** `printable` uses JSON's escapes, so the output parses to the same value. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
}

function brokenLines({ requirement, level, outcome, statement, citation, flaw }: Broken): string[] {
  return [
    `${tag(outcome)} ${colors.bold(requirement)}`,
    `  ${printable(flaw)}`,
    colors.dim(`  ${statement}`),
    colors.dim(`  ${level}: ${citation}`),
    "",
  ];
}

function summary(title: string, { ok, broken }: Inspection): string {
  const warnings = broken.filter(({ outcome }) => outcome === "warn").length;
  const result = ok
    ? "nothing mandatory is broken in what was checked"
    : `it breaks ${pluralize(broken.length - warnings, "mandatory requirement")}`;
  return `${tag(ok ? "pass" : "fail")} ${title}: ${result}${warnings ? `; ${pluralize(warnings, "warning")}` : ""}`;
}

export function inspectionView(title: string, inspection: Inspection): string {
  const { decoded, derived, broken, unchecked, notes } = inspection;
  const width = Math.max(0, ...Object.keys(derived).map((name) => name.length));
  return [
    ...Object.entries(decoded).flatMap(([name, part]) =>
      section(name, part === null ? [] : JSON.stringify(part, null, 2).split("\n")),
    ),
    ...section(
      "derived",
      Object.entries(derived).map(([name, text]) => `${name.padEnd(width)}  ${text}`),
    ),
    ...section("not checked", unchecked),
    ...section("notes", notes),
    ...broken.flatMap(brokenLines),
    summary(title, inspection),
  ].join("\n");
}

export interface InspectFlags extends LogFlags {
  as?: string;
  keys?: string;
  previous?: string;
  json?: boolean;
}

const STDIN = "standard input";

async function readStdin(): Promise<Source> {
  const bytes = await streamBytes(process.stdin, LIMITS.artifact).catch((error: Error) => {
    throw new UsageError(`Cannot read ${STDIN}: ${error.message}`);
  });
  return decodeText(STDIN, bytes);
}

export const readKeys = (path: string) => signingKeys(parseJson(readSource(path), "a JWK set"));

export function kindNamed(wanted: string | undefined, kinds: readonly ArtifactKind[]): ArtifactKind | undefined {
  const named = kinds.find(({ name }) => name === wanted);
  if (wanted !== undefined && wanted !== LOG_KIND && !named) {
    throw new UsageError(
      `--as takes one of ${[...kinds.map(({ name }) => name), LOG_KIND].join(", ")}, not ${wanted}.`,
    );
  }
  return named;
}

/** A pipe can be read only once. */
export function readingOnce(file: string): () => Promise<Source> {
  let source: Source | undefined;
  return async () => (source ??= file === "-" ? await readStdin() : readSource(file, LIMITS.artifact));
}

export function* linesOf({ name, text }: Source): Generator<Source> {
  for (const [index, line] of text.split("\n").entries())
    if (line.trim() !== "") yield { name: `${name}:${index + 1}`, text: line };
}

/** Whether two lines are artifacts. The inner lines of a document that spans several are indented. */
export function hasArtifactsAsLines(source: Source, kinds: readonly ArtifactKind[]): boolean {
  let found = 0;
  for (const { text } of linesOf(source)) {
    const input = /^\S/.test(text) && inputOf(text);
    if (input && kinds.some(({ recognizes }) => recognizes(input)) && ++found === 2) return true;
  }
  return false;
}

export async function inspect(file: string, flags: InspectFlags): Promise<void> {
  const readOnce = readingOnce(file);
  const log = await logInspection(file, readOnce, flags);
  if (log) {
    console.log(flags.json ? printableJson(log.inspection) : inspectionView(log.title, log.inspection));
    process.exitCode = log.inspection.ok ? 0 : 1;
    return;
  }
  const kinds = await loadArtifactKinds();
  const named = kindNamed(flags.as, kinds);
  const keys = flags.keys === undefined ? undefined : readKeys(flags.keys);
  const earlier = flags.previous === undefined ? undefined : readSource(flags.previous, LIMITS.artifact);
  const previous = earlier && inputOf(earlier.text, earlier.name);
  const { name, text } = await readOnce();
  if (hasArtifactsAsLines({ name, text }, kinds))
    console.error(`${printable(name)} is read as one artifact. If it has one on each line, use --lines.`);
  const input = inputOf(text, name);
  const ledger = loadLedger();
  withFile(name, "inspect", () => {
    const kind = named ?? detectKind(input, kinds);
    const inspection = inspectAs(kind, input, { now: Date.now() / 1000, keys, previous }, ledger);
    console.log(flags.json ? printableJson(inspection) : inspectionView(kind.title, inspection));
    process.exitCode = inspection.ok ? 0 : 1;
  });
}
