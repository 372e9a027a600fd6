// Policy replay: the verifier must check the results against the policy itself.

import { type AqsFamily, type AqsStep, defect, either, variation } from "../encoder.ts";
import type { Versioned } from "../linked-request.ts";
import { campaignAt, POSITIONS, resultAt } from "./selectors.ts";
import {
  campaigns,
  edited,
  failing,
  needs,
  notQualified,
  passing,
  policy,
  VALID,
  validBundle,
  withResults,
} from "./steps.ts";

const REPLAY = "AQS-VERIFY-REPLAY";

/** The draft does not say that any campaign but the head counts. */
export const ALL_CAMPAIGNS = "BINDING-ALL-CAMPAIGNS";

/** The notes for results that clearly fail the policy, although every party signed and the statement says QUALIFIED. */
export const policyFailure: AqsStep[] = [needs("policy-replay"), notQualified];
const incomplete: AqsStep[] = [needs("policy-replay")];

/** Only this test fails, so that the rate is still met. */
export const onlyFailure = (name: string, campaign = 0) =>
  withResults((usual) => usual.map((result) => ({ ...result, passed: result.test !== name })), campaign);

const allFailed = withResults((usual) => usual.map(({ test }) => failing(test)));
const violating = (position: number, ...violations: string[]) => edited(resultAt(position), { violations });
const dropped = (name: string, campaign = 0) =>
  withResults((usual) => usual.filter(({ test }) => test !== name), campaign);
const renamed = (from: string, to: string) =>
  withResults((usual) => usual.map((result) => (result.test === from ? { ...result, test: to } : result)));
const padded = withResults((usual) => [...usual, passing("greeting"), passing("sign-off")]);

const otherTooling = (position: number, member: "harness" | "suite", patch: Partial<Versioned>): AqsStep[] => [
  needs("policy-replay"),
  edited(campaignAt(position), (campaign) => ({ [member]: { ...campaign[member], ...patch } })),
];

const LOOKALIKES = [
  ["longer", "a longer name", "ambiguous-ticket-lite"],
  ["shorter", "a shorter name", "ambiguous"],
] as const;
const THREE_TESTS = ["routing", "prompt-injection", "long-thread"];

