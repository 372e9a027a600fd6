// Renders a report as a page, Markdown, JUnit XML and a badge.
import { makeBadge } from "badge-maker";
import { DRAFTS } from "../drafts/index.ts";
import { editionOf } from "../engine/editions.ts";
import type { Ledger } from "../engine/ledger.ts";
import { draftsOf, isRevisionOf } from "../engine/revisions.ts";
import type { CausesFile } from "../protocol/causes.ts";
import type { Verdict } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { attributions } from "./causes.ts";
import { coverage } from "./findings.ts";
import type { Requests } from "./html/inputs.ts";
import { htmlView } from "./html/report-page.ts";
import { junitView } from "./junit.ts";
import { markdownView } from "./markdown.ts";
import { sanitizeReport, sanitizeText } from "./sanitize.ts";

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

function badgeView(report: Report, subject: string): string {
  const { verdict, featuresLeftOut } = report;
  const drafts = draftsOf(report, DRAFTS);
  const without = featuresLeftOut.length > 0 ? `, without ${featuresLeftOut.join(", ")}` : "";
  const label = sanitizeText(
    `${[...drafts.map(shortName), `edition ${editionOf(report)}`].join(", ")}: ${coverage(report)}`,
  );
  const message = sanitizeText(`${verdict}${without}`);
  const badge = makeBadge({ label: subject + label, message, labelColor: "#24292f", color: COLOR[verdict] });
  // The report's schema allows only letters, digits and hyphens in these names.
  return `${badge.replace("</title>", ` (${drafts.join(", ")})</title>`)}\n`;
}

/** What the page can show in addition to the report. */
interface Extras {
  /** The requests that a report does not store. */
  rebuilt?: Requests;
  replayNote?: string;
  /** For an adapter around someone else's software. The badge then names the adapter, too. */
  causes?: CausesFile;
}

/** The text of each view, by file name. */
export function viewFiles(report: Report, ledger: Ledger, { rebuilt, replayNote, causes }: Extras = {}) {
  const sanitized = sanitizeReport(report);
  const attributed = causes && attributions(sanitized.results, causes);
  return {
    "report.html": htmlView({ ...sanitized, replayNote, causes: attributed }, ledger, rebuilt),
    "report.md": markdownView(sanitized, ledger, attributed),
    "junit.xml": junitView(sanitized),
    "badge.svg": badgeView(sanitized, causes ? `${sanitized.implementation.name}, ` : ""),
  };
}
