import { decodeBase64url } from "./base64url.ts";
import { AacpError } from "./errors.ts";
import { isObject, type JsonObject } from "./plain-json.ts";

/** A compact JWS taken apart. Nothing in it has been verified. */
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
    // No `cause`: the parser's message quotes the token.
    throw new AacpError("malformed", `The ${part} is not JSON in UTF-8`);
  }
  if (!isObject(value)) throw new AacpError("malformed", `The ${part} is not a JSON object`);
  return value;
}
