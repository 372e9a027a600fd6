import type { VerifyFamily } from "./encoder.ts";
import { DAY, HOUR } from "./scenario.ts";
import { claim, defect, issued, trusted, type VerifyStep, variation } from "./steps.ts";
import { OVERRUNS } from "./time.ts";

const AGE = "SUITE-MAX-AGE";

export const maxAge = (seconds: number): VerifyStep => ({
  ...trusted(() => ({ maxAge: seconds })),
  needs: { feature: "max-age" },
});

/** The evaluation is older than the policy allows by this much. `iat` stays recent. */
const tooOldBy = (seconds: number): VerifyStep => ({
  ...issued(({ now, trust }) => ({ evaluatedAt: now - (trust.maxAge ?? 0) - seconds })),
  edge: seconds,
});

export const age: VerifyFamily = {
  name: "age",
  groups: [
    {
      twin: variation("valid", AGE, "The evaluation is three hours old, and a day is allowed", maxAge(DAY)),
      changes: [
        variation("at-limit", AGE, "The evaluation is exactly as old as is allowed", tooOldBy(0)),
        ...OVERRUNS.map((seconds) =>
          defect(
            `over-${seconds}s`,
            AGE,
            `A recent credential for an evaluation that is ${seconds} s too old`,
            tooOldBy(seconds),
          ),
        ),
        defect("zero-allowed", AGE, "The evaluation is three hours old, and `maxAge` is 0", maxAge(0)),
        defect("hour-allowed", AGE, "The evaluation is three hours old, and an hour is allowed", maxAge(HOUR)),
        defect("evaluated-at-zero", AGE, "An age is set, and `evaluated_at` is 0", claim("evaluated_at", 0)),
        defect(
          "evaluated-at-missing",
          AGE,
          "An age is set, and `evaluated_at` is missing",
          claim("evaluated_at", undefined),
        ),
        defect("evaluated-at-null", AGE, "An age is set, and `evaluated_at` is null", claim("evaluated_at", null)),
        defect(
          "evaluated-at-word",
          AGE,
          "An age is set, and `evaluated_at` is the string `recently`",
          claim("evaluated_at", "recently"),
        ),
        defect(
          "expired",
          "AACP-VERIFY-EXP",
          "The evaluation is recent enough, but the credential has expired",
          issued(({ now }) => ({ exp: now - HOUR })),
        ),
      ],
    },
  ],
};
