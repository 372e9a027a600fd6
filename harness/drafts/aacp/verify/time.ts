import type { VerifyFamily } from "./encoder.ts";
import { DAY, HOUR, type Scenario } from "./scenario.ts";
import {
  claim,
  credential,
  defect,
  either,
  issued,
  onScenario,
  trusted,
  type VerifyStep,
  validCredential,
  variation,
} from "./steps.ts";

const EXP = ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"];
const NBF = "AACP-VERIFY-NBF";
const EDGES = "JWT-TIME-EDGES";
const DATE = "JWT-NUMERIC-DATE";
const VALID = "SUITE-ACCEPT-VALID";

/** Just past the limit itself, and just past each commonly used leeway. */
export const SECONDS_PAST_LIMIT = [1, 6, 31, 61, 121, 301, HOUR];

/** Puts a time at an offset from now. Near now, a leeway or a real clock can change the answer. */
const at = (time: "exp" | "nbf" | "iat", offset: number): VerifyStep => ({
  ...issued(({ now }) => ({ [time]: now + offset })),
  edge: Math.abs(offset),
});

const expWrittenAs = (rewrite: (exp: number) => string) => [
  claim("exp", undefined),
  credential.append("claims", (scenario) => `"exp":${rewrite(scenario.credential.exp)}`),
];

/** Moves the clock, and every time in the credential and its status list with it. */
export const clockAt = (now: number) =>
  onScenario((scenario: Scenario) => {
    const shift = now - scenario.now;
    for (const time of ["iat", "exp", "evaluatedAt"] as const) scenario.credential[time] += shift;
    for (const time of ["iat", "exp"] as const) scenario.status[time] += shift;
    scenario.now = now;
  });

export const exp: VerifyFamily = {
  name: "exp",
  groups: [
    {
      twin: validCredential,
      changes: [
        variation("one-second-left", EDGES, "The credential expires in one second", at("exp", 1)),
        defect("now", [EDGES], "`exp` is the current time", at("exp", 0)),
        ...SECONDS_PAST_LIMIT.map((seconds) =>
          defect(`past-${seconds}s`, EXP, `The credential expired ${seconds} s ago`, at("exp", -seconds)),
        ),
        defect(
          "past-with-nbf",
          EXP,
          "The credential expired an hour ago, and has an `nbf` in the past",
          at("nbf", -2 * HOUR),
          at("exp", -HOUR),
        ),
        defect(
          "past-fraction",
          EXP,
          "The credential expired over an hour ago, and the time has a fraction of a second",
          at("exp", -HOUR - 0.5),
        ),
        defect("zero", EXP, "`exp` is 0", claim("exp", 0)),
        defect("negative", EXP, "`exp` is -1", claim("exp", -1)),
        defect(
          "fewer-digits",
          EXP,
          "`exp` is 999999999, which is later than now only if compared as text",
          claim("exp", 999_999_999),
        ),
        defect(
          "wraps-to-future",
          EXP,
          "`exp` is negative, and would be in the future if truncated to 32 bits",
          claim("exp", (_, time) => Number(time) - 2 ** 32),
        ),
        variation("fraction", DATE, "`exp` has a fraction of a second", at("exp", DAY + 0.25)),
        variation("point-zero", DATE, "`exp` is written with `.0`", ...expWrittenAs((time) => `${time}.0`)),
        variation(
          "exponent",
          DATE,
          "`exp` is written with an exponent",
          ...expWrittenAs((time) => time.toExponential().toUpperCase()),
        ),
        variation("after-2038", DATE, "`exp` does not fit in a signed 32-bit integer", claim("exp", 2 ** 31 + DAY)),
        variation("after-2106", DATE, "`exp` does not fit in an unsigned 32-bit integer", claim("exp", 2 ** 32 + DAY)),
        either(
          "year-9999",
          DATE,
          "`exp` is the last second of the year 9999",
          "The draft requires a finite lifetime, but sets no maximum.",
          claim("exp", 253_402_300_799),
        ),
      ],
    },
    ...Object.entries({ 2001: 1_000_000_000, 2040: 2_220_000_000 }).map(([year, now]) => ({
      twin: variation(
        `valid-in-${year}`,
        VALID,
        `A credential that is valid in ${year}, which is the time in the request`,
        clockAt(now),
      ),
      changes: [defect(`past-in-${year}`, EXP, `In ${year}, the credential expired an hour ago`, at("exp", -HOUR))],
    })),
  ],
};

