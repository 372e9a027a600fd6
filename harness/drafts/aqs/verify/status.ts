import { type AqsFamily, defect, variation } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { agreed, dated, edgeAt, edited, history, needs, plain, shownStatus, statusOverdue, VALID } from "./steps.ts";
import { statusAt } from "./targets.ts";

const REVOKED = "AQS-STATUS-REVOKED";
const STALE = "AQS-STATUS-STALE";
const TOO_OLD = [STALE, "AQS-PIN-FRESHNESS"];
const FINAL = "BINDING-REVOCATION-FINAL";

const head = statusAt(-1);
const final = needs("final-revocation");
const undone = history("QUALIFIED", "REVOKED", "QUALIFIED");

/** Only the sequence tells the last two entries apart. */
const inOneSecond = { ...edited(head, ({ previous }) => ({ issuedAt: previous?.issuedAt })), ...edgeAt(0) };

/** In the usual chain, the last entry is also the second. */
const CHAINS = [
  { name: "only-entry", inWords: "The only entry", chain: history("QUALIFIED") },
  { name: "third-entry", inWords: "The last of three entries", chain: history("QUALIFIED", "QUALIFIED", "QUALIFIED") },
];

export const status: AqsFamily = {
  name: "status",
  groups: [
    {
      twin: plain,
      changes: [
        defect(
          "missing",
          "AQS-STATUS-MISSING",
          "The status chain is empty",
          shownStatus(() => []),
        ),
        ...(["REVOKED", "SUSPENDED", "SUPERSEDED"] as const).map((state) =>
          defect(state.toLowerCase(), REVOKED, `The last entry says ${state}`, edited(head, { state })),
        ),
        defect("revoked-from-start", REVOKED, "The only entry says REVOKED", history("REVOKED")),
        defect(
          "revoked-while-fresh",
          REVOKED,
          "The last entry says REVOKED, and the one before it is still fresh",
          history("QUALIFIED", "REVOKED"),
        ),
        ...(["REVOKED", "SUSPENDED"] as const).map((state) =>
          defect(
            `${state.toLowerCase()}-at-once`,
            REVOKED,
            `The last entry says ${state}, in the same second as the one before it`,
            history("QUALIFIED", state),
            inOneSecond,
          ),
        ),
        variation(
          "reinstated-at-once",
          VALID,
          "The statement was suspended, and reinstated in the same second",
          history("QUALIFIED", "SUSPENDED", "QUALIFIED"),
          inOneSecond,
        ),
        variation(
          "reinstated",
          VALID,
          "The statement was suspended, and then reinstated",
          history("QUALIFIED", "SUSPENDED", "QUALIFIED"),
        ),
        variation(
          "suspended-at-start",
          VALID,
          "The first entry says SUSPENDED, and the last QUALIFIED",
          history("SUSPENDED", "QUALIFIED"),
        ),
        defect(
          "suspended-again",
          REVOKED,
          "The statement was reinstated, and then suspended again",
          history("QUALIFIED", "SUSPENDED", "QUALIFIED", "SUSPENDED"),
        ),
        defect("revocation-undone", FINAL, "An entry says QUALIFIED after one that says REVOKED", final, undone),
        defect(
          "supersession-undone",
          FINAL,
          "An entry says QUALIFIED after one that says SUPERSEDED",
          final,
          history("QUALIFIED", "SUPERSEDED", "QUALIFIED"),
        ),
        defect(
          "revocation-buried",
          FINAL,
          "The first entry says REVOKED; a suspension and a reinstatement follow",
          final,
          history("REVOKED", "SUSPENDED", "QUALIFIED", "QUALIFIED"),
        ),
        defect(
          "qualified-after-revocation",
          "INFER-AQS-REVOCATION-FINAL",
          "An entry says QUALIFIED after one that says REVOKED, in a format that does not forbid it",
          { lacking: "final-revocation" },
          undone,
        ),
        variation("update-in-1s", VALID, "The next update is due in a second", dated(head, "nextUpdate", 1)),
        defect("update-now", STALE, "The next update is due just now", dated(head, "nextUpdate", 0)),
        ...[1, 600, HOUR].map((seconds) =>
          defect(
            `update-${seconds}s-overdue`,
            STALE,
            `The next update was due ${seconds} s ago`,
            dated(head, "nextUpdate", -seconds),
          ),
        ),
        defect("update-at-zero", STALE, "The next update was due at the time 0", edited(head, { nextUpdate: 0 })),
        defect(
          "update-overdue-after-fresh",
          STALE,
          "The last entry's update is overdue, and that of the entry before it is not",
          history("QUALIFIED", "QUALIFIED"),
          dated(head, "nextUpdate", -HOUR),
        ),
        variation("age-at-limit", VALID, "The last entry is exactly as old as is allowed", statusOverdue(0)),
        ...[1, 600, DAY].map((seconds) =>
          defect(
            `age-${seconds}s-over`,
            TOO_OLD,
            `The last entry is ${seconds} s too old, though its next update is not due`,
            statusOverdue(seconds),
          ),
        ),
        defect(
          "age-zero-allowed",
          TOO_OLD,
          "The last entry is two hours old, and the limit is 0",
          agreed({ maxStatusAge: 0 }),
        ),
        defect(
          "age-hour-allowed",
          TOO_OLD,
          "The last entry is two hours old, and the limit is an hour",
          agreed({ maxStatusAge: HOUR }),
        ),
        variation(
          "age-week-allowed",
          VALID,
          "The last entry is six days old, and the limit is a week",
          agreed({ maxStatusAge: 7 * DAY }),
          statusOverdue(-DAY),
        ),
        variation("issued-now", VALID, "The last entry is issued just now", dated(head, "issuedAt", 0)),
        ...[1, 2 * HOUR].map((seconds) =>
          defect(
            `issued-in-${seconds}s`,
            "BINDING-TIME-ORDER",
            `The last entry is dated ${seconds} s ahead`,
            dated(head, "issuedAt", seconds),
          ),
        ),
      ],
    },
    ...CHAINS.map(({ name, inWords, chain }) => ({
      twin: variation(`${name}-fresh`, VALID, `${inWords} is fresh`, chain),
      changes: [
        defect(
          `${name}-overdue`,
          STALE,
          `${inWords} was due for an update an hour ago`,
          dated(head, "nextUpdate", -HOUR),
        ),
        defect(
          `${name}-too-old`,
          TOO_OLD,
          `${inWords} is two hours old, and the limit is an hour`,
          agreed({ maxStatusAge: HOUR }),
        ),
        defect(
          `${name}-in-future`,
          "BINDING-TIME-ORDER",
          `${inWords} is dated two hours ahead`,
          dated(head, "issuedAt", 2 * HOUR),
        ),
      ],
    })),
  ],
};
