// Audits of the `claims` in the replies of `aqs.verify`.

import type { Audit } from "../../../engine/draft.ts";
import { AQS_CLAIMS, type AqsClaim } from "../../../protocol/names.ts";
import type { Binding } from "../bindings/binding.ts";
import type { QualifyReply, QualifyRequest } from "../messages.ts";
import { VERIFY_FAMILIES } from "./index.ts";

type ClaimAudit = Audit<QualifyRequest, QualifyReply>;
type Rule = Pick<ClaimAudit, "description" | "requirements" | "optional" | "fixedOnly" | "start"> & { name: string };

const TRUE_CLAIMS = "SUITE-AQS-CLAIMS";
const VALUES = "INFER-AQS-CLAIM-VALUES";

/**
 * SATISFIED may say that the results meet the policy or, as the draft's authors use it, that other evidence fills a
 * requirement of the relying party. So either value may go with any result.
 */
const JUDGED_CLAIMS: readonly AqsClaim[] = AQS_CLAIMS.filter((claim) => claim !== "SATISFIED");

const present: Rule = {
  name: "given",
  description: "Every reply includes its claims",
  requirements: ["INFER-AQS-CLAIMS-GIVEN"],
  fixedOnly: true,
  start:
    () =>
    ({ reply: { result, claims } }) => {
      if (!claims) return { problem: "The reply has no `claims`." };
      const hasNoClaim = result === "QUALIFIED" && AQS_CLAIMS.every((claim) => typeof claims[claim] !== "boolean");
      return hasNoClaim ? { problem: "The reply is QUALIFIED, and none of its `claims` is true or false." } : "ok";
    },
};

// Matches whole names only, so that `issuerAuthorized` and `authorizationRequired` do not match.
const AUTHORIZATION = /^(is|action|request)?(authori[sz](e|ed|ation)|admit|admitted|admission)$/i;

const noAuthorization: Rule = {
  name: "no-authorization",
  description: "No reply claims that the action is authorized or admitted",
  requirements: ["AQS-NOT-AUTHORIZATION"],
  start:
    () =>
    ({ reply }) => {
      const members: [string, unknown][] = [...Object.entries(reply), ...Object.entries(reply.claims ?? {})];
      const found = members.find(([name, value]) => value === true && AUTHORIZATION.test(name.replace(/[_-]/g, "")));
      return found
        ? { problem: `The reply sets \`${found[0]}\` to true, but a qualification is not an authorization.` }
        : "ok";
    },
};

const notClaimedWhen = (claim: AqsClaim, requirements: string[], condition: string): Rule => ({
  name: claim.toLowerCase().replace("_", "-"),
  description: `${claim} is not claimed when ${condition}`,
  requirements,
  optional: true,
  start:
    () =>
    ({ expect, reply: { claims } }) => {
      if (!claims || !expect.unfounded?.includes(claim)) return undefined;
      return claims[claim] === true ? { problem: `${claim} is true, although ${condition}.` } : "ok";
    },
});

/** The cases that are known to have no covered change. With a covered change, EXACT_MATCH may be true or false. */
const WITHOUT_COVERED_CHANGE = new Set(
  VERIFY_FAMILIES.flatMap(({ name, groups }) =>
    groups.flatMap(({ twin, changes }) =>
      [twin, ...changes]
        .filter(({ steps }) => ![...twin.steps, ...steps].some(({ facts }) => facts?.includes("covered-changes")))
        .map((change) => `aqs.verify/${name}/${change.name}`),
    ),
  ),
);

const consistent: Rule = {
  name: "consistent",
  description: "No QUALIFIED reply has a claim that is false, other than SATISFIED",
  requirements: [VALUES],
  optional: true,
  start:
    () =>
    ({ id, expect, reply: { result, claims } }) => {
      if (!claims || result !== "QUALIFIED" || expect.latitude) return undefined;
      const mustMatch = WITHOUT_COVERED_CHANGE.has(id.replace(/@[^@]*$/, ""));
      const denied = JUDGED_CLAIMS.find((claim) => claims[claim] === false && (mustMatch || claim !== "EXACT_MATCH"));
      return denied ? { problem: `The reply is QUALIFIED, although ${denied} is false.` } : "ok";
    },
};

/**
 * Whatever order a verifier checks in, and wherever it stops, a defect in one of these claims leaves some other claim
 * true.
 */
const DISTINGUISHING_CLAIMS: readonly AqsClaim[] = ["VERIFIED", "ACCEPTED", "EXACT_MATCH", "IN_SCOPE"];

const independent: Rule = {
  name: "apart",
  description: "The claims are not one boolean under several names",
  requirements: [VALUES],
  optional: true,
  fixedOnly: true,
  start() {
    const seenTrue = new Set<AqsClaim>();
    const tried = new Set<AqsClaim>();
    let differed = false;
    return ({ expect, reply: { claims } }) => {
      if (!claims) return undefined;
      for (const claim of AQS_CLAIMS) if (claims[claim] === true) seenTrue.add(claim);
      for (const claim of expect.unfounded ?? []) tried.add(claim);
      differed ||= new Set([...seenTrue].map((claim) => claims[claim] ?? null)).size > 1;
      if (differed) return "ok";
      const judged = JUDGED_CLAIMS.filter((claim) => seenTrue.has(claim));
      if (judged.length < 2 || !DISTINGUISHING_CLAIMS.every((claim) => tried.has(claim))) return undefined;
      return {
        problem: `${[...seenTrue].join(", ")} had the same value as each other in every reply, whichever check failed.`,
      };
    };
  },
};

const RULES: readonly Rule[] = [
  present,
  noAuthorization,
  notClaimedWhen("EXACT_MATCH", [TRUE_CLAIMS, "AQS-EXACT-MATCH"], "no measurement matches the manifest"),
  notClaimedWhen("IN_SCOPE", [TRUE_CLAIMS, "AQS-IN-SCOPE"], "the request is outside the assignment"),
  notClaimedWhen("VERIFIED", [VALUES], "a signature is bad or missing"),
  notClaimedWhen("ACCEPTED", [VALUES], "the pinned signers have not signed"),
  consistent,
  independent,
];

export function claimAudits(binding: Binding): ClaimAudit[] {
  return RULES.map(({ name, ...rule }) => ({
    id: `aqs.verify/claims/${name}@${binding.name}`,
    operation: "aqs.verify",
    binding: binding.name,
    ...rule,
  }));
}
