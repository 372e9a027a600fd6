import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  asciiText,
  astral,
  beyondAscii,
  characterIn,
  characterOf,
  escaped,
  letter,
  magnitude,
  textOf,
} from "../../../engine/arbitraries.ts";
import type { BuiltCase } from "../../../engine/case.ts";
import type { CaseGenerator, Draw, Property } from "../../../engine/generate.ts";
import { niDigest } from "../../../jose/ni.ts";
import { TEXT } from "./case.ts";
import {
  array,
  canonicalString,
  type JsonString,
  type JsonText,
  literal,
  numberSpellings,
  object,
  stringSpellings,
  whiteSpace,
} from "./spelling.ts";

const JCS = "AACP-MANIFEST-JCS";
const INVALID = "JCS-INVALID-INPUT";
const UNSAFE = "RFC 7493, section 2.2, guarantees exact integers only below 2^53, so a larger one may be refused.";

const SIMPLE_STRING = canonicalString("x");
const member = (name: string, value: JsonText) => [canonicalString(name), value] as const;

/** A manifest that is already canonical, except for one value at a drawn depth. */
const wrappers = fc
  .array(
    fc.constantFrom<(inner: JsonText) => JsonText>(
      (inner) => array([inner]),
      (inner) => array([literal("true"), inner, literal("null")]),
      (inner) => object([member("b", inner)]),
      (inner) => object([member("a", SIMPLE_STRING), member("m", inner), member("z", array([]))]),
    ),
    { maxLength: 4 },
  )
  .map(
    (layers) => (value: JsonText) =>
      object([
        member(
          "v",
          layers.reduce((inner, wrap) => wrap(inner), value),
        ),
      ]),
  );

const digested = ({ sent, canonical }: JsonText): BuiltCase => ({
  request: { manifest: sent },
  expect: { answers: [niDigest(canonical)] },
});
const mayBeRefused = ({ sent, canonical }: JsonText): BuiltCase => ({
  request: { manifest: sent },
  expect: { answers: [niDigest(canonical), "refused"], latitude: UNSAFE },
});
const refused = ({ sent }: JsonText): BuiltCase => ({ request: { manifest: sent }, expect: { answers: ["refused"] } });

type Manifests = Arbitrary<(around: (value: JsonText) => JsonText) => JsonText>;

/** The twin has a simple string in place of the value, so a fault that the case finds does not affect the twin. */
function generator(
  name: string,
  requirement: string,
  description: string,
  manifests: Manifests,
  built = digested,
): CaseGenerator {
  return {
    name,
    requirements: built === refused ? [requirement] : [requirement, TEXT],
    description,
    draws: () =>
      fc.tuple(wrappers, manifests).map(
        ([around, manifestIn]): Draw =>
          () => {
            const manifest = manifestIn(around);
            const canonical = built === refused ? "" : `, and its canonical form is ${manifest.canonical}`;
            return {
              twin: digested(around(SIMPLE_STRING)),
              tried: built(manifest),
              describe: (shown) =>
                asciiText(
                  `The manifest is ${shown === "twin" ? around(SIMPLE_STRING).sent : manifest.sent + canonical}`,
                ),
            };
          },
      ),
  };
}

const containing = (values: Arbitrary<JsonText>): Manifests => values.map((value) => (around) => around(value));

const members = <Value>(names: Arbitrary<JsonString>, values: Arbitrary<Value>, minLength: number) =>
  fc.uniqueArray(fc.tuple(names, values), { minLength, maxLength: 6, selector: ([name]) => name.value });

/** Few characters, so that names often share a prefix. */
const unsorted = (character: Arbitrary<string>) =>
  members(textOf(character, 3).map(canonicalString), fc.constant(SIMPLE_STRING), 2).map((all) => {
    const drawn = object(all);
    return drawn.sent === drawn.canonical ? object(all.toReversed()) : drawn;
  });

const ascii = anyOf(letter, characterIn(0, 0x1f), characterOf("\"\\/<>&' \x7f"), characterIn(0x20, 0x7e));
const anyCharacter = anyOf(ascii, beyondAscii, astral, characterOf("\x80\x9f\xa0\u2028\u2029\ufeff\ufffd"));

const unnormalized = textOf(characterOf("\u00e9\u212b\u1e69\ufb01\uac01\uff21\u00b5\u0344"), 3).map((text) =>
  canonicalString(`${text}e\u0301`),
);

