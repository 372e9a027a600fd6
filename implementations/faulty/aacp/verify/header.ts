import { checkAlgorithm, checkSignature, checkType } from "../../../reference/aacp/checks.ts";
import { requireSignature, requireType } from "../../../reference/aacp/jwt.ts";
import { keysOfIssuer } from "../../../reference/aacp/verify-options.ts";
import { isString } from "../../../reference/json.ts";
import type { AacpFault } from "../../variant.ts";
import { passes } from "../parts.ts";
import { type Step, verifier, withHeader } from "./verifier.ts";

/** A verifier that skips the algorithm and signature checks when `isUnsecured` is true. */
function acceptingUnsecured(isUnsecured: Step) {
  return verifier({
    checkAlgorithm: (token, policy, request) => isUnsecured(token, policy, request) || checkAlgorithm(token, policy),
    checkSignature: (token, policy, request) => isUnsecured(token, policy, request) || checkSignature(token, policy),
  });
}

export const HEADER_FAULTS: AacpFault[] = [
  {
    name: "typ-prefix",
    breaks: "AACP-VERIFY-TYP",
    how: "To allow for a media type parameter, it compares only the start of typ.",
    start: () =>
      verifier({
        checkType: ({ header: { typ } }) => isString(typ) && /^(application\/)?aacp-cert\+jwt/i.test(typ),
      }),
  },
  {
    name: "typ-subtype-only",
    breaks: "AACP-VERIFY-TYP",
    how: "It drops whatever comes before a slash in typ, not just application.",
    start: () =>
      verifier({ checkType: ({ header: { typ } }) => isString(typ) && /^([^/]*\/)?aacp-cert\+jwt$/i.test(typ) }),
  },
  {
    name: "typ-if-present",
    breaks: "AACP-TYPE-BEFORE-USE",
    how: "It checks typ only when the header has one.",
    start: () => verifier({ checkType: (token) => token.header.typ === undefined || checkType(token) }),
  },
  {
    name: "one-list-of-types",
    breaks: "BCP-TOKEN-KINDS",
    how: "Credentials and status lists share one list of known types.",
    start: () =>
      verifier({
        checkType: async (token) => (await passes(() => requireType(token, "statuslist+jwt"))) || checkType(token),
      }),
  },
  {
    name: "no-algorithms-means-all",
    breaks: "AACP-ALGORITHM-SET",
    how: "It treats an empty list of algorithms as no restriction.",
    start: () =>
      verifier({ checkAlgorithm: (token, policy) => policy.algorithms.length === 0 || checkAlgorithm(token, policy) }),
  },
  {
    name: "algorithm-family",
    breaks: "AACP-VERIFY-ALGORITHM",
    how: "It permits the whole family of a permitted algorithm, so ES256 also permits ES384.",
    algorithms: ["ES256", "ES384"],
    start: () =>
      verifier({
        checkAlgorithm: ({ header: { alg } }, { algorithms }) =>
          isString(alg) && algorithms.some((permitted) => alg.startsWith(permitted.slice(0, 2))),
      }),
  },
  {
    name: "none-if-listed",
    breaks: "AACP-NO-NONE",
    how: "It accepts an unsecured token when the policy lists none among its algorithms.",
    start: () =>
      acceptingUnsecured(({ header }, _, { trust }) => header.alg === "none" && trust.algorithms.includes("none")),
  },
  {
    name: "none-without-key",
    breaks: "AACP-NO-NONE",
    how: "When the header names no key that it has, it falls back to none.",
    start: () =>
      acceptingUnsecured(
        ({ header, claims }, policy) =>
          header.alg === "none" && !keysOfIssuer(policy, claims.iss).some(({ kid }) => kid === header.kid),
      ),
  },
  {
    name: "alg-any-case",
    breaks: "JWS-ALG",
    how: "It converts alg to upper case before it looks it up.",
    start: () =>
      verifier({
        checkAlgorithm: (token, policy) => {
          if (isString(token.header.alg)) token.header.alg = token.header.alg.toUpperCase();
          checkAlgorithm(token, policy);
        },
      }),
  },
  {
    name: "alg-from-key",
    breaks: "JWS-ALG",
    how: "It checks that alg is permitted, and then verifies under the algorithm of the key that kid names.",
    algorithms: ["ES256", "ES384"],
    start: () =>
      verifier({
        checkSignature: (token, policy) => {
          const key = keysOfIssuer(policy, token.claims.iss).find(({ kid }) => kid === token.header.kid);
          return checkSignature(withHeader(token, { alg: key?.alg ?? token.header.alg }), policy);
        },
      }),
  },
  {
    name: "kid-any-case",
    breaks: "JWS-KID",
    how: "It keeps keys under their kid in lower case, so it loses one of two keys whose ids differ only in case.",
    start: () =>
      verifier({
        checkSignature: (token, policy) => {
          const keys = keysOfIssuer(policy, token.claims.iss);
          return requireSignature(token, [...new Map(keys.map((key) => [key.kid?.toLowerCase(), key])).values()]);
        },
      }),
  },
  {
    name: "crit-if-truthy",
    breaks: "JWS-CRIT",
    how: "It checks a critical extension only when the header gives it a truthy value.",
    start: () =>
      verifier({
        checkCriticalHeader: ({ header }) =>
          header.crit === undefined ||
          (Array.isArray(header.crit) && !header.crit.some((name) => !isString(name) || header[name])),
      }),
  },
];
