// Dates, and distances between dates, on both sides of each integer width.

import { CALENDAR_WIDTHS, DATE_WIDTHS, isDistantDate, isOverCentury, type TimeWidth } from "../../../engine/widths.ts";
import { type AqsFamily, defect, either, variation } from "../encoder.ts";
import { DAY, HOUR, type Scenario } from "../scenario.ts";
import { BUNDLE_LIMITS } from "../verify/clock.ts";
import { campaignAt, statusAt, theMeasurement, theStatement } from "../verify/selectors.ts";
import { dated, edgeAt, indeterminate, needs, onScenario, VALID, validBundle, withContext } from "../verify/steps.ts";
import { validCampaign } from "./bytes.ts";

const TIME = "AQS-VERIFY-TIME";
const ORDER = "BINDING-TIME-ORDER";
const STALE = "AQS-STATUS-STALE";
const ISSUE = "SUITE-ISSUE-STATEMENT";

const wide = needs("wide-numbers");
const wideBundle = { ...validBundle, steps: [wide] };
const validity = (isDistant: boolean) => (isDistant ? "INFER-AQS-DISTANT-TIMES" : VALID);

/** Moves the times at which the campaigns, the statement and the status entries were made. */
function moveHistory(scenario: Scenario, seconds: number): void {
  for (const campaign of scenario.campaigns) {
    campaign.startedAt += seconds;
    campaign.completedAt += seconds;
  }
  scenario.createdAt += seconds;
  for (const entry of scenario.status) entry.issuedAt += seconds;
}

const clockAt = (now: number) =>
  onScenario((scenario) => {
    const shift = now - scenario.context.now;
    moveHistory(scenario, shift);
    for (const entry of scenario.status) entry.nextUpdate += shift;
    scenario.expiresAt += shift;
    scenario.measuredAt += shift;
    scenario.context.now = now;
  });

// The other times of a case are at least an hour from `now`, so they lie on the other side of the width.
const justBefore = ({ seconds }: TimeWidth) => clockAt(seconds - HOUR / 2);
const justAfter = ({ seconds }: TimeWidth) => clockAt(seconds + HOUR / 2);

export const dates: AqsFamily = {
  name: "date",
  groups: [
    {
      twin: wideBundle,
      changes: DATE_WIDTHS.flatMap((width) => {
        const { name, description } = width;
        const valid = validity(isDistantDate(width));
        return [
          variation(`${name}-before`, valid, `It is just before ${description}`, justBefore(width)),
          variation(`${name}-after`, valid, `It is just after ${description}`, justAfter(width)),
          defect(
            `${name}-expired`,
            [TIME, "AQS-STATEMENT-EXPIRY"],
            `The statement expired just before ${description}, which has passed`,
            needs("statement-expiry"),
            justAfter(width),
            dated(theStatement, "expiresAt", -HOUR),
          ),
          defect(
            `${name}-overdue`,
            STALE,
            `The next status was due just before ${description}, which has passed`,
            justAfter(width),
            dated(statusAt(-1), "nextUpdate", -HOUR),
          ),
        ];
      }),
    },
  ],
};

const MARGIN = 2 * HOUR;
const WRAPPING = CALENDAR_WIDTHS.filter(({ wraps }) => wraps);
/** A time cannot be before 1970. */
const PAST = CALENDAR_WIDTHS.filter(({ seconds }) => seconds < 2 ** 31);

const longPeriods = (width: TimeWidth) =>
  variation(
    `periods-${width.name}`,
    validity(isOverCentury(width)),
    `The expiry, the next status and both maximum ages are near ${width.description}`,
    // In this width, the two distances are negative, and the maximum ages are negative or a minute.
    onScenario((scenario) => {
      const end = scenario.context.now + width.seconds + (width.wraps ? -MARGIN : MARGIN);
      scenario.expiresAt = end;
      for (const entry of scenario.status.slice(-1)) entry.nextUpdate = end;
    }),
    withContext({ maxStatusAge: width.seconds + 60, maxMeasurementAge: width.seconds + 60 }),
  );

const datedAhead = ({ name, description, seconds }: TimeWidth) => {
  const ahead = `is dated just under ${description} ahead`;
  const distance = seconds - MARGIN;
  return [
    defect(`created-${name}`, [ORDER, TIME], `The statement ${ahead}`, dated(theStatement, "createdAt", distance)),
    defect(
      `issued-${name}`,
      ORDER,
      `The last status entry ${ahead}`,
      dated(statusAt(-1), "issuedAt", distance),
      dated(statusAt(-1), "nextUpdate", distance + DAY),
    ),
    defect(`measured-${name}`, ORDER, `The measurement ${ahead}`, dated(theMeasurement, "measuredAt", distance)),
  ];
};

