// Offsets are whole seconds: near a limit, the rounding of a fraction would look like leeway.

import type { Arbitrary } from "fast-check";
import { magnitude } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { ageAllowed, TIME_MARGIN } from "./background.ts";
import { DAY, HOUR } from "./scenario.ts";
import { STATUS } from "./status.ts";
import {
  defect,
  editStatus,
  issued,
  MAX_AGE,
  mutation,
  onStatusList,
  STATUS_LIST,
  type VerifyChange,
  type VerifyMutation,
  type VerifyStep,
  variation,
} from "./steps.ts";

const EDGES = "JWT-TIME-EDGES";
const AGE = "SUITE-MAX-AGE";
const LIST_EXPIRY = "TSL-TOKEN-EXPIRY";

const BEYOND = { min: 1, max: 3650 * DAY };
const BEFORE = { min: 1, max: TIME_MARGIN - 1 };
const UP_TO = { ...BEFORE, min: 0 };

/** Draws the distance between a time and its limit. For a target with a real clock, that is at least an hour. */
function atDistance(
  { min, max }: typeof BEYOND,
  move: (seconds: number) => VerifyMutation,
  setup?: Arbitrary<VerifyMutation>,
): VerifyStep["draw"] {
  return (context) => {
    const changes = magnitude(context.now === undefined ? min : HOUR, max).map((seconds) => {
      const { description, steps } = move(seconds);
      return mutation(description, ...steps, { edge: seconds });
    });
    return mutations(changes, setup);
  };
}

const offset = (description: string, sign: 1 | -1, step: (offset: number) => VerifyStep) => (seconds: number) =>
  mutation(`${description} is ${seconds} s ${sign > 0 ? "ahead" : "ago"}`, step(sign * seconds));

const claimAt = (time: "exp" | "nbf", sign: 1 | -1) =>
  offset(`\`${time}\``, sign, (seconds) => issued(({ now }) => ({ [time]: now + seconds })));

const listExpiry = (sign: 1 | -1) =>
  offset("the list's `exp`", sign, (seconds) =>
    editStatus(({ now, status }) => ({ exp: now + seconds, iat: Math.min(status.iat, now + seconds - 60) })),
  );

const tooOld = (seconds: number) =>
  mutation(
    `the evaluation is ${seconds} s older than \`maxAge\``,
    issued(({ now, trust }) => ({ evaluatedAt: now - (trust.maxAge ?? 0) - seconds })),
  );

const youngEnough = (seconds: number) =>
  mutation(`the evaluation is ${seconds} s younger than \`maxAge\``, ...ageAllowed(seconds).steps);

export const TIMES: readonly VerifyChange[] = [
  defect("expired", ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"], "The credential has expired", {
    draw: atDistance(BEYOND, claimAt("exp", -1)),
  }),
  variation("about-to-expire", EDGES, "The credential expires soon", { draw: atDistance(BEFORE, claimAt("exp", 1)) }),
  defect("early", "AACP-VERIFY-NBF", "The credential is not yet valid", {
    draw: atDistance(BEYOND, claimAt("nbf", 1)),
  }),
  variation("just-valid", EDGES, "The credential has just become valid", {
    draw: atDistance(UP_TO, claimAt("nbf", -1)),
  }),
  defect(
    "too-old",
    AGE,
    "The evaluation is older than `maxAge`",
    { draw: atDistance(BEYOND, tooOld, magnitude(TIME_MARGIN, 365 * DAY).map(ageAllowed)) },
    MAX_AGE,
  ),
  variation(
    "young-enough",
    AGE,
    "The evaluation is nearly as old as `maxAge`",
    { draw: atDistance(UP_TO, youngEnough) },
    MAX_AGE,
  ),
  defect(
    "list-expired",
    [LIST_EXPIRY, STATUS],
    "The status list has expired",
    { draw: atDistance(BEYOND, listExpiry(-1), onStatusList) },
    STATUS_LIST,
  ),
  variation(
    "list-about-to-expire",
    LIST_EXPIRY,
    "The status list expires soon",
    { draw: atDistance(BEFORE, listExpiry(1), onStatusList) },
    STATUS_LIST,
  ),
];
