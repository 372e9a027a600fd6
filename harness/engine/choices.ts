// Where a draft allows both answers, a refusal passes. It can still turn away a partner's input, so a report lists it.
import { groupBy } from "../collections.ts";
import type { Choices, Result } from "../protocol/report.ts";
import { scopeOf } from "./case.ts";
import { isRefusal, type Operation } from "./draft.ts";

export function choicesOf(results: readonly Result[], operations: readonly Operation[]): Choices[] {
  const isChoice = ({ operation, outcome, answer = "", expected = [] }: Result) => {
    const kinds = new Set(expected.map((right) => isRefusal({ operation, answer: right }, operations)));
    return outcome === "pass" && expected.includes(answer) && kinds.size > 1;
  };
  // Merged shards have their results in another order.
  const sorted = results.filter(isChoice).sort((one, other) => (one.id < other.id ? -1 : 1));
  return [...groupBy(sorted, scopeOf).values()].map((group) => {
    const { operation, binding } = group[0] as Result;
    const refused = group.filter((result) => isRefusal(result, operations)).map(({ id }) => id);
    return { operation, binding, inputs: group.length, refused };
  });
}
