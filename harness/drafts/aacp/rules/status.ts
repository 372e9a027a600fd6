import { inflateSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { type Problem, type RuleResult, ruleResult } from "../../../engine/rule.ts";
import { type DecodedToken, decodeToken, hasType } from "../../../jose/decode.ts";
import { signersOf } from "../../../jose/verify.ts";
import { formatValue, isFiniteNumber, isObject, type JsonObject, mismatchMessage } from "../../../json.ts";
import { type Credential, type CredentialRule, inClaims } from "./credential.ts";
import { FORM_RULES } from "./form.ts";
import { checkSignature } from "./signature.ts";
import { base64urlProblem, isUri } from "./syntax.ts";

const LIST_TYPE = "statuslist+jwt";
const MAX_LIST_BYTES = 2 ** 28;

/** Many credentials share a list, whose signature then has to be checked only once. */
const decodedLists = new LRUCache<string, DecodedToken>({ max: 4, memoMethod: (list) => decodeToken(list) });

const isIndex = (value: unknown): value is number => isFiniteNumber(value) && Number.isInteger(value) && value >= 0;

function referenceProblems(status: unknown): Problem[] {
  if (!isObject(status) || Object.keys(status).length === 0) {
    return [mismatchMessage("status", status, "an object that names a mechanism")];
  }
  const { status_list: reference } = status;
  if (reference === undefined) return [];
  if (!isObject(reference)) return [mismatchMessage("status.status_list", reference, "an object")];
  return [
    !isIndex(reference.idx) && mismatchMessage("status.status_list.idx", reference.idx, "a non-negative integer"),
    !isUri(reference.uri) && mismatchMessage("status.status_list.uri", reference.uri, "a URI"),
  ];
}

function formProblems(token: DecodedToken): string[] {
  return FORM_RULES.map((rule) => rule.check({ token })).flatMap((found) =>
    typeof found === "object" && "problem" in found ? [found.problem] : [],
  );
}

function entryProblem(list: unknown, idx: number): Problem {
  if (!isObject(list)) return mismatchMessage("status_list", list, "an object");
  const { bits, lst } = list;
  if (bits !== 1 && bits !== 2 && bits !== 4 && bits !== 8) return mismatchMessage("bits", bits, "1, 2, 4 or 8");
  if (typeof lst !== "string" || base64urlProblem(lst)) return mismatchMessage("lst", lst, "base64url");
  let packed: Buffer;
  try {
    packed = inflateSync(Buffer.from(lst, "base64url"), { maxOutputLength: MAX_LIST_BYTES });
  } catch (error) {
    return `\`lst\` does not inflate as a zlib stream: ${(error as Error).message}.`;
  }
  const byte = packed[Math.floor((idx * bits) / 8)];
  if (byte === undefined) return `It has ${(packed.length * 8) / bits} entries, but the index is ${idx}.`;
  const status = (byte >> ((idx * bits) % 8)) & (2 ** bits - 1);
  return status !== 0 && `It gives the new credential the status ${status}, not 0.`;
}

function listProblems(list: DecodedToken, uri: string, idx: number, { now, keys = [] }: Credential): Problem[] {
  const problems = formProblems(list);
  const [header, claims] = [list.header.members, list.claims.members];
  if (problems.length > 0 || !header || !claims) return problems;
  const { sub, iat, exp, ttl } = claims;
  return [
    signersOf(list, keys).length === 0 && "None of the issuer's keys verifies its signature.",
    !hasType(header, LIST_TYPE) && mismatchMessage("typ", header.typ, formatValue(LIST_TYPE)),
    sub !== uri && mismatchMessage("sub", sub, "its URI"),
    !isFiniteNumber(iat) && mismatchMessage("iat", iat, "a number"),
    exp !== undefined && !(isFiniteNumber(exp) && exp > now) && mismatchMessage("exp", exp, `a time after ${now}`),
    ttl !== undefined && !(isFiniteNumber(ttl) && ttl > 0) && mismatchMessage("ttl", ttl, "a positive number"),
    entryProblem(claims.status_list, idx),
  ];
}

function checkList({ status }: JsonObject, credential: Credential): RuleResult {
  const { idx, uri } = isObject(status) && isObject(status.status_list) ? status.status_list : ({} as JsonObject);
  if (!isIndex(idx) || !isUri(uri)) return undefined;
  const { token, issuance } = credential;
  if (!issuance) return { unchecked: `Whether it is revoked. That check needs the list at ${formatValue(uri)}.` };
  // An issuer that encodes or signs wrongly does the same in its lists, and that is reported only once.
  if (formProblems(token).length > 0 || checkSignature(credential) !== "ok") return undefined;
  const list = issuance.statusLists[uri];
  if (list === undefined) return { problem: `\`statusLists\` lacks ${formatValue(uri)}.` };
  const found = ruleResult(listProblems(decodedLists.memo(list), uri, idx, credential));
  return found === "ok" ? found : { problem: `The list at ${formatValue(uri)} is not valid. ${found.problem}` };
}

export const STATUS_RULES: readonly CredentialRule[] = [
  {
    name: "status-reference",
    description: "A `status` claim is well formed",
    requirements: ["TSL-ISSUED-REFERENCE"],
    optional: true,
    check: inClaims(({ status }) => (status === undefined ? undefined : ruleResult(referenceProblems(status)))),
  },
  {
    name: "status-list",
    description: "The referenced status list is in the reply, is valid, and gives the credential the status 0",
    requirements: ["SUITE-ISSUED-STATUS"],
    optional: true,
    check: inClaims(checkList),
  },
];
