import {
  checkAliasesResolved,
  checkCampaignCandidates,
  checkResolutionPeriods,
  checkResolutionsAgree,
  resolutionsByAlias,
} from "../../../reference/aqs/dsse-v1/candidate-checks.ts";
import type { FaultDefinition } from "../../variant.ts";
import { headOnly } from "../parts.ts";
import { verifier } from "./verifier.ts";

export const CANDIDATE_FAULTS: FaultDefinition[] = [
  {
    name: "kinds-counted",
    breaks: "AQS-MANIFEST-ELEMENTS",
    how: "It counts six kinds of element, so a resource can replace a missing kind.",
    start: () =>
      verifier({ checkManifestKinds: ({ manifest }) => new Set(manifest.elements.map(({ kind }) => kind)).size >= 6 }),
  },
  {
    name: "only-head-candidate",
    breaks: "AQS-VERIFY-CANDIDATE",
    how: "It checks which manifest the head campaign is about, and not the earlier ones.",
    start: () => verifier({ checkCampaignCandidates: (evidence) => checkCampaignCandidates(headOnly(evidence)) }),
  },
  {
    name: "only-models-resolved",
    breaks: "AQS-MUTABLE-ALIAS",
    how: "It requires a resolution only for a model or a resource.",
    start: () =>
      verifier({
        checkAliasesResolved: ({ manifest, ...rest }) => {
          const elements = manifest.elements.filter(({ kind }) => kind === "model" || kind === "resource");
          checkAliasesResolved({ ...rest, manifest: { ...manifest, elements } });
        },
      }),
  },
  {
    name: "resolution-from-first-campaign",
    breaks: "BINDING-RESOLUTION",
    how: "It assumes that the first campaign started earliest.",
    start: () =>
      verifier({
        checkResolutionPeriods: (evidence, trust) =>
          checkResolutionPeriods({ ...evidence, campaigns: evidence.campaigns.slice(0, 1) }, trust),
      }),
  },
  {
    name: "resolution-periods-merged",
    breaks: "BINDING-RESOLUTION",
    how: "One resolution may cover the start and another the present, with a gap between.",
    start: () =>
      verifier({
        checkResolutionPeriods: (evidence, { now }) => {
          const start = Math.min(...evidence.campaigns.map(({ predicate }) => predicate.startedAt));
          return [...resolutionsByAlias(evidence).values()].every(
            (all) =>
              all.some(({ predicate }) => predicate.from <= start) &&
              all.some(({ predicate }) => now < predicate.until),
          );
        },
      }),
  },
  {
    name: "lapsed-resolutions-dropped",
    breaks: "BINDING-RESOLUTION",
    how: "It drops expired resolutions before it checks that they agree.",
    start: () =>
      verifier({
        checkResolutionsAgree: (evidence, { now }) =>
          checkResolutionsAgree({
            ...evidence,
            resolutions: evidence.resolutions.filter(({ predicate }) => now < predicate.until),
          }),
      }),
  },
];
