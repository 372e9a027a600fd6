// The commands that show or export cases without running them: `list`, `explain` and `vectors export`.

import { join } from "node:path";
import colors from "picocolors";
import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_CONTEXT, DEFAULT_SEED, isNotApplicable } from "../engine/case.ts";
import { releasedIds, whyChanged } from "../engine/editions.ts";
import { LOG_RULES, OWN_RULE } from "../engine/inspect.ts";
import { globMatcher } from "../engine/select.ts";
import { allCases, type Suite } from "../engine/suite.ts";
import { buildVector, exportedVectors, vectorFiles } from "../engine/vectors.ts";
import { writeText } from "../files/write-files.ts";
import type { Algorithm } from "../protocol/names.ts";
import { casesOf, explainCase, explainRequirement, explainUnsent, listLines } from "../report/ledger-view.ts";
import { field } from "../text.ts";
import { UsageError } from "../usage-error.ts";
import type { CaseFlags } from "./flags.ts";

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

export function unknownId(kind: string, id: string, known: readonly string[]): UsageError {
  const reason = whyChanged("retired", id);
  if (reason) return new UsageError(`${id} is retired. ${reason}`);
  const similar = known.filter((other) => other.toLowerCase().includes(id.toLowerCase())).slice(0, 5);
  const help = similar.length > 0 ? `Did you mean ${similar.join(", ")}?` : "`list` shows the built-in ids.";
  return new UsageError(`No ${kind} has the id ${id}. ${help}`);
}

const sinceOf = (id: string) => releasedIds().since.get(id) ?? "unreleased";

function retirement(id: string): string[] | undefined {
  const reason = whyChanged("retired", id);
  return reason ? [colors.bold(id), field("retired", reason), field("since", sinceOf(id))] : undefined;
}

function logRule(id: string): string[] | undefined {
  const [, statement] = Object.entries(LOG_RULES).find(([name]) => name === id) ?? [];
  const scope = field("applies to", "the evaluation logs that `inspect` reads; see docs/evaluations.md");
  return statement ? [colors.bold(id), `  ${statement}`, "", field("from", OWN_RULE), scope] : undefined;
}

function explanation(id: string, source: Suite): string[] {
  const { ledger, cases, audits, replays } = source;
  const known = allCases(source);
  const entry = ledger.get(id.toUpperCase());
  if (entry) return explainRequirement(entry, casesOf(entry.id, known));
  const found = known.find((other) => other.id === id);
  if (!found) throw unknownId("requirement or case", id, [...ledger.keys(), ...known.map((other) => other.id)]);
  const facts = { ...found, since: sinceOf(id) };
  if (audits.some((audit) => audit.id === id))
    return explainUnsent(facts, `nothing of its own: it checks the replies to the cases of ${facts.operation}`, ledger);
  if (source.properties.some(({ review }) => review?.info.id === id))
    return explainUnsent(facts, "nothing of its own: it checks the replies to the property's random cases", ledger);
  const definition = cases.find((other) => other.id === id);
  const replay = replays.find((known) => known.cases.some((other) => other.id === id));
  if (replay) {
    const calls = id.includes("/trace/")
      ? "the steps of the model's traces that lead to this result"
      : "a sequence of calls";
    return explainUnsent(facts, replay.sends ?? calls, ledger);
  }
  if (!definition) return explainUnsent(facts, "random cases that are generated from the seed", ledger);
  const vector = buildVector(definition, DEFAULT_CONTEXT, ledger);
  if (isNotApplicable(vector)) return explainUnsent(facts, `nothing: ${vector.notApplicable}`, ledger);
  return explainCase({ ...vector, needs: definition.needs, since: facts.since }, ledger);
}

export async function explain(id: string): Promise<void> {
  const retired = retirement(id) ?? retirement(id.toUpperCase());
  const lines = retired ?? logRule(id.toUpperCase()) ?? explanation(id, await loadSuite({ seed: DEFAULT_SEED }));
  const relaxed = whyChanged("relaxed", id);
  console.log([...lines, ...(relaxed ? ["", field("relaxed", relaxed)] : [])].join("\n"));
}

export async function exportVectors(flags: CaseFlags & { out: string; algorithm: Algorithm }): Promise<void> {
  const { out, algorithm } = flags;
  const { cases, seed, ledger } = await loadSuite(flags);
  const vectors = exportedVectors(cases, { ...DEFAULT_CONTEXT, seed, algorithm }, ledger);
  const files = vectorFiles(vectors);
  for (const [path, text] of files) writeText(join(out, path), text);
  console.log(`Wrote ${vectors.length} cases in ${files.size} files to ${out}, with the seed ${seed}`);
}
