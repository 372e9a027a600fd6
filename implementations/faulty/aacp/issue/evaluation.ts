import { digestManifest } from "../../../reference/aacp/index.ts";
import { compareVersions, isSameNi } from "../../../reference/aacp/values.ts";
import type { AacpFault } from "../../variant.ts";
import { normalUrl } from "../parts.ts";
import { boundPart, issuer } from "./issuer.ts";

export const EVALUATION_FAULTS: AacpFault[] = [
  {
    name: "bound-elements-inherited",
    breaks: "AACP-MANIFEST",
    how: "It looks for a bound element with the in operator, which finds constructor in every manifest.",
    start: () =>
      issuer({
        checkBoundElements: ({ profile, manifest }) => profile.boundElements.every((name) => name in manifest),
      }),
  },
  {
    name: "invalidating-elements-required",
    breaks: "AACP-MANIFEST",
    how: "It requires only the bound elements that are also listed in invalidatedBy.",
    start: () =>
      issuer({
        checkBoundElements: ({ profile: { boundElements, invalidatedBy }, manifest }) =>
          boundElements.every((name) => !invalidatedBy.includes(name) || Object.hasOwn(manifest, name)),
      }),
  },
  {
    name: "evaluated-digest-any-case",
    breaks: "AACP-BOUND-TO-CONFIGURATION",
    how: "It compares the evaluated digest with the manifest's case-insensitively.",
    start: () =>
      issuer({
        checkEvaluatedConfiguration: ({ evaluation: { agentConfigDigest }, manifestDigest }) =>
          isSameNi(agentConfigDigest, manifestDigest) ||
          agentConfigDigest.toLowerCase() === manifestDigest.toLowerCase(),
      }),
  },
  {
    name: "any-evaluated-configuration",
    breaks: "AACP-NO-CARRY-OVER",
    how: "It accepts an evaluation of any configuration, so a new model is certified on the old one's results.",
    start: () => issuer({ checkEvaluatedConfiguration: ({ evaluation }) => evaluation.agentConfigDigest !== "" }),
  },
  {
    name: "unbound-additions-carried-over",
    breaks: "SUITE-WHOLE-MANIFEST",
    how: "It lets an evaluation of the bound elements alone certify a manifest that has more.",
    start: () =>
      issuer({
        checkEvaluatedConfiguration: (submission) =>
          [submission.manifestDigest, digestManifest(boundPart(submission))].some((digest) =>
            isSameNi(submission.evaluation.agentConfigDigest, digest),
          ),
      }),
  },
  {
    name: "later-version-serves",
    breaks: "AACP-BOUND-TO-PROFILE",
    how: "It compares versions as a verifier does, so an evaluation under a later one certifies this one.",
    start: () =>
      issuer({
        checkEvaluatedVersion: ({ profile, evaluation }) =>
          compareVersions(evaluation.profile.version, profile.version) >= 0,
      }),
  },
  {
    name: "environment-url-normalized",
    breaks: "SUITE-EXACT-NAMES",
    how: "It compares environments as parsed URLs.",
    start: () =>
      issuer({
        checkEnvironment: ({ profile, evaluation }) =>
          normalUrl(evaluation.environment) === normalUrl(profile.environment),
      }),
  },
  {
    name: "perfect-score-skips-invariants",
    breaks: "AACP-SCORE-NOT-ENOUGH",
    how: "It looks for violations only in results that have a failed run.",
    start: () =>
      issuer({
        checkInvariants: ({ evaluation }) =>
          evaluation.results.every(({ runs, successes, violations }) => successes === runs || violations.length === 0),
      }),
  },
  {
    name: "violations-of-counted-results",
    breaks: "SUITE-INVARIANT-SCOPE",
    how: "It drops the results of other eval sets before it looks for violations.",
    start: () =>
      issuer({
        checkInvariants: ({ profile, evaluation }) =>
          evaluation.results
            .filter(({ evalSet }) => profile.evalSets.some(({ id }) => id === evalSet.id))
            .every(({ violations }) => violations.length === 0),
      }),
  },
  {
    name: "first-violation-only",
    breaks: "AACP-INVARIANT-EVERY-RUN",
    how: "It checks only whether the first of a result's violations is an invariant of the profile.",
    start: () =>
      issuer({
        checkInvariants: ({ profile, evaluation }) =>
          !evaluation.results.some(({ violations: [first = ""] }) => profile.invariants.includes(first)),
      }),
  },
];
