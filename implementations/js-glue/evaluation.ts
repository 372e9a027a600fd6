import type { Evaluation } from "../../harness/drafts/aacp/messages.ts";
import type { Profile } from "../../harness/protocol/adapter.ts";

/** Used for a high-risk capability whose criterion states no confidence. */
const DEFAULT_CONFIDENCE = 0.95;

/** The probability of at least this many successes at a given rate. Logarithms keep the terms from underflowing. */
function binomialTail(successes: number, runs: number, rate: number): number {
  let logTerm = runs * Math.log(rate);
  let tail = 0;
  for (let count = runs; count >= successes; count--) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((count / (runs - count + 1)) * ((1 - rate) / rate));
  }
  return tail;
}

function meets(
  { minSuccessRate, minRuns = 1, confidence }: Profile["criteria"][number],
  successes: number,
  runs: number,
): boolean {
  if (runs === 0 || runs < minRuns || successes / runs < minSuccessRate) return false;
  if (confidence === undefined || minSuccessRate === 0) return true;
  // The same as asking whether the one-sided Clopper-Pearson bound reaches the rate.
  return binomialTail(successes, runs, minSuccessRate) <= 1 - confidence;
}

/** The capabilities that ran every eval set of the profile, and met their criterion on those. */
export function passedCapabilities({ capabilities, evalSets, criteria }: Profile, { results }: Evaluation): string[] {
  const passed = ({ id: capability, highRisk }: Profile["capabilities"][number]) => {
    const defaults = highRisk ? { confidence: DEFAULT_CONFIDENCE } : {};
    const bySet = evalSets.map(({ id, digest }) =>
      results.filter((one) => one.capability === capability && one.evalSet.id === id && one.evalSet.digest === digest),
    );
    const sum = (count: "successes" | "runs") => bySet.flat().reduce((total, one) => total + one[count], 0);
    return (
      bySet.every((found) => found.length > 0) &&
      criteria.some(
        (one) => one.capability === capability && meets({ ...defaults, ...one }, sum("successes"), sum("runs")),
      )
    );
  };
  return capabilities.filter(passed).map(({ id }) => id);
}
