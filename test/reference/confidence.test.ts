import { expect, test } from "vitest";
import { lowerConfidenceBound } from "../../implementations/reference/aacp/capability-checks.ts";

const TOLERANCE = 1e-8;
const LEVELS = [0.8, 0.95, 0.99, 0.999999];

// The lower end of a two-sided 95% interval is the one-sided bound at 97.5%.
test.each([
  // R 3.6.2's binom.test, as SciPy's tests of binomtest record it.
  [20, 100, 0.95, 0.1366613252458672],
  [20, 100, 0.975, 0.1266555521019559],
  [3, 50, 0.99, 0.008860761],
  [3, 50, 0.995, 0.006872485],
  // SciPy's manual, under BinomTestResult.proportion_ci.
  [7, 50, 0.975, 0.05819170033997342],
])("%i of %i at %f has the published bound %f", (successes, runs, confidence, published) => {
  expect(Math.abs(lowerConfidenceBound(successes, runs, confidence) - published)).toBeLessThan(TOLERANCE);
});

test.each([1, 2, 20, 59, 2000, 1e6, 1e8])(
  "the bound matches the closed forms for zero, one and all successes out of %i",
  (runs) => {
    for (const level of LEVELS) {
      expect(lowerConfidenceBound(0, runs, level)).toBe(0);
      expect(Math.abs(lowerConfidenceBound(1, runs, level) - (1 - level ** (1 / runs)))).toBeLessThan(TOLERANCE);
      expect(Math.abs(lowerConfidenceBound(runs, runs, level) - (1 - level) ** (1 / runs))).toBeLessThan(TOLERANCE);
    }
  },
);

function chanceOfAtLeast(successes: number, runs: number, rate: number): number {
  let sum = 0;
  for (let count = runs, logTerm = runs * Math.log(rate); count >= successes; count--) {
    sum += Math.exp(logTerm);
    logTerm += Math.log((count * (1 - rate)) / ((runs - count + 1) * rate));
  }
  return sum;
}

test.each([
  [19, 20],
  [95, 100],
  [1900, 2000],
  [1990, 2000],
  [50_000, 100_000],
])("for %i of %i, the binomial tail crosses 1 - confidence at the bound", (successes, runs) => {
  for (const level of LEVELS) {
    const bound = lowerConfidenceBound(successes, runs, level);
    expect(chanceOfAtLeast(successes, runs, bound - TOLERANCE)).toBeLessThan(1 - level);
    expect(chanceOfAtLeast(successes, runs, bound + TOLERANCE)).toBeGreaterThan(1 - level);
  }
});
