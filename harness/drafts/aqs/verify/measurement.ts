// The runtime measurement's method and age, and the request that it is bound to.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { AQS_NEAR_MISSES, nearMissCites, theMeasurement } from "./selectors.ts";
import {
  dated,
  edited,
  inContextOnly,
  indeterminate,
  measurementTooOld,
  needs,
  unfounded,
  VALID,
  validBundle,
  withContext,
  without,
} from "./steps.ts";
import { widened } from "./terms.ts";

const METHOD = "AQS-PIN-MEASUREMENT";
const BOUND = "BINDING-MEASUREMENT";
const TOO_OLD = ["AQS-FAIL-CLOSED", "AQS-PIN-FRESHNESS"];
const SEVERAL_METHODS = needs("several-methods");

export const measurement: AqsFamily = {
  name: "measurement",
  groups: [
    {
      twin: validBundle,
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
          "The measurement uses a method that is not accepted",
          edited(theMeasurement, { method: "self-report" }),
        ),
        ...AQS_NEAR_MISSES.map(({ name, description, of }) =>
          defect(
            `method-${name}`,
            nearMissCites(name, METHOD),
            `The measurement's method ${description}`,
            edited(theMeasurement, ({ method }) => ({ method: of(method) })),
          ),
        ),
        defect(
          "method-none-accepted",
          METHOD,
          "No method is accepted",
          SEVERAL_METHODS,
          inContextOnly({ measurementMethods: [] }),
        ),
        variation(
          "method-second",
          VALID,
          "The method is the second of three that are accepted",
          SEVERAL_METHODS,
          inContextOnly(({ measurementMethods }) => ({
            measurementMethods: ["enclave-quote", ...measurementMethods, "image-scan"],
          })),
        ),
        variation("age-at-limit", VALID, "The measurement is exactly as old as is allowed", measurementTooOld(0)),
        ...[1, 600, 2 * HOUR].map((seconds) =>
          defect(
            `age-${seconds}s-over`,
            TOO_OLD,
            `The measurement is ${seconds} s too old`,
            measurementTooOld(seconds),
            indeterminate,
          ),
        ),
        defect(
          "age-zero-allowed",
          TOO_OLD,
          "The measurement is an hour old, and the limit is 0",
          withContext({ maxMeasurementAge: 0 }),
          indeterminate,
        ),
        variation(
          "age-week-allowed",
          VALID,
          "The measurement is six days old, and the limit is a week",
          withContext({ maxMeasurementAge: 7 * DAY }),
          measurementTooOld(-DAY),
        ),
        defect(
          "taken-at-zero",
          TOO_OLD,
          "The measurement was taken at time 0",
          edited(theMeasurement, { measuredAt: 0 }),
          indeterminate,
        ),
        variation(
          "taken-now",
          VALID,
          "The measurement is taken exactly now, and the limit is 0",
          withContext({ maxMeasurementAge: 0 }),
          dated(theMeasurement, "measuredAt", 0),
        ),
        ...[1, 2 * HOUR].map((seconds) =>
          defect(
            `taken-in-${seconds}s`,
            "BINDING-TIME-ORDER",
            `The measurement is dated ${seconds} s in the future`,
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
