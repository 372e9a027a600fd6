// Groups the results that one fix would clear, and orders the groups by harm.
import { groupBy } from "../../collections.ts";
import { HARMS, isBad, isWrongAnswer } from "../../protocol/names.ts";
import type { Cause, Result } from "../../protocol/report.ts";
import type { Ledger } from "../ledger.ts";

export function causesOf(results: readonly Result[], ledger: Ledger): Cause[] {
  const bad = results.filter(({ outcome }) => isBad(outcome));
  const groups = groupBy(bad, ({ outcome, fails, requirements }) => `${outcome} ${fails} ${requirements[0]}`);
  const causes = [...groups.values()].map((group): Cause => {
    const { id, outcome, fails, description, requirements } = group[0] as Result;
    const [first = ""] = requirements;
    return {
      title: description,
      outcome: outcome as Cause["outcome"],
      direction: fails ?? "closed",
      harm: outcome !== "fail" ? "recommendation" : fails === "open" ? "wrong-acceptance" : "wrong-refusal",
      requirement: isWrongAnswer(outcome) && ledger.has(first) ? first : undefined,
      example: id,
      results: group.map((result) => result.id),
    };
  });
  return causes.sort((one, other) => HARMS.indexOf(one.harm) - HARMS.indexOf(other.harm));
}
