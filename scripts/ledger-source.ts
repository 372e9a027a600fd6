// The ledger as people edit it.

import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { DRAFTS } from "../harness/drafts/index.ts";
import { packagePath } from "../harness/files/package-files.ts";
import type { LedgerFile } from "../harness/protocol/ledger.ts";

export const LEDGER_FILES = DRAFTS.map(({ name }) => `${name.toLowerCase()}.yaml`);

export function readLedgerFile(name: string): LedgerFile {
  return parse(readFileSync(packagePath("spec", name), "utf8"));
}

/** The text of `spec/ledger.json`, with a line for each requirement. */
export function ledgerJson(): string {
  const lines = LEDGER_FILES.map(readLedgerFile).flatMap(({ draft, requirements }) =>
    requirements.map((requirement) => JSON.stringify({ ...requirement, draft })),
  );
  return `{"format":1,"requirements":[\n${lines.join(",\n")}\n]}\n`;
}
