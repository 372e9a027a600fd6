// Decodes a JWT, and checks the rules that apply to both a credential and a status list token.
import type { KeyObject } from "node:crypto";
import { isObject, type JsonObject } from "../json.ts";
import {
  type Algorithm,
  importKey,
  isAlgorithm,
  isValidSignature,
  type PublicJwk,
  SCHEMES,
  selectKeys,
} from "./algorithms.ts";
import { AacpError } from "./errors.ts";
import { decodeBase64url } from "./values.ts";

/** A decoded compact JWS. Nothing in it has been verified. */
export interface Jws {
  readonly header: JsonObject;
  readonly payload: Buffer;
  readonly signingInput: Buffer;
  readonly signature: Buffer;
}

export interface Jwt extends Jws {
  readonly claims: JsonObject;
}

// `ignoreBOM` leaves a byte-order mark in the text, where JSON.parse refuses it.
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function decodeJwt(token: unknown, maxLength: number): Jwt {
  if (typeof token !== "string") throw new AacpError("malformed", "The token is not a string");
  if (token.length > maxLength) throw new AacpError("malformed", `The token is over ${maxLength} characters long`);
  const { header, payload, signingInput, signature } = decodeJws(token);
  return { header, payload, signingInput, signature, claims: parseObject(payload, "payload") };
}

export function decodeJws(token: string): Jws {
  const segments = token.split(".", 4);
  if (segments.length !== 3) throw new AacpError("malformed", "The token does not have three dot-separated segments");
  const [header, payload, signature] = segments as [string, string, string];
  return {
    header: parseObject(decodeSegment(header, "header"), "header"),
    payload: decodeSegment(payload, "payload"),
    signingInput: Buffer.from(`${header}.${payload}`),
    signature: decodeSegment(signature, "signature"),
  };
}

function decodeSegment(segment: string, part: string): Buffer {
  const bytes = decodeBase64url(segment);
  if (!bytes) throw new AacpError("malformed", `The ${part} is not canonical, unpadded base64url`);
  return bytes;
}

function parseObject(bytes: Buffer, part: string): JsonObject {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch {
    // The error has no `cause`, because the parser's message quotes the token.
    throw new AacpError("malformed", `The ${part} is not JSON in UTF-8`);
  }
  if (!isObject(value)) throw new AacpError("malformed", `The ${part} is not a JSON object`);
  return value;
}

/** `typ` is a media type, so it is case-insensitive and `application/` is optional (RFC 7515, 4.1.9). */
export function requireType({ header: { typ } }: Jws, expected: string): void {
  if (typeof typ !== "string" || ![expected, `application/${expected}`].includes(typ.toLowerCase())) {
    throw new AacpError("type_mismatch", `The "typ" header is not "${expected}"`);
  }
}

export function requireNoCriticalHeader({ header }: Jws): void {
  if (header.crit !== undefined) {
    throw new AacpError("critical_header", 'The header has "crit", and no extension is supported');
  }
}

export function requireAlgorithm({ header }: Jws, permitted: readonly Algorithm[]): void {
  if (!permitted.includes(header.alg as Algorithm)) {
    throw new AacpError("algorithm_not_permitted", `The "alg" header is not one of [${permitted.join(", ")}]`);
  }
}

/** Uses only the given keys; `jwk`, `jku`, `x5c` and `x5u` are never read. */
export async function requireSignature(jws: Jws, issuerKeys: readonly PublicJwk[]): Promise<void> {
  const { alg, kid } = jws.header;
  if (kid !== undefined && typeof kid !== "string") {
    throw new AacpError("malformed", 'The "kid" header is not a string');
  }
  const candidates = selectKeys(issuerKeys, alg, kid);
  if (candidates.length === 0 || !isAlgorithm(alg)) {
    throw new AacpError("key_not_found", 'No key of the issuer matches the "alg" and "kid" headers');
  }
  const scheme = SCHEMES[alg];
  const keys = candidates.map(importKey).filter((key): key is KeyObject => key !== undefined && scheme.acceptsKey(key));
  if (keys.length === 0) throw new AacpError("key_unusable", `The issuer's ${alg} key is not ${scheme.expectedKey}`);
  for (const key of keys) {
    if (await isValidSignature(scheme, key, jws.signingInput, jws.signature)) return;
  }
  throw new AacpError("signature_invalid", "The signature does not match any key of the issuer");
}

interface TimeOptions {
  readonly now: number;
  readonly leeway: number;
}

export function requireUnexpired(exp: number | undefined, { now, leeway }: TimeOptions): void {
  if (exp !== undefined && now >= exp + leeway) {
    throw new AacpError("expired", `The token expired at ${exp}; it is now ${now}`);
  }
}

export function requireStarted(nbf: number | undefined, { now, leeway }: TimeOptions): void {
  if (nbf !== undefined && now < nbf - leeway) {
    throw new AacpError("not_yet_valid", `The token is not valid before ${nbf}; it is now ${now}`);
  }
}
