// The hard values of RFC 8785, as unknown members of every document that is canonicalized.
import type { JsonObject } from "../../../json.ts";
import { replaced } from "../bindings/dsse-v1/bytes/tampering.ts";
import { type AqsChange, type AqsFamily, defect, variation } from "../encoder.ts";
import { type Audience, type Place, sample } from "./audience.ts";
import { afterHashing, isSigned, objectsIn, requirementsOfDigest, rewritten, WITH_ALIAS } from "./documents.ts";

type Members = [name: string, value: unknown][];

const range = (first: number, last: number) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, offset) => first + offset));
const named = (...names: string[]): Members => names.map((name, index) => [name, index]);
const asNameAndValue = (text: string): Members => [[text, text]];

/** Leaves out the values that `aacp.digest` may refuse, such as noncharacters and integers that a double rounds. */
const HARD_VALUES: Record<string, [wording: string, members: Members]> = {
  controls: ["the characters U+0001 to U+001F", asNameAndValue(range(1, 0x1f))],
  nul: ["U+0000", [...asNameAndValue("a\0b"), ...named("a", "a\0c")]],
  ascii: [
    "all printable ASCII, and text that looks like JSON",
    asNameAndValue(`${range(0x20, 0x7e)}\\u0041\\n", "a": 1.0}\\`),
  ],
  "latin-1": ["the characters U+007F to U+00FF", asNameAndValue(range(0x7f, 0xff))],
  invisible: ["separators, marks and U+FFFD", asNameAndValue("\ufeff\u2028\u2029\u200b\u202e\u3000\ufffd\ufeff")],
  planes: ["the limits of each UTF-8 length", asNameAndValue("\u07ff\u0800\ud7ff\ue000\u{10000}\u{1f600}\u{10fffd}")],
  unnormalized: [
    "texts that Unicode normalization changes",
    ["\u00e9", "e\u0301", "\u212b", "\ufb01"].flatMap(asNameAndValue),
  ],
  "utf-16-order": [
    "names that sort otherwise by code point",
    named("\uff21", "\u{1f600}", "\ue000", "\u20ac", "\u{10000}"),
  ],
  "ascii-order": [
    "names that sort otherwise by locale, length or escaped form",
    named("b", "B", "_", "a", "aa", "a b", "a!", 'a"', "a#", "\n", "Z", "\u00e4"),
  ],
  "numeric-names": ["names that look like numbers", named("10", "9", "1", "01", "-1", "1.5", "4294967295", "!")],
  "proto-name": ["a member named `__proto__`", [["__proto__", { region: "north" }]]],
  "special-names": [
    "names that a language or library reserves",
    named("", "toJSON", "constructor", "toString", "hasOwnProperty", "length", "$ref", "@type", "a.b"),
  ],
  "signature-names": [
    "names that a signing library leaves out",
    named("signature", "signatures", "_comment", "$schema"),
  ],
  integers: [
    "integers of every width",
    [["integers", [0, -1, 100, 2 ** 31, -(2 ** 31) - 1, 2 ** 32, 1e15, 2 ** 53 - 1, 1 - 2 ** 53]]],
  ],
  fractions: ["fractions", [["fractions", [0.5, -1.5, 0.1 + 0.2, 1 / 3, 333333333.3333333, 0.00001, 0.000001]]]],
  exponents: ["very large and very small numbers", [["exponents", [1e21, 1e22, 1e-7, -1.5e-10, 5e-324]]]],
  empty: [
    "null, false and empty values",
    Object.entries({ nothing: null, no: false, yes: true, zero: 0, blank: "", list: [], map: {} }),
  ],
  nested: [
    "nested and repeated values",
    [["nested", [[], [[{ z: [null, {}], a: { y: 1, b: [2, 1, 1] } }]], null, "b", "a", "a"]]],
  ],
  convertible: [
    "texts that look like other types",
    [["texts", ["2026-01-01T00:00:00.000+00:00", "1.0", "007", "1e3", "true", "null", "NaN", " a "]]],
  ],
};

