// The time limits of a bundle, for the cases that also run on the real clock.
import type { TimeLimit } from "../../../engine/clock/cases.ts";
import type { AqsStages } from "../encoder.ts";
import { REMOTE_MODEL } from "./alias.ts";
import { resolutionAt, statusAt, theMeasurement, theStatement } from "./selectors.ts";
import {
  aliased,
  dated,
  indeterminate,
  measurementTooOld,
  needs,
  resolved,
  statusTooOld,
  withStatusChain,
} from "./steps.ts";

const ORDER = "BINDING-TIME-ORDER";
const head = statusAt(-1);

/** The draft gives the label of an input that is past this limit. */
const indeterminateIfPast = (seconds: number) => (seconds < 0 ? [indeterminate] : []);

export const BUNDLE_LIMITS: readonly TimeLimit<AqsStages>[] = [
  {
    name: "expiry",
    kind: "end",
    event: "The statement expires",
    requirements: ["AQS-VERIFY-TIME", "AQS-STATEMENT-EXPIRY"],
    setup: [needs("statement-expiry")],
    at: (seconds) => [dated(theStatement, "expiresAt", seconds)],
  },
  {
    name: "creation",
    kind: "start",
    event: "The statement is dated",
    requirements: [ORDER, "AQS-VERIFY-TIME"],
    setup: [withStatusChain("QUALIFIED")],
    // A valid status is not older than its statement. A status in the future would be a second defect.
    at: (seconds) => [
      dated(theStatement, "createdAt", seconds),
      ...(seconds < 0 ? [dated(head, "issuedAt", seconds)] : []),
    ],
  },
  {
    name: "next-update",
    kind: "end",
    event: "The next update of the status is due",
    requirements: ["AQS-STATUS-STALE"],
    at: (seconds) => [dated(head, "nextUpdate", seconds)],
  },
  {
    name: "status-age",
    kind: "end",
    event: "The last status entry reaches its maximum age",
    requirements: ["AQS-STATUS-STALE", "AQS-PIN-FRESHNESS"],
    at: (seconds) => [statusTooOld(-seconds)],
  },
  {
    name: "status-date",
    kind: "start",
    event: "The last status entry is dated",
    requirements: [ORDER],
    at: (seconds) => [dated(head, "issuedAt", seconds)],
  },
  {
    name: "measurement-age",
    kind: "end",
    event: "The measurement reaches its maximum age",
    requirements: ["AQS-FAIL-CLOSED", "AQS-PIN-FRESHNESS"],
    at: (seconds) => [measurementTooOld(-seconds), ...indeterminateIfPast(seconds)],
  },
  {
    name: "measurement-date",
    kind: "start",
    event: "The measurement is dated",
    requirements: [ORDER],
    at: (seconds) => [dated(theMeasurement, "measuredAt", seconds)],
  },
  {
    name: "resolution",
    kind: "end",
    event: "The resolution of an alias ends",
    requirements: ["BINDING-RESOLUTION", "AQS-MUTABLE-ALIAS"],
    setup: [aliased("model", REMOTE_MODEL), resolved(REMOTE_MODEL)],
    at: (seconds) => [dated(resolutionAt(0), "until", seconds), ...indeterminateIfPast(seconds)],
  },
];
