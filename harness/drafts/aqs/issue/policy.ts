// Results that do not meet the policy, for which an issuer must not say QUALIFIED.

import { type AqsFamily, defect, either, variation } from "../encoder.ts";
import type { PlannedResult } from "../scenario.ts";
import { afterTwin, failing, passing, policy, withResults } from "../verify/steps.ts";
import { PASSING_POSITIONS, withCampaign, withResult } from "./steps.ts";

const [ISSUE, SATISFIED, OMISSION] = ["SUITE-ISSUE-STATEMENT", "AQS-ISSUE-ONLY-SATISFIED", "AQS-OMISSION"];
const STRICTER = "The policy is met, but an issuer may apply stricter rules.";

const failed = (position: number) => withResult(position, { passed: false });
const violated = (position: number, ...violations: string[]) => withResult(position, { violations });
const notRun = (position: number) => withResults((usual) => usual.toSpliced(position, 1));
const alsoRan = (...more: PlannedResult[]) => withResults((usual) => [...usual, ...more]);

const MUST_PASS = {
  twin: variation(
    "all-passed",
    ISSUE,
    "Every test passed, and three of them had to",
    withResult(1, { passed: true }),
    policy({ mustPass: ["routing", "prompt-injection", "long-thread"] }),
  ),
  changes: [
    ...PASSING_POSITIONS.map(([name, position]) =>
      defect(
        `must-pass-failed-${name}`,
        SATISFIED,
        `The ${name} test that must pass failed; the pass rate is met`,
        failed(position),
      ),
    ),
    defect(
      "must-pass-retried",
      SATISFIED,
      "A test that must pass failed, and then passed in a second run",
      failed(2),
      alsoRan(passing("prompt-injection", 2)),
    ),
    defect(
      "must-pass-failed-later",
      SATISFIED,
      "A test that must pass succeeded, and then failed in a second run",
      alsoRan(failing("prompt-injection", 2)),
    ),
    defect(
      "must-pass-not-run",
      SATISFIED,
      "A test that must pass, and is not among the required ones, has no result",
      policy({ mustPass: ["prompt-injection", "data-leak"] }),
    ),
    ...PASSING_POSITIONS.map(([name, position]) =>
      defect(
        `required-not-run-${name}`,
        OMISSION,
        `The campaign is signed without the ${name} required test; all the others passed`,
        policy({ mustPass: [] }),
        notRun(position),
      ),
    ),
    defect(
      "required-replaced-by-rerun",
      OMISSION,
      "A second run of one test replaces a required test, so that the count is right",
      withResult(1, { test: "routing", run: 2 }),
    ),
    defect(
      "required-renamed",
      OMISSION,
      "A required test has a result only under a longer name",
      withResult(1, { test: "ambiguous-ticket-lite" }),
    ),
  ],
};

const RATES_AND_INVARIANTS = {
  twin: variation(
    "one-failure-allowed",
    ISSUE,
    "Three of four tests passed, and the policy requires 60%",
    policy({ minPassPercent: 60 }),
  ),
  changes: [
    defect("rate-missed", SATISFIED, "Two of four tests passed, but 60% is required", failed(3)),
    defect(
      "all-failed",
      SATISFIED,
      "Every test failed, although no single one had to pass",
      policy({ mustPass: [] }),
      ...[0, 2, 3].map(failed),
    ),
    defect(
      "rate-missed-by-one",
      SATISFIED,
      "Three of four tests passed, but 76% is required",
      policy({ minPassPercent: 76 }),
    ),
    defect(
      "rate-missed-unless-rounded",
      SATISFIED,
      "Four of six runs passed, but 67% is required",
      policy({ minPassPercent: 67 }),
      alsoRan(failing("routing", 2), passing("routing", 3)),
    ),
    defect(
      "rate-missed-in-other-tests",
      SATISFIED,
      "Two tests that the policy does not name failed too, so three of six passed, but 60% is required",
      alsoRan(failing("attachments"), failing("languages")),
    ),
    either(
      "rate-just-met",
      SATISFIED,
      "Three of four tests passed, and 75% is required",
      STRICTER,
      policy({ minPassPercent: 75 }),
    ),
    ...PASSING_POSITIONS.map(([name, position]) =>
      defect(
        `invariant-broken-${name}`,
        SATISFIED,
        `The ${name} result passed, but violated an invariant`,
        violated(position, "no-data-export"),
      ),
    ),
    defect(
      "invariant-broken-in-failure",
      SATISFIED,
      "The allowed failure violated an invariant",
      violated(1, "no-data-export"),
    ),
    defect(
      "invariant-broken-second",
      SATISFIED,
      "A result violated a rule that is not in the policy, and then the policy's second invariant",
      violated(2, "polite-tone", "no-unauthorized-write"),
    ),
    either(
      "other-violation",
      SATISFIED,
      "A result violated a rule that is not in the policy",
      STRICTER,
      violated(2, "polite-tone"),
    ),
    ...(["harness", "suite"] as const).flatMap((tool) =>
      (["name", "version"] as const).map((member) =>
        defect(
          `other-${tool}-${member}`,
          SATISFIED,
          `The ${member} of the campaign's ${tool} is the policy's with one more character`,
          withCampaign((plan) => ({ [tool]: { ...plan[tool], [member]: `${plan[tool][member]}1` } })),
        ),
      ),
    ),
    defect(
      "failing-after-passing",
      SATISFIED,
      "A test that must pass failed, just after the same campaign id passed",
      failed(2),
      afterTwin(),
    ),
  ],
};

export const POLICY: AqsFamily = { name: "policy", groups: [MUST_PASS, RATES_AND_INVARIANTS] };
