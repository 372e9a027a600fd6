// How an `emilia-v2` bundle is diagnosed.
import { isDeepStrictEqual } from "node:util";
import type { Evidence } from "../../../../implementations/reference/aqs/emilia-v2/evidence.ts";
import { OPENING, openBundle } from "../../../../implementations/reference/aqs/emilia-v2/open.ts";
import * as qualification from "../../../../implementations/reference/aqs/emilia-v2/qualification-checks.ts";
import * as runtime from "../../../../implementations/reference/aqs/emilia-v2/runtime-checks.ts";
import * as status from "../../../../implementations/reference/aqs/emilia-v2/status-checks.ts";
import { STEPS } from "../../../../implementations/reference/aqs/emilia-v2/steps.ts";
import { readContext, type Trust } from "../../../../implementations/reference/aqs/emilia-v2/trust.ts";
import { parseTime } from "../../../../implementations/reference/aqs/emilia-v2/values.ts";
import { attempt } from "../../../../implementations/reference/aqs/errors.ts";
import { compared, comparedTimes, show } from "../../../engine/diagnosis.ts";
import { valuesIn } from "../../../json.ts";
import { byCheck, type Procedure, stepBack } from "./steps.ts";

const headOf = ({ status: chain }: Evidence) => (chain.at(-1) as Evidence["status"][number]).body;
const measured = ({ measurement }: Evidence) => measurement.body;

const seconds = (time: string) => parseTime(time) / 1000;

function dated(relation: string, { now }: Trust, time: string, maxAge = 0) {
  return comparedTimes(relation, now / 1000 - maxAge, seconds(time));
}

function changedMember({ manifest, measurement }: Evidence) {
  const running = Object(measurement.body.static);
  const [name = "", pinned] =
    Object.entries(manifest.static).find(([member, value]) => !isDeepStrictEqual(value, running[member])) ?? [];
  return { expected: `\`${name}\` ${show(pinned)}`, found: show(running[name]) };
}

/** Below this, a maximum is part of the format, such as a statement's two policies. */
const LEAST_LIMIT = 8;

function payloadsIn(bundle: unknown): unknown[] {
  const encoded = Object.values(Object(bundle))
    .flat()
    .map((envelope) => Object(envelope).payload);
  return encoded.map((payload) => attempt(() => JSON.parse(new TextDecoder().decode(Buffer.from(payload, "base64")))));
}

/** The format requires limits, but gives none. The reference has one message for a value below and above its range. */
function isOwnLimit(message: string, bundle: unknown): boolean {
  const [, member, most] = /(\w+)(?:\[\d+\])? must (?:have|be .* to) (\d+)(?: or fewer| bytes|$)/.exec(message) ?? [];
  if (!(Number(most) >= LEAST_LIMIT)) return false;
  const sizeOf = (value: unknown) => (typeof value === "string" ? Buffer.byteLength(value) : value);
  const isOver = (size: unknown) => Number.isSafeInteger(size) && (size as number) > Number(most);
  return (
    message.includes("or fewer") ||
    valuesIn([bundle, payloadsIn(bundle)]).some(([name, value]) => name === member && isOver(sizeOf(value)))
  );
}

/** Whether a schema refused two dates that are out of order by no more than the leeway. */
function isSkew(message: string, bundle: unknown, late: number): boolean {
  const [, first, second] = /must have (\w+) <=? (\w+)$/.exec(message) ?? [];
  if (!first || !second || late === 0) return false;
  const holders = valuesIn(payloadsIn(bundle)).map(([, value]) => Object(value));
  const timeOf = (value: unknown) => seconds(typeof value === "string" ? value : "");
  const gaps = holders.map((holder) => timeOf(holder[first]) - timeOf(holder[second])).filter((gap) => gap > 0);
  return gaps.length > 0 && gaps.every((gap) => gap <= late);
}

export const EMILIA_V2: Procedure<Evidence, Trust> = {
  readContext: (context) => readContext(context, {}),
  open: (bundle, trust) => openBundle(OPENING, bundle, trust),
  steps: STEPS.filter((step) => step !== qualification.checkPolicy),
  perSecond: 1000,
  isChoice: (message, bundle, late) => isSkew(message, bundle, late) || isOwnLimit(message, bundle),
  advice: new Map([[status.checkNoEarlierRevocation, "INFER-AQS-REVOCATION-FINAL"]]),
  disorders: byCheck<Evidence, Trust, number>(
    [
      qualification.checkCreatedAfterCampaigns,
      ({ reports, statement }) =>
        Math.max(...reports.map(({ body }) => seconds(body.predicate.completed_at))) -
        seconds(statement.body.predicate.timeCreated),
    ],
    [status.checkStatusTimeOrder, (given) => stepBack(given.status.map(({ body }) => seconds(body.issued_at)))],
  ),
  comparisons: byCheck<Evidence, Trust>(
    [
      qualification.checkExpectedCandidate,
      (given, trust) => compared(trust.expected_candidate_manifest_digest, given.manifestDigest),
    ],
    [runtime.checkExactMatch, changedMember],
    [status.checkHeadState, (given) => compared("QUALIFIED", headOf(given).status)],
    [status.checkNextUpdate, (given, trust) => dated("`next_update` after", trust, headOf(given).next_update)],
    [status.checkValidUntil, (given, trust) => dated("`valid_until` after", trust, headOf(given).valid_until)],
    [
      status.checkObservationAge,
      ({ observation }, trust) =>
        dated("`observed_at` from", trust, observation.observed_at, trust.max_status_observation_age_seconds),
    ],
    [
      runtime.checkMeasurementAge,
      (given, trust) =>
        dated("`measured_at` from", trust, measured(given).measured_at, trust.max_runtime_measurement_age_seconds),
    ],
    [
      runtime.checkMeasurementRequest,
      (given, trust) => compared(trust.expected_protected_request_digest, measured(given).protected_request_digest),
    ],
    [
      runtime.checkScope,
      (given, trust) => compared(trust.expected_assignment_digest, measured(given).assignment_digest),
    ],
  ),
  unchecked: ["Whether the results meet the policy, because `emilia-v2` has only the policy's digest."],
};
