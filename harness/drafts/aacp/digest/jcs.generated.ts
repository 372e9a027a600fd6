import fc, { type Arbitrary } from "fast-check";
import {
  anyIndex,
  anyOf,
  astral,
  beyondAscii,
  characterIn,
  characterOf,
  escaped,
  letter,
  magnitude,
  printable,
  textOf,
} from "../../../engine/arbitraries.ts";
import type { BuiltCase } from "../../../engine/case.ts";
import type { CaseGenerator, Draw, Property } from "../../../engine/generate.ts";
import { niDigest } from "../../../jose/ni.ts";
import {
  array,
  literal,
  object,
  plainString,
  type Spelt,
  type SpeltString,
  speltNumbers,
  speltStrings,
  whiteSpace,
} from "./spelling.ts";

const JCS = "AACP-MANIFEST-JCS";
const INVALID = "JCS-INVALID-INPUT";
const UNSAFE = "RFC 7493, section 2.2, promises exact integers only below 2^53, so a larger one may be refused.";

const PLAIN = plainString("x");
const member = (name: string, value: Spelt) => [plainString(name), value] as const;

/** A manifest that is already canonical, but for one value at a drawn depth. */
const surroundings = fc
  .array(
    fc.constantFrom<(inner: Spelt) => Spelt>(
      (inner) => array([inner]),
      (inner) => array([literal("true"), inner, literal("null")]),
      (inner) => object([member("b", inner)]),
      (inner) => object([member("a", PLAIN), member("m", inner), member("z", array([]))]),
    ),
    { maxLength: 4 },
  )
  .map(
    (layers) => (value: Spelt) =>
      object([
        member(
          "v",
          layers.reduce((inner, wrap) => wrap(inner), value),
        ),
      ]),
  );

const digested = ({ sent, canonical }: Spelt): BuiltCase => ({
  request: { manifest: sent },
  expect: { answers: [niDigest(canonical)] },
});
const mayBeRefused = ({ sent, canonical }: Spelt): BuiltCase => ({
  request: { manifest: sent },
  expect: { answers: [niDigest(canonical), "refused"], latitude: UNSAFE },
});
const refused = ({ sent }: Spelt): BuiltCase => ({ request: { manifest: sent }, expect: { answers: ["refused"] } });

type Manifests = Arbitrary<(around: (value: Spelt) => Spelt) => Spelt>;

/** The twin has a plain string where the case has the value, so that it shows none of the case's faults. */
function generator(
  name: string,
  requirement: string,
  description: string,
  manifests: Manifests,
  built = digested,
): CaseGenerator {
  return {
    name,
    requirements: [requirement],
    description,
    draws: () =>
      fc.tuple(surroundings, manifests).map(
        ([around, manifestIn]): Draw =>
          () => {
            const manifest = manifestIn(around);
            const canonical = built === refused ? "" : `, and its canonical form ${manifest.canonical}`;
            return {
              twin: digested(around(PLAIN)),
              tried: built(manifest),
              describe: (shown) =>
                printable(`The manifest is ${shown === "twin" ? around(PLAIN).sent : manifest.sent + canonical}`),
            };
          },
      ),
  };
}

const holding = (values: Arbitrary<Spelt>): Manifests => values.map((value) => (around) => around(value));

const members = <Value>(names: Arbitrary<SpeltString>, values: Arbitrary<Value>, minLength: number) =>
  fc.uniqueArray(fc.tuple(names, values), { minLength, maxLength: 6, selector: ([name]) => name.value });

/** Few characters, so that names often share a beginning. */
const unsorted = (character: Arbitrary<string>) =>
  members(textOf(character, 3).map(plainString), fc.constant(PLAIN), 2).map((all) => {
    const drawn = object(all);
    return drawn.sent === drawn.canonical ? object(all.toReversed()) : drawn;
  });

const ascii = anyOf(letter, characterIn(0, 0x1f), characterOf("\"\\/<>&' \x7f"), characterIn(0x20, 0x7e));
const anyCharacter = anyOf(ascii, beyondAscii, astral, characterOf("\x80\x9f\xa0\u2028\u2029\ufeff\ufffd"));

