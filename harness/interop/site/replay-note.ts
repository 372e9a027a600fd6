// A replay line holds no secret and no `ca`, and its paths are the event file's, so it may not work as it stands.
import type { Participant } from "../../protocol/event.ts";

function conditionsOf({ module, url, command, ca }: Participant, invocation: string): string[] {
  const variables = [...new Set(invocation.match(/(?<=\$\{)\w+(?=\})/g))];
  const inUrl = url === undefined ? [] : variables.map((name) => `\`\${${name}}\``);
  const blanks = [...inUrl, ...(invocation.includes("…") ? ["each `…`"] : [])];
  return [
    (module ?? command) !== undefined && "go to the event file's folder",
    ...(url === undefined ? variables.map((name) => `export \`${name}\``) : []),
    blanks.length > 0 && `put the real value in place of ${blanks.join(" and ")}`,
    ca !== undefined && "set `NODE_EXTRA_CA_CERTS` to the path of this participant's `ca` file",
  ].filter((condition) => condition !== false);
}

export function replayNote(participant: Participant, invocation: readonly string[]): string | undefined {
  // The lines of a report that was handed in are its author's.
  const conditions = participant.report === undefined ? conditionsOf(participant, invocation.join(" ")) : [];
  return conditions.length > 0 ? `To run this line, ${conditions.join("; ")}.` : undefined;
}
