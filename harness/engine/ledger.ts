import { readFileSync } from "node:fs";
import { packagePath } from "../files/package-files.ts";
import type { Requirement } from "../protocol/ledger.ts";

export interface Entry extends Requirement {
  draft: string;
}

export type Ledger = ReadonlyMap<string, Entry>;

let published: Entry[] | undefined;

/** A draft's requirements, from the JSON copy of its YAML file, which is read a hundred times faster. */
export function publishedRequirements(draft: string): Requirement[] {
  published ??= JSON.parse(readFileSync(packagePath("spec", "ledger.json"), "utf8")).requirements as Entry[];
  return published.filter((entry) => entry.draft === draft);
}

export function ledgerOf(drafts: readonly { name: string; requirements(): Requirement[] }[]): Ledger {
  return new Map(
    drafts.flatMap(({ name, requirements }) => requirements().map((entry) => [entry.id, { ...entry, draft: name }])),
  );
}

/** The first requirement that a case cites decides. */
export function severityOf([id = ""]: readonly string[], ledger: Ledger): "fail" | "warn" {
  const entry = ledger.get(id);
  if (!entry) throw new Error(`${id} is not in the ledger`);
  return severity(entry);
}

export function severity({ level, basis }: Requirement): "fail" | "warn" {
  return level === "MUST" && basis !== "inferred" ? "fail" : "warn";
}

/** Says where a requirement comes from. A contract or an inference is never attributed to the draft. */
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
