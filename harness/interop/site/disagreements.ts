import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { citation, type Ledger } from "../../engine/ledger.ts";
import type { Disagreement, EventRecord } from "../../protocol/event.ts";
import { cases } from "../../report/findings.ts";
import { note, prose, section, table, tag } from "../../report/html/parts.ts";
import { shownText } from "../../report/shown.ts";
import { commaList, reportLink } from "./parts.ts";

const HEADINGS = {
  fail: "A mandatory rule decides",
  warn: "Only advice decides",
  either: "Both answers are allowed",
};
const STANDING: Record<string, string> = { pass: "right", warn: "against advice", fail: "wrong" };

function row({ id, description, ruling, latitude, sides }: Disagreement) {
  return [
    [
      h("code", null, shownText(id)),
      h("br", null),
      prose(shownText(description)),
      latitude && note(prose(shownText(latitude))),
    ],
    sides.map(({ outcome, answer, participants }) =>
      h(
        "p",
        null,
        tag(outcome, ruling === "either" ? "allowed" : STANDING[outcome]),
        answer ? ` ${shownText(answer)}: ` : " ",
        commaList(participants.map((name) => reportLink(name, name, id))),
      ),
    ),
  ];
}

function dispute(id: string, own: readonly Disagreement[], ledger: Ledger) {
  const entry = ledger.get(id);
  const missing = own.flatMap(({ sides }) =>
    sides.flatMap(({ outcome, participants }) => (outcome === "pass" ? [] : participants)),
  );
  const by = missing.length > 0 ? `, missed by ${[...new Set(missing)].join(", ")}` : "";
  return h(
    "details",
    { class: "dispute" },
    h("summary", null, h("code", null, shownText(id)), h("span", { class: "muted" }, ` ${cases(own.length)}${by}`)),
    entry && [h("p", null, prose(entry.statement)), note(`${entry.level}: ${citation(entry)}`)],
    table(shownText(id), ["Case", "Who answered what"], own.map(row)),
  );
}

export function disagreementsSection({ disagreements }: EventRecord, ledger: Ledger) {
  return section(
    "disagreements",
    "Disagreements",
    note(
      disagreements.length > 0
        ? "The cases that participants answered differently. The requirement says who is right; a majority never does."
        : "No case was answered differently by two participants.",
    ),
    [...groupBy(disagreements, ({ ruling }) => HEADINGS[ruling])].map(([heading, ruled]) => [
      h("h3", null, `${heading}: ${cases(ruled.length)}`),
      [...groupBy(ruled, ({ requirements }) => requirements[0] ?? "")].map(([id, own]) => dispute(id, own, ledger)),
    ]),
  );
}
