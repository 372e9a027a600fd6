import { h } from "preact";
import { ATTRIBUTIONS_NOTE, type Attribution } from "../../report/attributions.ts";
import { cases } from "../../report/findings.ts";
import { attributionsTable } from "../../report/html/attributions.ts";
import { note, section } from "../../report/html/parts.ts";
import { reportLink } from "./parts.ts";

export function attributionsSection(byParticipant: ReadonlyMap<string, readonly Attribution[]>) {
  return section(
    "attributions",
    "Whose fault",
    note(ATTRIBUTIONS_NOTE, " One fault can fail many cases, so the counts do not rank the libraries."),
    [...byParticipant].map(([name, attributed]) => [
      h("h3", null, name),
      attributionsTable(attributed, ({ failures }) => reportLink(name, cases(failures.length), "attributions")),
    ]),
  );
}
