import { loadSuite } from "../../harness/drafts/index.ts";
import { type CaseInfo, DEFAULT_SEED } from "../../harness/engine/case.ts";
import { infoOf } from "../../harness/engine/generate.ts";
import { number, table } from "./table.ts";

const { cases, audits, properties, replays } = await loadSuite({ seed: DEFAULT_SEED });

const COLUMNS: Record<string, readonly CaseInfo[]> = {
  "Fixed cases": cases,
  Audits: audits,
  Generated: properties.flatMap(infoOf),
  "Traces, histories, sequences and series": replays.flatMap((replay) => replay.cases),
};

/** Other bindings and a hosted issuer's profiles mostly repeat these cases. */
const isCounted = ({ binding = "dsse-v1", needs }: CaseInfo) => binding === "dsse-v1" && !needs?.registry;

const rowOf = ({ operation }: CaseInfo) => operation.replace(/^lifecycle\..*/, "lifecycle.*");

export function caseCounts(): string {
  const columns = Object.values(COLUMNS).map((results) => results.filter(isCounted).map(rowOf));
  const rows = [...new Set(columns.flat())].map((row) => [
    `\`${row}\``,
    ...columns.map((column) => number(column.filter((name) => name === row).length)),
  ]);
  return table(["Operation", ...Object.keys(COLUMNS)], ...rows);
}
