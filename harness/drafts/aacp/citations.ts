// A failure is attributed to the source of its first requirement. A standard comes first only if it forbids the answer.
import { publishedRequirements } from "../../engine/ledger.ts";

const BASES = new Map(publishedRequirements("AACP").map(({ id, basis }) => [id, basis]));

export const startsWithContract = ([first = ""]: readonly string[]) => BASES.get(first) === "contract";

export const startsWithStandard = ([first = ""]: readonly string[]) =>
  BASES.get(first) === "stated" || BASES.get(first) === "inherited";

/** For a rule of the contract that goes beyond the standard's. A contract or an inference that comes first stays there. */
export function underContract(contract: string, requirements: readonly string[]): string[] {
  return [...new Set(startsWithStandard(requirements) ? [contract, ...requirements] : requirements)];
}
