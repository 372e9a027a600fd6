import { h } from "preact";
import { OPERATIONS } from "../../drafts/index.ts";
import { declarationOf } from "../../engine/declaration.ts";
import type { ExchangeScript } from "../../engine/exchange-script.ts";
import type { Ledger } from "../../engine/ledger.ts";
import type { AttributionsFile } from "../../protocol/attributions.ts";
import type { EventRecord, ParticipantRecord } from "../../protocol/event.ts";
import { OUTCOMES } from "../../protocol/names.ts";
import type { Report } from "../../protocol/report.ts";
import { type Attribution, attribute, ownerTally } from "../../report/attributions.ts";
import { cases, coverage, listedCauses, testedAgainst } from "../../report/findings.ts";
import { NAVIGATION } from "../../report/html/navigation.ts";
import { linkTo, note, page, section, table, tag } from "../../report/html/parts.ts";
import { sanitizeText } from "../../report/sanitize.ts";
import { qualifierOf, sourcesText } from "../../report/verdict-text.ts";
import { formatCount, pluralize } from "../../text.ts";
import { attributionsSection } from "./attributions.ts";
import { choicesSection } from "./choices.ts";
import { disagreementsSection } from "./disagreements.ts";
import { exchangeSection } from "./exchange.ts";
import { commaList, reportLink, safeProse } from "./parts.ts";
import { requirementsSection } from "./requirements.ts";
import { EVENT_STYLE } from "./style.ts";

const MAX_NAME = 100;

/** Everything that an event's page shows. */
export interface HeldEvent {
  record: EventRecord;
  reports: ReadonlyMap<string, Report>;
  ledger: Ledger;
  attributions: ReadonlyMap<string, AttributionsFile>;
  scripts: readonly ExchangeScript[];
}

/** Counts can be compared only between participants that were tested on the same things. */
function scopeLines(report: Report): string[] {
  const { operations, algorithms, issuerKeys, features, clock, leeway, bindings } = declarationOf(
    report.implementation,
  );
  const has = (...some: string[]) => some.some((name) => operations.includes(name));
  // An event can leave out some of an adapter's operations, and with them their features.
  const tested = features.filter((name) => OPERATIONS.some((one) => has(one.name) && one.features?.includes(name)));
  return [
    has("aacp.verify", "aacp.authorize") && `Verifies ${algorithms.join(", ")}`,
    has("aacp.issue") && `Signs with ${[...new Set(issuerKeys)].join(", ")}`,
    report.scopes.some(({ binding }) => binding) && `Bindings: ${bindings.join(", ")}`,
    `Features: ${tested.join(", ") || "none"}`,
    `Clock: ${clock}, with ${leeway} s of leeway`,
    testedAgainst(report),
  ].filter((line) => line !== false);
}

const mutedLine = (text: string) => [h("br", null), h("span", { class: "muted" }, safeProse(text))];

/** Each count leads to the rows that it counts. */
function countLinks(name: string, { summary, results }: Report, ledger: Ledger) {
  const counts = OUTCOMES.filter((outcome) => summary[outcome] > 0).map((outcome) =>
    reportLink(name, `${formatCount(summary[outcome])}\u00a0${outcome}`, `ledger?outcome=${outcome}`),
  );
  const causes = listedCauses(results, ledger).length;
  return [
    causes > 0 && [h("strong", null, reportLink(name, pluralize(causes, "cause"), "causes")), h("br", null)],
    commaList(counts),
  ];
}

function participantRow(
  { name, language = "", via, absent = "" }: ParticipantRecord,
  { reports, ledger }: HeldEvent,
  attributions?: Attribution[],
) {
  const report = reports.get(name);
  const connection = [language && sanitizeText(language, MAX_NAME), via].filter(Boolean).join(", ");
  if (!report) return [name, h("span", { class: "muted" }, connection), tag("error", "absent"), "", safeProse(absent)];
  const { implementation, verdict, suite } = report;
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
      countLinks(name, report, ledger),
      sources && mutedLine(sources),
      attributions && mutedLine(`Whose fault: ${ownerTally(attributions)}`),
    ],
  ];
}

export function eventPage(event: HeldEvent): string {
  const { record, reports, ledger, attributions, scripts } = event;
  const { suite, heldAt, participants, disagreements } = record;
  const title = sanitizeText(record.name);
  const exchanges = scripts.map((script) => ({ script, pairs: record[script.recordedIn] ?? [] }));
  const pairs = exchanges.flatMap((one) => one.pairs);
  const passed = pairs.filter(({ outcome }) => outcome === "pass");
  const attributed = new Map(
    [...attributions].flatMap(([name, file]) => {
      const found = attribute(reports.get(name)?.results ?? [], file);
      return found.length > 0 ? [[name, found] as const] : [];
    }),
  );
  const rows = participants.map((one) => participantRow(one, event, attributed.get(one.name)));
  const contents = {
    participants: "Participants",
    ...(attributed.size > 0 && { attributions: "Whose fault" }),
    exchange: "Issuer × verifier",
    ...(pairs.length > 0 && { choices: "Permitted choices" }),
    requirements: "Requirement × implementation",
    disagreements: "Disagreements",
  };
  return page(
    { title, style: EVENT_STYLE, script: `${NAVIGATION}startNavigation();` },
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
      record.note && note(safeProse(record.note)),
    ),
    h(
      "nav",
      { "aria-label": "Contents" },
      Object.entries(contents).map(([id, text]) => linkTo(id, text)),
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
      exchangeSection(exchanges),
      pairs.length > 0 && choicesSection(exchanges),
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