const unnormalized = textOf(characterOf("\u00e9\u212b\u1e69\ufb01\uac01\uff21\u00b5\u0344"), 3).map((text) =>
  plainString(`${text}e\u0301`),
);

const decimals = fc
  .tuple(magnitude(1, 999_999_999), fc.integer({ min: -18, max: 6 }))
  .map(([digits, power]) => Number(`${digits}e${power}`));

const between = (min: number, max: number) => fc.noBias(fc.double({ min, max, noNaN: true }));
const doubles = anyOf(between(1e-9, Number.MAX_SAFE_INTEGER), between(Number.MIN_VALUE, 1e-9));
const largeDoubles = anyOf(between(2 ** 53, 1e23), between(1e23, Number.MAX_VALUE));

const spaced: Manifests = fc.tuple(whiteSpace, fc.nat(3)).map(([gap, count]) => (around) => {
  const { sent, canonical } = around(object([member("a", array(Array(count).fill(plainString("x y")), gap))], gap));
  return { sent: gap + sent + gap, canonical };
});

function anyValue(depth: number): Arbitrary<Spelt> {
  const leaf = anyOf(
    fc.constantFrom("0", "null", "true", "false").map(literal),
    speltStrings(anyCharacter),
    speltNumbers(anyOf(decimals, doubles)),
  );
  if (depth === 0) return leaf;
  const [inner, gap] = [anyValue(depth - 1), anyOf(fc.constant(""), whiteSpace)];
  return anyOf(
    leaf,
    fc.tuple(fc.array(inner, { maxLength: 4 }), gap).map((parts) => array(...parts)),
    fc.tuple(members(speltStrings(anyCharacter), inner, 0), gap).map((parts) => object(...parts)),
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

const cutShort: Manifests = anyIndex.map((at) => (around) => {
  const { sent } = around(PLAIN);
  return literal(sent.slice(0, -1 - (at % sent.length)));
});

export const jcs: Property = {
  name: "jcs",
  operation: "aacp.digest",
  twin: { requirements: [JCS], description: "A manifest of a drawn shape that is already canonical" },
  generators: [
    generator("white-space", "JCS-WHITESPACE", "There is white space between the tokens", spaced),
    generator(
      "order",
      "JCS-MEMBER-ORDER",
      "ASCII names are out of order",
      holding(unsorted(characterOf("abAB019_- "))),
    ),
    generator(
      "order-beyond-ascii",
      "JCS-MEMBER-ORDER",
      "Names are out of order, and sort otherwise by code point or by locale",
      holding(unsorted(characterOf("\u{1f600}\ue000\u{20000}\ufffd\u00f8z"))),
    ),
    generator("ascii-strings", "JCS-STRINGS", "ASCII is sent in any spelling", holding(speltStrings(ascii))),
    generator("strings", "JCS-STRINGS", "Any text is sent in any spelling", holding(speltStrings(anyCharacter))),
    generator("unnormalized", "JCS-NO-NORMALIZATION", "Normalization would change a string", holding(unnormalized)),
    generator(
      "numbers",
      "JCS-NUMBERS",
      "A number below 2^53 is sent in any spelling",
      holding(speltNumbers(anyOf(decimals, doubles))),
    ),
    generator(
      "large-numbers",
      "JCS-NUMBERS",
      "A number of 2^53 or more is sent in any spelling",
      holding(speltNumbers(largeDoubles)),
      mayBeRefused,
    ),
    generator("any-value", JCS, "Any value is sent in any spelling and order", holding(anyValue(2))),
    generator("lone-surrogate", INVALID, "A name or a value has a lone surrogate", holding(loneSurrogate), refused),
    generator("overflow", INVALID, "A number is too large for a double", holding(overflow), refused),
    generator("cut-short", "AACP-MANIFEST", "The text ends before the object does", cutShort, refused),
  ],
};
