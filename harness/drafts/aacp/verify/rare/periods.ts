// Distances that give the other answer if only one field of a date or a duration is compared, such as its seconds.
import { CREDENTIAL_LIMITS } from "../clock.ts";
import type { VerifyFamily } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { defect, issued, type VerifyStep, validCredential, variation } from "../steps.ts";
import { maxAge } from "../time.ts";

const VALID = "SUITE-ACCEPT-VALID";
const AGE = "SUITE-MAX-AGE";

const PERIODS = Object.entries({ minute: 60, hour: HOUR, day: DAY, week: 7 * DAY, month: 30 * DAY, year: 365 * DAY });

const DISTANCES = PERIODS.flatMap(([period, seconds]) =>
  Object.entries({ under: 0.75, exactly: 1, over: 1.25 }).map(([side, share]) => ({
    name: `${side}-${period}`,
    description: `${side} one ${period}`,
    seconds: seconds * share,
  })),
);

const limitGroups = CREDENTIAL_LIMITS.filter(({ name }) => name !== "age").map((limit) => {
  const { name, kind, event, requirements, setup = [], at } = limit;
  const [direction, inside, outside] = kind === "end" ? [1, "after", "before"] : [-1, "before", "after"];
  return {
    twin: { ...validCredential, name: `${name}-valid`, steps: setup },
    changes: DISTANCES.flatMap(({ seconds, ...distance }) => [
      variation(
        `${name}-inside-${distance.name}`,
        VALID,
        `${event} ${distance.description} ${inside} the time in the request`,
        ...at(direction * seconds),
        { edge: seconds },
      ),
      defect(
        `${name}-outside-${distance.name}`,
        requirements,
        `${event} ${distance.description} ${outside} the time in the request`,
        ...at(-direction * seconds),
        { edge: seconds },
      ),
    ]),
  };
});

const aged = (age: number, allowed: number): VerifyStep[] => [
  maxAge(allowed),
  issued(({ now, credential }) => ({ evaluatedAt: now - age, iat: Math.max(credential.iat, now - age) })),
  { edge: Math.abs(age - allowed) },
];

const ages = PERIODS.flatMap(([unit, allowed]) => [
  variation(
    `age-${unit}-within`,
    AGE,
    `\`maxAge\` is one ${unit}, and the age is less`,
    ...aged(allowed * 0.75, allowed),
  ),
  variation(
    `age-${unit}-larger-remainder`,
    AGE,
    `\`maxAge\` is 2.25 ${unit}s, and the age is 1.75`,
    ...aged(allowed * 1.75, allowed * 2.25),
  ),
  defect(
    `age-${unit}-same-whole-part`,
    AGE,
    `\`maxAge\` is 1.25 ${unit}s, and the age is 1.75`,
    ...aged(allowed * 1.75, allowed * 1.25),
  ),
  ...PERIODS.filter(([, seconds]) => seconds >= allowed).map(([period, seconds]) =>
    defect(
      `age-${unit}-over-by-${period}`,
      AGE,
      `\`maxAge\` is one ${unit}, and the age is one ${period} and a quarter of that limit`,
      ...aged(seconds + allowed / 4, allowed),
    ),
  ),
]);

export const periods: VerifyFamily = {
  name: "period",
  groups: [
    ...limitGroups,
    {
      twin: variation("age-valid", AGE, "The evaluation is three hours old, and a day is allowed", maxAge(DAY)),
      changes: ages,
    },
  ],
};