export const nbf: VerifyFamily = {
  name: "nbf",
  groups: [
    {
      twin: variation("valid", VALID, "`nbf` was an hour ago", at("nbf", -HOUR)),
      changes: [
        variation("now", EDGES, "`nbf` is the current time", at("nbf", 0)),
        variation("zero", DATE, "`nbf` is 0", claim("nbf", 0)),
        variation("fraction", DATE, "`nbf` has a fraction of a second", at("nbf", -HOUR - 0.5)),
        ...SECONDS_PAST_LIMIT.map((seconds) =>
          defect(`early-${seconds}s`, NBF, `The credential becomes valid in ${seconds} s`, at("nbf", seconds)),
        ),
        defect(
          "early-fraction",
          NBF,
          "The credential becomes valid in over an hour, and the time has a fraction of a second",
          at("nbf", HOUR + 0.5),
        ),
        defect(
          "wraps-to-past",
          NBF,
          "`nbf` is far in the future, and would be in the past if truncated to 32 bits",
          claim("nbf", (_, time) => Number(time) + 2 ** 32),
        ),
        defect(
          "milliseconds",
          NBF,
          "`nbf` is in milliseconds, so it is thousands of years in the future",
          claim("nbf", (_, time) => Number(time) * 1000),
        ),
        defect(
          "beyond-64-bits",
          NBF,
          "`nbf` is 1e19, which does not fit in a signed 64-bit integer",
          claim("nbf", 1e19),
        ),
      ],
    },
  ],
};

const NO_CHECK_DEFINED = "Neither the draft nor RFC 7519, section 4.1.6, defines a check for this.";

export const issuedAt: VerifyFamily = {
  name: "iat",
  groups: [
    {
      twin: validCredential,
      changes: [
        variation("now", VALID, "The credential was issued at the current time", at("iat", 0)),
        variation(
          "long-ago",
          VALID,
          "The credential was evaluated and issued a year ago, and the policy sets no maximum age",
          issued(({ now }) => ({ iat: now - 365 * DAY, evaluatedAt: now - 366 * DAY })),
        ),
        variation(
          "zero",
          VALID,
          "`iat` and `evaluated_at` are 0",
          issued(() => ({ iat: 0, evaluatedAt: 0 })),
        ),
        variation(
          "fraction",
          DATE,
          "`iat` and `evaluated_at` have a fraction of a second",
          issued(({ credential: { iat, evaluatedAt } }) => ({ iat: iat + 0.5, evaluatedAt: evaluatedAt + 0.5 })),
        ),
        either("future", VALID, "`iat` is an hour in the future", NO_CHECK_DEFINED, at("iat", HOUR)),
        either(
          "evaluated-later",
          VALID,
          "`evaluated_at` is after `iat`",
          NO_CHECK_DEFINED,
          issued(({ credential: { iat } }) => ({ evaluatedAt: iat + 60 })),
        ),
      ],
    },
  ],
};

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
        ...SECONDS_PAST_LIMIT.map((seconds) =>
          defect(
            `over-${seconds}s`,
            AGE,
            `A recent credential for an evaluation that is ${seconds} s too old`,
            tooOldBy(seconds),
          ),
        ),
        defect("zero-allowed", AGE, "The evaluation is three hours old, and `maxAge` is 0", maxAge(0)),
        defect("hour-allowed", AGE, "The evaluation is three hours old, and an hour is allowed", maxAge(HOUR)),
        defect("evaluated-at-zero", AGE, "`maxAge` is set, and `evaluated_at` is 0", claim("evaluated_at", 0)),
        defect(
          "evaluated-at-missing",
          AGE,
          "`maxAge` is set, and `evaluated_at` is missing",
          claim("evaluated_at", undefined),
        ),
        defect("evaluated-at-null", AGE, "`maxAge` is set, and `evaluated_at` is null", claim("evaluated_at", null)),
        defect(
          "evaluated-at-word",
          AGE,
          "`maxAge` is set, and `evaluated_at` is the string `recently`",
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
