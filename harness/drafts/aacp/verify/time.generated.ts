// Offsets are whole seconds: near a limit, the rounding of a fraction would look like leeway.
import type { Arbitrary } from "fast-check";
import { magnitude } from "../../../engine/arbitraries.ts";
import { type Bounds, plots } from "../../../engine/generate.ts";
import { ageAllowed, FAR } from "./background.ts";
import {
  defect,
  MAX_AGE,
  onStatusList,
  STATUS_LIST,
  type Theme,
  twist,
  type VerifyTwist,
  variation,
} from "./mutations.ts";
import { DAY, HOUR } from "./scenario.ts";
import { STATUS } from "./status.ts";
import { issued, listed, type VerifyStep } from "./steps.ts";

const EDGES = "JWT-TIME-EDGES";
const AGE = "SUITE-MAX-AGE";
const LIST_EXPIRY = "TSL-TOKEN-EXPIRY";

const BEYOND = { min: 1, max: 3650 * DAY };
const BEFORE = { min: 1, max: FAR - 1 };
const UP_TO = { ...BEFORE, min: 0 };

/** A time at a drawn distance from its limit, which a real clock needs to be at least an hour. */
function apart(
  { min, max }: typeof BEYOND,
  move: (seconds: number) => VerifyTwist,
  setup?: Arbitrary<VerifyTwist>,
): Theme["plots"] {
  return ({ context }: Bounds) => {
    const changes = magnitude(context.now === undefined ? min : HOUR, max).map((seconds) => {
      const { words, steps } = move(seconds);
      return twist(words, ...steps, { edge: seconds });
    });
    return plots(changes, setup);
  };
}

const offset = (inWords: string, sign: 1 | -1, step: (offset: number) => VerifyStep) => (seconds: number) =>
  twist(`${inWords} is ${seconds} s ${sign > 0 ? "ahead" : "ago"}`, step(sign * seconds));

const claimAt = (time: "exp" | "nbf", sign: 1 | -1) =>
  offset(`\`${time}\``, sign, (seconds) => issued(({ now }) => ({ [time]: now + seconds })));

const listExpiry = (sign: 1 | -1) =>
  offset("the list's `exp`", sign, (seconds) =>
    listed(({ now, status }) => ({ exp: now + seconds, iat: Math.min(status.iat, now + seconds - 60) })),
  );

const tooOld = (seconds: number) =>
  twist(
    `the evaluation is ${seconds} s older than \`maxAge\``,
    issued(({ now, trust }) => ({ evaluatedAt: now - (trust.maxAge ?? 0) - seconds })),
  );

const youngEnough = (seconds: number) =>
  twist(`the evaluation is ${seconds} s younger than \`maxAge\``, ...ageAllowed(seconds).steps);

export const TIMES: readonly Theme[] = [
  defect(
    "expired",
    ["AACP-VERIFY-EXP", "AACP-RECERTIFY-EXPIRED"],
    "The credential has expired",
    apart(BEYOND, claimAt("exp", -1)),
  ),
  variation("about-to-expire", EDGES, "The credential expires soon", apart(BEFORE, claimAt("exp", 1))),
  defect("early", "AACP-VERIFY-NBF", "The credential is not yet valid", apart(BEYOND, claimAt("nbf", 1))),
  variation("just-valid", EDGES, "The credential has just become valid", apart(UP_TO, claimAt("nbf", -1))),
  defect(
    "too-old",
    AGE,
    "The evaluation is older than `maxAge`",
    apart(BEYOND, tooOld, magnitude(FAR, 365 * DAY).map(ageAllowed)),
    MAX_AGE,
  ),
  variation("young-enough", AGE, "The evaluation is nearly as old as `maxAge`", apart(UP_TO, youngEnough), MAX_AGE),
  defect(
    "list-expired",
    [LIST_EXPIRY, STATUS],
    "The status list has expired",
    apart(BEYOND, listExpiry(-1), onStatusList),
    STATUS_LIST,
  ),
  variation(
    "list-about-to-expire",
    LIST_EXPIRY,
    "The status list expires soon",
    apart(BEFORE, listExpiry(1), onStatusList),
    STATUS_LIST,
  ),
];
