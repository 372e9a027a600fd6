import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_SEED } from "../engine/case.ts";
import { truncate } from "../engine/judge.ts";
import { inPool } from "../engine/send.ts";
import { suiteVersion } from "../files/package-files.ts";
import type { Attendance, EventFile, EventRecord, Pair, Participant } from "../protocol/event.ts";
import type { Report } from "../protocol/report.ts";
import { pluralize } from "../text.ts";
import { variableRedactor } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";
import { attend } from "./attend.ts";
import { disagreementsIn } from "./disagreements.ts";
import { viaOf } from "./event-file.ts";
import { exchange, NOT_HELD, type Pairing } from "./exchange.ts";
import { earlierRecord, earlierReport, removeParticipant, saveParticipant, saveSite } from "./folder.ts";
import { untilStoppedBy } from "./until-stopped.ts";

const PARTICIPANTS_AT_ONCE = 4;
const UNFINISHED = "The event was interrupted before its run had finished.";

export interface Holding {
  out: string;
  /** Those to run. The others keep the results that `out` has of them. */
  chosen: ReadonlySet<string>;
  onAttended(attendance: Attendance): void;
  /** Ends the event with what has finished. Adapters may then still run, until the process exits. */
  signal: AbortSignal;
}

export interface Held {
  record: EventRecord;
  /** What an interruption left undone, as the site says it. */
  caution?: string;
}

function cautionOf(unfinished: readonly string[], pairs: readonly Pair[]): string | undefined {
  const unheld = pairs.filter(({ detail }) => detail === NOT_HELD).length;
  const undone = [
    ...(unfinished.length > 0 ? [`${unfinished.join(", ")}, whose earlier results stand if there are any`] : []),
    ...(unheld > 0 ? [pluralize(unheld, "pair")] : []),
  ];
  return undone.length > 0 ? `Incomplete: the event was interrupted. Unfinished: ${undone.join("; ")}.` : undefined;
}

/** A report that is run again need not be readable, so one that is not must not cost the results of the others. */
function earlierOrAbsent(out: string, name: string): Report | string {
  try {
    return earlierReport(out, name);
  } catch (error) {
    if (error instanceof UsageError) return UNFINISHED;
    throw error;
  }
}

/** Holds the event and writes its site. The event's paths are taken from the working directory. */
export async function holdEvent(event: EventFile, { out, chosen, onAttended, signal }: Holding): Promise<Held> {
  const { participants, edition, seed = DEFAULT_SEED } = event;
  const source = await loadSuite({ seed, edition });
  const conceal = variableRedactor(participants, process.cwd());
  const earlier = earlierRecord(out);
  const found = new Map<string, Report | string>();
  const attendanceOf = (participant: Participant): Attendance => {
    const { name, language } = participant;
    const report = found.get(name) ?? "It has not been run.";
    const { verdict, summary, resultDigest } = report as Report;
    const came = typeof report === "string" ? { absent: report } : { verdict, summary, resultDigest };
    return { name, language, via: viaOf(participant), ...came };
  };

  for (const { name, absent } of earlier?.participants ?? []) {
    const isKept = !chosen.has(name) && participants.some((participant) => participant.name === name);
    if (isKept) found.set(name, absent ?? earlierReport(out, name));
  }
  const running = participants.filter(({ name }) => chosen.has(name));
  const untilStopped = untilStoppedBy(signal);
  const finished = new Set<string>();
  await inPool(running, PARTICIPANTS_AT_ONCE, async (participant) => {
    const report = await untilStopped(() =>
      attend(participant, source, event.runs, conceal).then(conceal, (error: Error) =>
        truncate(conceal(error.message)),
      ),
    );
    if (report === undefined) return;
    finished.add(participant.name);
    found.set(participant.name, report);
    onAttended(attendanceOf(participant));
  });
  const unfinished = running.map(({ name }) => name).filter((name) => !finished.has(name));
  for (const name of unfinished) {
    const hadReport = earlier?.participants.some((one) => one.name === name && one.absent === undefined);
    found.set(name, hadReport ? earlierOrAbsent(out, name) : UNFINISHED);
  }
  const reports = new Map(
    participants.flatMap(({ name }) => {
      const report = found.get(name);
      return typeof report === "object" ? [[name, report] as const] : [];
    }),
  );

  const offering = (operation: string) =>
    participants.filter(
      ({ name, report }) => !report && reports.get(name)?.implementation.operations.includes(operation),
    );
  const pairings = offering("aacp.issue").flatMap((issuer) =>
    offering("aacp.verify").map((verifier) => ({ issuer, verifier })),
  );
  const isDue = ({ issuer, verifier }: Pairing) => finished.has(issuer.name) || finished.has(verifier.name);
  const held = await exchange(pairings.filter(isDue), { ...source, conceal }, untilStopped);
  const met = [...held, ...(earlier?.pairs ?? [])];
  const caution = cautionOf(unfinished, held);
  const record: EventRecord = {
    format: 1,
    suite: { name: "agent-conformance", version: suiteVersion() },
    name: event.name,
    note: caution ? `${caution} ${event.note ?? ""}`.trim() : event.note,
    heldAt: new Date().toISOString(),
    participants: participants.map(attendanceOf),
    pairs: pairings.flatMap(
      ({ issuer, verifier }) =>
        met.find((pair) => pair.issuer === issuer.name && pair.verifier === verifier.name) ?? [],
    ),
    disagreements: disagreementsIn(reports, source.cases),
  };

  for (const { name } of earlier?.participants ?? []) if (!reports.has(name)) removeParticipant(out, name);
  for (const participant of running) {
    const report = reports.get(participant.name);
    if (report && finished.has(participant.name)) saveParticipant(out, participant, report, source.ledger);
  }
  saveSite(out, record, reports, source.ledger);
  return { record, caution };
}
