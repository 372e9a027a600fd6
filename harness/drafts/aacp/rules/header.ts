import { type Problem, ruleResult } from "../../../engine/rule.ts";
import { type DecodedToken, hasType } from "../../../jose/decode.ts";
import { type Key, keysThatVerify, signersOf } from "../../../jose/verify.ts";
import { formatValue, isNonEmptyString, type JsonObject, mismatchMessage } from "../../../json.ts";
import { type CredentialRule, inHeader } from "./credential.ts";

export const CREDENTIAL_TYPE = "aacp-cert+jwt";

/** The parameters of RFC 7515, which every recipient already understands. */
const STANDARD_PARAMETERS = ["alg", "jku", "jwk", "kid", "x5u", "x5c", "x5t", "x5t#S256", "typ", "cty", "crit"];

const PRIVATE_MEMBERS = ["d", "p", "q", "dp", "dq", "qi", "oth", "k"];

const isNone = (alg: string) => alg.toLowerCase() === "none";

/** Undefined if the header names no signing algorithm. The rules below report that. */
export function signingAlgorithm({ alg }: JsonObject): string | undefined {
  return isNonEmptyString(alg) && !isNone(alg) ? alg : undefined;
}

/** The algorithm that a listed key really signed with, if the header names a different one. */
export function actualAlgorithm(token: DecodedToken, keys: readonly Key[]): unknown {
  if (keysThatVerify(token, keys).length > 0) return undefined;
  const under = (alg: unknown) => ({ ...token, header: { ...token.header, members: { alg } } });
  return keys.find((key) => signersOf(under(key.jwk.alg), [key]).length > 0)?.jwk.alg;
}

function critProblems(header: JsonObject): Problem[] {
  const { crit } = header;
  if (crit === undefined) return [];
  if (!Array.isArray(crit) || crit.length === 0 || !crit.every((name) => typeof name === "string")) {
    return [mismatchMessage("crit", crit, "an array of one or more names")];
  }
  const names = [...new Set(crit)];
  return [
    names.length < crit.length && "`crit` lists a name twice.",
    ...names.map((name) =>
      STANDARD_PARAMETERS.includes(name)
        ? `\`crit\` lists ${formatValue(name)}, which is a standard parameter.`
        : !Object.hasOwn(header, name) && `\`crit\` lists ${formatValue(name)}, which the header lacks.`,
    ),
  ];
}

export const HEADER_RULES: readonly CredentialRule[] = [
  {
    name: "typ",
    description: "`typ` is the media type of a credential",
    requirements: ["AACP-HEADER-TYP"],
    check: inHeader((header) =>
      ruleResult([
        !hasType(header, CREDENTIAL_TYPE) && mismatchMessage("typ", header.typ, formatValue(CREDENTIAL_TYPE)),
      ]),
    ),
  },
  {
    name: "alg",
    description: "The header names the algorithm of the signature",
    requirements: ["JWS-ALG"],
    check: inHeader(({ alg }, { token, keys = [] }) => {
      if (!isNonEmptyString(alg)) return ruleResult([mismatchMessage("alg", alg, "the name of an algorithm")]);
      const used = isNone(alg) ? undefined : actualAlgorithm(token, keys);
      return ruleResult([
        used !== undefined && `\`alg\` is ${formatValue(alg)}, but the signature was made with ${formatValue(used)}.`,
      ]);
    }),
  },
  {
    name: "alg-none",
    description: "The algorithm is not `none`",
    requirements: ["AACP-NO-NONE"],
    check: inHeader(({ alg }) =>
      isNonEmptyString(alg)
        ? ruleResult([isNone(alg) && `\`alg\` is ${formatValue(alg)}, so anyone could have made this credential.`])
        : undefined,
    ),
  },
  {
    name: "alg-requested",
    description: "The algorithm is the one that the request asks for",
    requirements: ["SUITE-REQUESTED-ALGORITHM"],
    optional: true,
    check: inHeader((header, { issuance, keys }) => {
      const [alg, picked] = [signingAlgorithm(header), issuance?.request.algorithm];
      if (!alg || !picked || !keys?.some(({ jwk }) => jwk.alg === picked)) return undefined;
      return ruleResult([alg !== picked && mismatchMessage("alg", alg, `the requested ${picked}`)]);
    }),
  },
  {
    name: "kid",
    description: "A `kid` is a string",
    requirements: ["JWS-KID"],
    check: inHeader(({ kid }) =>
      ruleResult([kid !== undefined && typeof kid !== "string" && mismatchMessage("kid", kid, "a string")]),
    ),
  },
  {
    name: "jwk-public",
    description: "A `jwk` contains no private key material",
    requirements: ["JWS-JWK-PUBLIC"],
    check: inHeader(({ jwk }) =>
      ruleResult(
        PRIVATE_MEMBERS.map(
          (name) => Object.hasOwn(Object(jwk), name) && `\`jwk\` reveals the private member \`${name}\`.`,
        ),
      ),
    ),
  },
  {
    name: "crit",
    description: "A `crit` lists only extensions that the header has, each once",
    requirements: ["JWS-CRIT-PRODUCER"],
    check: inHeader((header) => ruleResult(critProblems(header))),
  },
];
