import { dirname } from "node:path";
import { loadSuite } from "../drafts/index.ts";
import { rebuiltRequests } from "../report/rebuild.ts";
import { missingInput, otherVersion } from "../report/soundness.ts";
import { field, printable } from "../text.ts";
import type { CaseFlags } from "./flags.ts";
import { saveViews } from "./save-report.ts";
import { readSoundReport } from "./sound-report.ts";

type ReportFlags = Pick<CaseFlags, "vectors" | "bindingModule"> & { out?: string };

export async function report(path: string, flags: ReportFlags): Promise<void> {
  const record = readSoundReport(path);
  const source = await loadSuite({ ...flags, seed: "" });
  const unknown = record.world
    ? "only its world's private keys could sign the others"
    : (otherVersion(record) ?? missingInput(record, source));
  const rebuilt = unknown ? undefined : rebuiltRequests(record, source);
  if (!rebuilt) {
    const why = unknown ?? "the requests that it keeps are not those that its seed gives";
    console.log(field("note", printable(`The page shows only the inputs that the report keeps: ${why}.`)));
  }
  await saveViews(record, flags.out ?? dirname(path), source.ledger, rebuilt);
}
