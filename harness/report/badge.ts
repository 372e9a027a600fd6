import { makeBadge } from "badge-maker";
import { DRAFTS } from "../drafts/index.ts";
import { editionOf } from "../engine/editions.ts";
import { draftsOf, isRevisionOf } from "../engine/revisions.ts";
import type { Verdict } from "../protocol/names.ts";
import type { Report } from "../protocol/report.ts";
import { coverage } from "./findings.ts";
import { shownText } from "./shown.ts";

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

export function badgeView(report: Report): string {
  const { verdict, featuresLeftOut } = report;
  const drafts = draftsOf(report, DRAFTS);
  const without = featuresLeftOut.length > 0 ? `, without ${featuresLeftOut.join(", ")}` : "";
  const label = shownText(
    `${[...drafts.map(shortName), `edition ${editionOf(report)}`].join(", ")}: ${coverage(report)}`,
  );
  const message = shownText(`${verdict}${without}`);
  const badge = makeBadge({ label, message, labelColor: "#24292f", color: COLOR[verdict] });
  // The report's schema allows only letters, digits and hyphens in these names.
  return `${badge.replace("</title>", ` (${drafts.join(", ")})</title>`)}\n`;
}
