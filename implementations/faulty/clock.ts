// Faults of targets that read the real clock. Each is wrong only within an hour of a time limit.
import type { AuthorizeRequest } from "../../harness/drafts/aacp/messages.ts";
import { checkAge, checkExpiry, checkNotBefore } from "../reference/aacp/checks.ts";
import { requireUnexpired } from "../reference/aacp/jwt.ts";
import { aacp, aqs } from "../reference/adapter.ts";
import * as binding from "../reference/aqs/dsse-v1/binding-checks.ts";
import { checkMeasurementAge } from "../reference/aqs/dsse-v1/runtime-checks.ts";
import { checkNextUpdate } from "../reference/aqs/dsse-v1/status-checks.ts";
import { LIFECYCLE_CALLS } from "../reference/lifecycle-operations.ts";
import { issuer } from "./aacp/issue/issuer.ts";
import { statusVerifier, verifier } from "./aacp/verify/verifier.ts";
import { issuer as aqsIssuer } from "./aqs/issue/issuer.ts";
import { verifier as aqsVerifier } from "./aqs/verify/verifier.ts";
import { gateHandler, gateWith, presentWith } from "./lifecycle/parts.ts";
import { aacpFaults, type Fault, type FaultDefinition, faultsOf, type Handler } from "./variant.ts";

const MINUTE = 60;

/** Replaces the time in each request with the real one, by a clock that is this many seconds ahead. */
export function onRealClock(handle: Handler, ahead = 0): Handler {
  return (request: { now?: number; context?: object }, operation) => {
    const now = Math.floor(Date.now() / 1000) + ahead;
    const time = request.context ? { context: { ...request.context, now } } : { now };
    return handle({ ...request, ...time } as never, operation);
  };
}

/** The same check, made for a time that is this many seconds later. */
const shifted =
  <Input, Settings extends { now: number }>(check: (input: Input, settings: Settings) => unknown, seconds: number) =>
  (input: Input, settings: Settings) =>
    check(input, { ...settings, now: settings.now + seconds });

const withSystemClock = (faults: readonly FaultDefinition[]): FaultDefinition[] =>
  faults.map(({ start, declares, ...fault }) => ({
    ...fault,
    declares: { ...declares, clock: "system" },
    start: () => onRealClock(start()),
  }));

const VERIFY: FaultDefinition[] = [
  {
    name: "clock-grace-after-exp",
    breaks: "AACP-VERIFY-EXP",
    how: "It accepts a credential for 50 minutes after exp.",
    start: () => verifier({ checkExpiry: shifted(checkExpiry, -50 * MINUTE) }),
  },
  {
    name: "clock-undeclared-leeway",
    breaks: "AACP-VERIFY-EXP",
    how: "Its library allows five minutes after exp by default, and it declares no leeway.",
    start: () => verifier({ checkExpiry: shifted(checkExpiry, -5 * MINUTE) }),
  },
  {
    name: "clock-leeway-twice",
    breaks: "AACP-VERIFY-EXP",
    how: "It declares five minutes of leeway, and applies them twice.",
    declares: { leeway: 5 * MINUTE },
    start: () => verifier({ checkExpiry: shifted(checkExpiry, -10 * MINUTE) }),
  },
  {
    name: "clock-expires-early",
    breaks: "SUITE-ACCEPT-VALID",
    how: "It refuses a credential in its last five minutes, as a client does that renews one.",
    start: () => verifier({ checkExpiry: shifted(checkExpiry, 5 * MINUTE) }),
  },
  {
    name: "clock-nbf-early",
    breaks: "AACP-VERIFY-NBF",
    how: "It accepts a credential ten minutes before nbf.",
    start: () => verifier({ checkNotBefore: shifted(checkNotBefore, 10 * MINUTE) }),
  },
  {
    name: "clock-age-grace",
    breaks: "SUITE-MAX-AGE",
    how: "It allows half an hour more than maxAge.",
    start: () => verifier({ checkAge: shifted(checkAge, -30 * MINUTE) }),
  },
  {
    name: "clock-stale-list",
    breaks: "TSL-TOKEN-EXPIRY",
    how: "It relies on a status list for ten minutes after its exp.",
    start: () =>
      statusVerifier({ expiry: ({ claims }, { now }) => requireUnexpired(claims.exp, { now, leeway: 10 * MINUTE }) }),
  },
];

