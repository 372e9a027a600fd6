import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LEDGER_FILES, readLedgerFile } from "../../scripts/ledger-source.ts";

test.each(LEDGER_FILES)("every heading that %s cites begins a line of its draft", (file) => {
  const draft = readFileSync(`../shared/drafts/${file.replace("yaml", "txt")}`, "utf8");
  const headings = new Set(readLedgerFile(file).requirements.flatMap(({ heading }) => heading ?? []));
  expect([...headings].filter((heading) => !draft.includes(`\n${heading}`))).toEqual([]);
});
