import { candidateKeys, type PublicJwk, signatureHolds } from "./keys.ts";
import { decodeBase64url, ensure, isNumber, isObject, type JsonObject, Refusal } from "./values.ts";

export const CREDENTIAL_TYPE = "aacp-cert+jwt";
export const STATUS_LIST_TYPE = "statuslist+jwt";

export interface Token {
  alg: string;
  kid: string | undefined;
  claims: JsonObject;
  signedBytes: Buffer;
  signature: Buffer;
}

/** Whose signatures count, and under which algorithms. */
export interface Signers {
  keys: PublicJwk[];
  algorithms: string[];
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function decodeSegment(segment: string): Buffer {
  const bytes = decodeBase64url(segment);
  ensure(bytes, "a segment is not base64url");
  return bytes;
}

function decodeObject(segment: string): JsonObject {
  const value: unknown = JSON.parse(utf8.decode(decodeSegment(segment)));
  ensure(isObject(value), "a segment is not a JSON object");
  return value;
}

function hasType(typ: unknown, expected: string): boolean {
  return typeof typ === "string" && typ.toLowerCase().replace(/^application\//, "") === expected;
}

/** The claims of the result are not to be trusted until `checkSignature` has passed. */
export function parseToken(text: unknown, type: string): Token {
  ensure(typeof text === "string", "the token is not a string");
  const segments = text.split(".");
  ensure(segments.length === 3, "the token is not a compact JWS");
  const [head = "", body = "", signature = ""] = segments;
  const { typ, alg, kid, crit } = decodeObject(head);
  ensure(hasType(typ, type), `the type is not ${type}`);
  ensure(typeof alg === "string", "the header names no algorithm");
  ensure(kid === undefined || typeof kid === "string", "kid is not a string");
  ensure(crit === undefined, "no critical extension is supported");
  return {
    alg,
    kid,
    claims: decodeObject(body),
    signedBytes: Buffer.from(`${head}.${body}`),
    signature: decodeSegment(signature),
  };
}

export async function checkSignature(token: Token, signers: Signers): Promise<void> {
  ensure(signers.algorithms.includes(token.alg), "the algorithm is not permitted");
  for (const jwk of candidateKeys(signers.keys, token.alg, token.kid)) {
    if (await signatureHolds(jwk, token.alg, token.signedBytes, token.signature)) return;
  }
  throw new Refusal("no key of the issuer verifies the signature");
}

export function checkValidity(claims: JsonObject, now: number): void {
  const { exp, nbf } = claims;
  if (exp !== undefined) ensure(isNumber(exp) && now < exp, "the token has expired");
  if (nbf !== undefined) ensure(isNumber(nbf) && now >= nbf, "the token is not valid yet");
}
