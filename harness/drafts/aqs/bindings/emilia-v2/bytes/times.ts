import type { Campaign, Measurement, Statement, StatusEntry } from "../../../linked-request.ts";
import { HOUR } from "../../../scenario.ts";
import type { ByteCase } from "../../binding.ts";
import { rfc3339 } from "../format.ts";
import type { Outcome } from "../outcomes.ts";
import { type CaseEdits, defect, either, FORM, required, timed, variation } from "./byte-case.ts";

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
  variation(
    "time-east",
    "The measurement is dated at +09:30, so that it seems to be in the future if the offset is ignored",
    measuredAt(eastOfUtc),
  ),
  variation(
    "time-west",
    "The measurement is dated at -11:00, so that it seems stale if the offset is ignored",
    measuredAt(westOfUtc),
  ),
  variation(
    "time-fraction",
    "The statement's time has nine decimal places",
    createdAt((seconds) => rfc3339(seconds).replace("Z", ".123456789Z")),
  ),
  defect(
    "stale-behind-offset",
    "AQS-STATUS-STALE",
    "The next update has passed, but seems to be in the future if its offset of +09:30 is ignored",
    {
      linked: ({ bundle, context }) => {
        required(bundle.status.at(-1)).nextUpdate = context.now - HOUR;
      },
      ...timed("qualification_status", ({ nextUpdate }: StatusEntry) => ({ next_update: eastOfUtc(nextUpdate) })),
    },
  ),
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

const shifted = (time: string, seconds: number) => rfc3339(Date.parse(time) / 1000 + seconds);

const lastOutcome = (times: (usual: Outcome) => Partial<Outcome>): CaseEdits => ({
  outcomes: (listed) => listed.with(-1, { ...required(listed.at(-1)), ...times(required(listed.at(-1))) }),
});

const instantCampaign: CaseEdits = {
  linked({ bundle }) {
    const campaign = required(bundle.campaigns[0]);
    campaign.startedAt = campaign.completedAt;
  },
};

const tightPlan = timed("campaign", ({ startedAt, completedAt }: Campaign) => ({
  not_before: rfc3339(startedAt),
  not_after: rfc3339(completedAt),
}));

const cutoffAfter = (seconds: number) =>
  timed("runtime_measurement", ({ measuredAt }: Measurement) => ({
    candidate_influence_cutoff: rfc3339(measuredAt + seconds),
  }));

const startingAt = (planned: string, started: string): CaseEdits => ({
  members: {
    campaign: (plan) => void Object.assign(plan, { not_before: `2001-02-03T04:05:06${planned}Z` }),
    agent_evidence: (evidence) => void Object.assign(evidence, { started_at: `2001-02-03T04:05:06${started}Z` }),
  },
});

/** The order of the times within one artifact, and of an outcome within its evidence and its plan. */
export const PERIODS: readonly ByteCase[] = [
  variation("plan-just-fits", "The campaign starts as its plan opens, and completes as it closes", tightPlan),
  variation("campaign-of-an-instant", "The campaign and its outcomes end as they start", instantCampaign),
  defect("plan-of-an-instant", FORM, "The plan closes as it opens, and everything happens in that instant", {
    ...instantCampaign,
    ...tightPlan,
  }),
  defect(
    "evidence-early-by-decimals",
    FORM,
    "The plan opens at .5 of a second, and the campaign starts at .499",
    startingAt(".5", ".499"),
  ),
  either(
    "evidence-within-a-millisecond",
    "The plan opens at .0009 of a second and the campaign starts at the whole second, which is the same millisecond",
    "The authors' verifier compares whole milliseconds, but their specification allows an exact comparison.",
    startingAt(".0009", ""),
  ),
  defect(
    "outcome-before-evidence",
    FORM,
    "An outcome starts a second before its campaign",
    lastOutcome(({ started_at }) => ({ started_at: shifted(started_at, -1) })),
  ),
  defect(
    "outcome-after-evidence",
    FORM,
    "An outcome finishes a second after its campaign",
    lastOutcome(({ finished_at }) => ({ finished_at: shifted(finished_at, 1) })),
  ),
  defect(
    "outcome-backwards",
    FORM,
    "An outcome finishes before it starts",
    lastOutcome(({ started_at, finished_at }) => ({ started_at: finished_at, finished_at: started_at })),
  ),
  ...["next_update", "valid_until"].map((member) =>
    defect(
      `status-${member.replace("_", "-")}-at-issue`,
      FORM,
      `The first status entry has its \`${member}\` at the time of its issue`,
      timed("qualification_status", ({ sequence, issuedAt }: StatusEntry) =>
        sequence === 0 ? { [member]: rfc3339(issuedAt) } : {},
      ),
    ),
  ),
  defect(
    "valid-until-now",
    ["BINDING-TIME-LIMITS", "AQS-STATUS-STALE"],
    "The last entry's `valid_until` is exactly the current time",
    {
      edge: 0,
      linked({ bundle, context }) {
        required(bundle.status.at(-1)).nextUpdate = context.now + HOUR;
      },
      ...timed("qualification_status", ({ sequence, nextUpdate }: StatusEntry) =>
        sequence === 0 ? {} : { valid_until: rfc3339(nextUpdate - HOUR) },
      ),
    },
  ),
  variation(
    "cutoff-after-measurement",
    "The candidate's influence ends a minute after the measurement",
    cutoffAfter(60),
  ),
  defect("cutoff-before-measurement", FORM, "The candidate's influence ends before the measurement", cutoffAfter(-1)),
  defect("cutoff-in-future", "BINDING-TIME-ORDER", "The candidate's influence ends in an hour", cutoffAfter(2 * HOUR)),
];
