// A replay line holds no secret and no `ca`, and its paths are the event file's, so it may not work as it stands.
import { render } from "preact-render-to-string";
import type { Participant } from "../../protocol/event.ts";
import { note, prose } from "../../report/html/parts.ts";

/** All else on the page is escaped, so an adapter's words cannot pass for one. */
const REPLAY_LINE = /<pre class="replay">[^<]*<\/pre>/g;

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

/** A participant's page, with what each of its replay lines needs beside that line. */
export function withReplayNotes(page: string, participant: Participant, invocation: readonly string[]): string {
  // The lines of a report that was handed in are its author's.
  const conditions = participant.report === undefined ? conditionsOf(participant, invocation.join(" ")) : [];
  if (conditions.length === 0) return page;
  const html = render(note(prose(`To run this line, ${conditions.join("; ")}.`)));
  return page.replace(REPLAY_LINE, (line) => line + html);
}
