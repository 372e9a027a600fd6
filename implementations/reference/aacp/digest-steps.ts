import canonicalize from "canonicalize";
import { findNonJson, hasLoneSurrogate, isObject } from "../json.ts";
import { AacpError } from "./errors.ts";
import { niOf } from "./values.ts";

/** Refuses by throwing an AacpError. `text` is what the manifest was parsed from, if it came as text. */
export type ManifestCheck = (manifest: unknown, text?: string) => void;

export interface DigestSteps {
  readonly parse: (text: string) => unknown;
  readonly checks: readonly ManifestCheck[];
  readonly serialize: (manifest: unknown) => string;
  readonly hash: (serialized: string) => string;
}

/** The draft's "Agent Configuration Manifest and Digest". */
export const DIGEST_STEPS: DigestSteps = {
  parse: parseManifest,
  checks: [checkManifestIsObject, checkManifestIsJson, checkTextIsUnicode, checkNamesAreUnique],
  serialize: toCanonicalJson,
  hash: niOf,
};

export function runDigest({ parse, checks, serialize, hash }: DigestSteps, given: unknown): string {
  const text = typeof given === "string" ? given : undefined;
  const manifest = text === undefined ? given : parse(text);
  for (const check of checks) check(manifest, text);
  return hash(serialize(manifest));
}

export function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The error has no `cause`, because the parser's message quotes the manifest.
    throw new AacpError("manifest_invalid", "The manifest is not JSON");
  }
}

export function checkManifestIsObject(manifest: unknown): void {
  if (!isObject(manifest)) throw new AacpError("manifest_invalid", "The manifest is not a JSON object");
}

export function checkManifestIsJson(manifest: unknown): void {
  const problem = findNonJson(manifest);
  if (problem) throw new AacpError("manifest_invalid", `The manifest has ${problem}`);
}

/** Checks the text itself: a raw surrogate next to an escaped one parses to a valid pair, which hides the error. */
export function checkTextIsUnicode(_: unknown, text?: string): void {
  if (text !== undefined && hasLoneSurrogate(text)) {
    throw new AacpError("manifest_invalid", "The manifest's text has a lone surrogate");
  }
}

/** Parsers disagree about duplicate keys, so the value that is digested might not be the value that is used. */
export function checkNamesAreUnique(manifest: unknown, text?: string): void {
  if (text !== undefined && countMembers(text) !== countMembers(JSON.stringify(manifest))) {
    throw new AacpError("manifest_invalid", "An object in the manifest has a duplicate key");
  }
}

/** Outside its strings, JSON has one colon for each member. */
function countMembers(json: string): number {
  return json.replace(/\\./g, "").replace(/"[^"]*"|[^":]+/g, "").length;
}

/** Serializes a value as RFC 8785 specifies. The value must have passed `findNonJson`. */
export function toCanonicalJson(value: unknown): string {
  return canonicalize(value) as string;
}
