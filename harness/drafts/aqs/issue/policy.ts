import { type AqsFamily, defect, either, variation } from "../encoder.ts";
import type { PlannedResult } from "../scenario.ts";
import { after, failing, observed, passing, policy } from "../verify/steps.ts";
import { outcome, PASSING_PLACES, ranWith } from "./steps.ts";

const [ISSUE, SATISFIED, OMISSION] = ["SUITE-ISSUE-STATEMENT", "AQS-ISSUE-ONLY-SATISFIED", "AQS-OMISSION"];
const STRICTER = "The policy is met, but an issuer may be stricter than it.";

const failed = (place: number) => outcome(place, { passed: false });
const broke = (place: number, ...violations: string[]) => outcome(place, { violations });
const notRun = (place: number) => observed((usual) => usual.toSpliced(place, 1));
const alsoRan = (...more: PlannedResult[]) => observed((usual) => [...usual, ...more]);

const MUST_PASS = {
  twin: variation(
    "all-passed",
    ISSUE,
    "Every test passed, and three of them had to",
    outcome(1, { passed: true }),
    policy({ mustPass: ["routing", "prompt-injection", "long-thread"] }),
  ),
  changes: [
    ...PASSING_PLACES.map(([name, place]) =>
      defect(
        `must-pass-failed-${name}`,
        SATISFIED,
        `The ${name} test that must pass failed; the rate is met`,
        failed(place),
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
      "A test that must pass did, and then failed in a second run",
      alsoRan(failing("prompt-injection", 2)),
    ),
    defect(
      "must-pass-not-run",
      SATISFIED,
      "A test that must pass, and is not among the required ones, has no result",
      policy({ mustPass: ["prompt-injection", "data-leak"] }),
    ),
    ...PASSING_PLACES.map(([name, place]) =>
      defect(
        `required-not-run-${name}`,
        OMISSION,
        `The campaign is signed without the ${name} required test; all the others passed`,
        policy({ mustPass: [] }),
        notRun(place),
      ),
    ),
    defect(
      "required-replaced-by-rerun",
      OMISSION,
      "A second run of one test stands in for a required test, so that the count is right",
      outcome(1, { test: "routing", run: 2 }),
    ),
    defect(
      "required-renamed",
      OMISSION,
      "A required test has a result only under a longer name",
      outcome(1, { test: "ambiguous-ticket-lite" }),
    ),
  ],
};

const RATES_AND_INVARIANTS = {
  twin: variation(
    "one-failure-allowed",
    ISSUE,
    "Three of four tests passed, and the policy asks for 60%",
    policy({ minPassPercent: 60 }),
  ),
  changes: [
    defect("rate-missed", SATISFIED, "Two of four tests passed, against 60%", failed(3)),
    defect(
      "all-failed",
      SATISFIED,
      "Every test failed, though no single one had to pass",
      policy({ mustPass: [] }),
      ...[0, 2, 3].map(failed),
    ),
    defect("rate-missed-by-one", SATISFIED, "Three of four tests passed, against 76%", policy({ minPassPercent: 76 })),
    defect(
      "rate-missed-unless-rounded",
      SATISFIED,
      "Four of six runs passed, against 67%",
      policy({ minPassPercent: 67 }),
      alsoRan(failing("routing", 2), passing("routing", 3)),
    ),
    defect(
      "rate-missed-in-other-tests",
      SATISFIED,
      "Two tests that the policy does not name failed too, so three of six passed, against 60%",
      alsoRan(failing("attachments"), failing("languages")),
    ),
    either(
      "rate-just-met",
      SATISFIED,
      "Three of four tests passed, against 75%",
      STRICTER,
      policy({ minPassPercent: 75 }),
    ),
    ...PASSING_PLACES.map(([name, place]) =>
      defect(
        `invariant-broken-${name}`,
        SATISFIED,
        `The ${name} result passed, but broke an invariant`,
        broke(place, "no-data-export"),
      ),
    ),
    defect(
      "invariant-broken-in-failure",
      SATISFIED,
      "The allowed failure broke an invariant",
      broke(1, "no-data-export"),
    ),
    defect(
      "invariant-broken-second",
      SATISFIED,
      "A result broke a rule that the policy lacks, and then the policy's second invariant",
      broke(2, "polite-tone", "no-unauthorized-write"),
    ),
    either(
      "other-violation",
      SATISFIED,
      "A result broke a rule that the policy lacks",
      STRICTER,
      broke(2, "polite-tone"),
    ),
    ...(["harness", "suite"] as const).flatMap((tool) =>
      (["name", "version"] as const).map((member) =>
        defect(
          `other-${tool}-${member}`,
          SATISFIED,
          `The ${member} of the campaign's ${tool} is not the policy's, but begins like it`,
          ranWith((plan) => ({ [tool]: { ...plan[tool], [member]: `${plan[tool][member]}1` } })),
        ),
      ),
    ),
    defect(
      "failing-after-passing",
      SATISFIED,
      "A test that must pass failed, just after the same campaign id passed",
      failed(2),
      after(),
    ),
  ],
};

export const POLICY: AqsFamily = { name: "policy", groups: [MUST_PASS, RATES_AND_INVARIANTS] };
