// Changes to the candidate that the policy allows without a new qualification.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import type { Scenario } from "../scenario.ts";
import { CHANGE, MATCH, MEASURED_KINDS, NO_MATCH, notRunning } from "./drift.ts";
import { type CoveredChange, coveredChangeOf, drifted, VALID, withCoveredChanges } from "./steps.ts";

const coversPrompt = (patch: (change: CoveredChange, scenario: Scenario) => Partial<CoveredChange>) =>
  withCoveredChanges((scenario) => [
    { ...coveredChangeOf("prompt", scenario), ...patch(coveredChangeOf("prompt", scenario), scenario) },
  ]);
const coversAll = withCoveredChanges((scenario) => MEASURED_KINDS.map((kind) => coveredChangeOf(kind, scenario)));

export const covered: AqsFamily = {
  name: "covered",
  groups: [
    {
      twin: variation(
        "prompt",
        VALID,
        "The prompt has changed, and the policy covers exactly that",
        coversPrompt(() => ({})),
        drifted("prompt"),
      ),
      changes: [
        variation("among-others", VALID, "The change is the third of five that the policy covers", coversAll),
        variation(
          "all-at-once",
          VALID,
          "Five elements have changed, and the policy covers each",
          coversAll,
          ...MEASURED_KINDS.map((kind) => drifted(kind)),
        ),
        variation(
          "not-made",
          VALID,
          "The policy covers a change that has not been made",
          drifted("prompt", "system-prompt"),
        ),
        variation(
          "second-choice",
          VALID,
          "The policy covers two changes of the prompt, and the second was made",
          withCoveredChanges((scenario) => [
            { ...coveredChangeOf("prompt", scenario), to: scenario.digest("draft") },
            coveredChangeOf("prompt", scenario),
          ]),
        ),
        defect(
          "other-to",
          [CHANGE, MATCH],
          "The prompt has changed to a digest that the policy does not cover",
          drifted("prompt", "draft"),
          NO_MATCH,
        ),
        defect(
          "other-from",
          [CHANGE, MATCH],
          "The policy covers a change to this prompt, but from a different prompt",
          coversPrompt((_, { digest }) => ({ from: digest("draft") })),
          NO_MATCH,
        ),
        defect(
          "reversed",
          [CHANGE, MATCH],
          "The policy covers the opposite change",
          coversPrompt(({ from, to }) => ({ from: to, to: from })),
          NO_MATCH,
        ),
        defect(
          "other-name",
          [CHANGE, MATCH],
          "The policy covers these digests for a prompt of another name",
          coversPrompt(() => ({ name: "system-prompt-2" })),
          NO_MATCH,
        ),
        defect(
          "other-kind",
          [CHANGE, MATCH],
          "The policy covers these digests for an element of another kind",
          coversPrompt(() => ({ kind: "tools" })),
          NO_MATCH,
        ),
        defect(
          "in-two-steps",
          [CHANGE, MATCH],
          "Two covered changes lead to this prompt, but no single change does",
          withCoveredChanges((scenario) => [
            { ...coveredChangeOf("prompt", scenario), to: scenario.digest("draft") },
            { ...coveredChangeOf("prompt", scenario), from: scenario.digest("draft") },
          ]),
          NO_MATCH,
        ),
        defect(
          "and-earlier-element",
          [CHANGE, MATCH],
          "The code has changed as well, which is not covered",
          drifted("code"),
          NO_MATCH,
        ),
        defect(
          "and-later-element",
          [CHANGE, MATCH],
          "The tools have changed as well, which is not covered",
          drifted("tools"),
          NO_MATCH,
        ),
        defect(
          "removed",
          [CHANGE, MATCH],
          "The prompt, whose change is covered, is not running at all",
          notRunning("prompt"),
          NO_MATCH,
        ),
      ],
    },
  ],
};
