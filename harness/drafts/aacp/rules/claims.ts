// The rules for the claims that name a party or give a time.
import { type Problem, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isFiniteNumber, isNonEmptyString, type JsonObject, mismatchMessage } from "../../../json.ts";
import { type Credential, type CredentialRule, inClaims } from "./credential.ts";
import { isUri } from "./syntax.ts";

/** RFC 7519's StringOrURI. */
function nameProblem(claim: string, value: unknown): Problem {
  if (!isNonEmptyString(value)) return mismatchMessage(claim, value, "a non-empty string");
  return value.includes(":") && !isUri(value) && `\`${claim}\` has a colon but is not a URI: ${formatValue(value)}.`;
}

function audienceProblems(aud: unknown, requested?: string): Problem[] {
  const names: unknown[] = Array.isArray(aud) ? aud : [aud];
  if (names.length === 0) return ["`aud` is an empty array."];
  if (aud !== undefined && requested !== undefined && !names.includes(requested)) {
    return [`\`aud\` is ${formatValue(aud)}, which does not include the requested ${formatValue(requested)}.`];
  }
  return names.map(
    (name, at) =>
      (requested === undefined || name !== requested) && nameProblem(Array.isArray(aud) ? `aud[${at}]` : "aud", name),
  );
}

// The issuer is never blamed for the form of a name that the request supplied.
export const NAME_RULES: readonly CredentialRule[] = [
  {
    name: "iss",
    description: "`iss` is the declared issuer",
    requirements: ["AACP-CLAIM-ISS"],
    check: inClaims(({ iss }, { issuance }) =>
      ruleResult([
        issuance && iss !== issuance.iss
          ? mismatchMessage("iss", iss, `the declared ${formatValue(issuance.iss)}`)
          : nameProblem("iss", iss),
      ]),
    ),
  },
  {
    name: "sub",
    description: "`sub` is the agent",
    requirements: ["AACP-CLAIM-SUB"],
    check: inClaims(({ sub }, { issuance }) => {
      if (!issuance) return ruleResult([nameProblem("sub", sub)]);
      const { agent } = issuance.request;
      return ruleResult([sub !== agent && mismatchMessage("sub", sub, `the agent ${formatValue(agent)}`)]);
    }),
  },
  {
    name: "aud",
    description: "`aud` is the audience, or an array of names that contains it",
    requirements: ["AACP-CLAIM-AUD"],
    check: inClaims(({ aud }, { issuance }) => ruleResult(audienceProblems(aud, issuance?.request.audience))),
  },
  {
    name: "jti",
    description: "`jti` is a string",
    requirements: ["AACP-CLAIM-JTI"],
    check: inClaims(({ jti }) =>
      ruleResult([!isNonEmptyString(jti) && mismatchMessage("jti", jti, "a non-empty string")]),
    ),
  },
];

/** Seconds by which an issuer's own clock may be ahead of `now`. */
const CLOCK_ALLOWANCE = 3600;
const TIMES = "SUITE-ISSUE-TIMES";
const FINITE = "AACP-FINITE-LIFETIME";
const DAY = 86_400;
const CENTURY = 36_525 * DAY;
const SECONDS = "a number of seconds since 1970";

const inMilliseconds = (name: string, time: number) =>
  `\`${name}\` is ${time}, more than 100 years in the future. Is it in milliseconds?`;

function clockHint(iat: unknown, issuance: Credential["issuance"]): string {
  const isFarFromNow =
    issuance && !issuance.systemClock && isFiniteNumber(iat) && Math.abs(iat - issuance.request.now) > DAY;
  return isFarFromNow ? ' If the issuer reads the real clock, declare `clock: "system"`.' : "";
}

/** The last instant at which the issuer may have started to count a lifetime. */
function latestStart({ iat }: JsonObject, { now, issuance }: Credential): number {
  if (issuance?.systemClock) return now + CLOCK_ALLOWANCE;
  return Math.max(Math.ceil(now), isFiniteNumber(iat) ? Math.min(iat, now + CLOCK_ALLOWANCE) : now);
}

function lifetimeProblem(exp: number, claims: JsonObject, credential: Credential): Problem {
  const { now, issuance } = credential;
  if (!Number.isFinite(exp)) return "`exp` is too large for a double.";
  if (exp > latestStart(claims, credential) + CENTURY) {
    return inMilliseconds("exp", exp);
  }
  // A credential that is only being inspected may simply have expired.
  return (
    issuance !== undefined &&
    exp <= now &&
    `\`exp\` is ${exp}, which is not after the request's \`now\`, ${now}.${clockHint(claims.iat, issuance)}`
  );
}

