import { h } from "preact";
import type { Ledger } from "../../engine/ledger.ts";
import { findings } from "../findings.ts";
import type { PageReport } from "./case.ts";
import { caseBodies } from "./case-bodies.ts";
import { gapsSection, runSection, untestedSection } from "./closing.ts";
import type { Requests } from "./inputs.ts";
import { ledgerSection } from "./ledger.ts";
import { fixFirst, scopeTable, verdictHeader } from "./opening.ts";
import { linkTo } from "./parts.ts";
import { REPORT_STYLE } from "./report-style.ts";
import { SCRIPT } from "./script.ts";
import { page } from "./shell.ts";

export function htmlView(report: PageReport, ledger: Ledger, rebuilt?: Requests): string {
  const { implementation, verdict, formatGaps, results } = report;
  const found = findings(results);
  const bodies = caseBodies(report, found, rebuilt);
  const hasGaps = formatGaps.length > 0;
  const contents = {
    fix: "What to fix",
    ...(hasGaps && { gaps: "Format gaps" }),
    ledger: "Ledger",
    untested: "Not tested",
    run: "This run",
  };
  return page(
    { title: `${implementation.name} ${implementation.version}: ${verdict}`, style: REPORT_STYLE, script: SCRIPT },
    verdictHeader(report),
    h(
      "nav",
      { "aria-label": "Contents" },
      Object.entries(contents).map(([id, title]) => linkTo(id, title)),
    ),
    h(
      "main",
      null,
      scopeTable(report),
      fixFirst(found, report, ledger),
      hasGaps && gapsSection(report, ledger),
      ledgerSection(report, ledger, bodies),
      untestedSection(report, ledger),
      runSection(report, rebuilt !== undefined),
    ),
    h("script", { type: "application/gzip" }, bodies.packed),
  );
}
