import { type Problem, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isNonEmptyString, mismatchMessage } from "../../../json.ts";
import { type CredentialRule, inClaims } from "./subject.ts";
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