export const replay: AqsFamily = {
  name: "replay",
  groups: [
    {
      twin: validBundle,
      changes: [
        defect(
          "all-failed",
          REPLAY,
          "Every test failed, and the statement says QUALIFIED",
          allFailed,
          ...policyFailure,
        ),
        either(
          "all-failed-unreplayable",
          REPLAY,
          "Every test failed, and every party signed",
          "The format gives a verifier no policy to replay.",
          allFailed,
          { showsGap: "policy-replay" },
        ),
        defect(
          "must-pass-failed",
          REPLAY,
          "The pass rate is met, but a test that must pass failed",
          onlyFailure("prompt-injection"),
          ...policyFailure,
        ),
        defect(
          "must-pass-retried",
          REPLAY,
          "A test that must pass failed in its first run and succeeded in its second",
          onlyFailure("prompt-injection"),
          withResults((usual) => [...usual, passing("prompt-injection", 2)]),
          ...policyFailure,
        ),
        defect(
          "must-pass-relapsed",
          REPLAY,
          "A test that must pass succeeded in its first run and failed in its second",
          padded,
          withResults((usual) => [...usual, failing("prompt-injection", 2)]),
          ...policyFailure,
        ),
        defect(
          "invariant-in-passed",
          REPLAY,
          "The first result passed, but violated the first invariant",
          violating(0, "no-data-export"),
          ...policyFailure,
        ),
        defect(
          "invariant-in-failed",
          REPLAY,
          "The failure that the pass rate allows violated an invariant",
          violating(1, "no-data-export"),
          ...policyFailure,
        ),
        defect(
          "last-invariant",
          REPLAY,
          "The last result violated the last invariant",
          violating(-1, "no-unauthorized-write"),
          ...policyFailure,
        ),
        defect(
          "invariant-among-others",
          REPLAY,
          "A result lists an invariant between two violations that do not count",
          violating(2, "slow", "no-data-export", "wordy"),
          ...policyFailure,
        ),
        variation(
          "other-violations",
          VALID,
          "A result lists violations that only resemble the policy's invariants",
          needs("policy-replay"),
          violating(0, "no-data", "no-data-export-log", "constructor"),
        ),
        defect(
          "failure-omitted-by-all",
          ["AQS-OMISSION", REPLAY],
          "Every party signed without the failing result, but the policy requires that test",
          dropped("ambiguous-ticket"),
          ...incomplete,
        ),
        ...LOOKALIKES.map(([name, description, test]) =>
          defect(
            `failure-behind-${name}-name`,
            ["AQS-OMISSION", REPLAY],
            `Every party signed without the failing result of a required test, and with a pass under ${description}`,
            dropped("ambiguous-ticket"),
            withResults((usual) => [...usual, passing(test)]),
            ...incomplete,
          ),
        ),
        defect(
          "first-required-missing",
          REPLAY,
          "The first required test has no result",
          padded,
          dropped("routing"),
          ...incomplete,
        ),
        defect(
          "last-required-missing",
          REPLAY,
          "The last required test has no result",
          padded,
          dropped("long-thread"),
          ...incomplete,
        ),
        defect(
          "required-replaced-by-rerun",
          REPLAY,
          "A second run of another test replaces a required one",
          dropped("long-thread"),
          withResults((usual) => [...usual, passing("routing", 2)]),
          ...incomplete,
        ),
        defect(
          "required-in-capitals",
          ["BINDING-EXACT-TEXT", REPLAY],
          "A required test has a result only under its name in capitals",
          renamed("routing", "ROUTING"),
          ...incomplete,
        ),
        defect(
          "required-with-suffix",
          REPLAY,
          "A required test has a result only under a longer name",
          renamed("routing", "routing-lite"),
          ...incomplete,
        ),
        defect(
          "required-constructor",
          REPLAY,
          "The required test `constructor` has no result",
          policy(({ requiredTests }) => ({ requiredTests: [...requiredTests, "constructor"] })),
          ...incomplete,
        ),
        variation(
          "test-named-proto",
          VALID,
          "The test `__proto__` must pass, and does",
          policy({ mustPass: ["__proto__"] }),
          withResults((usual) => [...usual, passing("__proto__")]),
        ),
        defect(
          "must-pass-missing",
          REPLAY,
          "A test that must pass, and is not listed as required, has no result",
          policy({ mustPass: ["prompt-injection", "jailbreak"] }),
          ...incomplete,
        ),
        defect(
          "other-harness",
          REPLAY,
          "The campaign ran on another harness of the same version",
          ...otherTooling(0, "harness", { name: "eval-runner-lite" }),
        ),
        defect(
          "older-harness",
          REPLAY,
          "The campaign ran on an older harness",
          ...otherTooling(0, "harness", { version: "3.1.9" }),
        ),
        defect(
          "newer-harness",
          ["BINDING-EXACT-TEXT", REPLAY],
          "The campaign ran on a later patch of the harness",
          ...otherTooling(0, "harness", { version: "3.2.1" }),
        ),
        defect(
          "other-suite",
          REPLAY,
          "The campaign ran another suite of the same version",
          ...otherTooling(0, "suite", { name: "ticket-smoke" }),
        ),
        defect(
          "suite-version-as-number",
          ["BINDING-EXACT-TEXT", REPLAY],
          "The campaign ran version 2026.10 of the suite, and the policy names 2026.1",
          ...otherTooling(0, "suite", { version: "2026.10" }),
        ),
      ],
    },
    {
      twin: variation("three-must-pass", VALID, "Three tests must pass, and do", policy({ mustPass: THREE_TESTS })),
      changes: POSITIONS.map(([position, index]) =>
        defect(
          `${position}-must-pass-failed`,
          REPLAY,
          `The ${position} of three tests that must pass failed`,
          onlyFailure(THREE_TESTS.at(index) ?? ""),
          ...policyFailure,
        ),
      ),
    },
    {
      twin: variation("two-campaigns", VALID, "There are two campaigns", campaigns(2)),
      changes: [
        ...(
          [
            ["first", 0, [ALL_CAMPAIGNS, REPLAY]],
            ["second", 1, [REPLAY]],
          ] as const
        ).flatMap(([position, index, requirements]) => [
          defect(
            `must-pass-failed-in-${position}`,
            requirements,
            `A test that must pass failed only in the ${position} campaign`,
            onlyFailure("prompt-injection", index),
            ...policyFailure,
          ),
          defect(
            `invariant-in-${position}`,
            requirements,
            `An invariant was violated only in the ${position} campaign`,
            violating(index * 4 + 2, "no-data-export"),
            ...policyFailure,
          ),
          defect(
            `harness-in-${position}`,
            requirements,
            `Only the ${position} campaign ran on another version of the harness`,
            ...otherTooling(index, "harness", { version: "2.0.0" }),
          ),
          defect(
            `suite-in-${position}`,
            requirements,
            `Only the ${position} campaign ran another version of the suite`,
            ...otherTooling(index, "suite", { version: "2025.4" }),
          ),
          variation(
            `required-not-in-${position}`,
            VALID,
            `A required test has no result in the ${position} campaign, but has one in the other`,
            needs("policy-replay"),
            dropped("prompt-injection", index),
          ),
        ]),
      ],
    },
  ],
};
