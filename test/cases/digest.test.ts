import canonicalize from "canonicalize";
import { describe, expect, test } from "vitest";
import { DIGEST_CASES, DIGEST_FAMILIES } from "../../harness/drafts/aacp/digest/index.ts";
import type { DigestRequest } from "../../harness/drafts/aacp/messages.ts";
import { niDigest, niHash } from "../../harness/jose/ni.ts";
import { aacp } from "../../implementations/reference/adapter.ts";
import { check, idsWith, lintProblems, resultOf, toVector } from "../support/in-process.ts";

const vectors = DIGEST_CASES.map(toVector);
const digestCases = DIGEST_FAMILIES.flatMap(({ groups }) => groups.flatMap(({ twin, cases }) => [twin, ...cases]));
const digestOf = (name: string) => vectors.find(({ id }) => id === `aacp.digest/${name}`)?.expect.answers[0] ?? "";

function objectIn(text: string): object {
  const value = JSON.parse(text.replace(/^\ufeff/, ""));
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error("not an object");
  return value;
}

describe("the cases of aacp.digest", () => {
  test("are valid vectors, and repeat no manifest among those with one right answer", () => {
    const withOneAnswer = vectors.filter((vector) => vector.twin && !vector.expect.latitude);
    expect(withOneAnswer.map(({ id }) => id)).toContain("aacp.digest/plain/leading-zero-byte");
    expect(new Set(withOneAnswer.map(({ request }) => JSON.stringify(request))).size).toBe(withOneAnswer.length);
    expect(lintProblems(vectors)).toEqual([]);
  });

  test("have canonical texts that an independent canonicalizer agrees with", () => {
    for (const { name, manifest, canonical } of digestCases) {
      if (canonical.length > 0) expect(canonical, name).toContain(canonicalize(objectIn(manifest)));
      else expect(() => canonicalize(objectIn(manifest)), name).toThrow();
    }
  });

  test("never list a canonical text as a mistake", () => {
    for (const { name, canonical, mistakes } of digestCases)
      for (const text of canonical) expect(Object.keys(mistakes), name).not.toContain(text);
  });

  test("have the hashes that their descriptions state", () => {
    expect(digestOf("plain/empty")).toMatch(/;(?=.*-)(?=.*_)/);
    expect(digestOf("plain/url-safe-repeated")).toMatch(/;(?=(.*-){3})(?=(.*_){3})/);
    expect(niHash(digestOf("plain/leading-zero-byte"))[0]).toBe(0);
  });

  test("keep lone surrogates and noncharacters inside escapes, so that each request is I-JSON", () => {
    const forbidden = /[\p{Surrogate}\p{Noncharacter_Code_Point}]/u;
    expect(digestCases.filter(({ manifest }) => forbidden.test(manifest)).map(({ name }) => name)).toEqual([]);
  });

  test.each(["default", "other"])("are all passed by the reference with the seed %s", async (seed) => {
    const report = await check({ "aacp.digest": aacp.digest }, {}, { seed, cases: DIGEST_CASES });
    expect(idsWith("pass", report)).toEqual(vectors.map(({ id }) => id));
    expect(resultOf("aacp.digest/plain/valid", report)?.answer === digestOf("plain/valid")).toBe(seed === "default");
  });
});

interface Parts {
  order(names: string[]): string[];
  string(text: string): string;
  number(value: number): string;
  value(value: object): object;
  text(text: string): string;
}

function refuseInvalid<T>(value: T): T {
  canonicalize(value);
  return value;
}

const CORRECT: Parts = {
  order: (names) => names.sort(),
  string: JSON.stringify,
  number: JSON.stringify,
  value: refuseInvalid,
  text: (text) => text,
};