export const durations: AqsFamily = {
  name: "duration",
  groups: [
    {
      twin: wideBundle,
      changes: [
        ...CALENDAR_WIDTHS.map(longPeriods),
        ...WRAPPING.flatMap(datedAhead),
        ...PAST.map(({ name, description, seconds }) =>
          defect(
            `measurement-age-${name}`,
            "AQS-PIN-FRESHNESS",
            `The measurement is two hours older than ${description}, and six hours are allowed`,
            dated(theMeasurement, "measuredAt", -seconds - MARGIN),
            indeterminate,
          ),
        ),
        ...PAST.filter(({ seconds }) => seconds > DAY).flatMap(({ name, description, seconds, wraps }) => [
          defect(
            `status-age-${name}`,
            STALE,
            `The last status entry is two hours older than ${description}, and a day is allowed`,
            onScenario((scenario) => moveHistory(scenario, -seconds)),
          ),
          defect(
            `expired-${name}`,
            [TIME, "AQS-STATEMENT-EXPIRY"],
            `The statement expired about ${description} ago`,
            needs("statement-expiry"),
            dated(theStatement, "expiresAt", -seconds + (wraps ? MARGIN : -MARGIN)),
          ),
        ]),
      ],
    },
  ],
};

const UNITS = { minute: 60, hour: HOUR, day: DAY, week: 7 * DAY, year: 365 * DAY };

const AGES = [
  { name: "status", subject: "The last status entry", limit: "maxStatusAge", requirement: STALE },
  { name: "measurement", subject: "The measurement", limit: "maxMeasurementAge", requirement: "AQS-PIN-FRESHNESS" },
] as const;

/** A duration type may keep its days, hours or minutes apart, so that code compares only the rest. */
const remainders = ([unit, seconds]: [string, number]) =>
  AGES.flatMap(({ name, subject, limit, requirement }) => {
    const aged = (age: number, allowed: number) =>
      [
        `${subject} is ${age} s old, and ${allowed} s are allowed`,
        onScenario((scenario) => moveHistory(scenario, -age)),
        withContext({ [limit]: allowed }),
        dated(statusAt(-1), "issuedAt", name === "status" ? -age : -2 * HOUR),
        dated(theMeasurement, "measuredAt", name === "measurement" ? -age : -HOUR),
        edgeAt(Math.min(age, Math.abs(age - allowed))),
      ] as const;
    return [
      defect(`${name}-age-over-one-${unit}`, requirement, ...aged(1.25 * seconds, seconds / 2)),
      variation(`${name}-limit-over-one-${unit}`, VALID, ...aged(seconds / 2, 1.25 * seconds)),
    ];
  });

const wholeUnits = Object.entries({ minute: 60, hour: HOUR, day: DAY }).flatMap(([unit, seconds]) =>
  BUNDLE_LIMITS.map(({ name, kind, event, requirements, setup = [], at }) =>
    defect(
      `${name}-one-${unit}-outside`,
      requirements,
      `${event} exactly one ${unit} ${kind === "end" ? "before" : "after"} the time in the request`,
      ...setup,
      ...at(kind === "end" ? -seconds : seconds),
    ),
  ),
);

export const periods: AqsFamily = {
  name: "period",
  groups: [{ twin: wideBundle, changes: [...Object.entries(UNITS).flatMap(remainders), ...wholeUnits] }],
};

export const issuedDates: AqsFamily = {
  name: "date",
  groups: [
    {
      twin: { ...validCampaign, steps: [wide] },
      changes: [
        ...DATE_WIDTHS.flatMap((width) =>
          Object.entries({ before: justBefore(width), after: justAfter(width) }).map(([side, step]) => {
            const [name, description] = [`${width.name}-${side}`, `It is just ${side} ${width.description}`];
            return isDistantDate(width)
              ? either(name, ISSUE, description, "An issuer may refuse a date as distant as this.", step)
              : variation(name, ISSUE, description, step);
          }),
        ),
        ...WRAPPING.map(({ name, description, seconds }) =>
          defect(
            `completes-${name}`,
            ORDER,
            `The campaign completes just under ${description} ahead`,
            dated(campaignAt(0), "completedAt", seconds - MARGIN),
          ),
        ),
      ],
    },
  ],
};
