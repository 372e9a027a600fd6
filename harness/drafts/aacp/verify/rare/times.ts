// Dates, and distances between dates, on both sides of each integer width.
import {
  CALENDAR_WIDTHS,
  DATE_WIDTHS,
  DURATION_WIDTHS,
  isDistantDate,
  isOverCentury,
  type TimeWidth,
} from "../../../../engine/widths.ts";
import type { VerifyFamily } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { STATUS, validStatus } from "../status.ts";
import { defect, editStatus, issued, validCredential, variation } from "../steps.ts";
import { clockAt, maxAge } from "../time.ts";

const EXP = "AACP-VERIFY-EXP";
const NBF = "AACP-VERIFY-NBF";
const AGE = "SUITE-MAX-AGE";
const LIST_EXP = ["TSL-TOKEN-EXPIRY", STATUS];

const validity = (isDistant: boolean) => (isDistant ? "INFER-DISTANT-TIMES" : "SUITE-ACCEPT-VALID");
const fromNow = (time: "exp" | "nbf" | "evaluatedAt", seconds: number) =>
  issued(({ now }) => ({ [time]: now + seconds }));
const listExpiresIn = (seconds: number) => editStatus(({ now }) => ({ exp: now + seconds }));

const withList = { ...validStatus, name: "list-valid" };
const withMaxAge = variation("age-valid", AGE, "The evaluation is three hours old, and a day is allowed", maxAge(DAY));

// The other times of a case are at least an hour from `now`, so they lie on the other side of the width.
const justBefore = ({ seconds }: TimeWidth) => clockAt(seconds - HOUR / 2);
const justAfter = ({ seconds }: TimeWidth) => clockAt(seconds + HOUR / 2);

export const dates: VerifyFamily = {
  name: "date",
  groups: [
    {
      twin: validCredential,
      changes: DATE_WIDTHS.flatMap((width) => {
        const { name, description } = width;
        const valid = validity(isDistantDate(width));
        const started = fromNow("nbf", -HOUR);
        return [
          variation(`${name}-before`, valid, `It is just before ${description}`, justBefore(width), started),
          variation(`${name}-after`, valid, `It is just after ${description}`, justAfter(width), started),
          defect(
            `${name}-expired`,
            EXP,
            `The credential expired just before ${description}, which has passed`,
            justAfter(width),
            fromNow("exp", -HOUR),
          ),
          defect(
            `${name}-early`,
            NBF,
            `The credential becomes valid just after ${description}, which has not come`,
            justBefore(width),
            fromNow("nbf", HOUR),
          ),
        ];
      }),
    },
    {
      twin: withList,
      changes: DATE_WIDTHS.flatMap((width) => [
        variation(
          `${width.name}-list-before`,
          validity(isDistantDate(width)),
          `The list expires after ${width.description}, which has not come`,
          justBefore(width),
        ),
        defect(
          `${width.name}-list-expired`,
          LIST_EXP,
          `The list expired just before ${width.description}, which has passed`,
          justAfter(width),
          editStatus(({ now }) => ({ iat: now - 2 * HOUR, exp: now - HOUR })),
        ),
      ]),
    },
    {
      twin: withMaxAge,
      changes: DATE_WIDTHS.map((width) =>
        defect(
          `${width.name}-too-old`,
          AGE,
          `The evaluation is two days old, and it is just after ${width.description}`,
          justAfter(width),
          fromNow("evaluatedAt", -2 * DAY),
        ),
      ),
    },
  ],
};

const MARGIN = 2 * HOUR;

/**
 * A distance that is negative in this width: just over a signed limit, or just under an unsigned one. A time in the
 * past then seems to be in the future, and the reverse.
 */
const reversing = ({ seconds, wraps }: TimeWidth) => seconds + (wraps ? -MARGIN : MARGIN);
const about = ({ description, wraps }: TimeWidth) => `just ${wraps ? "under" : "over"} ${description}`;

export const durations: VerifyFamily = {
  name: "duration",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...CALENDAR_WIDTHS.map((width) =>
          variation(
            `exp-ahead-${width.name}`,
            validity(isOverCentury(width)),
            `The credential expires in ${about(width)}`,
            fromNow("exp", reversing(width)),
          ),
        ),
        ...CALENDAR_WIDTHS.filter(({ seconds }) => seconds < 2 ** 31).map((width) =>
          variation(
            `nbf-behind-${width.name}`,
            validity(false),
            `The credential became valid ${about(width)} ago`,
            fromNow("nbf", -reversing(width)),
          ),
        ),
        ...DURATION_WIDTHS.flatMap((width) => [
          defect(
            `exp-wraps-${width.name}`,
            EXP,
            `The credential expired ${about(width)} ago`,
            fromNow("exp", -reversing(width)),
          ),
          defect(
            `nbf-wraps-${width.name}`,
            NBF,
            `The credential becomes valid in ${about(width)}`,
            fromNow("nbf", reversing(width)),
          ),
        ]),
      ],
    },
    {
      twin: withList,
      changes: [
        ...CALENDAR_WIDTHS.map((width) =>
          variation(
            `list-exp-ahead-${width.name}`,
            validity(isOverCentury(width)),
            `The list expires in ${about(width)}`,
            listExpiresIn(reversing(width)),
          ),
        ),
        ...DURATION_WIDTHS.map((width) =>
          defect(
            `list-exp-wraps-${width.name}`,
            LIST_EXP,
            `The list expired ${about(width)} ago`,
            listExpiresIn(-reversing(width)),
          ),
        ),
      ],
    },
    {
      twin: withMaxAge,
      changes: [
        ...CALENDAR_WIDTHS.map((width) =>
          variation(
            `max-age-${width.name}`,
            validity(isOverCentury(width)),
            `The evaluation is three hours old, and \`maxAge\` is two hours more than ${width.description}`,
            maxAge(width.seconds + MARGIN),
          ),
        ),
        ...DURATION_WIDTHS.filter(({ seconds }) => seconds > DAY).map(({ name, description, seconds }) =>
          defect(
            `age-wraps-${name}`,
            AGE,
            `The evaluation is two hours older than ${description}, and a day is allowed`,
            fromNow("evaluatedAt", -seconds - MARGIN),
          ),
        ),
      ],
    },
  ],
};
