import { DEFAULT_SEED } from "../engine/case.ts";
import { DEFAULT_RUNS } from "../protocol/names.ts";
import type { Report, Result } from "../protocol/report.ts";

function quoted(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word.replaceAll('"', '""')}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export const commandLine = (words: readonly string[]) => words.map(quoted).join(" ");

/** The command that repeats one result of a report. */
export function replayLine(
  { invocation, seed, traces }: Pick<Report, "invocation" | "seed" | "traces">,
  { id, generated, replayed }: Pick<Result, "id" | "generated" | "replayed">,
  launcher = ["npx", "agent-conformance"],
): string {
  const runs = generated?.foundWithin ?? 0;
  const flags = [
    ...(seed === DEFAULT_SEED ? [] : ["--seed", seed]),
    ...(runs > DEFAULT_RUNS ? ["--runs", String(runs)] : []),
    ...(replayed && traces === "all" ? ["--traces", traces] : []),
  ];
  return commandLine([...launcher, "replay", id, ...invocation, ...flags]);
}
