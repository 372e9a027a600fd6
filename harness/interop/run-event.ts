import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_SEED } from "../engine/case.ts";
import { truncate } from "../engine/judge.ts";
import { inPool } from "../engine/send.ts";
import { suiteVersion } from "../files/package-files.ts";
import type { EventFile, EventRecord, Pair, PairList, Participant, ParticipantRecord } from "../protocol/event.ts";
import type { Report } from "../protocol/report.ts";
import { readAttributions } from "../report/attributions.ts";
import { pluralize } from "../text.ts";
import { variableRedactor } from "../transport/redact.ts";
import { UsageError } from "../usage-error.ts";
import { disagreementsIn } from "./disagreements.ts";
import { viaOf } from "./event-file.ts";
import { exchange, exchangeScripts, PAIR_INTERRUPTED, type Pairing, pairingsOf, untilStoppedBy } from "./exchange.ts";
import { earlierRecord, earlierReport, removeParticipant, saveParticipant, saveSite } from "./folder.ts";
import { reportOf } from "./participant.ts";

const PARTICIPANTS_AT_ONCE = 4;
const UNFINISHED = "The event was interrupted before its run had finished.";

interface EventOptions {
  out: string;
  /** The participants to run. The others keep their earlier results in `out`. */
  chosen: ReadonlySet<string>;
  onParticipantDone(participant: ParticipantRecord): void;
  /** Ends the event with the results so far. Adapters may keep running until the process exits. */
  signal: AbortSignal;
}

interface EventResult {
  record: EventRecord;
  /** What an interruption left unfinished. The site shows the same text. */
  caution?: string;
}

function cautionOf(unfinished: readonly string[], pairs: readonly Pair[]): string | undefined {
  const unfinishedPairs = pairs.filter(({ detail }) => detail === PAIR_INTERRUPTED).length;
  const undone = [
    ...(unfinished.length > 0 ? [`${unfinished.join(", ")}, whose earlier results are kept if there are any`] : []),
    ...(unfinishedPairs > 0 ? [pluralize(unfinishedPairs, "pair")] : []),
  ];
  return undone.length > 0 ? `Incomplete: the event was interrupted. Unfinished: ${undone.join("; ")}.` : undefined;
}

/** The earlier report of a participant that is run again may be unreadable. That must not lose the others' results. */
function earlierOrAbsent(out: string, name: string): Report | string {
  try {
    return earlierReport(out, name);
  } catch (error) {
    if (error instanceof UsageError) return UNFINISHED;
    throw error;
  }
}

/** Runs the event and writes its site. The event's paths are relative to the working directory. */
export async function runEvent(
  event: EventFile,
  { out, chosen, onParticipantDone, signal }: EventOptions,
): Promise<EventResult> {
  const { participants, edition, seed = DEFAULT_SEED } = event;
  const source = await loadSuite({ seed, edition });
  const { ledger } = source;
  const redact = variableRedactor(participants, process.cwd());
  const attributions = new Map(
    participants.flatMap(({ name, attributions }) =>
      attributions ? [[name, readAttributions(attributions)] as const] : [],
    ),
  );
  const earlier = earlierRecord(out);
  const found = new Map<string, Report | string>();
  const recordOf = (participant: Participant): ParticipantRecord => {
    const { name, language } = participant;
    const report = found.get(name) ?? "It has not been run.";
    const common = { name, language, via: viaOf(participant) };
    if (typeof report === "string") return { ...common, absent: report };
    const { verdict, summary, resultDigest } = report;
    return { ...common, verdict, summary, resultDigest };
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
      reportOf(participant, source, event.runs, redact).then(redact, (error: Error) => truncate(redact(error.message))),
    );
    if (report === undefined) return;
    finished.add(participant.name);
    found.set(participant.name, report);
    onParticipantDone(recordOf(participant));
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

  const scripts = await exchangeScripts(source);
  const pairings = pairingsOf(scripts, participants, reports);
  const due = pairings.filter(({ issuer, verifier }) => finished.has(issuer.name) || finished.has(verifier.name));
  const newPairs = await exchange(due, source, { reports, redact }, untilStopped);
  const earlierPair = ({ script, issuer, verifier }: Pairing) =>
    earlier?.[script.recordedIn]?.find((pair) => pair.issuer === issuer.name && pair.verifier === verifier.name);
  const pairsIn = (list: PairList) =>
    pairings
      .filter(({ script }) => script.recordedIn === list)
      .flatMap((pairing) => newPairs[due.indexOf(pairing)] ?? earlierPair(pairing) ?? []);
  const caution = cautionOf(unfinished, newPairs);
  const record: EventRecord = {
    format: 1,
    suite: { name: "agent-conformance", version: suiteVersion() },
    name: event.name,
    note: caution ? `${caution} ${event.note ?? ""}`.trim() : event.note,
    heldAt: new Date().toISOString(),
    participants: participants.map(recordOf),
    pairs: pairsIn("pairs"),
    statementPairs: pairsIn("statementPairs"),
    disagreements: disagreementsIn(reports, source.cases),
  };

  for (const { name } of earlier?.participants ?? []) if (!reports.has(name)) removeParticipant(out, name);
  for (const participant of running) {
    const report = reports.get(participant.name);
    if (report && finished.has(participant.name))
      saveParticipant(out, participant, report, {
        ledger,
        eventName: event.name,
        attributions: attributions.get(participant.name),
      });
  }
  saveSite(out, { record, reports, ledger, attributions, scripts });
  return { record, caution };
}
