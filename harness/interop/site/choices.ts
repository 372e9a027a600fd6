import { groupBy } from "../../collections.ts";
import { note, prose, section, table } from "../../report/html/parts.ts";
import { type HeldExchange, pairLink, refusedCases, roundsOf } from "./exchange.ts";
import { safeProse } from "./parts.ts";

/** One sentence for each issuer that has habits, whether or not a verifier refuses them. */
function habitNotes({ script, pairs }: HeldExchange) {
  return [...groupBy(pairs, ({ issuer }) => issuer)].flatMap(([issuer, own]) => {
    const seen = new Set(own.flatMap(roundsOf).flatMap(({ habits = [] }) => habits));
    const clauses = script.habits.filter(({ name }) => seen.has(name)).map(({ description }) => description);
    return clauses.length > 0 ? [note(prose(`The ${script.artifact} from ${issuer}: ${clauses.join("; ")}.`))] : [];
  });
}

export function choicesSection(exchanges: readonly HeldExchange[]) {
  const rows = exchanges.flatMap(({ script, pairs }) =>
    pairs.flatMap((pair) =>
      (pair.refusedHabits ?? []).map(({ description, cases }) => [
        pairLink(script, pair),
        safeProse(`The ${script.artifact}: ${description}.`),
        refusedCases(pair.verifier, cases),
      ]),
    ),
  );
  const habits = exchanges.flatMap(habitNotes);
  return section(
    "choices",
    "Permitted choices",
    note(
      "Some things an issuer may do and a verifier may refuse, such as leaving out a key's id. Neither is at fault, ",
      "but the two may not work together. These habits are read from what each issuer made for the exchange.",
    ),
    habits,
    rows.length > 0
      ? table("Permitted choices", ["Pair", "The issuer's habit", "The verifier refused"], rows)
      : note(habits.length > 0 ? "No verifier is known to refuse these habits." : "No issuer showed such a habit."),
  );
}
