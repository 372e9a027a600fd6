import { type Problem, ruleResult } from "../../../engine/rule.ts";
import { formatValue, isNonEmptyString, mismatchMessage } from "../../../json.ts";
import { type CredentialRule, inClaims } from "./subject.ts";
import { isUri } from "./syntax.ts";

/** RFC 7519's StringOrURI. */
function nameFlaw(claim: string, value: unknown): Problem {
  if (!isNonEmptyString(value)) return mismatchMessage(claim, value, "a string that names someone");
  return value.includes(":") && !isUri(value) && `\`${claim}\` has a colon but is no URI: ${formatValue(value)}.`;
}

function audienceFlaws(aud: unknown, requested?: string): Problem[] {
  const names: unknown[] = Array.isArray(aud) ? aud : [aud];
  if (names.length === 0) return ["`aud` is an empty array."];
  if (aud !== undefined && requested !== undefined && !names.includes(requested)) {
    return [`\`aud\` is ${formatValue(aud)}, which leaves out the requested ${formatValue(requested)}.`];
  }
  return names.map(
    (name, at) =>
      (requested === undefined || name !== requested) && nameFlaw(Array.isArray(aud) ? `aud[${at}]` : "aud", name),
  );
}

// The form of a name that the request supplied is never held against the issuer.
export const NAME_RULES: readonly CredentialRule[] = [
  {
    name: "iss",
    description: "`iss` is the declared issuer",
    requirements: ["AACP-CLAIM-ISS"],
    check: inClaims(({ iss }, { issuance }) =>
      ruleResult([
        issuance && iss !== issuance.iss
          ? mismatchMessage("iss", iss, `the declared ${formatValue(issuance.iss)}`)
          : nameFlaw("iss", iss),
      ]),
    ),
  },
  {
    name: "sub",
    description: "`sub` is the agent",
    requirements: ["AACP-CLAIM-SUB"],
    check: inClaims(({ sub }, { issuance }) => {
      if (!issuance) return ruleResult([nameFlaw("sub", sub)]);
      const { agent } = issuance.request;
      return ruleResult([sub !== agent && mismatchMessage("sub", sub, `the agent ${formatValue(agent)}`)]);
    }),
  },
  {
    name: "aud",
    description: "`aud` is the audience, or an array of names that holds it",
    requirements: ["AACP-CLAIM-AUD"],
    check: inClaims(({ aud }, { issuance }) => ruleResult(audienceFlaws(aud, issuance?.request.audience))),
  },
  {
    name: "jti",
    description: "`jti` is a string",
    requirements: ["AACP-CLAIM-JTI"],
    check: inClaims(({ jti }) =>
      ruleResult([!isNonEmptyString(jti) && mismatchMessage("jti", jti, "a string that identifies it")]),
    ),
  },
];
