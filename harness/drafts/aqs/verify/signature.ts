// Damaged, missing and forged signatures.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { campaignAt, POSITIONS, resultAt, SIGNED_KINDS, statusAt } from "./selectors.ts";
import { campaigns, damaged, impersonated, signed, unfounded, VALID, validBundle, withStatusChain } from "./steps.ts";

const SIGNATURE = "AQS-VERIFY-SIGNATURE";

const LISTS = [
  { name: "result", description: "test result", selectorAt: resultAt },
  { name: "campaign", description: "campaign", selectorAt: campaignAt },
  { name: "status", description: "status entry", selectorAt: statusAt },
];

export const signature: AqsFamily = {
  name: "signature",
  groups: [
    {
      twin: validBundle,
      changes: SIGNED_KINDS.flatMap(({ name, description, selector, pinRequirement }) => [
        defect(
          `${name}-damaged`,
          SIGNATURE,
          `${description} has one wrong bit in its signature`,
          damaged(selector),
          unfounded("VERIFIED"),
        ),
        defect(
          `${name}-unsigned`,
          SIGNATURE,
          `${description} has no signature`,
          signed(selector, () => []),
          unfounded("VERIFIED"),
        ),
        defect(
          `${name}-key-substituted`,
          [pinRequirement, SIGNATURE],
          `${description} is signed by an untrusted key, under the pinned key's id`,
          impersonated(selector),
        ),
      ]),
    },
    {
      twin: variation(
        "lists",
        VALID,
        "There are three campaigns and three status entries",
        campaigns(3),
        withStatusChain("QUALIFIED", "QUALIFIED", "QUALIFIED"),
      ),
      changes: LISTS.flatMap(({ name, description, selectorAt }) =>
        POSITIONS.map(([position, index]) =>
          defect(
            `${position}-${name}-damaged`,
            SIGNATURE,
            `Of several, the ${position} ${description} has a bad signature`,
            damaged(selectorAt(index)),
            unfounded("VERIFIED"),
          ),
        ),
      ),
    },
  ],
};
