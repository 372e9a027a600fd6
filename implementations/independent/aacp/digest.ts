import { createHash } from "node:crypto";
import { decodeBase64url, ensure, isObject } from "./values.ts";

const MAX_DEPTH = 64;
const LONE_SURROGATE = /\p{Surrogate}/u;
const NAMED_INFORMATION = /^ni:\/\/[\w.~:[\]@!$&'()*+,;=%-]*\/([a-z0-9-]+);([\w-]+)(?:\?[\w.~:/?@!$&'()*+,;=%-]*)?$/;

const HASH_BYTES = new Map([
  ["sha-256", 32],
  ["sha-384", 48],
  ["sha-512", 64],
  ["sha3-256", 32],
  ["sha3-384", 48],
  ["sha3-512", 64],
]);

/** The part of an RFC 6920 name that identifies it: no authority and no query. */
function identityOf(name: unknown): string | undefined {
  const match = typeof name === "string" ? NAMED_INFORMATION.exec(name) : null;
  if (!match) return undefined;
  const [, algorithm = "", value = ""] = match;
  const bytes = decodeBase64url(value);
  if (!bytes || bytes.length !== HASH_BYTES.get(algorithm)) return undefined;
  return `${algorithm};${value}`;
}

export function isDigest(value: unknown): value is string {
  return identityOf(value) !== undefined;
}

export function sameDigest(left: unknown, right: unknown): boolean {
  const identity = identityOf(left);
  return identity !== undefined && identity === identityOf(right);
}

function quote(text: string): string {
  ensure(!LONE_SURROGATE.test(text), "a string has a lone surrogate");
  return JSON.stringify(text);
}

/** RFC 8785. */
function canonicalize(value: unknown, depth: number): string {
  ensure(depth <= MAX_DEPTH, "the nesting is too deep");
  if (typeof value === "string") return quote(value);
  if (typeof value === "number") {
    ensure(Number.isFinite(value), "a number is out of range");
    return String(value);
  }
  if (Array.isArray(value)) {
    const items = value.map((item) => canonicalize(item, depth + 1));
    return `[${items.join(",")}]`;
  }
  if (isObject(value)) {
    const names = Object.keys(value).sort();
    const members = names.map((name) => `${quote(name)}:${canonicalize(value[name], depth + 1)}`);
    return `{${members.join(",")}}`;
  }
  return JSON.stringify(value);
}

export function digestOf(value: unknown): string {
  const hash = createHash("sha256").update(canonicalize(value, 0), "utf8");
  return `ni:///sha-256;${hash.digest("base64url")}`;
}

export function digestOfManifestText(text: string): string {
  ensure(typeof text === "string" && !LONE_SURROGATE.test(text), "the manifest is not Unicode text");
  const manifest: unknown = JSON.parse(text);
  ensure(isObject(manifest), "the manifest is not a JSON object");
  return digestOf(manifest);
}
