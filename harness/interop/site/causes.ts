import { h } from "preact";
import { type Attribution, CAUSES_NOTE } from "../../report/causes.ts";
import { cases } from "../../report/findings.ts";
import { causesTable } from "../../report/html/causes.ts";
import { note, section } from "../../report/html/parts.ts";
import { reportLink } from "./parts.ts";

export function causesSection(byParticipant: ReadonlyMap<string, readonly Attribution[]>) {
  return section(
    "causes",
    "Causes of the failures",
    note(CAUSES_NOTE, " One cause can fail many cases, so the counts do not rank the libraries."),
    [...byParticipant].map(([name, attributed]) => [
      h("h3", null, name),
      causesTable(attributed, ({ failures }) => reportLink(name, cases(failures.length), "causes")),
    ]),
  );
}
