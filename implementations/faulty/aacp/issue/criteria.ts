import {
  checkRuns,
  lowerConfidenceBound,
  type Tally,
  tallyCapability,
} from "../../../reference/aacp/capability-checks.ts";
import type { AacpFault } from "../../variant.ts";
import { issuer } from "./issuer.ts";

const withRate = (rateOf: (tally: Tally) => number) =>
  issuer({
    checkSuccessRate: (tally) => tally.criteria.every(({ minSuccessRate }) => rateOf(tally) >= minSuccessRate),
  });

const withBound = (boundOf: (tally: Tally, confidence: number) => number) =>
  issuer({
    checkConfidenceBound: (tally) =>
      tally.criteria.every(
        ({ confidence, minSuccessRate }) => !confidence || boundOf(tally, confidence) >= minSuccessRate,
      ),
  });

export const CRITERIA_FAULTS: AacpFault[] = [
  {
    name: "rate-rounded",
    breaks: "AACP-ISSUE-ONLY-PASSED",
    how: "It rounds the rate to four places before it compares it.",
    start: () => withRate(({ successes, runs }) => Number((successes / runs).toFixed(4))),
  },
  {
    name: "mean-of-rates",
    breaks: "SUITE-SCORING",
    how: "It averages the rates of the results, instead of summing their runs.",
    start: () =>
      withRate(
        ({ results }) => results.reduce((sum, { successes, runs }) => sum + successes / runs, 0) / results.length,
      ),
  },
  {
    name: "confidence-always-95",
    breaks: "SUITE-SCORING",
    how: "It computes the bound at 95 percent, regardless of the profile's confidence.",
    start: () => withBound(({ successes, runs }) => lowerConfidenceBound(successes, runs, 0.95)),
  },
  {
    name: "flawless-sample-is-certain",
    breaks: "SUITE-SCORING",
    how: "If no run failed, it finds no variance and uses 1 as the bound.",
    start: () =>
      withBound(({ successes, runs }, level) =>
        successes === runs ? 1 : lowerConfidenceBound(successes, runs, level),
      ),
  },
  {
    name: "eval-sets-counted",
    breaks: "AACP-PROFILE-SATISFIED",
    how: "It counts results instead of matching them, so one eval set that is run twice counts as two.",
    start: () =>
      issuer({
        checkEveryEvalSetRan: ({ evalSets, results }) =>
          results.filter(({ runs }) => runs > 0).length >= evalSets.length,
      }),
  },
  {
    name: "min-runs-or-confidence",
    breaks: "AACP-PROFILE-SATISFIED",
    how: "It ignores minRuns when the criterion has a confidence.",
    start: () =>
      issuer({
        checkRuns: (tally) => checkRuns({ ...tally, criteria: tally.criteria.filter(({ confidence }) => !confidence) }),
      }),
  },
  {
    name: "criteria-by-position",
    breaks: "AACP-FAILED-CAPABILITY",
    how: "It pairs capabilities with criteria by their positions in the two lists.",
    start: () =>
      issuer({
        tally: (id, submission) => {
          const index = submission.profile.capabilities.findIndex((capability) => capability.id === id);
          return { ...tallyCapability(id, submission), criteria: submission.profile.criteria.slice(index, index + 1) };
        },
      }),
  },
  {
    name: "all-capabilities-claimed",
    breaks: "AACP-FAILED-CAPABILITY",
    how: "Once one capability has passed, it lists all those of the profile.",
    start: () =>
      issuer({ claimCapabilities: ({ profile }) => ({ aacp_capabilities: profile.capabilities.map(({ id }) => id) }) }),
  },
];
