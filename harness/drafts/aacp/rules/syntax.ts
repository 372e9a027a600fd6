import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import { type Rule, ruleResult } from "../../../engine/rule.ts";
import { formatValue } from "../../../json.ts";

/** Non-ASCII characters are accepted, because the adapter protocol allows them in names. */
export function isUri(value: unknown): value is string {
  return (
    typeof value === "string" &&
    /^[a-z][a-z\d+.-]*:/i.test(value) &&
    !/[\p{Cc} "<>\\^`{|}]|%(?![\da-fA-F]{2})/u.test(value)
  );
}

export function isVersion(text: string): boolean {
  return text.split(".").every((component) => /^(0|[1-9]\d*)$/.test(component));
}

/** For well-formed versions. A missing component counts as zero. */
export function isSameVersion(one: string, other: string): boolean {
  const [left, right] = [one.split("."), other.split(".")];
  return (left.length > right.length ? left : right).every((_, at) => (left[at] ?? "0") === (right[at] ?? "0"));
}

/** Says why the text is not the canonical base64url encoding of its bytes. The result ends a sentence. */
export function base64urlProblem(text: string): string | undefined {
  const [unexpected] = /[^\w-]/u.exec(text) ?? [];
  if (unexpected)
    return unexpected === "=" ? "has `=` padding" : `contains ${formatValue(unexpected)}, which is not base64url`;
  if (text.length % 4 === 1) return "has a length that is impossible in base64url";
  if (Buffer.from(text, "base64url").toString("base64url") === text) return undefined;
  return "ends in a character whose unused bits are not zero";
}

/** The untruncated hashes of the Named Information registry, with Node's name for those that it has. */
const HASHES = new Map<string, { bytes: number; node?: string }>([
  ["sha-256", { bytes: 32, node: "sha256" }],
  ["sha-384", { bytes: 48, node: "sha384" }],
  ["sha-512", { bytes: 64, node: "sha512" }],
  ["sha3-224", { bytes: 28, node: "sha3-224" }],
  ["sha3-256", { bytes: 32, node: "sha3-256" }],
  ["sha3-384", { bytes: 48, node: "sha3-384" }],
  ["sha3-512", { bytes: 64, node: "sha3-512" }],
  ["blake2s-256", { bytes: 32, node: "blake2s256" }],
  ["blake2b-256", { bytes: 32 }],
  ["blake2b-512", { bytes: 64, node: "blake2b512" }],
  ["k12-256", { bytes: 32 }],
  ["k12-512", { bytes: 64 }],
]);

const NI_URI = /^ni:\/\/[^\s/?#]*\/([\w.~-]+);([^?#]+)(?:\?[^\s#]*)?$/i;

type Fault = "malformed" | "truncated" | "unregistered";

/** `why` ends a sentence. A valid name is reduced to the two parts that RFC 6920 compares. */
export type NiName = { fault: Fault; why: string } | { fault?: undefined; hash: string; value: string };

export function readNi(text: string): NiName {
  const [, name, value = ""] = NI_URI.exec(text) ?? [];
  if (name === undefined) return { fault: "malformed", why: "is not of the form ni:///sha-256;VALUE" };
  const hash = name.toLowerCase();
  const spelling = base64urlProblem(value);
  if (spelling) return { fault: "malformed", why: `has a value that ${spelling}` };
  if (/^sha-256-\d+$/.test(hash)) return { fault: "truncated", why: "uses a truncated hash suite" };
  const [, size] = /^sha(?:_|2-)?(256|384|512)$/.exec(hash) ?? [];
  if (size) return { fault: "malformed", why: `misspells the hash name sha-${size}` };

  const wanted = HASHES.get(hash)?.bytes;
  if (wanted === undefined) return { fault: "unregistered", why: "names no registered hash that this suite knows" };
  const { length } = Buffer.from(value, "base64url");
  if (length === wanted) return { hash, value };
  return { fault: length < wanted ? "truncated" : "malformed", why: `has ${length} bytes, but ${hash} has ${wanted}` };
}

/** Undefined for a hash that Node lacks. Throws if the manifest has no canonical form. */
export function manifestDigest(manifest: unknown, hash = "sha-256"): string | undefined {
  const node = HASHES.get(hash)?.node;
  if (!node) return undefined;
  const octets = Buffer.from(canonicalize(manifest) ?? "");
  return `ni:///${hash};${createHash(node).update(octets).digest("base64url")}`;
}

/** The rules for the digests of any artifact. A digest that is not a string is reported by the rule for its member. */
export function digestRules<Subject>(
  digestsOf: (subject: Subject) => [name: string, value: unknown][],
): Rule<Subject>[] {
  const without = (fault: Fault) => (subject: Subject) => {
    const problems = digestsOf(subject).flatMap(([name, value]) => {
      if (typeof value !== "string" || value === "") return [];
      const read = readNi(value);
      return [read.fault === fault && `\`${name}\` ${read.why}: ${formatValue(value)}.`];
    });
    return problems.length > 0 ? ruleResult(problems) : undefined;
  };
  return [
    {
      name: "digest-form",
      description: "Each digest is a well-formed `ni` URI",
      requirements: ["AACP-DIGEST-NI"],
      check: without("malformed"),
    },
    {
      name: "digest-length",
      description: "No digest is truncated",
      requirements: ["AACP-DIGEST-NOT-TRUNCATED"],
      check: without("truncated"),
    },
    {
      name: "digest-hash",
      description: "Each digest names a registered hash",
      requirements: ["INFER-REGISTERED-HASH"],
      check: without("unregistered"),
    },
  ];
}
