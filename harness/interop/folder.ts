// The site's folder, which is also where an event remembers its results.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Ledger } from "../engine/ledger.ts";
import { LIMITS } from "../files/limits.ts";
import { readJson, readReport } from "../files/read-json.ts";
import { writeTogether } from "../files/write-files.ts";
import type { EventRecord, Participant } from "../protocol/event.ts";
import type { Report } from "../protocol/report.ts";
import { viewFiles } from "../report/views.ts";
import { isSafeName } from "./event-file.ts";
import { eventPage } from "./site/event-page.ts";
import { replayNote } from "./site/replay-note.ts";

const KEPT_VIEWS = ["report.html", "badge.svg"] as const;

const folderOf = (out: string, name: string) => join(out, "participants", name);

export function earlierRecord(out: string): EventRecord | undefined {
  const path = join(out, "interop.json");
  if (!existsSync(path)) return undefined;
  return readJson<EventRecord>(path, "interop", "the record of an event, of format 1", LIMITS.largeFile).content;
}

export const earlierReport = (out: string, name: string) => readReport(join(folderOf(out, name), "report.json"));

export function saveParticipant(out: string, participant: Participant, report: Report, ledger: Ledger): void {
  const views = viewFiles(report, ledger, { replayNote: replayNote(participant, report.invocation) });
  const kept = Object.fromEntries(KEPT_VIEWS.map((file) => [file, views[file]]));
  writeTogether(folderOf(out, participant.name), { "report.json": `${JSON.stringify(report)}\n`, ...kept });
}

/** So that the site keeps no page of someone whom it calls absent. */
export function removeParticipant(out: string, name: string): void {
  if (!isSafeName(name)) return;
  for (const file of ["report.json", ...KEPT_VIEWS]) rmSync(join(folderOf(out, name), file), { force: true });
}

export function saveSite(out: string, record: EventRecord, reports: ReadonlyMap<string, Report>, ledger: Ledger): void {
  writeTogether(out, {
    "interop.json": `${JSON.stringify(record, null, 2)}\n`,
    "index.html": eventPage(record, reports, ledger),
  });
}
