import { hash } from "node:crypto";
import canonicalize from "canonicalize";

const PREFIX = "sha256:";

/** An in-toto resource descriptor. */
export interface Subject {
  readonly name: string;
  readonly digest: { readonly sha256: string };
}

export function digestBytes(content: Uint8Array | string): string {
  return PREFIX + hash("sha256", content, "hex");
}

/** RFC 8785. The value is known to be plain JSON. */
export function serialize(value: unknown): string {
  // What comes out of a payload is sorted already, and JSON.stringify is several times faster. Where it would escape a
  // lone surrogate, canonicalize must get to throw.
  const text = isSorted(value) ? JSON.stringify(value) : undefined;
  return text === undefined || text.includes("\\ud") ? (canonicalize(value) as string) : text;
}

function isSorted(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isSorted);
  const ascends = Object.keys(value).every((name, index, names) => index === 0 || (names[index - 1] as string) < name);
  return ascends && Object.values(value).every(isSorted);
}

export function digestJson(value: unknown): string {
  return digestBytes(serialize(value));
}

export function toSubject(name: string, digest: string): Subject {
  return { name, digest: { sha256: digest.slice(PREFIX.length) } };
}

export function digestOfSubject({ digest }: Subject): string {
  return PREFIX + digest.sha256;
}