/** Nine bytes repeat, so the multiples of any buffer size that is a power of two fall inside characters. */
const LONG_TEXT = "\u00e9\u65e5\u{1f600}".repeat(8000);

/** Plain assignment would not create a member named `__proto__`. */
function define(object: object, members: Members): void {
  for (const [name, value] of structuredClone(members))
    Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });
}

function arraysIn(value: unknown): unknown[][] {
  return objectsIn(value).flatMap((object) => Object.values(object).filter((member) => Array.isArray(member)));
}

const adding = (members: Members) => (document: JsonObject) => define(document, members);
const addingEverywhere = (members: Members) => (document: JsonObject) => {
  for (const object of objectsIn(document)) define(object, members);
};

/** Members that a canonicalizer may lose. */
const LOSABLE: Record<string, Members[number]> = {
  proto: ["__proto__", { region: "north" }],
  constructor: ["constructor", "north"] as Members[number],
  "to-json": ["toJSON", "north"],
  unnamed: ["", "north"],
  underscore: ["_comment", "north"],
  signatures: ["signatures", "north"],
  null: ["extra", null],
  false: ["extra", false],
  "empty-text": ["extra", ""],
  "empty-array": ["extra", []],
  "empty-object": ["extra", {}],
};

/** Different values that a canonicalizer may write alike. */
const CONFUSABLE: Record<string, [hashed: unknown, sent: unknown]> = {
  normalization: ["\u00e9", "e\u0301"],
  "after-nul": ["a\0b", "a\0c"],
  "high-byte": ["\u0141", "A"],
  astral: ["\u{1f600}", "\u{1f601}"],
  space: ["a b", "ab"],
  "line-end": ["a\n", "a\r\n"],
  escape: ["\n", "\\n"],
  quotes: [["a", "b"], ['a","b']],
  "number-as-text": [1, "1"],
  "boolean-as-number": [true, 1],
  fraction: [1, 1.5],
  "last-digit": [0.3, 0.1 + 0.2],
  container: [[], {}],
  "null-item": [[1], [1, null]],
  "repeated-item": [[1], [1, 1]],
  "deep-member": [{ a: [{ b: { c: 1 } }] }, { a: [{ b: { c: 2 } }] }],
};

/** An unknown member's value, a part of its canonical text, and another way to write that part. */
const SPELLINGS: Record<string, [value: unknown, canonical: string, other: string]> = {
  "escaped-letter": ["~A", "~A", "~\\u0041"],
  "escaped-delete": ["\x7f", "\x7f", "\\u007f"],
  "escaped-accent": ["\u00e9", "\u00e9", "\\u00e9"],
  "escaped-separator": ["\u2028", "\u2028", "\\u2028"],
  "escaped-pair": ["\u{1f600}", "\u{1f600}", "\\ud83d\\ude00"],
  "escaped-html": ["<", "<", "\\u003c"],
  "long-escape": ["\n", "\\n", "\\u000a"],
  "capital-escape": ["\x1f", "\\u001f", "\\u001F"],
  "raw-control": ["\t", "\\t", "\t"],
  "minus-zero": [[0], "[0]", "[-0]"],
  "trailing-zero": [[0.5], "[0.5]", "[0.50]"],
  "needless-exponent": [[100], "[100]", "[1e2]"],
  "unsigned-exponent": [[1e21], "[1e+21]", "[1e21]"],
  "padded-exponent": [[1e-7], "[1e-7]", "[1e-07]"],
  "code-point-order": [{ "\u{1f600}": 1, "\uff21": 1 }, '"\u{1f600}":1,"\uff21":1', '"\uff21":1,"\u{1f600}":1'],
  "locale-order": [{ B: 1, a: 1 }, '"B":1,"a":1', '"a":1,"B":1'],
  "repeated-member": [{ a: 1 }, '{"a":1}', '{"a":1,"a":1}'],
};