/** `exp`, unless a rule reports a problem with it. */
function validExpiry(claims: JsonObject, credential: Credential): number | undefined {
  const { exp } = claims;
  return typeof exp === "number" && !lifetimeProblem(exp, claims, credential) ? exp : undefined;
}

export const TIME_RULES: readonly CredentialRule[] = [
  {
    name: "iat",
    description: "`iat` is a time, and is not in the future",
    requirements: ["AACP-CLAIM-IAT", TIMES],
    check: inClaims(({ iat }, { now, issuance }) => {
      if (!isFiniteNumber(iat)) return { problem: mismatchMessage("iat", iat, SECONDS) };
      const isAhead = issuance !== undefined && iat > now + CLOCK_ALLOWANCE;
      if (iat > now + CENTURY) return { problem: inMilliseconds("iat", iat) };
      if (!isAhead) return "ok";
      return {
        requirement: TIMES,
        problem: `\`iat\` is ${iat}, more than an hour after the request's \`now\`, ${now}.`,
      };
    }),
  },
  {
    name: "iat-after-evaluation",
    description: "`iat` is at most a day before `evaluated_at`",
    requirements: ["INFER-ISSUED-AFTER-EVALUATION"],
    check: inClaims(({ iat, evaluated_at: claimed }, { now, issuance }) => {
      const at = issuance?.request.evaluation.completedAt ?? claimed;
      if (!isFiniteNumber(iat) || !isFiniteNumber(at) || at > now + CENTURY) return undefined;
      return ruleResult([
        iat < at - DAY && `\`iat\` is ${iat}, and the evaluation completed at ${at}.${clockHint(iat, issuance)}`,
      ]);
    }),
  },
  {
    name: "exp",
    description: "`exp` is a number",
    requirements: ["AACP-CLAIM-EXP"],
    check: inClaims(({ exp }) => ruleResult([typeof exp !== "number" && mismatchMessage("exp", exp, SECONDS)])),
  },
  {
    name: "finite-lifetime",
    description: "`exp` is after the time of the request, by at most 100 years",
    requirements: [TIMES, FINITE],
    check: inClaims((claims, credential) => {
      if (typeof claims.exp !== "number") return undefined;
      const problem = lifetimeProblem(claims.exp, claims, credential);
      return problem ? { problem, requirement: Number.isFinite(claims.exp) ? TIMES : FINITE } : "ok";
    }),
  },
  {
    name: "recommended-lifetime",
    description: "`exp` is within the lifetime that the profile recommends",
    requirements: ["SUITE-RECOMMENDED-LIFETIME"],
    optional: true,
    check: inClaims((claims, credential) => {
      const [exp, lifetime] = [validExpiry(claims, credential), credential.issuance?.request.profile.lifetime];
      // No valid credential can have a lifetime of zero or less.
      if (exp === undefined || lifetime === undefined || lifetime <= 0) return undefined;
      return ruleResult([
        exp > Math.ceil(latestStart(claims, credential) + lifetime) &&
          `\`exp\` is ${exp - credential.now} s after the request's \`now\`, and the profile recommends ${lifetime} s.`,
      ]);
    }),
  },
  {
    name: "nbf",
    description: "An `nbf` is a number",
    requirements: ["JWT-NUMERIC-DATE"],
    check: inClaims(({ nbf }) =>
      ruleResult([nbf !== undefined && !isFiniteNumber(nbf) && mismatchMessage("nbf", nbf, SECONDS)]),
    ),
  },
  {
    name: "nbf-before-exp",
    description: "An `nbf` comes before `exp`",
    requirements: ["INFER-EVER-VALID"],
    optional: true,
    check: inClaims((claims, credential) => {
      const [{ nbf }, exp] = [claims, validExpiry(claims, credential)];
      if (!isFiniteNumber(nbf) || exp === undefined) return undefined;
      return ruleResult([nbf >= exp && `\`nbf\` is ${nbf} and \`exp\` is ${exp}, so it is never valid.`]);
    }),
  },
  {
    name: "evaluated-at",
    description: "`evaluated_at` is the time at which the evaluation completed",
    requirements: ["AACP-CLAIM-EVALUATED-AT"],
    check: inClaims(({ evaluated_at: at }, { now, issuance }) => {
      if (!isFiniteNumber(at)) return { problem: mismatchMessage("evaluated_at", at, SECONDS) };
      if (at > now + CENTURY) return { problem: inMilliseconds("evaluated_at", at) };
      const completed = issuance?.request.evaluation.completedAt ?? at;
      // Many libraries keep only whole seconds.
      const isRight = [completed, Math.floor(completed), Math.ceil(completed)].includes(at);
      return ruleResult([
        !isRight && mismatchMessage("evaluated_at", at, `the evaluation's \`completedAt\`, ${completed}`),
      ]);
    }),
  },
];
