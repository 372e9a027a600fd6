import { h } from "preact";
import { groupBy } from "../../collections.ts";
import { citation, type Ledger } from "../../engine/ledger.ts";
import type { Disagreement, EventRecord } from "../../protocol/event.ts";
import { cases } from "../../report/findings.ts";
import { note, permalink, prose, section, table, tag } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";
import { commaList, reportLink, safeProse } from "./parts.ts";

const HEADINGS = {
  fail: "Decided by a mandatory requirement",
  warn: "Decided by a recommendation",
  either: "Both answers are allowed",
};
const LABELS: Record<string, string> = { pass: "correct", warn: "not recommended", fail: "wrong" };

function row({ id, description, ruling, latitude, sides }: Disagreement) {
  const anchor = `disagreement/${sanitizeText(id)}`;
  return [
    [
      h("code", { id: anchor }, sanitizeText(id)),
      " ",
      permalink(anchor),
      h("br", null),
      safeProse(description),
      latitude && note(safeProse(latitude)),
    ],
    sides.map(({ outcome, answer, participants }) =>
      h(
        "p",
        null,
        tag(outcome, ruling === "either" ? "allowed" : LABELS[outcome]),
        answer ? ` ${sanitizeText(answer)}: ` : " ",
        commaList(participants.map((name) => reportLink(name, name, id))),
      ),
    ),
  ];
}

function requirementGroup(id: string, group: readonly Disagreement[], ledger: Ledger) {
  const entry = ledger.get(id);
  const notPassing = group.flatMap(({ sides }) =>
    sides.flatMap(({ outcome, participants }) => (outcome === "pass" ? [] : participants)),
  );
  const anchor = `disagreements/${group[0]?.ruling}/${sanitizeText(id)}`;
  const by = notPassing.length > 0 ? `, not met by ${[...new Set(notPassing)].join(", ")}` : "";
  return h(
    "details",
    { class: "dispute", id: anchor },
    h(
      "summary",
      null,
      h("code", null, sanitizeText(id)),
      h("span", { class: "muted" }, ` ${cases(group.length)}${by} `),
      permalink(anchor),
    ),
    entry && [h("p", null, prose(entry.statement)), note(prose(`${entry.level}: ${citation(entry)}`))],
    table(sanitizeText(id), ["Case", "Who answered what"], group.map(row)),
  );
}

export function disagreementsSection({ disagreements }: EventRecord, ledger: Ledger) {
  return section(
    "disagreements",
    "Disagreements",
    note(
      disagreements.length > 0
        ? "The cases that participants answered differently, largest first. The requirement decides which answer is correct, not the majority."
        : "No case was answered differently by two participants.",
    ),
    [...groupBy(disagreements, ({ ruling }) => HEADINGS[ruling])].map(([heading, ruled]) => [
      h("h3", null, `${heading}: ${cases(ruled.length)}`),
      [...groupBy(ruled, ({ requirements }) => requirements[0] ?? "")].map(([id, group]) =>
        requirementGroup(id, group, ledger),
      ),
    ]),
  );
}
