// Tallies that just miss their criterion, and whose products overflow an integer or lose precision in a float.
import { criterion, defect, type IssueFamily, passing, UNMET, UNMET_AS_SCORED, withTally } from "./steps.ts";

const RATE = 0.95;

/** A confidence of 0.95 needs 1.645 standard errors. With this many runs, every usual method finds one too few. */
function shortOfBound(name: string, runs: number) {
  const successes = Math.floor(runs * RATE + Math.sqrt(runs * RATE * (1 - RATE)));
  return defect(
    `bound-${name}`,
    UNMET_AS_SCORED,
    `${successes} of ${runs} runs succeed, where ${RATE} is required at a confidence of 0.95`,
    criterion({ confidence: 0.95 }),
    withTally(successes, runs),
  );
}

/** The shortfall is at least 1e-8, so that a tolerance for the rounding of doubles does not cover it. */
function shortOfRate(name: string, runs: number) {
  const successes = Math.floor(runs * RATE) - Math.ceil(runs / 1e8);
  return defect(
    `rate-${name}`,
    UNMET,
    `${successes} of ${runs} runs succeed, which is just under ${RATE}`,
    withTally(successes, runs),
  );
}

/** So many runs that the successes times the failures are a little over the limit. */
const runsForProduct = (limit: number) => Math.ceil(1.02 * Math.sqrt(limit / (RATE * (1 - RATE))));

/** These count as large inputs, because an exact method may take too long over so many runs. */
export const LARGE_SAMPLES = [
  ...[31, 32, 53].map((bits) => shortOfBound(`product-2p${bits}`, runsForProduct(2 ** bits))),
  shortOfBound("cube-2p64", 2_700_000),
];

export const arithmetic: IssueFamily = {
  name: "arithmetic",
  groups: [
    {
      twin: passing("valid", "An evaluation that passes"),
      changes: [
        shortOfBound("square-2p32", 2 ** 16 + 1),
        // In a comparison of whole percentages or basis points, only the required side passes the limit.
        ...[31, 32].flatMap((bits) =>
          [100, 10_000].map((scale) => shortOfRate(`times-${scale}-2p${bits}`, Math.ceil(2 ** bits / (scale * RATE)))),
        ),
        shortOfRate("float32", 100_000_000),
        shortOfRate("product-2p53", 2 ** 50),
      ],
    },
  ],
};
