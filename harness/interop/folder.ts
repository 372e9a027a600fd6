// Reads and writes the site's folder, which also stores an event's results between runs.

import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Ledger } from "../engine/ledger.ts";
import { LIMITS } from "../files/limits.ts";
import { readJson, readReport } from "../files/read-json.ts";
import { writeTogether } from "../files/write-files.ts";
import type { AttributionsFile } from "../protocol/attributions.ts";
import type { EventRecord, Participant } from "../protocol/event.ts";
import type { Report } from "../protocol/report.ts";
import { viewFiles } from "../report/views.ts";
import { isSafeName } from "./event-file.ts";
import { eventPage, type HeldEvent } from "./site/event-page.ts";

function conditionsOf({ module, url, command, ca, clientCert }: Participant, invocation: string): string[] {
  const variables = [...new Set(invocation.match(/(?<=\$\{)\w+(?=\})/g))];
  const inUrl = url === undefined ? [] : variables.map((name) => `\`\${${name}}\``);
  const blanks = [...inUrl, ...(invocation.includes("…") ? ["each `…`"] : [])];
  return [
    // Otherwise npx would look for the name in a registry.
    "install `agent-conformance` or work in its clone",
    (module ?? command ?? clientCert) !== undefined && "go to the event file's folder",
    ...(url === undefined ? variables.map((name) => `export \`${name}\``) : []),
    blanks.length > 0 && `put the real value in place of ${blanks.join(" and ")}`,
    ca !== undefined && "set `NODE_EXTRA_CA_CERTS` to the path of this participant's `ca` file",
  ].filter((condition) => condition !== false);
}

/** A replay command has no secrets and no `ca`, and its paths are relative to the event file, so it may need changes. */
function replayNote(participant: Participant, invocation: readonly string[]): string | undefined {
  // The commands in a submitted report come from its author's run, so nothing is known about them.
  const conditions = participant.report === undefined ? conditionsOf(participant, invocation.join(" ")) : [];
  return conditions.length > 0 ? `To run this command, ${conditions.join("; ")}.` : undefined;
}

const KEPT_VIEWS = ["report.html", "badge.svg"] as const;

const folderOf = (out: string, name: string) => join(out, "participants", name);

export function earlierRecord(out: string): EventRecord | undefined {
  const path = join(out, "interop.json");
  if (!existsSync(path)) return undefined;
  return readJson<EventRecord>(path, "interop", "the record of an event, of format 1", LIMITS.largeFile).content;
}

export const earlierReport = (out: string, name: string) => readReport(join(folderOf(out, name), "report.json"));

export function saveParticipant(
  out: string,
  participant: Participant,
  report: Report,
  { ledger, eventName, attributions }: { ledger: Ledger; eventName: string; attributions?: AttributionsFile },
): void {
  const views = viewFiles(report, ledger, {
    replayNote: replayNote(participant, report.invocation),
    event: { name: eventName, href: "../../index.html" },
    attributions,
  });
  const kept = Object.fromEntries(KEPT_VIEWS.map((file) => [file, views[file]]));
  writeTogether(folderOf(out, participant.name), { "report.json": `${JSON.stringify(report)}\n`, ...kept });
}

/** The site must not keep the pages of a participant that it lists as absent. */
export function removeParticipant(out: string, name: string): void {
  if (!isSafeName(name)) return;
  for (const file of ["report.json", ...KEPT_VIEWS]) rmSync(join(folderOf(out, name), file), { force: true });
}

export function saveSite(out: string, event: HeldEvent): void {
  writeTogether(out, {
    "interop.json": `${JSON.stringify(event.record, null, 2)}\n`,
    "index.html": eventPage(event),
  });
}
