import type { Audit } from "../../../engine/draft.ts";
import { AQS_CLAIMS, type AqsClaim } from "../../../protocol/names.ts";
import type { Binding } from "../bindings/binding.ts";
import type { QualifyReply, QualifyRequest } from "../messages.ts";
import { QUALIFY_FAMILIES } from "./index.ts";

type ClaimAudit = Audit<QualifyRequest, QualifyReply>;
type Rule = Pick<ClaimAudit, "description" | "requirements" | "optional" | "start"> & { name: string };

const VALUES = "INFER-AQS-CLAIM-VALUES";

const given: Rule = {
  name: "given",
  description: "Every reply gives its claims",
  requirements: ["INFER-AQS-CLAIMS-GIVEN"],
  start:
    () =>
    ({ reply: { result, claims } }) => {
      if (!claims) return { flaw: "The reply has no `claims`." };
      const silent = result === "QUALIFIED" && AQS_CLAIMS.every((claim) => typeof claims[claim] !== "boolean");
      return silent ? { flaw: "The reply is QUALIFIED, and none of its `claims` is true or false." } : "ok";
    },
};

// The whole name, so that `issuerAuthorized` and `authorizationRequired` are not taken for it.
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
      return found ? { flaw: `The reply has \`${found[0]}\` true, and a qualification is no authorization.` } : "ok";
    },
};

const founded = (claim: AqsClaim, requirement: string, where: string): Rule => ({
  name: claim.toLowerCase().replace("_", "-"),
  description: `${claim} is not claimed where ${where}`,
  requirements: [requirement],
  optional: true,
  start:
    () =>
    ({ expect, reply: { claims } }) => {
      if (!claims || !expect.unfounded?.includes(claim)) return undefined;
      return claims[claim] === true ? { flaw: `${claim} is true, though ${where}.` } : "ok";
    },
});

/** Under a covered change, EXACT_MATCH may be called true or false. Only of these cases is it known that there is none. */
const WITHOUT_COVERED_CHANGE = new Set(
  QUALIFY_FAMILIES.flatMap(({ name, groups }) =>
    groups.flatMap(({ twin, changes }) =>
      [twin, ...changes]
        .filter(({ steps }) => ![...twin.steps, ...steps].some(({ facts }) => facts?.includes("covered-changes")))
        .map((change) => `aqs.verify/${name}/${change.name}`),
    ),
  ),
);

const consistent: Rule = {
  name: "consistent",
  description: "No reply is QUALIFIED beside a claim that is false",
  requirements: [VALUES],
  optional: true,
  start:
    () =>
    ({ id, expect, reply: { result, claims } }) => {
      if (!claims || result !== "QUALIFIED" || expect.latitude) return undefined;
      const matchIsDue = WITHOUT_COVERED_CHANGE.has(id.replace(/@[^@]*$/, ""));
      const denied = AQS_CLAIMS.find((claim) => claims[claim] === false && (matchIsDue || claim !== "EXACT_MATCH"));
      return denied ? { flaw: `The reply is QUALIFIED, though ${denied} is false.` } : "ok";
    },
};

/** In whatever order a verifier checks and wherever it stops, one of these defects leaves some other claim standing. */
const TELLING: readonly AqsClaim[] = ["VERIFIED", "ACCEPTED", "EXACT_MATCH", "IN_SCOPE"];

const apart: Rule = {
  name: "apart",
  description: "The claims are not one boolean under several names",
  requirements: [VALUES],
  optional: true,
  start() {
    const made = new Set<AqsClaim>();
    const tried = new Set<AqsClaim>();
    let differed = false;
    return ({ expect, reply: { claims } }) => {
      if (!claims) return undefined;
      for (const claim of AQS_CLAIMS) if (claims[claim] === true) made.add(claim);
      for (const claim of expect.unfounded ?? []) tried.add(claim);
      differed ||= new Set([...made].map((claim) => claims[claim] ?? null)).size > 1;
      if (differed) return "ok";
      if (made.size < 2 || !TELLING.every((claim) => tried.has(claim))) return undefined;
      return { flaw: `${[...made].join(", ")} have had one value in every reply, whichever check failed.` };
    };
  },
};

const RULES: readonly Rule[] = [
  given,
  noAuthorization,
  founded("EXACT_MATCH", "AQS-EXACT-MATCH", "no measurement shows the manifest's candidate"),
  founded("IN_SCOPE", "AQS-IN-SCOPE", "the request is outside the assignment"),
  founded("VERIFIED", VALUES, "a signature is bad or missing"),
  founded("ACCEPTED", VALUES, "the pinned signers have not signed"),
  founded("SATISFIED", VALUES, "the results do not meet the policy"),
  consistent,
  apart,
];

export function claimAudits(binding: Binding): ClaimAudit[] {
  return RULES.map(({ name, ...rule }) => ({
    id: `aqs.verify/claims/${name}@${binding.name}`,
    operation: "aqs.verify",
    binding: binding.name,
    ...rule,
  }));
}
