import { type AqsFamily, defect, variation } from "../encoder.ts";
import { campaigns, damaged, history, impersonated, plain, signed, unfounded, VALID } from "./steps.ts";
import { campaignAt, PLACES, resultAt, SIGNED_KINDS, statusAt } from "./targets.ts";

const SIGNATURE = "AQS-VERIFY-SIGNATURE";

const LISTS = [
  { name: "result", inWords: "test result", targetAt: resultAt },
  { name: "campaign", inWords: "campaign", targetAt: campaignAt },
  { name: "status", inWords: "status entry", targetAt: statusAt },
];

export const signature: AqsFamily = {
  name: "signature",
  groups: [
    {
      twin: plain,
      changes: SIGNED_KINDS.flatMap(({ name, inWords, target, pin }) => [
        defect(
          `${name}-damaged`,
          SIGNATURE,
          `${inWords} has one wrong bit in its signature`,
          damaged(target),
          unfounded("VERIFIED"),
        ),
        defect(
          `${name}-unsigned`,
          SIGNATURE,
          `${inWords} has no signature`,
          signed(target, () => []),
          unfounded("VERIFIED"),
        ),
        defect(
          `${name}-key-substituted`,
          [pin, SIGNATURE],
          `${inWords} is signed by a stranger's key, under the pinned key's name`,
          impersonated(target),
        ),
      ]),
    },
    {
      twin: variation(
        "lists",
        VALID,
        "There are three campaigns and three status entries",
        campaigns(3),
        history("QUALIFIED", "QUALIFIED", "QUALIFIED"),
      ),
      changes: LISTS.flatMap(({ name, inWords, targetAt }) =>
        PLACES.map(([place, index]) =>
          defect(
            `${place}-${name}-damaged`,
            SIGNATURE,
            `Of several, the ${place} ${inWords} has a bad signature`,
            damaged(targetAt(index)),
            unfounded("VERIFIED"),
          ),
        ),
      ),
    },
  ],
};
