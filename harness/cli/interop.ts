import { dirname, join, relative, resolve } from "node:path";
import { makeFolder } from "../files/write-files.ts";
import { readEvent } from "../interop/event-file.ts";
import { holdEvent } from "../interop/hold.ts";
import type { Attendance } from "../protocol/event.ts";
import { tally } from "../report/findings.ts";
import { field, pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { interruption } from "./interruption.ts";

const INTERRUPTING = "\nInterrupted: saving what has finished. Ctrl-C again ends at once.";

export async function interop(path: string, flags: { out?: string; participant?: string[] }): Promise<void> {
  const event = readEvent(path);
  const names = event.participants.map(({ name }) => name);
  const chosen = new Set(flags.participant ?? names);
  const stranger = [...chosen].find((name) => !names.includes(name));
  if (stranger !== undefined) throw new UsageError(`${path} has no participant ${stranger}, only ${names.join(", ")}.`);
  const out = resolve(flags.out ?? join(dirname(path), "site"));
  const page = relative(".", join(out, "index.html"));
  makeFolder(out);

  // Modules and commands inherit it, and so every path in the file is relative to the file.
  process.chdir(dirname(path));
  const width = Math.max(...names.map((name) => name.length));
  const onAttended = ({ name, absent, verdict, summary }: Attendance) =>
    console.log(`${name.padEnd(width)}  ${summary ? `${verdict}: ${tally(summary)}` : printable(`absent: ${absent}`)}`);
  const signal = interruption(INTERRUPTING);
  const { record, caution } = await holdEvent(event, { out, chosen, onAttended, signal });
  const { participants, pairs, disagreements } = record;

  const missed = pairs.filter(({ outcome }) => outcome !== "pass");
  const lines = [
    ...missed.map(({ issuer, verifier, outcome, detail }) =>
      printable(`${issuer} to ${verifier}: ${outcome}. ${detail}`),
    ),
    field("exchange", `${pairs.length - missed.length} of ${pluralize(pairs.length, "pair")} pass`),
    field("disagree", `on ${pluralize(disagreements.length, "case")}`),
    field("site", page),
    ...(caution ? [field("stopped", caution)] : []),
  ];
  console.log(`\n${lines.join("\n")}`);
  const isAnyAbsent = participants.some(({ name, absent }) => absent !== undefined && chosen.has(name));
  const isAnyFailed = missed.some(({ outcome }) => outcome === "fail" || outcome === "error");
  process.exitCode = caution || isAnyAbsent || isAnyFailed ? 1 : 0;
  // Abandoned runs would go on. Exiting kills their adapters, even one that is still starting.
  if (signal.aborted) process.stdout.write("", () => process.exit());
}