/** An adapter that follows RFC 8785 except in the given parts. */
function digester(wrong: Partial<Parts>) {
  const parts = { ...CORRECT, ...wrong };
  const write = (value: unknown): string => {
    if (typeof value === "string") return parts.string(value);
    if (typeof value === "number") return parts.number(value);
    if (typeof value !== "object" || value === null) return String(value);
    if (Array.isArray(value)) return `[${value.map(write)}]`;
    const members = new Map(Object.entries(value));
    return `{${parts.order([...members.keys()]).map((name) => `${parts.string(name)}:${write(members.get(name))}`)}}`;
  };
  return ({ manifest }: DigestRequest) => {
    try {
      return { digest: niDigest(parts.text(write(parts.value(objectIn(manifest))))) };
    } catch (error) {
      return { refused: String(error) };
    }
  };
}

const escaping = (pattern: RegExp) => (text: string) =>
  JSON.stringify(text).replace(pattern, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
const ordered = (compare: (a: string, b: string) => number) => ({ order: (names: string[]) => names.sort(compare) });

const FAULTS: [string, Partial<Parts>, string, RegExp][] = [
  ["does not sort", { order: (names) => names }, "JCS-MEMBER-ORDER", /order in which they were sent/],
  [
    "sorts by UTF-8",
    ordered((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))),
    "JCS-MEMBER-ORDER",
    /code point/,
  ],
  ["sorts by locale", ordered(new Intl.Collator("en").compare), "JCS-MEMBER-ORDER", /localeCompare/],
  [
    "sorts into a JavaScript object",
    { order: (names) => Object.keys(Object.fromEntries(names.sort().map((name) => [name, 0]))) },
    "JCS-MEMBER-ORDER",
    /like integers/,
  ],
  [
    "loses __proto__",
    { order: (names) => names.sort().filter((name) => name !== "__proto__") },
    "AACP-MANIFEST-JCS",
    /__proto__/,
  ],
  ["escapes as Go does", { string: escaping(/[<>&\u2028\u2029]/g) }, "JCS-STRINGS", /HTML/],
  ["escapes slashes", { string: (text) => JSON.stringify(text).replaceAll("/", "\\/") }, "JCS-STRINGS", /PHP/],
  ["normalizes", { string: (text) => JSON.stringify(text.normalize("NFC")) }, "JCS-NO-NORMALIZATION", /NFC/],
  ["pads exponents", { number: (value) => String(value).replace(/e-(\d)$/, "e-0$1") }, "JCS-NUMBERS", /padded/],
  ["drops the exponent's plus", { number: (value) => String(value).replace("+", "") }, "JCS-NUMBERS", /`\+`/],
  ["checks no value", { value: (value) => value }, "JCS-INVALID-INPUT", /as null/],
];

describe("an adapter", () => {
  test("that follows RFC 8785 and refuses as little as it may is conformant", async () => {
    expect(idsWith("pass", await check({ "aacp.digest": digester({}) }, {}, { cases: DIGEST_CASES }))).toHaveLength(
      vectors.length,
    );
  });

  test.each(FAULTS)("that %s fails only the matching requirement", async (_, wrong, requirement, mistake) => {
    const { results } = await check({ "aacp.digest": digester(wrong) });
    const failed = results.filter(({ outcome }) => outcome === "fail");
    expect(new Set(failed.map(({ requirements }) => requirements[0]))).toEqual(new Set([requirement]));
    expect(failed.map(({ detail }) => detail).join("\n")).toMatch(mistake);
  });

  test("that hashes a final line feed, or pads the value, gets an explanation of the mistake", async () => {
    const withLineFeed = await check({ "aacp.digest": digester({ text: (text) => `${text}\n` }) });
    expect(resultOf("aacp.digest/plain/valid", withLineFeed)?.detail).toMatch(/final line feed/);
    const padded = await check({ "aacp.digest": ({ manifest }) => ({ digest: `${niDigest(manifest)}=` }) });
    expect(resultOf("aacp.digest/plain/empty", padded)?.detail).toMatch(/padding/);
  });
});
