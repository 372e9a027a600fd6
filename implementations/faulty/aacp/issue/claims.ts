import { createHash, randomInt } from "node:crypto";
import { claimEvaluationDigest, claimExpiry } from "../../../reference/aacp/claim-steps.ts";
import { digestManifest } from "../../../reference/aacp/index.ts";
import { niOf } from "../../../reference/aacp/values.ts";
import type { AacpFault } from "../../variant.ts";
import { serializer } from "../digest/canonical.ts";
import { normalUrl } from "../parts.ts";
import { boundPart, issuer } from "./issuer.ts";

const END_OF_9999 = 253_402_300_799;

export const CLAIM_FAULTS: AacpFault[] = [
  {
    name: "iss-as-url",
    breaks: "AACP-CLAIM-ISS",
    how: "It keeps its name as a parsed URL, which gains a final slash.",
    start: () => issuer({ claimIssuer: ({ options }) => ({ iss: normalUrl(options.issuer) }) }),
  },
  {
    name: "sub-in-small-letters",
    breaks: "AACP-CLAIM-SUB",
    how: "It converts the agent's name to lower case.",
    start: () => issuer({ claimSubject: ({ options }) => ({ sub: options.agent.toLowerCase() }) }),
  },
  {
    name: "aud-without-final-slash",
    breaks: "AACP-CLAIM-AUD",
    how: "It drops a final slash from the audience.",
    start: () => issuer({ claimAudience: ({ options }) => ({ aud: `${options.audience}`.replace(/\/$/, "") }) }),
  },
  {
    name: "iat-in-milliseconds",
    breaks: "AACP-CLAIM-IAT",
    how: "It writes iat in milliseconds.",
    start: () => issuer({ claimIssuedAt: ({ now }) => ({ iat: now * 1000 }) }),
  },
  {
    name: "exp-only-with-lifetime",
    breaks: "AACP-CLAIM-EXP",
    how: "It sets exp only when the profile recommends a lifetime.",
    start: () => issuer({ claimExpiry: (given) => (given.profile.lifetime ? claimExpiry(given) : {}) }),
  },
  {
    name: "no-lifetime-means-for-ever",
    breaks: "AACP-FINITE-LIFETIME",
    how: "Without a recommended lifetime, it sets exp to the end of the year 9999.",
    start: () =>
      issuer({ claimExpiry: (given) => (given.profile.lifetime ? claimExpiry(given) : { exp: END_OF_9999 }) }),
  },
  {
    name: "lifetime-from-evaluation",
    breaks: "SUITE-ISSUE-TIMES",
    how: "It counts the lifetime from the evaluation, so an old evaluation produces a credential that has already expired.",
    start: () => issuer({ claimExpiry: (given) => claimExpiry({ ...given, now: given.evaluation.completedAt }) }),
  },
  {
    name: "nbf-as-date",
    breaks: "JWT-NUMERIC-DATE",
    how: "It adds nbf as a Date, which JSON writes as text.",
    start: () => issuer({ claimIssuedAt: ({ now }) => ({ iat: Math.floor(now), nbf: new Date(now * 1000) }) }),
  },
  {
    name: "jti-as-number",
    breaks: "AACP-CLAIM-JTI",
    how: "It writes jti as a number.",
    start: () => issuer({ claimId: () => ({ jti: randomInt(2 ** 47) }) }),
  },
  {
    name: "jti-from-evaluation",
    breaks: "JWT-UNIQUE-ID",
    how: "It derives jti from the agent and the evaluation, so a renewal, or a second audience, repeats it.",
    start: () =>
      issuer({ claimId: ({ options, evaluation }) => ({ jti: niOf(JSON.stringify([options.agent, evaluation])) }) }),
  },
  {
    name: "version-through-a-number",
    breaks: "AACP-CLAIM-PROFILE",
    how: "It stores a version of two components as a number, so 2.10 comes back as 2.1.",
    start: () =>
      issuer({
        claimProfile: ({ profile: { id, version } }) => ({
          aacp_profile: { id, version: version.replace(/^(\d+\.\d+?)0+$/, "$1") },
        }),
      }),
  },
  {
    name: "lone-capability-as-string",
    breaks: "AACP-CLAIM-CAPABILITIES",
    how: "It writes a single capability as a string, which is allowed only for the audience.",
    start: () =>
      issuer({
        claimCapabilities: ({ judgement: { passed } }) => ({
          aacp_capabilities: passed.length > 1 ? passed : passed[0],
        }),
      }),
  },
  {
    name: "digest-of-bound-elements",
    breaks: "AACP-CLAIM-CONFIG-DIGEST",
    how: "The digest that it certifies covers only the bound elements.",
    start: () => issuer({ claimConfiguration: (given) => ({ agent_config_digest: digestManifest(boundPart(given)) }) }),
  },
  {
    name: "digest-of-sorted-copy",
    breaks: "AACP-MANIFEST-JCS",
    how: "It digests a sorted copy of the manifest, in which JavaScript moves names that are integers to the front.",
    start: () => {
      const sortedCopy = (object: object) =>
        Object.fromEntries(
          Object.keys(object)
            .sort()
            .map((name) => [name, 0]),
        );
      const serialize = serializer({ names: (object) => Object.keys(sortedCopy(object)) });
      return issuer({ claimConfiguration: ({ manifest }) => ({ agent_config_digest: niOf(serialize(manifest)) }) });
    },
  },
  {
    name: "evaluated-at-is-now",
    breaks: "AACP-CLAIM-EVALUATED-AT",
    how: "It writes the time of issue as evaluated_at.",
    start: () => issuer({ claimEvaluatedAt: ({ now }) => ({ evaluated_at: now }) }),
  },
  {
    name: "evaluation-digest-not-awaited",
    breaks: "AACP-CLAIM-EVALUATION-DIGEST",
    how: "It does not await the evaluation's digest, and JSON writes the promise as an empty object.",
    start: () =>
      issuer({
        claimEvaluationDigest: (given) => ({
          evaluation_digest: Promise.resolve(claimEvaluationDigest(given).evaluation_digest),
        }),
      }),
  },
  {
    name: "evaluation-digest-in-hex",
    breaks: "AACP-DIGEST-NI",
    how: "It writes the value of the evaluation's ni name in hexadecimal.",
    start: () =>
      issuer({
        claimEvaluationDigest: ({ evaluation }) => ({
          evaluation_digest: `ni:///sha-256;${createHash("sha256").update(JSON.stringify(evaluation)).digest("hex")}`,
        }),
      }),
  },
  {
    name: "evaluation-digest-shortened",
    breaks: "AACP-DIGEST-NOT-TRUNCATED",
    how: "To save space, it truncates the evaluation's digest to sha-256-96.",
    start: () =>
      issuer({
        claimEvaluationDigest: ({ evaluation }) => ({
          evaluation_digest: niOf(JSON.stringify(evaluation)).replace(/;(.{16}).*/, "-96;$1"),
        }),
      }),
  },
  {
    name: "index-as-text",
    breaks: "TSL-ISSUED-REFERENCE",
    how: "It writes idx as a string, as W3C status lists do.",
    start: () =>
      issuer({
        claimStatus: ({ options: { status } }) => ({ status: { status_list: { ...status, idx: `${status?.idx}` } } }),
      }),
  },
];
