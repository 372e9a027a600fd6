import colors from "picocolors";
import { loadSuite } from "../drafts/index.ts";
import { DEFAULT_CONTEXT, DEFAULT_SEED, isNotApplicable } from "../engine/case.ts";
import { changedIds, releasedIds } from "../engine/editions.ts";
import type { Suite } from "../engine/suite.ts";
import { allCases } from "../engine/suite.ts";
import { buildVector } from "../engine/vectors.ts";
import { casesOf, explainCase, explainRequirement, explainUnsent } from "../report/ledger-view.ts";
import { field } from "../text.ts";
import { unknownId } from "./unknown-id.ts";

const sinceOf = (id: string) => releasedIds().since.get(id) ?? "unreleased";

function retirement(id: string): string[] | undefined {
  const reason = changedIds().retired.get(id);
  return reason ? [colors.bold(id), field("retired", reason), field("since", sinceOf(id))] : undefined;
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
  const definition = cases.find((other) => other.id === id);
  if (replays.some((replay) => replay.cases.some((other) => other.id === id)))
    return explainUnsent(facts, "the steps of the model's traces that lead here", ledger);
  if (!definition) return explainUnsent(facts, "cases that are drawn at random from the seed", ledger);
  const made = buildVector(definition, DEFAULT_CONTEXT, ledger);
  if (isNotApplicable(made)) return explainUnsent(facts, `nothing: ${made.notApplicable}`, ledger);
  return explainCase({ ...made, needs: definition.needs, since: facts.since }, ledger);
}

export async function explain(id: string): Promise<void> {
  const retired = retirement(id) ?? retirement(id.toUpperCase());
  const lines = retired ?? explanation(id, await loadSuite({ seed: DEFAULT_SEED }));
  const relaxed = changedIds().relaxed.get(id);
  console.log([...lines, ...(relaxed ? ["", field("relaxed", relaxed)] : [])].join("\n"));
}
