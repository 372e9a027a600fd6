import { readFileSync } from "node:fs";
import { packagePath } from "../files/package-files.ts";
import type { Requirement } from "../protocol/ledger.ts";

export interface Entry extends Requirement {
  draft: string;
}

export type Ledger = ReadonlyMap<string, Entry>;

/** From the JSON copy of the YAML files, which is read a hundred times faster. */
export function loadLedger(): Ledger {
  const { requirements }: { requirements: Entry[] } = JSON.parse(
    readFileSync(packagePath("spec", "ledger.json"), "utf8"),
  );
  return new Map(requirements.map((entry) => [entry.id, entry]));
}

/** The first requirement that a case cites decides. */
export function outcomeOfMissing([id = ""]: readonly string[], ledger: Ledger): "fail" | "warn" {
  const entry = ledger.get(id);
  if (!entry) throw new Error(`${id} is not in the ledger`);
  return outcomeOfBreaking(entry);
}

export function outcomeOfBreaking({ level, basis }: Requirement): "fail" | "warn" {
  return level === "MUST" && basis !== "inferred" ? "fail" : "warn";
}

/** Who asks for it and where. A contract or an inference is never passed off as the draft's word. */
export function citation({ basis, draft, heading, source }: Entry): string {
  const place = `${draft}, "${heading}"`;
  switch (basis) {
    case "stated":
      return place;
    case "inherited":
      return `${source}, through ${place}`;
    case "contract":
      return `this suite's contract, ${source}`;
    case "inferred":
      return `inferred by this suite from ${place}${source ? ` and ${source}` : ""}`;
  }
}