const decimals = fc
  .tuple(magnitude(1, 999_999_999), fc.integer({ min: -18, max: 6 }))
  .map(([digits, power]) => Number(`${digits}e${power}`));

const between = (min: number, max: number) => fc.noBias(fc.double({ min, max, noNaN: true }));
const doubles = anyOf(between(1e-9, Number.MAX_SAFE_INTEGER), between(Number.MIN_VALUE, 1e-9));
const largeDoubles = anyOf(between(2 ** 53, 1e23), between(1e23, Number.MAX_VALUE));

const spaced: Manifests = fc.tuple(whiteSpace, fc.nat(3)).map(([gap, count]) => (around) => {
  const { sent, canonical } = around(object([member("a", array(Array(count).fill(canonicalString("x y")), gap))], gap));
  return { sent: gap + sent + gap, canonical };
});

function anyValue(depth: number): Arbitrary<JsonText> {
  const leaf = anyOf(
    fc.constantFrom("0", "null", "true", "false").map(literal),
    stringSpellings(anyCharacter),
    numberSpellings(anyOf(decimals, doubles)),
  );
  if (depth === 0) return leaf;
  const [inner, gap] = [anyValue(depth - 1), anyOf(fc.constant(""), whiteSpace)];
  return anyOf(
    leaf,
    fc.tuple(fc.array(inner, { maxLength: 4 }), gap).map((parts) => array(...parts)),
    fc.tuple(members(stringSpellings(anyCharacter), inner, 0), gap).map((parts) => object(...parts)),
  );
}

const loneSurrogate = fc
  .tuple(characterIn(0xd800, 0xdfff), fc.constantFrom("", "a", "\\ud83d\\ude00"), anyIndex)
  .map(([surrogate, beside, at]) => {
    const text = `"${at % 2 ? beside : ""}${escaped(surrogate)}${at % 2 ? "" : beside}"`;
    return literal(at % 3 === 2 ? `{${text}:"x"}` : text);
  });

const overflow = fc
  .tuple(fc.constantFrom("", "-"), fc.integer({ min: 2, max: 999 }), magnitude(308, 9999))
  .map(([sign, digits, power]) => literal(`${sign}${digits}e${power}`));

const truncated: Manifests = anyIndex.map((at) => (around) => {
  const { sent } = around(SIMPLE_STRING);
  return literal(sent.slice(0, -1 - (at % sent.length)));
});

export const jcs: Property = {
  name: "jcs",
  operation: "aacp.digest",
  twin: { requirements: [JCS, TEXT], description: "A manifest with a random structure that is already canonical" },
  generators: [
    generator("white-space", "JCS-WHITESPACE", "There is white space between the tokens", spaced),
    generator(
      "order",
      "JCS-MEMBER-ORDER",
      "ASCII names are out of order",
      containing(unsorted(characterOf("abAB019_- "))),
    ),
    generator(
      "order-beyond-ascii",
      "JCS-MEMBER-ORDER",
      "Names are out of order, and sort differently by code point or by locale",
      containing(unsorted(characterOf("\u{1f600}\ue000\u{20000}\ufffd\u00f8z"))),
    ),
    generator(
      "ascii-strings",
      "JCS-STRINGS",
      "ASCII text is sent with random escapes",
      containing(stringSpellings(ascii)),
    ),
    generator(
      "strings",
      "JCS-STRINGS",
      "Unicode text is sent with random escapes",
      containing(stringSpellings(anyCharacter)),
    ),
    generator("unnormalized", "JCS-NO-NORMALIZATION", "Normalization would change a string", containing(unnormalized)),
    generator(
      "numbers",
      "JCS-NUMBERS",
      "A number below 2^53 is sent in a random notation",
      containing(numberSpellings(anyOf(decimals, doubles))),
    ),
    generator(
      "large-numbers",
      "JCS-NUMBERS",
      "A number of 2^53 or more is sent in a random notation",
      containing(numberSpellings(largeDoubles)),
      mayBeRefused,
    ),
    generator(
      "any-value",
      JCS,
      "A JSON value is sent with random formatting and member order",
      containing(anyValue(2)),
    ),
    generator("lone-surrogate", INVALID, "A name or a value has a lone surrogate", containing(loneSurrogate), refused),
    generator("overflow", INVALID, "A number is too large for a double", containing(overflow), refused),
    generator("cut-short", TEXT, "The text ends before the object does", truncated, refused),
  ],
};
