import { type Problem, type Rule, type RuleResult, ruleResult } from "../../../engine/rule.ts";
import type { DecodedPart, DecodedToken } from "../../../jose/decode.ts";
import { duplicateKeys, formatValue } from "../../../json.ts";
import { pluralize } from "../../../text.ts";
import { base64urlProblem } from "./syntax.ts";

const SEGMENTS = ["header", "claims", "signature"];

/** Checks the header and the claims, but skips a part that could not be decoded as far as `reached`. */
function eachPart(
  token: DecodedToken,
  reached: keyof DecodedPart,
  problemsOf: (part: DecodedPart, name: string) => Problem[],
): RuleResult {
  const names = (["header", "claims"] as const).filter((name) => token[name][reached] !== undefined);
  return names.length > 0 ? ruleResult(names.flatMap((name) => problemsOf(token[name], name))) : undefined;
}

function isOneObject({ text, members }: DecodedPart, name: string): RuleResult {
  if (text === undefined) return undefined;
  const how = text.startsWith("\ufeff")
    ? "begins with a byte-order mark"
    : `is not one JSON object: ${formatValue(text)}`;
  return ruleResult([!members && `The ${name} segment ${how}.`]);
}

function hasNoDuplicate(token: DecodedToken, where: "outer" | "inner"): RuleResult {
  return eachPart(token, "members", ({ text = "" }, part) =>
    duplicateKeys(text)[where].map(
      (name) =>
        `${formatValue(name)} is a duplicate key in ${where === "inner" ? "an object within " : ""}the ${part}.`,
    ),
  );
}

export function isStrictlyEncoded({ segments }: DecodedToken): boolean {
  return segments.length === 3 && !segments.some(base64urlProblem);
}

/** These rules apply to any signed JWT, including a status list. */
export const FORM_RULES: readonly Rule<{ token: DecodedToken }>[] = [
  {
    name: "compact",
    description: "The credential is three segments joined by dots",
    requirements: ["JWS-COMPACT"],
    check: ({ token: { segments } }) =>
      ruleResult([segments.length !== 3 && `It has ${pluralize(segments.length, "segment")}, not 3.`]),
  },
  {
    name: "base64url",
    description: "Each segment is strict base64url",
    requirements: ["JWS-BASE64URL"],
    check({ token: { segments } }) {
      if (segments.length !== 3) return undefined;
      return ruleResult(
        segments.map(base64urlProblem).map((problem, at) => problem && `The ${SEGMENTS[at]} segment ${problem}.`),
      );
    },
  },
  {
    name: "utf-8",
    description: "The header and the claims are UTF-8",
    requirements: ["BCP-UTF-8"],
    check: ({ token }) =>
      eachPart(token, "bytes", ({ text }, name) => [text === undefined && `The ${name} segment is not UTF-8.`]),
  },
  {
    name: "header-object",
    description: "The header is one JSON object",
    requirements: ["JWS-HEADER-OBJECT"],
    check: ({ token }) => isOneObject(token.header, "header"),
  },
  {
    name: "claims-object",
    description: "The claims are one JSON object",
    requirements: ["JWT-CLAIMS-OBJECT"],
    check: ({ token }) => isOneObject(token.claims, "claims"),
  },
  {
    name: "unique-names",
    description: "No header parameter or claim appears twice",
    requirements: ["JWS-UNIQUE-NAMES"],
    check: ({ token }) => hasNoDuplicate(token, "outer"),
  },
];

export const INNER_NAMES_RULE: Rule<{ token: DecodedToken }> = {
  name: "unique-inner-names",
  description: "No object within the header or the claims has a duplicate key",
  requirements: ["JSON-UNIQUE-NAMES"],
  check: ({ token }) => hasNoDuplicate(token, "inner"),
};
