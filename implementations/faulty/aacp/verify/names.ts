import * as v from "valibot";
import { checkAudience } from "../../../reference/aacp/checks.ts";
import { CLAIM_SCHEMAS } from "../../../reference/aacp/claims.ts";
import { isUri } from "../../../reference/aacp/values.ts";
import type { AacpFault } from "../../variant.ts";
import { normalUrl } from "../parts.ts";
import { shapes, verifier } from "./verifier.ts";

export const NAME_FAULTS: AacpFault[] = [
  {
    name: "audience-substring",
    breaks: "AACP-VERIFY-AUDIENCE",
    how: "It calls includes on aud, which for a single string looks for a substring.",
    start: () => verifier({ checkAudience: ({ claims }, _, { trust }) => claims.aud.includes(trust.audience) }),
  },
  {
    name: "empty-audience-means-all",
    breaks: "AACP-VERIFY-AUDIENCE",
    how: "It treats an empty aud as no restriction.",
    start: () =>
      verifier({ checkAudience: (token, policy) => token.claims.aud.length === 0 || checkAudience(token, policy) }),
  },
  {
    name: "audience-split-on-spaces",
    breaks: "AACP-VERIFY-AUDIENCE",
    how: "It splits a single aud at spaces, as it would a scope.",
    start: () =>
      verifier({
        checkAudience: ({ claims: { aud } }, _, { trust }) =>
          (Array.isArray(aud) ? aud : [aud, ...aud.split(" ")]).includes(trust.audience),
      }),
  },
  {
    name: "first-audience-only",
    breaks: "JWT-AUDIENCE-FORMS",
    how: "If aud is an array, it reads only the first name.",
    start: () => verifier({ checkAudience: ({ claims }, _, { trust }) => [claims.aud].flat()[0] === trust.audience }),
  },
  {
    name: "subject-normalized",
    breaks: "JWT-EXACT-STRINGS",
    how: "It normalizes sub and the agent to NFC before it compares them.",
    start: () => verifier({ checkSubject: ({ claims }, { agent }) => claims.sub.normalize() === agent.normalize() }),
  },
  {
    name: "subject-covers-children",
    breaks: "BCP-SUBJECT",
    how: "It accepts a credential for every agent whose name is a subpath of its subject.",
    start: () => verifier({ checkSubject: ({ claims }, { agent }) => `${agent}/`.startsWith(`${claims.sub}/`) }),
  },
  {
    name: "profile-last-segment",
    breaks: "AACP-VERIFY-PROFILE",
    how: "It identifies a profile by the last segment of its URI.",
    start: () =>
      verifier({
        checkProfile: ({ claims }, { profile }) => claims.aacp_profile.id.split("/").pop() === profile.split("/").pop(),
      }),
  },
  {
    name: "capability-covers-children",
    breaks: "AACP-VERIFY-CAPABILITY",
    how: "It reads capabilities as a hierarchy, so logs certifies logs.read.",
    start: () =>
      verifier({
        checkCapability: ({ claims }, { capability }) =>
          claims.aacp_capabilities.some((held) => `${capability}.`.startsWith(`${held}.`)),
      }),
  },
  {
    name: "capabilities-as-string",
    breaks: "AACP-VERIFY-CAPABILITY",
    how: "It lets aacp_capabilities be a string, in which includes then finds a substring.",
    start: () =>
      verifier({
        checkClaimShapes: shapes({
          aacp_capabilities: (held) => isUri(held) || v.is(CLAIM_SCHEMAS.aacp_capabilities, held),
        }),
      }),
  },
  {
    name: "source-url-normalized",
    breaks: "SUITE-EXACT-NAMES",
    how: "It compares runtime sources as parsed URLs.",
    start: () =>
      verifier({
        checkRuntimeSource: (_, { runtime, runtimeSources }) =>
          !runtime || runtimeSources.map(normalUrl).includes(normalUrl(runtime.source)),
      }),
  },
];
