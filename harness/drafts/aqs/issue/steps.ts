// The steps that only `aqs.issue` needs, and its cases about the evaluator's signatures.

import { type AqsStep, defect, variation } from "../encoder.ts";
import type { Party, TestResult } from "../linked-request.ts";
import { type PlannedCampaign, type PlannedResult, testKey } from "../scenario.ts";
import { at, campaignAt, resultAt } from "../verify/selectors.ts";
import {
  damaged,
  impersonated,
  keysOf,
  needs,
  onLinked,
  onScenario,
  signed,
  UNTRUSTED_PARTY,
} from "../verify/steps.ts";

/** The positions of the passing results in the first campaign. */
export const PASSING_POSITIONS = [
  ["first", 0],
  ["middle", 2],
  ["last", 3],
] as const;

/** Changes a campaign before anything is signed. */
export const withCampaign = (patch: (plan: PlannedCampaign, now: number) => Partial<PlannedCampaign>, campaign = 0) =>
  onScenario(({ campaigns, context }) => {
    const plan = at(campaigns, campaign);
    Object.assign(plan, patch(plan, context.now));
  });

export const withResult = (position: number, members: Partial<PlannedResult>, campaign = 0): AqsStep => ({
  facts: ["policy-replay"],
  ...withCampaign(
    ({ results }) => ({ results: results.with(position, { ...at(results, position), ...members }) }),
    campaign,
  ),
});

/** Changes the results in the bundle, but not the campaign's list of them. */
export const withPresentedResults = (edit: (results: TestResult[]) => unknown) =>
  onLinked(({ bundle }) => edit(bundle.results));

const [ISSUE, EVALUATORS] = ["SUITE-ISSUE-STATEMENT", "AQS-PIN-EVALUATORS"];
const theCampaign = campaignAt(0);

/** The party signs all the evidence, although the context does not pin it as an evaluator. */
const evaluatedBy = (signer: (resolver: Party) => Party, smuggle = false): AqsStep[] => [
  { scenario: ({ context }) => context.evaluators.unshift(signer(at(context.resolvers, 0))) },
  {
    linked({ bundle, context }) {
      if (smuggle) bundle.smuggled = { ...context };
      context.evaluators = context.evaluators.slice(1);
    },
  },
];
const untrustedParty = () => UNTRUSTED_PARTY;

export const SIGNERS = [
  ...PASSING_POSITIONS.map(([name, position]) =>
    defect(
      `result-forged-${name}`,
      EVALUATORS,
      `An untrusted key signs the ${name} result`,
      impersonated(resultAt(position)),
    ),
  ),
  defect("campaign-forged", EVALUATORS, "An untrusted key signs the campaign", impersonated(theCampaign)),
  defect("result-signature-damaged", EVALUATORS, "A result's signature has one wrong bit", damaged(resultAt(1))),
  defect("campaign-signature-damaged", EVALUATORS, "The campaign's signature has one wrong bit", damaged(theCampaign)),
  defect(
    "campaign-unsigned",
    EVALUATORS,
    "The campaign has no signature",
    signed(theCampaign, () => []),
  ),
  defect(
    "evaluator-unknown",
    EVALUATORS,
    "An evaluator that is not pinned signs all the evidence",
    ...evaluatedBy(untrustedParty),
  ),
  defect(
    "evaluator-smuggled",
    EVALUATORS,
    "An evaluator that only the bundle pins signs all the evidence",
    ...evaluatedBy(untrustedParty, true),
  ),
  defect(
    "evaluator-is-resolver",
    EVALUATORS,
    "A party that is pinned only as a resolver signs all the evidence",
    needs("alias-resolution"),
    ...evaluatedBy((resolver) => resolver),
  ),
];

export const TWO_KEYS = {
  twin: variation(
    "two-keys",
    ISSUE,
    "The evaluator signs with an Ed25519 and an ES256 key, as its threshold requires",
    {
      facts: ["es256"],
      scenario({ context }) {
        const evaluator = at(context.evaluators, 0);
        evaluator.keys.push({ key: testKey("evaluator-2", "ES256"), keyId: "evaluator-2" });
        evaluator.threshold = 2;
        context.suites.push("ES256");
      },
    },
  ),
  changes: [
    defect(
      "threshold-missed",
      ["BINDING-THRESHOLD", EVALUATORS],
      "One of the evaluator's two keys signs the campaign twice, and the other does not sign",
      signed(theCampaign, (parties) => keysOf(at(parties, 0), 0, 0)),
    ),
    defect(
      "suite-not-pinned",
      ["BINDING-THRESHOLD", EVALUATORS],
      "One of the two keys is of a suite that is not pinned",
      {
        linked: ({ context }) => context.suites.pop(),
      },
    ),
  ],
};
