import type { Ledger } from "../engine/ledger.ts";
import type { Report } from "../protocol/report.ts";
import { badgeView } from "./badge.ts";
import type { Requests } from "./html/inputs.ts";
import { htmlView } from "./html/report-page.ts";
import { junitView } from "./junit.ts";
import { markdownView } from "./markdown.ts";
import { shownReport } from "./shown.ts";

/** What the page can show beyond the report. */
interface Extras {
  /** The requests that a report does not keep. */
  rebuilt?: Requests;
  replayNote?: string;
}

/** The text of each view, by file name. */
export function viewFiles(report: Report, ledger: Ledger, { rebuilt, replayNote }: Extras = {}) {
  const shown = shownReport(report);
  return {
    "report.html": htmlView({ ...shown, replayNote }, ledger, rebuilt),
    "report.md": markdownView(shown, ledger),
    "junit.xml": junitView(shown),
    "badge.svg": badgeView(shown),
  };
}
