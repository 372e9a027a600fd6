import { h } from "preact";
import { declarationOf } from "../../engine/declaration.ts";
import type { Ledger } from "../../engine/ledger.ts";
import type { AttributionsFile } from "../../protocol/attributions.ts";
import type { EventRecord, ParticipantRecord } from "../../protocol/event.ts";
import type { Report } from "../../protocol/report.ts";
import { type Attribution, attribute, ownerTally } from "../../report/attributions.ts";
import { cases, coverage, tally, testedAgainst } from "../../report/findings.ts";
import { linkTo, note, page, section, table, tag } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";
import { qualifierOf, sourcesText } from "../../report/verdict-text.ts";
import { pluralize } from "../../text.ts";
import { attributionsSection } from "./attributions.ts";
import { disagreementsSection } from "./disagreements.ts";
import { exchangeSection } from "./exchange.ts";
import { EVENT_STYLE, reportLink } from "./parts.ts";
import { requirementsSection } from "./requirements.ts";

const MAX_NAME = 100;
const CONTENTS = {
  participants: "Participants",
  exchange: "Issuer × verifier",
  requirements: "Requirement × implementation",
  disagreements: "Disagreements",
};

/** Counts can be compared only between participants that were tested on the same things. */
function scopeLines(report: Report): string[] {
  const { operations, algorithms, issuerKeys, features, clock, leeway } = declarationOf(report.implementation);
  return [
    operations.includes("aacp.verify") && `Verifies ${algorithms.join(", ")}`,
    issuerKeys.length > 0 && `Signs with ${[...new Set(issuerKeys)].join(", ")}`,
    `Features: ${features.join(", ") || "none"}`,
    `Clock: ${clock}, with ${leeway} s of leeway`,
    testedAgainst(report),
  ].filter((line) => line !== false);
}

const mutedLine = (text: string) => [h("br", null), h("span", { class: "muted" }, sanitizeText(text))];

function participantRow(
  { name, language = "", via, absent = "" }: ParticipantRecord,
  report: Report | undefined,
  attributions?: Attribution[],
) {
  const connection = [language && sanitizeText(language, MAX_NAME), via].filter(Boolean).join(", ");
  if (!report)
    return [name, h("span", { class: "muted" }, connection), tag("error", "absent"), "", sanitizeText(absent)];
  const { implementation, verdict, summary, suite } = report;
  const sources = sourcesText(report);
  const origin =
    via === "report" ? `: submitted, from suite ${sanitizeText(suite.version, MAX_NAME)}, and not run again here` : "";
  return [
    reportLink(name),
    [
      `${sanitizeText(implementation.name, MAX_NAME)} ${sanitizeText(implementation.version, MAX_NAME)}`,
      h("br", null),
      h("span", { class: "muted" }, connection + origin),
    ],
    [tag(verdict), qualifierOf(report)],
    [sanitizeText(coverage(report)), scopeLines(report).map(mutedLine)],
    [
      tally(summary),
      sources && mutedLine(sources),
      attributions && mutedLine(`Whose fault: ${ownerTally(attributions)}`),
    ],
  ];
}

export function eventPage(
  record: EventRecord,
  reports: ReadonlyMap<string, Report>,
  ledger: Ledger,
  attributions: ReadonlyMap<string, AttributionsFile>,
): string {
  const { suite, heldAt, participants, pairs, disagreements } = record;
  const title = sanitizeText(record.name);
  const passed = pairs.filter(({ outcome }) => outcome === "pass");
  const attributed = new Map(
    [...attributions].flatMap(([name, file]) => {
      const found = attribute(reports.get(name)?.results ?? [], file);
      return found.length > 0 ? [[name, found] as const] : [];
    }),
  );
  const rows = participants.map((one) => participantRow(one, reports.get(one.name), attributed.get(one.name)));
  return page(
    { title, style: EVENT_STYLE },
    h(
      "header",
      null,
      h("p", { class: "eyebrow" }, `Interoperability event · ${heldAt.slice(0, 10)}`),
      h("h1", null, title),
      h(
        "p",
        null,
        `${reports.size} of ${pluralize(participants.length, "participant")} took part. `,
        pairs.length > 0 && `${passed.length} of ${pluralize(pairs.length, "issuer and verifier pair")} pass. `,
        `The participants disagree on ${cases(disagreements.length)} of the suite.`,
      ),
      record.note && note(sanitizeText(record.note)),
    ),
    h(
      "nav",
      { "aria-label": "Contents" },
      Object.entries(CONTENTS).map(([id, text]) => linkTo(id, text)),
    ),
    h(
      "main",
      null,
      section(
        "participants",
        "Participants",
        table("Participants", ["Report", "Implementation", "Verdict", "Scope", "Cases"], rows, "roll"),
      ),
      attributed.size > 0 && attributionsSection(attributed),
      exchangeSection(record),
      requirementsSection(reports, ledger),
      disagreementsSection(record, ledger),
    ),
    h(
      "footer",
      null,
      note(`Made by ${suite.name} ${suite.version}. As data: `, h("a", { href: "interop.json" }, "interop.json")),
    ),
  );
}
