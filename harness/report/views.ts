// Renders a report as a page, Markdown, JUnit XML and a badge.
import { makeBadge } from "badge-maker";
import { Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import { DRAFTS } from "../drafts/index.ts";
import { editionOf } from "../engine/editions.ts";
import type { Ledger } from "../engine/ledger.ts";
import { draftsOf, isRevisionOf } from "../engine/revisions.ts";
import type { AttributionsFile } from "../protocol/attributions.ts";
import type { Verdict } from "../protocol/names.ts";
import { attribute } from "./attributions.ts";
import type { Comparison } from "./baseline/compare.ts";
import { coverage } from "./findings.ts";
import type { Requests } from "./html/inputs.ts";
import { htmlView } from "./html/report-page.ts";
import { junitView } from "./junit.ts";
import { markdownView } from "./markdown.ts";
import { sanitizeReport, sanitizeStrings, sanitizeText } from "./sanitize.ts";
import { conditionsOf, type ShownReport, sourcesText, verdictText } from "./verdict-text.ts";

const COLOR: Record<Verdict, string> = {
  conformant: "#1a7f37",
  partial: "#6e7781",
  incomplete: "#9a6700",
  nonconformant: "#cf222e",
};

/** Such as `AACP-00`. The full names would make the badge too wide, so they are in its tooltip. */
function shortName(name: string): string {
  const draft = DRAFTS.find((known) => isRevisionOf(known, name));
  return draft ? name.replace(draft.document, draft.name) : name;
}

/** A badge has room for this many names of algorithms. Its tooltip has them all. */
const ALGORITHMS_NAMED = 2;

function badgeView(report: ShownReport, subject: string): string {
  const { verdict, featuresLeftOut, unchecked } = report;
  const drafts = draftsOf(report, DRAFTS);
  const { algorithms, clock, leeway, unrecognized } = conditionsOf(report);
  const covered = [
    coverage(report),
    ...(algorithms.length > ALGORITHMS_NAMED ? [`${algorithms.length} algorithms`] : algorithms),
    `${clock} clock`,
    `leeway ${leeway} s`,
  ];
  const label = `${[...drafts.map(shortName), `edition ${editionOf(report)}`].join(", ")}: ${covered.join(", ")}`;
  const message = [
    verdictText(report),
    ...(featuresLeftOut.length > 0 ? [`without ${featuresLeftOut.join(", ")}`] : []),
    ...(unrecognized.length > 0 ? [`not recognized: ${unrecognized.join(", ")}`] : []),
  ].join(", ");
  const color = COLOR[unchecked ? "partial" : verdict];
  const badge = makeBadge({
    label: subject + sanitizeText(label),
    message: sanitizeText(message),
    labelColor: "#24292f",
    color,
  });
  const details = [drafts.join(", "), algorithms.join(", "), sourcesText(report)].filter(Boolean);
  return `${badge.replace("</title>", () => ` (${renderToString(h(Fragment, null, sanitizeText(details.join("; "))))})</title>`)}\n`;
}

/** What the views can show in addition to the report. */
export interface Extras {
  /** With a baseline. It changes every view but the badge. */
  comparison?: Comparison;
  /** The requests that a report does not store. */
  rebuilt?: Requests;
  replayNote?: string;
  /** For an adapter around someone else's software. The badge then names the adapter, too. */
  attributions?: AttributionsFile;
  /** The event that the report belongs to. `href` becomes a link, so it must not come from an adapter. */
  event?: { name: string; href: string };
}

/** The text of each view, by file name. */
export function viewFiles(report: ShownReport, ledger: Ledger, extras: Extras = {}) {
  const { rebuilt, replayNote, attributions, event } = extras;
  const sanitized = sanitizeReport(report);
  const comparison = sanitizeStrings(extras.comparison);
  const attributed = attributions && attribute(sanitized.results, attributions);
  return {
    "report.html": htmlView({ ...sanitized, replayNote, event, comparison, attributions: attributed }, ledger, rebuilt),
    "report.md": markdownView(sanitized, ledger, attributed, comparison),
    "junit.xml": junitView(sanitized, ledger, comparison),
    "badge.svg": badgeView(sanitized, attributions ? `${sanitized.implementation.name}, ` : ""),
  };
}
