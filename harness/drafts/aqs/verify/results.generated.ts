import fc, { type Arbitrary } from "fast-check";
import { anyIndex, counted, pick, quoted } from "../../../engine/arbitraries.ts";
import { mutations } from "../../../engine/generate.ts";
import { type AqsChange, type AqsStep, defect, mutation, variation } from "../encoder.ts";
import { severalCampaigns } from "../generate/contents.ts";
import { type AqsDependent, few, nth, rotated } from "../generate/mutations.ts";
import type { TestResult } from "../linked-request.ts";
import * as steps from "./steps.ts";
import { VALID } from "./steps.ts";

const OMISSION = "AQS-OMISSION";
const GRAPH = "AQS-VERIFY-GRAPH";
const MISMATCH = "AQS-GRAPH-MISMATCH";

/** No omission offends this policy, so that only the digests can show one. */
const anyResults = steps.agreed(({ policy }) => ({
  policy: { ...policy, requiredTests: [], mustPass: [], minPassPercent: 0 },
}));

const shuffled = fc.nat(19).map((by) =>
  mutation(
    `the policy asks for no result${by > 0 ? `; the results are rotated by ${by}` : ""}`,
    anyResults,
    steps.onScenario(({ campaigns }) => {
      for (const campaign of campaigns) campaign.results = rotated(campaign.results, by);
    }),
  ),
);

/** What the relying party saw was not signed again either. Otherwise that would be a second defect. */
const signedUpTo = (level: steps.Level, step: AqsStep): AqsStep[] => [
  steps.signedUpTo(level, step),
  steps.linked(({ bundle, context }) => {
    context.lastSeen &&= bundle.status[context.lastSeen.sequence];
  }),
];

const RESIGNED: Record<steps.Level, string> = {
  results: "nothing is signed again",
  campaigns: "the campaigns are signed again",
  statement: "all but the status is signed again",
  status: "all is signed again",
};

interface Cut {
  /** Completes "The campaign …". */
  words(listed: TestResult[]): string;
  of(listed: TestResult[]): TestResult[];
}

const failure = fc.constant<Cut>({
  words: () => "loses its failing result",
  of: (listed) => listed.filter(({ passed }) => passed),
});

const stretch = fc.tuple(anyIndex, few(1, 20)).map(
  ([index, count]): Cut => ({
    words: ({ length }) =>
      `loses ${counted(Math.min(count, length - (index % length)), "result")} of ${length}, from number ${(index % length) + 1} on`,
    of: (listed) => listed.toSpliced(index % listed.length, count),
  }),
);

const failureReplaced = anyIndex.map((index): Cut => {
  const standIn = (listed: TestResult[]) =>
    pick(
      listed.filter(({ passed }) => passed),
      index,
    );
  return {
    words: (listed) => `has a copy of ${quoted(standIn(listed).test)} in place of its failing result`,
    of: (listed) => listed.map((result) => (result.passed ? result : standIn(listed))),
  };
});

function cutting(level: steps.Level, cuts: Arbitrary<Cut>): AqsStep {
  const changes = fc.tuple(anyIndex, cuts).map(
    ([index, cut]): AqsDependent =>
      ({ bundle: { campaigns } }) =>
        mutation(
          `${nth("campaign", campaigns, index)} ${cut.words(pick(campaigns, index).results)}, and ${RESIGNED[level]}`,
          ...signedUpTo(level, steps.relisted(cut.of, index % campaigns.length)),
        ),
  );
  return { draw: () => mutations(changes, shuffled) };
}

export const resultsWithheld = cutting("results", stretch);

const campaignOmitted = anyIndex.map(
  (index): AqsDependent =>
    ({ bundle: { campaigns } }) =>
      mutation(
        `${nth("campaign", campaigns, index)} is not in the bundle, nor are its results`,
        ...signedUpTo(
          "campaigns",
          steps.presenting((all) => all.toSpliced(index % all.length, 1)),
        ),
      ),
);

export const requiredNotRun: AqsStep = {
  ...steps.needs("policy-replay"),
  ...steps.unfounded("SATISFIED"),
  draw: () =>
    mutations(
      anyIndex.map((index) => ({ context, bundle }) => {
        const required = pick(context.policy.requiredTests, index);
        const others = (listed: TestResult[]) => listed.filter(({ test }) => test !== required);
        return mutation(
          `every party signs without the required test ${quoted(required)}`,
          ...bundle.campaigns.map((_, campaign) => steps.relisted(others, campaign)),
        );
      }),
      fc.constant(mutation("the policy asks for 50%", steps.policy({ minPassPercent: 50 }))),
    ),
};

export const OMITTED_RESULTS: readonly AqsChange[] = [
  defect("in-bundle", [OMISSION, GRAPH], "A failing result is not in the bundle", cutting("results", failure)),
  defect(
    "in-campaign",
    [OMISSION, MISMATCH],
    "The campaigns are signed again without a failing result, but the statement is not",
    cutting("campaigns", failure),
  ),
  defect(
    "in-statement",
    "AQS-STATUS-CHAIN",
    "All but the status is signed again without a failing result",
    cutting("statement", failure),
  ),
  variation(
    "by-all",
    VALID,
    "Every party signs without a result that the policy does not need",
    cutting("status", failure),
  ),
  defect("required", [OMISSION, "AQS-VERIFY-REPLAY"], "Every party signs without a required test", requiredNotRun),
  defect("any-results", GRAPH, "Some results of a campaign are not in the bundle", resultsWithheld),
  defect(
    "replaced",
    [OMISSION, GRAPH],
    "A copy of a passing result stands in for a failing one",
    cutting("results", failureReplaced),
  ),
  defect("whole-campaign", [GRAPH, MISMATCH], "One of several campaigns is not in the bundle", {
    sets: ["campaigns"],
    draw: () => mutations(campaignOmitted, severalCampaigns),
  }),
];
