import * as v from "valibot";
import { checkProfileMembers } from "../../../reference/aacp/profile-checks.ts";
import { TEXT } from "../../../reference/validation.ts";
import type { AacpFault } from "../../variant.ts";
import { issuer, issuerWithRequest } from "./issuer.ts";

export const PROFILE_FAULTS: AacpFault[] = [
  {
    name: "profile-id-any-text",
    breaks: "AACP-PROFILE-IDENTIFIED",
    how: "It checks only that a profile's id is not empty.",
    start: () =>
      issuer({
        checkProfileMembers: (profile) => v.is(TEXT, profile.id) && checkProfileMembers({ ...profile, id: "urn:any" }),
      }),
  },
  {
    name: "invariants-default-to-none",
    breaks: "SUITE-PROFILE-FORM",
    how: "It treats a missing list of invariants as empty.",
    start: () => issuerWithRequest(({ profile }) => ({ profile: { invariants: [], ...profile } })),
  },
  {
    name: "first-eval-set-validated",
    breaks: "AACP-PROFILE-MEMBERS",
    how: "It requires a digest for the first eval set, and drops a later one that has none.",
    start: () =>
      issuerWithRequest(({ profile }) => ({
        profile: { ...profile, evalSets: profile.evalSets?.filter(({ digest }, index) => index === 0 || digest) },
      })),
  },
  {
    name: "invalidation-defaults-to-bound",
    breaks: "AACP-PROFILE-INVALIDATION",
    how: "Where a profile does not say what invalidates, it assumes the bound elements.",
    start: () =>
      issuerWithRequest(({ profile }) => ({ profile: { invalidatedBy: profile.boundElements, ...profile } })),
  },
  {
    name: "version-zeros-dropped",
    breaks: "AACP-VERSION-GRAMMAR",
    how: "It parses a version into integers, so a leading zero goes unnoticed.",
    start: () => {
      const parsed = (version = "") => version.replace(/\b0+(?=\d)/g, "");
      return issuerWithRequest(({ profile, evaluation }) => ({
        profile: { ...profile, version: parsed(profile.version) },
        evaluation: { ...evaluation, profile: { ...evaluation.profile, version: parsed(evaluation.profile.version) } },
      }));
    },
  },
  {
    name: "rate-defaults-to-zero",
    breaks: "SUITE-PROFILE-FORM",
    how: "It decodes a missing minSuccessRate as zero.",
    start: () =>
      issuerWithRequest(({ profile }) => ({
        profile: { ...profile, criteria: profile.criteria?.map((criterion) => ({ minSuccessRate: 0, ...criterion })) },
      })),
  },
  {
    name: "criteria-counted",
    breaks: "AACP-CRITERIA-UNAMBIGUOUS",
    how: "It counts the criteria instead of matching them, so two criteria for one capability hide that another has none.",
    start: () =>
      issuer({
        checkEveryCapabilityHasCriterion: ({ criteria, capabilities }) => criteria.length >= capabilities.length,
      }),
  },
];
