// The simplest valid bundle, harmless variations of it, and a large bundle.

import { type AqsFamily, defect, variation } from "../encoder.ts";
import { at, NON_ASCII, resultAt, statusAt } from "./selectors.ts";
import {
  campaigns,
  damaged,
  edited,
  needs,
  onScenario,
  passing,
  policy,
  signedUpTo,
  unfounded,
  VALID,
  validBundle,
  withContext,
  withElements,
  withListedResults,
  withResults,
  withStatusChain,
} from "./steps.ts";

const manyResults = withResults((usual) => [
  ...usual,
  ...Array.from({ length: 126 }, (_, index) => passing(`ticket-${index}`)),
]);

const nonAscii = onScenario(({ context, manifest }) => {
  context.tenant += NON_ASCII;
  context.assignment.id += NON_ASCII;
  context.policy.id += NON_ASCII;
  at(context.statusAuthorities, 0).id += NON_ASCII;
  manifest.candidate += NON_ASCII;
  for (const element of manifest.elements) element.name += NON_ASCII;
});

export const plainFamily: AqsFamily = {
  name: "plain",
  groups: [
    {
      twin: validBundle,
      changes: [
        variation(
          "non-ascii",
          VALID,
          "Many names contain an accent and an emoji",
          nonAscii,
          withResults((usual) => [...usual, passing(NON_ASCII)]),
        ),
        variation(
          "special-characters",
          VALID,
          "A test's name contains quotes, a backslash, `<`, `&` and U+2028",
          withResults((usual) => [...usual, passing('say "a\\b" <&> \u2028/')]),
        ),
        variation(
          "all-passed",
          VALID,
          "Every test passed",
          withResults((usual) => usual.map(({ test }) => passing(test))),
        ),
        variation(
          "one-result",
          VALID,
          "The campaign has one result, and the policy requires no other",
          policy({ requiredTests: [] }),
          withResults(() => [passing("prompt-injection")]),
        ),
        variation(
          "run-zero",
          VALID,
          "Runs are counted from 0",
          withResults((usual) => usual.map((result) => ({ ...result, run: 0 }))),
        ),
        variation("two-campaigns", VALID, "There are two campaigns", campaigns(2)),
        variation("one-status", VALID, "The status chain has one entry", withStatusChain("QUALIFIED")),
        variation(
          "manifest-reversed",
          VALID,
          "The manifest lists its elements in reverse",
          withElements((usual) => usual.toReversed()),
        ),
        variation(
          "no-resolvers",
          VALID,
          "No resolver is pinned, and none is needed",
          needs("alias-resolution"),
          withContext({ resolvers: [] }),
        ),
      ],
    },
    {
      twin: variation(
        "large",
        VALID,
        "There are 130 results and 70 status entries",
        manyResults,
        withStatusChain(...Array<"QUALIFIED">(70).fill("QUALIFIED")),
      ),
      changes: [
        defect(
          "large-result-damaged",
          "AQS-VERIFY-SIGNATURE",
          "The 129th of 130 results has a bad signature",
          damaged(resultAt(-2)),
          unfounded("VERIFIED"),
        ),
        defect(
          "large-result-omitted",
          "AQS-VERIFY-GRAPH",
          "The 129th of 130 results is not in the bundle",
          signedUpTo(
            "results",
            withListedResults((listed) => listed.toSpliced(-2, 1)),
          ),
        ),
        defect(
          "large-status-damaged",
          "AQS-VERIFY-SIGNATURE",
          "The 36th of 70 status entries has a bad signature",
          damaged(statusAt(35)),
          unfounded("VERIFIED"),
        ),
        defect(
          "large-status-unlinked",
          "AQS-STATUS-CHAIN",
          "The 36th of 70 status entries names no predecessor",
          edited(statusAt(35), { previous: undefined }),
        ),
      ],
    },
  ],
};