function changedAfterHashing(audience: Audience, place: Place): AqsChange[] {
  const requirements = requirementsOfDigest(audience, place);
  const changed = (name: string, wording: string, before: Members, edit: (document: JsonObject) => void) =>
    defect(
      `${place}-${name}`,
      requirements,
      `After the ${place} is hashed, ${wording}`,
      rewritten(audience, [place], { edit: adding(before) }),
      afterHashing(place, edit),
    );
  // One canonicalizer serves every document, so only a verifier's manifest gets every value.
  const some = <T>(all: Record<string, T>) =>
    sample(Object.entries(all), audience.issues ? 2 : place === "manifest" ? Infinity : 2, place);
  const show = JSON.stringify;
  return [
    ...some(LOSABLE).map(([name, member]) =>
      changed(`gains-${name}`, `it gains the member ${show(member[0])}: ${show(member[1])}`, [], adding([member])),
    ),
    ...sample(Object.entries(LOSABLE), 1, `${place} loses`).map(([name, member]) =>
      changed(`loses-${name}`, `it loses the member ${show(member[0])}`, [member], (document) => {
        Reflect.deleteProperty(document, member[0]);
      }),
    ),
    ...some(CONFUSABLE).map(([name, [hashed, sent]]) =>
      changed(
        `changes-${name}`,
        `${show(hashed)} in it becomes ${show(sent)}`,
        [["extra", hashed]],
        adding([["extra", sent]]),
      ),
    ),
    ...(place === "request"
      ? []
      : [
          changed("gains-inner-member", "each object inside it gains a member", [], (document) => {
            for (const object of objectsIn(document).slice(1)) define(object, named("extra"));
          }),
          changed("reordered", "its arrays are reversed", [], (document) => {
            for (const array of arraysIn(document)) array.reverse();
          }),
        ]),
  ];
}

export function canonicalJson(audience: Audience): AqsFamily {
  const { valid, places } = audience;
  const accepted = Object.entries(HARD_VALUES).map(([name, [wording, members]]) =>
    variation(
      name,
      valid,
      `Every type of hashed document has unknown members with ${wording}`,
      rewritten(audience, places, { edit: addingEverywhere(members) }),
    ),
  );
  const long = places.map((place) =>
    variation(
      `${place}-long-text`,
      valid,
      `The ${place} has an unknown member with 18 KB of multi-byte characters`,
      rewritten(audience, [place], { edit: adding([["note", LONG_TEXT.slice(0, 8000)]]) }),
    ),
  );
  const respelled = sample(Object.entries(SPELLINGS), audience.issues ? 4 : Infinity, "spellings").flatMap(
    ([name, [value, canonical, other]]) =>
      sample(places.filter(isSigned), 1, name).map((place) =>
        defect(
          `${place}-${name}`,
          "BINDING-FORM",
          `The signed payload of a ${place} has ${JSON.stringify(other)} in place of ${JSON.stringify(canonical)}`,
          rewritten(audience, [place], {
            edit: adding([["extra", value]]),
            spell: (text) => replaced(text, canonical, other),
          }),
        ),
      ),
  );
  const longer = variation(
    "longer-texts",
    valid,
    "The manifest and the campaign each have an unknown member with 72 KB of multi-byte characters",
    { large: "SUITE-AQS-REAL-SIZES" },
    rewritten(audience, ["manifest", "campaign"], { edit: adding([["note", LONG_TEXT]]) }),
  );
  const changed = places.filter((place) => !isSigned(place)).flatMap((place) => changedAfterHashing(audience, place));
  const twin = variation("valid", valid, "The model is an alias, which is resolved", ...WITH_ALIAS);
  return { name: "canonical", groups: [{ twin, changes: [...accepted, ...long, longer, ...respelled, ...changed] }] };
}
