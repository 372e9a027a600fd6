// The rules of a JWT, each read as loosely as it may be.
import { enforce, orRefuse, refuse } from "../../faulty/aacp/parts.ts";
import { type Jws, type Jwt, requireSignature } from "../../reference/aacp/jwt.ts";
import { keysOfIssuer, type Policy } from "../../reference/aacp/verify-options.ts";
import { isObject, isString, type JsonObject } from "../../reference/json.ts";

const STANDARD_HEADERS = ["alg", "jku", "jwk", "kid", "x5u", "x5c", "x5t", "x5t#S256", "typ", "cty"];

// It drops a leading byte-order mark.
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Takes any unused bits in the last character. */
export function looseBytes(text: string): Buffer {
  return /^[\w-]*$/.test(text) && text.length % 4 !== 1 ? Buffer.from(text, "base64url") : refuse();
}

function objectOf(bytes: Buffer): JsonObject {
  const value: unknown = orRefuse(() => JSON.parse(utf8.decode(bytes)));
  return isObject(value) ? value : refuse();
}

export function decodeLoosely(token: unknown): Jwt {
  const segments = isString(token) ? token.split(".") : [];
  enforce(segments.length === 3);
  const [header, payload, signature] = segments.map(looseBytes) as [Buffer, Buffer, Buffer];
  const signingInput = Buffer.from(segments.slice(0, 2).join("."));
  return { header: objectOf(header), claims: objectOf(payload), payload, signature, signingInput };
}

export function hasMediaType({ header: { typ } }: Jws, subtype: string): boolean {
  return isString(typ) && [subtype, `application/${subtype}`].includes(typ.replace(/[ \t]*;.*/, "").toLowerCase());
}

export function understandsCritical({ header }: Jws): boolean {
  const { crit = [] } = header;
  return Array.isArray(crit) && crit.every((name) => STANDARD_HEADERS.includes(name));
}

export function requireAnyKeyOf(iss: string, jws: Jws, policy: Policy): Promise<void> {
  return requireSignature({ ...jws, header: { ...jws.header, kid: undefined } }, keysOfIssuer(policy, iss));
}
