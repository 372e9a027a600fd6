import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import {
  agreed,
  dated,
  edited,
  indeterminate,
  measurementOverdue,
  needs,
  plain,
  trusted,
  unfounded,
  VALID,
  without,
} from "./steps.ts";
import { LOOSE_MATCHES, theMeasurement } from "./targets.ts";
import { widened } from "./terms.ts";

const METHOD = "AQS-PIN-MEASUREMENT";
const BOUND = "BINDING-MEASUREMENT";
const TOO_OLD = ["AQS-FAIL-CLOSED", "AQS-PIN-FRESHNESS"];
const SEVERAL = needs("several-methods");

export const measurement: AqsFamily = {
  name: "measurement",
  groups: [
    {
      twin: plain,
      changes: [
        defect(
          "missing",
          ["AQS-FAIL-CLOSED", "AQS-EXACT-MATCH"],
          "The bundle has no measurement",
          without("measurement"),
          indeterminate,
          unfounded("EXACT_MATCH"),
        ),
        defect(
          "method-unknown",
          METHOD,
          "The measurement is by a method that is not accepted",
          edited(theMeasurement, { method: "self-report" }),
        ),
        ...LOOSE_MATCHES.map(({ name, description: inWords, of }) =>
          defect(
            `method-${name}`,
            METHOD,
            `The measurement's method ${inWords}`,
            edited(theMeasurement, ({ method }) => ({ method: of(method) })),
          ),
        ),
        defect("method-none-accepted", METHOD, "No method is accepted", SEVERAL, trusted({ measurementMethods: [] })),
        variation(
          "method-second",
          VALID,
          "The method is the second of three that are accepted",
          SEVERAL,
          trusted(({ measurementMethods }) => ({
            measurementMethods: ["enclave-quote", ...measurementMethods, "image-scan"],
          })),
        ),
        variation("age-at-limit", VALID, "The measurement is exactly as old as is allowed", measurementOverdue(0)),
        ...[1, 600, 2 * HOUR].map((seconds) =>
          defect(
            `age-${seconds}s-over`,
            TOO_OLD,
            `The measurement is ${seconds} s too old`,
            measurementOverdue(seconds),
            indeterminate,
          ),
        ),
        defect(
          "age-zero-allowed",
          TOO_OLD,
          "The measurement is an hour old, and the limit is 0",
          agreed({ maxMeasurementAge: 0 }),
          indeterminate,
        ),
        variation(
          "age-week-allowed",
          VALID,
          "The measurement is six days old, and the limit is a week",
          agreed({ maxMeasurementAge: 7 * DAY }),
          measurementOverdue(-DAY),
        ),
        defect(
          "taken-at-zero",
          TOO_OLD,
          "The measurement was taken at the time 0",
          edited(theMeasurement, { measuredAt: 0 }),
          indeterminate,
        ),
        variation(
          "taken-now",
          VALID,
          "The measurement is taken just now, and the limit is 0",
          agreed({ maxMeasurementAge: 0 }),
          dated(theMeasurement, "measuredAt", 0),
        ),
        ...[1, 2 * HOUR].map((seconds) =>
          defect(
            `taken-in-${seconds}s`,
            "BINDING-TIME-ORDER",
            `The measurement is dated ${seconds} s ahead`,
            dated(theMeasurement, "measuredAt", seconds),
          ),
        ),
        defect(
          "other-assignment",
          BOUND,
          "The measurement was made for a wider assignment",
          edited(theMeasurement, widened),
        ),
        ...(["id", "action", "resource"] as const).map((member) =>
          defect(
            `other-request-${member}`,
            BOUND,
            `The measurement was made for a request with another ${member}`,
            edited(theMeasurement, ({ request }) => ({ request: { ...request, [member]: `${request[member]}2` } })),
          ),
        ),
      ],
    },
  ],
};
