import { dirname, join, relative, resolve } from "node:path";
import { makeFolder } from "../files/write-files.ts";
import { readEvent } from "../interop/event-file.ts";
import { runEvent } from "../interop/run-event.ts";
import type { ParticipantRecord } from "../protocol/event.ts";
import { tally } from "../report/findings.ts";
import { field, pluralize, printable } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import { interruption } from "./interruption.ts";

const INTERRUPTING = "\nInterrupted: saving the finished results. Press Ctrl-C again to exit immediately.";

export async function interop(path: string, flags: { out?: string; participant?: string[] }): Promise<void> {
  const event = readEvent(path);
  const names = event.participants.map(({ name }) => name);
  const chosen = new Set(flags.participant ?? names);
  const unknown = [...chosen].find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`${path} has no participant ${unknown}. Its participants are ${names.join(", ")}.`);
  const out = resolve(flags.out ?? join(dirname(path), "site"));
  const page = relative(".", join(out, "index.html"));
  makeFolder(out);

  // Modules and commands inherit the working directory, so every path in the event file is relative to that file.
  process.chdir(dirname(path));
  const width = Math.max(...names.map((name) => name.length));
  const onParticipantDone = ({ name, absent, verdict, summary }: ParticipantRecord) =>
    console.log(`${name.padEnd(width)}  ${summary ? `${verdict}: ${tally(summary)}` : printable(`absent: ${absent}`)}`);
  const signal = interruption(INTERRUPTING);
  const { record, caution } = await runEvent(event, { out, chosen, onParticipantDone, signal });
  const { participants, disagreements, statementPairs = [] } = record;
  const pairs = [
    ...record.pairs.map((pair) => ({ ...pair, kind: "" })),
    ...statementPairs.map((pair) => ({ ...pair, kind: " (statements)" })),
  ];

  const notPassed = pairs.filter(({ outcome }) => outcome !== "pass");
  const lines = [
    ...notPassed.map(({ issuer, verifier, kind, outcome, detail }) =>
      printable(`${issuer} to ${verifier}${kind}: ${outcome}. ${detail}`),
    ),
    ...pairs.flatMap(({ issuer, verifier, kind, refusedHabits = [] }) =>
      refusedHabits.map(({ description, cases }) =>
        printable(
          `${issuer} to ${verifier}${kind}: note. ${verifier} refused ${cases.join(", ")}, and here ${description}.`,
        ),
      ),
    ),
    field("exchange", `${pairs.length - notPassed.length} of ${pluralize(pairs.length, "pair")} pass`),
    field("disagree", `on ${pluralize(disagreements.length, "case")}`),
    field("site", page),
    ...(caution ? [field("stopped", caution)] : []),
  ];
  console.log(`\n${lines.join("\n")}`);
  const isAnyAbsent = participants.some(({ name, absent }) => absent !== undefined && chosen.has(name));
  const isAnyFailed = notPassed.some(({ outcome }) => outcome === "fail" || outcome === "error");
  process.exitCode = caution || isAnyAbsent || isAnyFailed ? 1 : 0;
  // Abandoned runs would otherwise continue. Exiting kills their adapters, even one that is still starting.
  if (signal.aborted) process.stdout.write("", () => process.exit());
}