const AUTHORIZE: FaultDefinition[] = [
  {
    name: "clock-slow",
    breaks: "AACP-FAILURE-REJECTS",
    how: "Its clock is five minutes slow.",
    start: () => (request: AuthorizeRequest) => aacp.authorize({ ...request, now: request.now - 5 * MINUTE }),
  },
];

const ISSUE: FaultDefinition[] = [
  {
    name: "clock-iat-ahead",
    breaks: "AACP-CLAIM-IAT",
    how: "It dates a credential half an hour ahead.",
    start: () => issuer({ claimIssuedAt: ({ now }) => ({ iat: now + 30 * MINUTE }) }),
  },
];

const AQS_VERIFY: FaultDefinition[] = [
  {
    name: "clock-stale-status",
    breaks: "AQS-STATUS-STALE",
    how: "It accepts a status for half an hour after its next update was due.",
    start: () => aqsVerifier({ checkNextUpdate: shifted(checkNextUpdate, -30 * MINUTE) }),
  },
  {
    name: "clock-grace-after-expiry",
    breaks: "AQS-VERIFY-TIME",
    how: "It accepts a statement for five minutes after its expiry.",
    start: () => aqsVerifier({ checkExpiry: shifted(binding.checkExpiry, -5 * MINUTE) }),
  },
];

const AQS_ISSUE: FaultDefinition[] = [
  {
    name: "clock-created-ahead",
    breaks: "BINDING-TIME-ORDER",
    how: "Its clock is a minute and a half fast.",
    start: () => onRealClock(aqs.issue, 90),
  },
  {
    name: "clock-campaign-nearly-over",
    breaks: "BINDING-TIME-ORDER",
    how: "It takes a campaign as complete half an hour before its end.",
    start: () => aqsIssuer({ checkCampaignsOver: shifted(binding.checkCampaignsOver, 30 * MINUTE) }),
  },
];

const GATE: FaultDefinition[] = [
  {
    name: "clock-stale-at-admission",
    breaks: "AQS-FRESH-AT-ADMISSION",
    how: "It admits on a status that went stale in the last five minutes.",
    declares: { operations: LIFECYCLE_CALLS },
    start: () =>
      gateHandler((store) => ({
        ...gateWith(store),
        admit: gateWith(store, { present: presentWith({ checkNextUpdate: shifted(checkNextUpdate, -5 * MINUTE) }) })
          .admit,
      })),
  },
  {
    name: "clock-old-measurement",
    breaks: "SUITE-GATE-TIME-LIMITS",
    how: "It allows a measurement to be ten minutes too old.",
    declares: { operations: LIFECYCLE_CALLS },
    start: () =>
      gateHandler((store) =>
        gateWith(store, { present: presentWith({ checkMeasurementAge: shifted(checkMeasurementAge, -10 * MINUTE) }) }),
      ),
  },
];

export const CLOCK_FAULTS: readonly Fault[] = [
  ...aacpFaults("aacp.verify", withSystemClock(VERIFY)),
  ...aacpFaults("aacp.authorize", withSystemClock(AUTHORIZE)),
  ...aacpFaults("aacp.issue", withSystemClock(ISSUE)),
  ...faultsOf("aqs.verify", withSystemClock(AQS_VERIFY)),
  ...faultsOf("aqs.issue", withSystemClock(AQS_ISSUE)),
  ...faultsOf("lifecycle.admit", withSystemClock(GATE)),
];
