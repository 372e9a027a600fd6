import type { Campaign, Measurement, Statement, StatusEntry } from "../../../linked-request.ts";
import { HOUR } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { rfc3339 } from "../format.ts";
import { defect, FORM, present, timed, variation } from "./byte-case.ts";

const eastOfUtc = (seconds: number) => rfc3339(seconds + 9.5 * HOUR).replace("Z", "+09:30");
const westOfUtc = (seconds: number) => rfc3339(seconds - 11 * HOUR).replace("Z", "-11:00");

const measuredAt = (write: (seconds: number) => string) =>
  timed("runtime_measurement", ({ measuredAt }: Measurement) => ({
    measured_at: write(measuredAt),
    candidate_influence_cutoff: write(measuredAt),
  }));

const createdAt = (write: (seconds: number) => string) =>
  timed("qualification_statement", ({ createdAt }: Statement) => ({ timeCreated: write(createdAt) }));

export const TIMES: readonly ByteCase[] = [
  variation("time-east", "The measurement is dated at +09:30, where its digits lie ahead", measuredAt(eastOfUtc)),
  variation("time-west", "The measurement is dated at -11:00, where its digits look stale", measuredAt(westOfUtc)),
  variation(
    "time-fraction",
    "The statement's time has nine digits after the second",
    createdAt((seconds) => rfc3339(seconds).replace("Z", ".123456789Z")),
  ),
  defect("stale-behind-offset", "AQS-STATUS-STALE", "The next update has passed, and at +09:30 its digits lie ahead", {
    world: ({ bundle, context }) => {
      present(bundle.status.at(-1)).nextUpdate = context.now - HOUR;
    },
    ...timed("qualification_status", ({ nextUpdate }: StatusEntry) => ({ next_update: eastOfUtc(nextUpdate) })),
  }),
  defect(
    "time-without-offset",
    FORM,
    "The statement's time has no offset",
    createdAt((seconds) => rfc3339(seconds).replace("Z", "")),
  ),
  defect(
    "time-no-such-day",
    FORM,
    "The plan opens on the 30th of February",
    timed("campaign", () => ({ not_before: "2001-02-30T00:00:00Z" })),
  ),
  defect(
    "evidence-before-plan",
    FORM,
    "The campaign starts an hour before its plan allows",
    timed("campaign", ({ startedAt }: Campaign) => ({ not_before: rfc3339(startedAt + HOUR) })),
  ),
  defect(
    "evidence-after-plan",
    FORM,
    "The campaign completes an hour later than its plan allows",
    timed("campaign", ({ completedAt }: Campaign) => ({ not_after: rfc3339(completedAt - HOUR) })),
  ),
];
