// The state and freshness of the last status entry.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { State } from "../linked-request.ts";
import { DAY, HOUR } from "../scenario.ts";
import { statusAt } from "./selectors.ts";
import {
  dated,
  edgeAt,
  edited,
  needs,
  statusTooOld,
  VALID,
  validBundle,
  withContext,
  withPresentedStatus,
  withStatusChain,
} from "./steps.ts";

const REVOKED = "AQS-STATUS-REVOKED";
/** The draft has no other state that withdraws a qualification. */
const endedBy = (state: State) => (state === "REVOKED" ? REVOKED : "BINDING-STATUS-STATE");
const STALE = "AQS-STATUS-STALE";
const TOO_OLD = [STALE, "AQS-PIN-FRESHNESS"];
const FINAL = "BINDING-REVOCATION-FINAL";

const head = statusAt(-1);
const final = needs("final-revocation");
const undone = withStatusChain("QUALIFIED", "REVOKED", "QUALIFIED");

/** Only the sequence number shows which of the last two entries is newer. */
const inOneSecond = { ...edited(head, ({ previous }) => ({ issuedAt: previous?.issuedAt })), ...edgeAt(0) };

/** In the usual chain, the last entry is also the second. */
const CHAINS = [
  { name: "only-entry", description: "The only entry", chain: withStatusChain("QUALIFIED") },
  {
    name: "third-entry",
    description: "The last of three entries",
    chain: withStatusChain("QUALIFIED", "QUALIFIED", "QUALIFIED"),
  },
];

export const status: AqsFamily = {
  name: "status",
  groups: [
    {
      twin: validBundle,
      changes: [
        defect(
          "missing",
          "AQS-STATUS-MISSING",
          "The status chain is empty",
          withPresentedStatus(() => []),
        ),
        ...(["REVOKED", "SUSPENDED", "SUPERSEDED"] as const).map((state) =>
          defect(state.toLowerCase(), endedBy(state), `The last entry says ${state}`, edited(head, { state })),
        ),
        defect("revoked-from-start", REVOKED, "The only entry says REVOKED", withStatusChain("REVOKED")),
        defect(
          "revoked-while-fresh",
          REVOKED,
          "The last entry says REVOKED, and the one before it is still fresh",
          withStatusChain("QUALIFIED", "REVOKED"),
        ),
        ...(["REVOKED", "SUSPENDED"] as const).map((state) =>
          defect(
            `${state.toLowerCase()}-at-once`,
            endedBy(state),
            `The last entry says ${state}, in the same second as the one before it`,
            withStatusChain("QUALIFIED", state),
            inOneSecond,
          ),
        ),
        variation(
          "reinstated-at-once",
          VALID,
          "The statement was suspended, and reinstated in the same second",
          withStatusChain("QUALIFIED", "SUSPENDED", "QUALIFIED"),
          inOneSecond,
        ),
        variation(
          "reinstated",
          VALID,
          "The statement was suspended, and then reinstated",
          withStatusChain("QUALIFIED", "SUSPENDED", "QUALIFIED"),
        ),
        variation(
          "suspended-at-start",
          VALID,
          "The first entry says SUSPENDED, and the last QUALIFIED",
          withStatusChain("SUSPENDED", "QUALIFIED"),
        ),
        defect(
          "suspended-again",
          endedBy("SUSPENDED"),
          "The statement was reinstated, and then suspended again",
          withStatusChain("QUALIFIED", "SUSPENDED", "QUALIFIED", "SUSPENDED"),
        ),
        defect("revocation-undone", FINAL, "An entry says QUALIFIED after one that says REVOKED", final, undone),
        defect(
          "supersession-undone",
          FINAL,
          "An entry says QUALIFIED after one that says SUPERSEDED",
          final,
          withStatusChain("QUALIFIED", "SUPERSEDED", "QUALIFIED"),
        ),
        defect(
          "revocation-buried",
          FINAL,
          "The first entry says REVOKED; a suspension and a reinstatement follow",
          final,
          withStatusChain("REVOKED", "SUSPENDED", "QUALIFIED", "QUALIFIED"),
        ),
        defect(
          "qualified-after-revocation",
          "INFER-AQS-REVOCATION-FINAL",
          "An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it",
          { lacking: "final-revocation" },
          undone,
        ),
        variation("update-in-1s", VALID, "The next update is due in a second", dated(head, "nextUpdate", 1)),
        defect(
          "update-now",
          ["BINDING-TIME-LIMITS", STALE],
          "The next update is due exactly now",
          dated(head, "nextUpdate", 0),
        ),
        ...[1, 600, HOUR].map((seconds) =>
          defect(
            `update-${seconds}s-overdue`,
            STALE,
            `The next update was due ${seconds} s ago`,
            dated(head, "nextUpdate", -seconds),
          ),
        ),
        defect("update-at-zero", STALE, "The next update was due at time 0", edited(head, { nextUpdate: 0 })),
        defect(
          "update-overdue-after-fresh",
          STALE,
          "The last entry's update is overdue, but the previous entry's is not",
          withStatusChain("QUALIFIED", "QUALIFIED"),
          dated(head, "nextUpdate", -HOUR),
        ),
        variation("age-at-limit", VALID, "The last entry is exactly as old as is allowed", statusTooOld(0)),
        ...[1, 600, DAY].map((seconds) =>
          defect(
            `age-${seconds}s-over`,
            TOO_OLD,
            `The last entry is ${seconds} s too old, although its next update is not due`,
            statusTooOld(seconds),
          ),
        ),
        defect(
          "age-zero-allowed",
          TOO_OLD,
          "The last entry is two hours old, and the limit is 0",
          withContext({ maxStatusAge: 0 }),
        ),
        defect(
          "age-hour-allowed",
          TOO_OLD,
          "The last entry is two hours old, and the limit is an hour",
          withContext({ maxStatusAge: HOUR }),
        ),
        variation(
          "age-week-allowed",
          VALID,
          "The last entry is six days old, and the limit is a week",
          withContext({ maxStatusAge: 7 * DAY }),
          statusTooOld(-DAY),
        ),
        variation("issued-now", VALID, "The last entry is issued exactly now", dated(head, "issuedAt", 0)),
        ...[1, 2 * HOUR].map((seconds) =>
          defect(
            `issued-in-${seconds}s`,
            "BINDING-TIME-ORDER",
            `The last entry is dated ${seconds} s in the future`,
            dated(head, "issuedAt", seconds),
          ),
        ),
      ],
    },
    ...CHAINS.map(({ name, description, chain }) => ({
      twin: variation(`${name}-fresh`, VALID, `${description} is fresh`, chain),
      changes: [
        defect(
          `${name}-overdue`,
          STALE,
          `${description} was due for an update an hour ago`,
          dated(head, "nextUpdate", -HOUR),
        ),
        defect(
          `${name}-too-old`,
          TOO_OLD,
          `${description} is two hours old, and the limit is an hour`,
          withContext({ maxStatusAge: HOUR }),
        ),
        defect(
          `${name}-in-future`,
          "BINDING-TIME-ORDER",
          `${description} is dated two hours in the future`,
          dated(head, "issuedAt", 2 * HOUR),
        ),
      ],
    })),
  ],
};
