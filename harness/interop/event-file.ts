import { errorAt } from "../files/parsed-file.ts";
import { readYaml } from "../files/read-yaml.ts";
import type { EventFile, Participant, ParticipantRecord } from "../protocol/event.ts";

const SOURCES = ["module", "url", "command", "report", "reference"] as const;

/** Whether the name works as a folder name on every system: it is lowercase, and not a Windows device name. */
export const isSafeName = (name: string) => /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z][a-z0-9-]{0,39}$/.test(name);

const sourcesOf = (participant: Participant) => SOURCES.filter((source) => participant[source] !== undefined);

export const viaOf = (participant: Participant) => sourcesOf(participant)[0] as ParticipantRecord["via"];

function problemOf(participant: Participant, isRepeat: boolean): string | undefined {
  const given = (...members: (keyof Participant)[]) => members.find((member) => participant[member] !== undefined);
  if (!isSafeName(participant.name))
    return "needs a valid folder name: up to 40 characters from a-z, 0-9 and -, starting with a letter, and not a Windows device name";
  if (isRepeat) return "is listed twice";
  if (sourcesOf(participant).length !== 1) return `needs exactly one of ${SOURCES.join(", ")}`;
  const serverOption =
    participant.url === undefined && given("headers", "headerCommands", "ca", "clientCert", "clientKey", "rateLimit");
  if (serverOption) return `has \`${serverOption}\`, which needs \`url\``;
  const runOption =
    participant.report !== undefined && given("timeout", "concurrency", "deadline", "operations", "only");
  return runOption ? `has \`${runOption}\`, which cannot be used with \`report\`` : undefined;
}

export function readEvent(path: string): EventFile {
  const file = readYaml<EventFile>(path, "event", "an event of format 1");
  const event = file.content;
  const names = event.participants.map(({ name }) => name);
  for (const [at, participant] of event.participants.entries()) {
    const problem = problemOf(participant, names.indexOf(participant.name) < at);
    if (problem)
      throw errorAt(file, ["participants", at], `the participant ${JSON.stringify(participant.name)} ${problem}`);
  }
  return event;
}
