import { join } from "node:path";
import type { Ledger } from "../engine/ledger.ts";
import { writeTogether } from "../files/write-files.ts";
import type { Report } from "../protocol/report.ts";
import type { Requests } from "../report/html/inputs.ts";
import { field } from "../text.ts";

async function viewsOf(report: Report, ledger: Ledger, rebuilt?: Requests): Promise<Record<string, string>> {
  return (await import("../report/views.ts")).viewFiles(report, ledger, { rebuilt });
}

const viewsLine = (out: string, views: object) => field("views", join(out, Object.keys(views).join(", ")));

export async function saveViews(report: Report, out: string, ledger: Ledger, rebuilt?: Requests): Promise<void> {
  const views = await viewsOf(report, ledger, rebuilt);
  writeTogether(out, views);
  console.log(viewsLine(out, views));
}

export async function saveReport(report: Report, out: string, ledger: Ledger): Promise<void> {
  const views = await viewsOf(report, ledger);
  writeTogether(out, { "report.json": `${JSON.stringify(report, null, 2)}\n`, ...views });
  console.log(field("report", join(out, "report.json")));
  console.log(viewsLine(out, views));
}
