import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_SEED } from "../engine/case.ts";
import { globMatcher } from "../engine/select.ts";
import { allCases } from "../engine/suite.ts";
import { casesOf, listLines } from "../report/ledger-view.ts";
import { UsageError } from "../usage-error.ts";

export async function list(glob = "*", { brief, json }: { brief?: boolean; json?: boolean }): Promise<void> {
  const matches = globMatcher(glob);
  const source = await loadSuite({ seed: DEFAULT_SEED });
  const known = allCases(source);
  const rows = [...source.ledger.values()]
    .map((entry) => ({ entry, cases: casesOf(entry.id, known).filter(({ id }) => matches(entry.id) || matches(id)) }))
    .filter(({ entry, cases }) => matches(entry.id) || cases.length > 0);
  if (rows.length === 0) throw new UsageError(`No requirement or case matches ${glob}.`);
  if (json) {
    const requirements = rows.map(({ entry, cases }) => ({ ...entry, cases: cases.map(({ id }) => id) }));
    console.log(JSON.stringify({ format: 1, requirements }, null, 2));
  } else {
    console.log(rows.flatMap(({ entry, cases }) => listLines(entry, cases, !brief)).join("\n"));
  }
}
