// The order of a verifier's checks.

import { type AqsFamily, type AqsStep, defect } from "../encoder.ts";
import { DAY } from "../scenario.ts";
import { MUTABLE_NAME } from "./alias.ts";
import { onlyFailure } from "./replay.ts";
import { theStatement } from "./selectors.ts";
import { aliased, drifted, measurementTooOld, needs, ofUnknownType, validBundle, without } from "./steps.ts";

const CLOSED = "AQS-FAIL-CLOSED";
const REPLAY = "AQS-VERIFY-REPLAY";

export const first = (label: AqsStep["label"]): AqsStep => ({ label, labelRequirement: "AQS-CHECK-ORDER" });
const failedTest = [needs("policy-replay"), onlyFailure("prompt-injection")];

/** These cases have two defects. They expect the label that the draft gives to the one that is checked first. */
export const order: AqsFamily = {
  name: "order",
  groups: [
    {
      twin: validBundle,
      changes: [
        defect(
          "envelope-before-replay",
          [CLOSED, REPLAY],
          "The statement is of an unknown type, and a test that must pass failed",
          ofUnknownType(theStatement),
          ...failedTest,
          first("INDETERMINATE"),
        ),
        defect(
          "no-statement-before-replay",
          [CLOSED, REPLAY],
          "There is no statement, and a test that must pass failed",
          without("statement"),
          ...failedTest,
          first("INDETERMINATE"),
        ),
        defect(
          "candidate-before-replay",
          ["AQS-MUTABLE-ALIAS", REPLAY],
          "The model is a mutable alias, and a test that must pass failed",
          aliased("model", MUTABLE_NAME),
          ...failedTest,
          first("INDETERMINATE"),
        ),
        defect(
          "replay-before-runtime",
          [REPLAY, CLOSED],
          "A test that must pass failed, and the measurement is a day too old",
          ...failedTest,
          measurementTooOld(DAY),
          first("NOT_QUALIFIED"),
        ),
        // The draft gives no label for drift. That does not matter, because a verifier that follows the draft's order
        // stops earlier.
        defect(
          "envelope-before-runtime",
          [CLOSED, "AQS-EXACT-MATCH"],
          "The statement is of an unknown type, and the prompt has changed",
          ofUnknownType(theStatement),
          drifted("prompt"),
          first("INDETERMINATE"),
        ),
      ],
    },
  ],
};
