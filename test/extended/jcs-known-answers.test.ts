// The canonicalizer that cross-checks the digest cases, and the suite's `ni` code, against published values.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import canonicalize from "canonicalize";
import { expect, test } from "vitest";
import { niDigest, niHash } from "../../harness/jose/ni.ts";

const FOLDER = "../shared/known-answers/jcs";
const read = (path: string) => readFileSync(`${FOLDER}/${path}`, "utf8");
const canonical = (text: string) => canonicalize(JSON.parse(text)) ?? "";

const files = readdirSync(`${FOLDER}/input`);
const numbers: { ieee754Hex: string; canonical: string | null }[] = JSON.parse(read("rfc8785-numbers.json"));
const { sample, sorting } = JSON.parse(read("rfc8785-examples.json"));

function expectDigestOf(text: string, hex: string): void {
  const digest = niDigest(text);
  expect(digest).toMatch(/^ni:\/\/\/sha-256;[\w-]{43}$/);
  expect(niHash(digest)).toEqual(createHash("sha256").update(hex.replace(/\s/g, ""), "hex").digest());
}

test("no published value is missing", () => {
  expect([files.length, numbers.length]).toEqual([6, 26]);
});

test.each(files)("%s gives the published text, and its digest is of the published bytes", (file) => {
  const text = canonical(read(`input/${file}`));
  expect(text).toBe(read(`output/${file}`));
  expectDigestOf(text, read(`outhex/${file.replace(".json", ".txt")}`));
});

test("RFC 8785, section 3.2.4: the sample's bytes", () => {
  expectDigestOf(canonical(sample.inputText), sample.canonicalHex);
});

test("RFC 8785, section 3.2.3: the order of names", () => {
  // Parsing the text again would move the name "1" to the front.
  expect(canonical(sorting.inputText).match(/(?<=:")[^"]+/g)).toEqual(sorting.valuesInOrder);
});

test.each(numbers)("RFC 8785, appendix B: $ieee754Hex is $canonical", ({ ieee754Hex, canonical: published }) => {
  const write = () => canonicalize(Buffer.from(ieee754Hex, "hex").readDoubleBE());
  if (published === null) expect(write).toThrow();
  else expect(write()).toBe(published);
});
