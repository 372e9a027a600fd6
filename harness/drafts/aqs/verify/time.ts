// The times at which the statement is created and expires.

import { type AqsFamily, type AqsStep, defect, either, variation } from "../encoder.ts";
import { DAY, HOUR } from "../scenario.ts";
import { at, campaignAt, statusAt, theStatement } from "./selectors.ts";
import { campaigns, dated, edgeAt, edited, needs, onScenario, VALID, validBundle, withStatusChain } from "./steps.ts";

const TIME = "AQS-VERIFY-TIME";
const EXPIRY = [TIME, "AQS-STATEMENT-EXPIRY"];
const ORDER = "BINDING-TIME-ORDER";
const DECADE = 3650 * DAY;

const expiresIn = (seconds: number): AqsStep => ({
  ...dated(theStatement, "expiresAt", seconds),
  facts: ["statement-expiry"],
});
const expiresAt = (time: number): AqsStep => ({
  ...edited(theStatement, { expiresAt: time }),
  facts: ["statement-expiry"],
});

/** A campaign completes this many seconds after the statement was created. */
const completesLate = (campaign: number, seconds: number): AqsStep => ({
  ...edited(campaignAt(campaign), (_, { createdAt }) => ({ completedAt: createdAt + seconds })),
  ...edgeAt(seconds),
});

const decadeOld = onScenario((scenario) => {
  const campaign = at(scenario.campaigns, 0);
  campaign.startedAt -= DECADE;
  campaign.completedAt -= DECADE;
  scenario.createdAt -= DECADE;
});

export const time: AqsFamily = {
  name: "time",
  groups: [
    {
      twin: validBundle,
      changes: [
        variation("expires-in-1s", VALID, "The statement expires in a second", expiresIn(1)),
        defect("expires-now", ["BINDING-TIME-LIMITS", ...EXPIRY], "The statement expires exactly now", expiresIn(0)),
        ...[1, 600, DAY].map((seconds) =>
          defect(
            `expired-${seconds}s`,
            EXPIRY,
            `The statement expired ${seconds} s ago, and its status is fresh`,
            expiresIn(-seconds),
          ),
        ),
        defect("expires-at-zero", EXPIRY, "The statement expires at time 0", expiresAt(0)),
        variation(
          "expires-after-2106",
          VALID,
          "The statement's expiry does not fit into 32 bits",
          expiresAt(2 ** 32 + DAY),
        ),
        variation(
          "decade-old",
          VALID,
          "The statement is ten years old, and has not expired",
          needs("statement-expiry"),
          decadeOld,
        ),
        either(
          "decade-old-no-expiry",
          "AQS-STATEMENT-EXPIRY",
          "The statement is ten years old, and its status is fresh",
          "The format gives an issuer no way to say when its statement expires.",
          decadeOld,
          { showsGap: "statement-expiry" },
        ),
        variation(
          "created-now",
          VALID,
          "The statement and its status are created exactly now",
          withStatusChain("QUALIFIED"),
          dated(statusAt(0), "issuedAt", 0),
          dated(theStatement, "createdAt", 0),
        ),
        ...[1, 600, DAY].map((seconds) =>
          defect(
            `created-in-${seconds}s`,
            [ORDER, TIME],
            `The statement is dated ${seconds} s in the future`,
            dated(theStatement, "createdAt", seconds),
          ),
        ),
        defect("created-at-zero", ORDER, "The statement was created at time 0", edited(theStatement, { createdAt: 0 })),
        variation(
          "created-at-completion",
          VALID,
          "The statement is created exactly when the campaign completes",
          completesLate(0, 0),
        ),
        defect(
          "created-1s-early",
          ORDER,
          "The statement is created a second before the campaign completes",
          completesLate(0, 1),
        ),
        defect(
          "created-during-campaign",
          ORDER,
          "The statement is created a day before the campaign completes",
          completesLate(0, DAY),
        ),
      ],
    },
    {
      twin: variation("two-campaigns", VALID, "There are two campaigns", campaigns(2)),
      changes: [
        defect(
          "first-completes-late",
          ORDER,
          "The first campaign completes after the statement is created",
          completesLate(0, 2 * HOUR),
        ),
        defect(
          "second-completes-late",
          ORDER,
          "The second campaign completes after the statement is created",
          completesLate(1, 2 * HOUR),
        ),
      ],
    },
  ],
};
