import { createHash } from "node:crypto";
import { issuer, issuerWithRequest, signatureOf, writingIssuer } from "../../faulty/aacp/issue/issuer.ts";
import { enforce, replaceSteps } from "../../faulty/aacp/parts.ts";
import { type CapabilityCheck, tallyCapability } from "../../reference/aacp/capability-checks.ts";
import { toCanonicalJson } from "../../reference/aacp/digest-steps.ts";
import { checkInvariants, type EvaluationCheck } from "../../reference/aacp/evaluation-checks.ts";
import { checkSomethingPassed, ISSUING_STEPS } from "../../reference/aacp/issue.ts";
import { DAY } from "../../reference/aacp/signer.ts";
import { oddVariants, withHighS } from "../variants.ts";
import { withAuthority } from "./digest.ts";
import { issuerWith, meetsWilsonBounds, sharingOneList, withoutStatus } from "./parts.ts";

const sha512Of = (value: unknown) =>
  `ni:///sha-512;${createHash("sha512").update(toCanonicalJson(value)).digest("base64url")}`;

/**
 * Different JSON text for the same object: indented, in reverse order, and with an escape for each slash and each "a".
 */
function reformatJson(members: object): string {
  const text = JSON.stringify(Object.fromEntries(Object.entries(members).reverse()), null, 1);
  return text.replace(/"(?:\\.|[^"\\])*"/g, (string) =>
    string.replace(/\\u.{4}|\\.|[a/]/g, (piece) => ({ a: "\\u0061", "/": "\\/" })[piece] ?? piece),
  );
}

const checkOwnInvariants: EvaluationCheck = ({ profile, evaluation }) =>
  enforce(!evaluation.results.some(({ violations }) => violations.some((name) => profile.invariants.includes(name))));

const checkEveryEvalSetRan: CapabilityCheck = ({ evalSets, results, runs }) =>
  enforce(runs > 0 && evalSets.every(({ id }) => results.some(({ evalSet }) => evalSet.id === id)));

export const ODD_ISSUERS = oddVariants("aacp.issue", [
  {
    name: "all-or-nothing",
    how: "It refuses unless every capability passed (spec/protocol.md).",
    start: () =>
      issuerWith({
        issueChecks: [...ISSUING_STEPS.issueChecks, ({ judgement }) => enforce(judgement.failed.length === 0)],
      }),
  },
  {
    name: "wilson",
    how: "Its lower confidence bound is Wilson's.",
    start: () => issuer({ checkConfidenceBound: meetsWilsonBounds }),
  },
  {
    name: "by-the-letter",
    how:
      "It counts only the profile's invariants, accepts a result with no runs and an evaluation in the future, and uses no " +
      "confidence that the profile does not state (spec/protocol.md).",
    start: () =>
      issuerWith({
        issueChecks: [checkSomethingPassed],
        evaluationChecks: ISSUING_STEPS.evaluationChecks.map((one) =>
          one === checkInvariants ? checkOwnInvariants : one,
        ),
        capabilityChecks: replaceSteps(
          ISSUING_STEPS.capabilityChecks,
          { checkEveryEvalSetRan },
          (one: CapabilityCheck) => one,
        ),
        tally: (id, submission) => ({
          ...tallyCapability(id, submission),
          criteria: submission.profile.criteria.filter(({ capability }) => capability === id),
        }),
      }),
  },
  {
    name: "backdated",
    how: "It has aud as an array, a fractional iat and nbf five minutes in the past, and an exp one second in the future.",
    start: () =>
      issuer({
        claimAudience: ({ options }) => ({ aud: [options.audience].flat() }),
        claimIssuedAt: ({ now }) => ({ iat: now - 299.5, nbf: now - 299.5 }),
        claimExpiry: ({ now }) => ({ exp: now + 1 }),
      }),
  },
  {
    name: "bare",
    how: "It has no kid and no status list, and its credentials last for nearly a century (spec/protocol.md on exp).",
    declares: { algorithms: ["ES256", "EdDSA", "PS256"] },
    start: () =>
      withoutStatus({
        header: ({ alg }) => ({ alg, typ: "aacp-cert+jwt" }),
        claimExpiry: ({ now }) => ({ exp: now + 36_500 * DAY }),
      }),
  },
  {
    name: "extras",
    how: "It adds claims and headers, a jku among them, and lists capabilities in reverse order.",
    start: () =>
      issuer({
        header: (signer) => ({
          ...ISSUING_STEPS.header(signer),
          jku: "https://keys.example.org/jwks",
          region: "north",
        }),
        claimIssuedAt: ({ now }) => ({ iat: now, nbf: now, "https://claims.example.org/batch": { serial: [7, null] } }),
        claimCapabilities: ({ judgement }) => ({ aacp_capabilities: judgement.passed.toReversed() }),
      }),
  },
  {
    name: "sha-512",
    how: "Both its digests use sha-512 and have an authority, and evaluation_digest covers only the results.",
    start: () =>
      issuer({
        claimConfiguration: ({ manifest }) => ({ agent_config_digest: withAuthority(sha512Of(manifest)) }),
        claimEvaluationDigest: ({ evaluation }) => ({ evaluation_digest: withAuthority(sha512Of(evaluation.results)) }),
      }),
  },
  {
    name: "respelt",
    how: "Its JSON is indented, reordered and escaped, and its signatures have a high S (RFC 7515, 5.2 and 5.3).",
    start: () =>
      writingIssuer({
        header: reformatJson,
        claims: reformatJson,
        signature: (input, signer) => {
          const signature = signatureOf(input, signer);
          return signer.alg === "ES256" ? withHighS(signature) : signature;
        },
      }),
  },
  {
    name: "one-list",
    how: "All its credentials share an uncompressed 8-bit list with no exp, which another of its keys signs.",
    declares: { algorithms: ["ES256", "ES384"] },
    start: sharingOneList,
  },
  {
    name: "system-clock",
    how: "It dates credentials and lists by the real clock (spec/protocol.md on clock).",
    declares: { clock: "system" },
    start: () => issuerWithRequest(() => ({ now: Date.now() / 1000 })),
  },
]);
