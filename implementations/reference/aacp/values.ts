// The draft's value types: times, URIs, base64url, `ni` names and profile versions.
import { createHash } from "node:crypto";
import * as v from "valibot";
import { finiteNumber, matching } from "../validation.ts";

export const TIME = finiteNumber("must be a finite number of seconds since 1970");
export const DURATION = finiteNumber("must be a finite number of seconds, 0 or more", 0);

/**
 * A URI that this library reads. Only a scheme is required, because names are compared exactly and need not be ASCII.
 */
export const LOOSE_URI = matching(/^[a-z][a-z0-9+.-]*:/i, "must be a URI");

/** A URI that this library writes. */
export const URI = v.pipe(
  LOOSE_URI,
  v.check((uri) => !/[\s\p{Cc}"<>\\^`{|}]|%(?![0-9a-f]{2})/iu.test(uri), "must be a URI"),
);

export function isUri(value: unknown): value is string {
  return v.is(LOOSE_URI, value);
}

/** Returns the bytes, or undefined if the text is not canonical, unpadded base64url. */
export function decodeBase64url(text: string): Buffer | undefined {
  // Node's decoder skips invalid characters, so the result is encoded again and compared.
  const bytes = Buffer.from(text, "base64url");
  return bytes.toString("base64url") === text ? bytes : undefined;
}

/** The parts of a Named Information URI that RFC 6920 compares. */
export interface NiName {
  readonly algorithm: string;
  readonly digest: Buffer;
}

// The truncated suites are absent because AACP forbids them.
const DIGEST_BYTES = new Map([
  ["sha-256", 32],
  ["sha-384", 48],
  ["sha-512", 64],
]);

const NI_URI = /^ni:\/\/[\w.~%!$&'()*+,;=:@[\]-]*\/([\w.~-]+);([\w-]+)(?:\?[\w.~%!$&'()*+,;=:@/?-]*)?$/;
const BROKEN_ESCAPE = /%(?![0-9a-f]{2})/i;

/** Returns the name, or undefined if it is malformed, is truncated or uses an unknown hash algorithm. */
export function parseNi(uri: unknown): NiName | undefined {
  if (typeof uri !== "string" || BROKEN_ESCAPE.test(uri)) return undefined;
  const [, algorithm, value] = NI_URI.exec(uri) ?? [];
  if (algorithm === undefined || value === undefined) return undefined;
  const digest = decodeBase64url(value);
  return digest && digest.length === DIGEST_BYTES.get(algorithm) ? { algorithm, digest } : undefined;
}

/** A name that `parseNi` refuses matches nothing, not even itself. */
export function isSameNi(leftUri: string, rightUri: string): boolean {
  const left = parseNi(leftUri);
  const right = parseNi(rightUri);
  if (!left || !right) return false;
  return left.algorithm === right.algorithm && left.digest.equals(right.digest);
}

export const DIGEST = v.custom(
  (value) => parseNi(value) !== undefined,
  "must be an ni URI with a full sha-256, sha-384 or sha-512 digest",
);

/** The `sha-256` name of the text in UTF-8. */
export function niOf(text: string): string {
  return `ni:///sha-256;${createHash("sha256").update(text).digest("base64url")}`;
}

const COMPONENT = /^(?:0|[1-9][0-9]*)$/;

export function isVersion(value: unknown): value is string {
  return typeof value === "string" && value.split(".").every((component) => COMPONENT.test(component));
}

export const VERSION = v.custom(
  isVersion,
  'must be a string of dot-separated integers without leading zeros, such as "2.0"',
);

/** Negative, zero or positive as `left` is below, equal to or above `right`. */
export function compareVersions(left: string, right: string): number {
  const lefts = left.split(".");
  const rights = right.split(".");
  for (let index = 0; index < Math.max(lefts.length, rights.length); index++) {
    // Components have no size limit, and doubles cannot distinguish large integers.
    const difference = BigInt(lefts[index] ?? 0) - BigInt(rights[index] ?? 0);
    if (difference !== 0n) return difference < 0n ? -1 : 1;
  }
  return 0;
}
