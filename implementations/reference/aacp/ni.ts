import { createHash } from "node:crypto";
import * as v from "valibot";
import { decodeBase64url } from "./base64url.ts";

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

/** The name, or undefined if it is malformed, truncated or under an unknown hash. */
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
